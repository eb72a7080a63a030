//! The first screen.

use super::pictures::art;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::lang::Text;
use crate::common::ui::letters::block_letters;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::picture::picture;
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::saves::Progress;
use crate::side::hyeseo::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue,
    New,
    Leave,
    Cheat,
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
    /// Whether to give up the saved story for a new one.
    question: Option<Menu>,
}

fn choices(progress: &Progress) -> &'static [(Choice, Text)] {
    const ALL: [(Choice, Text); 3] = [
        (Choice::Continue, text::CONTINUE),
        (Choice::New, text::NEW_GAME),
        (Choice::Leave, text::LEAVE),
    ];
    &ALL[usize::from(progress.game.is_none())..]
}

impl Title {
    pub fn key(&mut self, key: Key, progress: &Progress) -> Option<Choice> {
        if let Some(question) = &mut self.question {
            let answer = question.steer(key, 2);
            self.question.take_if(|_| answer.is_some() || key == Key::Esc);
            return (answer == Some(1)).then_some(Choice::New);
        }
        if key == Key::Esc {
            return Some(Choice::Leave);
        }
        let choices = choices(progress);
        let (choice, _) = choices[self.menu.steer(key, choices.len())?];
        if choice == Choice::New && progress.game.is_some() {
            self.question = Some(Menu::default());
            return None;
        }
        Some(choice)
    }

    pub fn draw(&self, console: &mut Console, progress: &Progress) {
        let page = console.page();
        let letters = Area { y: page.y + 1, ..page };
        block_letters(console, letters, "HYESEO", 1, [Color::Yellow, Color::DarkYellow]);
        console.centered(page, page.y + 7, Color::Grey, console.say(text::MOTTO));
        picture(
            console,
            Area { x: page.x + 3, y: page.y + 9, width: 40, height: 12 },
            &art("card"),
        );
        let x = page.x + 48;
        for ((item, &(choice, label)), y) in choices(progress).iter().enumerate().zip(page.y + 10..)
        {
            let color = self.menu.mark(console, Area::row(x, y, 24), item);
            gotoxy_c(console, x + 3, y, color, console.say(label));
            if let (Choice::Continue, Some(game)) = (choice, &progress.game) {
                let floor = console.say(game.layout.plan().name);
                gotoxy_c(console, x + 3, y - 1, Color::DarkGrey, floor);
            }
        }
        gotoxy_c(console, x + 3, page.y + 15, Color::DarkCyan, console.say(text::ENDINGS));
        for ((scene, title), y) in STORY.endings().zip(page.y + 16..) {
            match progress.endings.has(scene.id) {
                true => gotoxy_c(console, x + 3, y, Color::White, console.say(title)),
                false => gotoxy_c(console, x + 3, y, Color::DarkGrey, "· · ·"),
            }
        }
        page::keys(console, text::TITLE_KEYS);
        if let Some(question) = self.question {
            let answers = [text::NO, text::YES].map(|answer| console.say(answer));
            question.ask(console, page, console.say(text::START_OVER), &answers);
        }
    }
}
