//! The gallery of endings. It does not say whose are missing, as that would name the traitors.

use super::story::{Layout, Shot, Story};
use super::{IDLE, Save};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::CAST;
use crate::side::twelve::story::scenes::scene_of;
use crate::side::twelve::text::{menus as words, story};

pub struct Endings {
    save: Save,
    /// Whose each is, in the order found.
    found: [Option<usize>; 12],
    menu: Menu,
    clock: u32,
}

impl Endings {
    pub fn new(save: &Save) -> Endings {
        let found = std::array::from_fn(|nth| save.borrow().endings.get(nth).copied());
        Endings { save: save.clone(), found, menu: Menu::default(), clock: 0 }
    }
}

impl Screen for Endings {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        match self.menu.pick(key, &self.found) {
            Some(&Some(her)) => Next::open(Story::rereading(her, host, &self.save)),
            _ if key == Key::Esc => Next::Back,
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let Layout { whole, stage, speech } = Layout::of(console);
        gotoxy_c(console, whole.x + 2, whole.y, Color::Cyan, console.say(words::ENDINGS));
        let survivor = self.found[self.menu.selected];
        let ending = survivor.and_then(|her| scene_of("ending", her));
        let (place, words) = match ending.and_then(|scene| scene.title.zip(scene.lines.last())) {
            Some((title, line)) => {
                (line.place, vec![(Color::Yellow, title), (Color::White, line.words)])
            }
            None => ("gate", vec![(Color::Grey, story::HOW_TO_FIND)]),
        };
        Shot { place, survivor, ..Shot::default() }.draw(console, stage, 0, self.clock);
        console.frame(speech, Color::DarkGrey);
        let words =
            Vec::from_iter(words.into_iter().map(|(color, words)| (color, console.say(words))));
        page::paragraphs(console, speech.inset(2, 1), &words);

        let list = Area { y: speech.y - 14, width: 19, height: 14, ..stage };
        console.frame(list, Color::Yellow);
        let names = self.found.map(|her| her.map_or("???", |her| console.say(CAST[her].name)));
        self.menu.draw(console, list.inset(1, 1), &names);
        page::centered_keys(console, whole, console.say(words::MENU_KEYS));
    }

    fn wants(&self) -> Wants {
        IDLE
    }

    fn help(&self, _: &Settings) -> Help {
        let keys = [help::CHOOSE, help::SELECT, help::BACK];
        Help::new(words::ENDINGS).about(story::HOW_TO_FIND).keys(keys)
    }

    fn autosave(&mut self, _: &mut Host) {}
}
