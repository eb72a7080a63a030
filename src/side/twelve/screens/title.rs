//! The game's first page.

use super::chapters::Chapters;
use super::collection::Album;
use super::editor::Editor;
use super::endings::Endings;
use super::lesson::Lesson;
use super::lobby::Lobby;
use super::portraits::Portrait;
use super::story::Story;
use super::urn::Urn;
use super::widgets::{PAGE, area, list, on_page, pick, put_centered};
use super::{IDLE, Save, sounds};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Text;
use crate::common::ui::help::{self, Help};
use crate::common::ui::letters::block_letters;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{CAST, SIXTEEN};
use crate::side::twelve::draft::{Draft, usual_path};
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::story::run::Step;
use crate::side::twelve::text::menus as words;

const ROWS: Area = area(28, 9, 25, ITEMS.len() as i32);
/// How long each pair of fighters stands beside the menu.
const TICKS_A_PAIR: u32 = 192;

/// Each with what it is for.
const ITEMS: [(Text, Text); 9] = [
    (words::STORY, words::ABOUT_STORY),
    (words::CHAPTERS, words::ABOUT_CHAPTERS),
    (words::FREE_MATCH, words::ABOUT_FREE_MATCH),
    (words::URN, words::ABOUT_URN),
    (words::COLLECTION, words::ABOUT_COLLECTION),
    (words::ENDINGS, words::ABOUT_ENDINGS),
    (words::EDITOR, words::ABOUT_EDITOR),
    (words::LESSON, words::ABOUT_LESSON),
    (words::LEAVE, words::ABOUT_LEAVE),
];

pub struct Title {
    save: Save,
    clock: u32,
    menu: Menu,
    /// Why the roster would not open.
    trouble: Option<String>,
}

impl Title {
    pub fn new(save: Save) -> Title {
        Title { save, clock: 0, menu: Menu::default(), trouble: None }
    }

    fn enter(&mut self, item: Text, host: &mut Host, save: &Save) -> Next {
        let is_finished = save.borrow().story.as_ref().is_some_and(|run| run.step == Step::TheEnd);
        Next::Open(crate::common::screen::Page(match item {
            words::STORY if save.borrow().story.is_none() && !save.borrow().has_had_lesson => {
                Box::new(Lesson::new(true, save))
            }
            words::STORY if !is_finished => Box::new(Story::resume(host, save)),
            words::STORY | words::CHAPTERS => Box::new(Chapters::new(save)),
            words::FREE_MATCH => Box::new(Lobby::new(save)),
            words::URN => Box::new(Urn::new(save)),
            words::COLLECTION => Box::new(Album::new(save)),
            words::ENDINGS => Box::new(Endings::new(save)),
            words::LESSON => Box::new(Lesson::new(false, save)),
            words::EDITOR => {
                match Draft::open(&usual_path(&save.borrow(), &host.home), host.lang()) {
                    Ok(draft) => Box::new(Editor::new(draft, save, host)),
                    Err(trouble) => {
                        self.trouble = Some(trouble);
                        return Next::Stay;
                    }
                }
            }
            _ => return Next::Back,
        }))
    }
}

impl Screen for Title {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let save = &self.save.clone();
        let before = self.menu.selected;
        let picked = pick(&mut self.menu, key, ROWS);
        self.trouble.take_if(|_| self.menu.selected != before);
        match (key.struck(), picked) {
            (Key::Esc, _) => Next::Back,
            (CHEAT, _) => Next::open(Story::cheated(save)),
            (_, Some(nth)) => self.enter(ITEMS[nth].0, host, save),
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (progress, clock) = (&self.save.borrow(), self.clock);
        let letters = on_page(console, area(0, 1, 80, 5));
        block_letters(console, letters, "TWELVE", 2, [Color::Yellow, Color::DarkYellow]);
        put_centered(console, PAGE, 7, Color::Grey, console.say(words::MOTTO));

        let (pair, age) = ((clock / TICKS_A_PAIR) as usize, clock % TICKS_A_PAIR);
        for (side, x, cue) in [(Side::X, 2, 60), (Side::O, 54, 120)] {
            let her = (pair * 3 + side as usize * 9) % SIXTEEN;
            Portrait::attacking(her, age.wrapping_sub(cue)).facing(side).draw(console, x, 9);
            put_centered(
                console,
                area(x, 0, 24, 1),
                19,
                Color::DarkGrey,
                console.say(CAST[her].name),
            );
        }

        let count = |item| match item {
            words::STORY => progress.story.as_ref().map(|run| format!("{}/7", run.chapter + 1)),
            words::URN => Some(progress.collection.tickets.to_string()),
            words::COLLECTION => Some(format!("{}/{SIXTEEN}", progress.collection.owned().len())),
            words::ENDINGS => Some(format!("{}/12", progress.endings.len())),
            _ => None,
        };
        let items = ITEMS.map(|(item, _)| match count(item) {
            Some(count) => format!("{} ({count})", console.say(item)),
            None => console.say(item).into(),
        });
        list(console, self.menu, ROWS, &items);
        match &self.trouble {
            Some(trouble) => page::remark(console, Color::Red, trouble),
            None => put_centered(
                console,
                PAGE,
                21,
                Color::White,
                console.say(ITEMS[self.menu.selected].1),
            ),
        }
        page::keys(console, words::MENU_KEYS);
    }

    fn wants(&self) -> Wants {
        Wants { tune: Some(sounds::TUNE), ..IDLE }
    }

    fn autosave(&mut self, _: &mut Host) {}

    fn help(&self, _: &Settings) -> Help {
        let keys = [help::CHOOSE, help::SELECT, words::CHEAT, help::BACK];
        Help::new(words::TWELVE).about(words::ABOUT).keys(keys)
    }
}
