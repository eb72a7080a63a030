//! An ending: its picture, its last lines, and THE END.

use super::pictures::art;
use super::talk::Talk;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::letters::block_letters;
use crate::common::ui::picture::picture;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::text;

pub struct Ending {
    pub talk: Talk,
    title: Text,
    art: String,
    game: Game,
}

impl Ending {
    pub fn of(game: &Game, lang: Lang) -> Option<Ending> {
        let (ending, title) = game.ending()?;
        let mut talk = Talk::default();
        for scene in game
            .layout
            .told
            .scenes()
            .filter(|it| it.id == ending.id || it.needs.contains(&ending.id))
        {
            talk.add(&scene.lines, lang);
        }
        Some(Ending { talk, title, art: art(ending.name), game: game.clone() })
    }

    /// The cheat skips to THE END, and stays there.
    pub fn is_closed_by(&mut self, key: Key) -> bool {
        let is_over = !self.talk.is_open();
        match key {
            CHEAT | Key::Esc => self.talk = Talk::default(),
            _ => self.talk.key(key),
        }
        is_over && matches!(key, Key::Enter | Key::Esc)
    }

    pub fn draw(&self, console: &mut Console) {
        let page = console.page();
        picture(console, Area { y: page.y + 1, height: 12, ..page }, &self.art);
        if self.talk.is_open() {
            return self
                .talk
                .draw(console, Area { x: page.x + 4, y: page.y + 15, width: 72, height: 6 });
        }
        let letters = Area { y: page.y + 14, ..page };
        block_letters(console, letters, "THE END", 1, [Color::Yellow, Color::DarkYellow]);
        let title = console.fill(text::THE_END, &[&console.say(self.title)]);
        console.centered(page, page.y + 20, Color::White, &title);
        let Game { hero, cured, falls, layout, .. } = &self.game;
        let tally = console.fill(text::TALLY, &[&hero.level, cured, falls, &layout.told.threads()]);
        console.centered(page, page.y + 21, Color::Grey, &tally);
        let last = if self.game.is_cheated { text::NOT_RECORDED } else { text::OTHER_ENDINGS };
        let last = console.fill(last, &[&STORY.endings().count()]);
        console.centered(page, page.y + 23, Color::DarkGrey, &format!("{last}  Enter ▶"));
    }
}
