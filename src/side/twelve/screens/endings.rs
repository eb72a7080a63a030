//! The gallery of endings. It does not say whose are missing, as that would name the traitors.

use super::portraits::Portrait;
use super::story::Story;
use super::widgets::{area, frame, item, paragraphs, pick, put, put_centered};
use super::{IDLE, Save};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::CAST;
use crate::side::twelve::story::scenes::ending;
use crate::side::twelve::text::menus as words;

const ROWS: Area = area(2, 3, 46, 12);
const PICTURE: Area = area(51, 3, 26, 12);

pub struct Endings {
    save: Save,
    clock: u32,
    menu: Menu,
}

impl Endings {
    pub fn new(save: &Save) -> Endings {
        Endings { save: save.clone(), clock: 0, menu: Menu::default() }
    }
}

impl Screen for Endings {
    fn key(&mut self, key: Key, _: &mut Host) -> Next {
        let save = &self.save.clone();
        match pick(&mut self.menu, key, ROWS)
            .and_then(|nth| save.borrow().endings.get(nth).copied())
        {
            Some(her) => Next::open(Story::rereading(her, save)),
            None if key == Key::Esc => Next::Back,
            None => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (progress, clock) = (&self.save.borrow(), self.clock);
        page::heading(console, words::ENDINGS, &[], 0);
        let found =
            |nth: usize| progress.endings.get(nth).and_then(|&her| Some((her, ending(her)?)));
        for nth in 0..ROWS.height as usize {
            let (y, color) = item(console, self.menu, ROWS, nth);
            let Some((her, scene)) = found(nth) else {
                put(console, 5, y, Color::DarkGrey, "???");
                continue;
            };
            put(console, 5, y, color, console.say(CAST[her].name));
            put(console, 20, y, color, scene.title.map_or("", |title| console.say(title)));
        }
        frame(console, PICTURE, Color::Grey);
        let (color, remark) = match found(self.menu.selected) {
            Some((her, scene)) => {
                Portrait::idle(her, clock).draw(console, PICTURE.x + 1, PICTURE.y + 1);
                (Color::White, scene.lines[scene.lines.len() - 1].words)
            }
            None => {
                put_centered(console, PICTURE, 8, Color::DarkGrey, "?");
                (Color::Grey, words::HOW_TO_FIND)
            }
        };
        paragraphs(console, area(5, 17, 70, 4), &[(color, console.say(remark))]);
        page::keys(console, words::MENU_KEYS);
    }

    fn wants(&self) -> Wants {
        IDLE
    }

    fn autosave(&mut self, _: &mut Host) {}

    fn help(&self, _: &Settings) -> Help {
        Help::new(words::ENDINGS).about(words::HOW_TO_FIND).keys([
            help::CHOOSE,
            help::SELECT,
            help::BACK,
        ])
    }
}
