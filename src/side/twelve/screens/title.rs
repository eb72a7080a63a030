//! The game's first page.

use super::chapters::Chapters;
use super::collection::Album;
use super::editor::Editor;
use super::endings::Endings;
use super::lesson::Lesson;
use super::lobby::Lobby;
use super::portraits::Portrait;
use super::story::{Shot, Story};
use super::urn::Urn;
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
use crate::side::twelve::story::chapters::CHAPTERS;
use crate::side::twelve::text::{menus as words, story};

/// How long each pair of fighters stands beside the menu.
const TICKS_A_PAIR: u32 = 192;

#[derive(Clone, Copy)]
enum Item {
    Story,
    Chapters,
    FreeMatch,
    Urn,
    Collection,
    Endings,
    Editor,
    Lesson,
    Leave,
}

/// Each with its name and what it is for.
const ITEMS: [(Item, Text, Text); 9] = [
    (Item::Story, words::STORY, words::ABOUT_STORY),
    (Item::Chapters, words::CHAPTERS, words::ABOUT_CHAPTERS),
    (Item::FreeMatch, words::FREE_MATCH, words::ABOUT_FREE_MATCH),
    (Item::Urn, words::URN, words::ABOUT_URN),
    (Item::Collection, words::COLLECTION, words::ABOUT_COLLECTION),
    (Item::Endings, words::ENDINGS, words::ABOUT_ENDINGS),
    (Item::Editor, words::EDITOR, words::ABOUT_EDITOR),
    (Item::Lesson, words::LESSON, words::ABOUT_LESSON),
    (Item::Leave, words::LEAVE, story::LEAVE_SAVED),
];

pub struct Title {
    save: Save,
    menu: Menu,
    clock: u32,
    /// Why the roster would not open.
    trouble: Option<String>,
}

impl Title {
    pub fn new(save: Save) -> Title {
        Title { save, menu: Menu::default(), clock: 0, trouble: None }
    }

    fn enter(&mut self, item: Item, host: &mut Host) -> Next {
        // What another window has saved since is what goes on.
        self.save.borrow_mut().refresh(&mut host.home);
        host.sounds.hush();
        let save = &self.save;
        let is_newcomer = save.borrow().story.is_none() && !save.borrow().has_had_lesson;
        match item {
            Item::Story if is_newcomer => Next::open(Lesson::new(true, save)),
            Item::Story => Next::open(Story::resume(host, save)),
            Item::Chapters => Next::open(Chapters::new(save)),
            Item::FreeMatch => Next::open(Lobby::new(save)),
            Item::Urn => Next::open(Urn::new(save)),
            Item::Collection => Next::open(Album::new(save)),
            Item::Endings => Next::open(Endings::new(save)),
            Item::Lesson => Next::open(Lesson::new(false, save)),
            Item::Leave => Next::Back,
            Item::Editor => {
                let path = usual_path(&save.borrow(), &host.home);
                match Draft::open(&path, host.lang()) {
                    Ok(draft) => Next::open(Editor::new(draft, save, host)),
                    Err(trouble) => {
                        self.trouble = Some(trouble);
                        Next::Stay
                    }
                }
            }
        }
    }

    fn label(&self, console: &Console, item: Item, name: Text) -> String {
        let progress = self.save.borrow();
        let count = match (item, &progress.story) {
            (Item::Story, Some(run)) => format!("{}/{}", run.chapter + 1, CHAPTERS.len()),
            (Item::Urn, _) => progress.collection.tickets.to_string(),
            (Item::Collection, _) => format!("{}/{SIXTEEN}", progress.collection.owned().len()),
            (Item::Endings, _) => format!("{}/12", progress.endings.len()),
            _ => return console.say(name).into(),
        };
        format!("{} ({count})", console.say(name))
    }

    /// Two of the sixteen take turns to strike, at either end of the stage.
    fn draw_pair(&self, console: &mut Console, stage: Area) {
        let (pair, age) = ((self.clock / TICKS_A_PAIR) as usize, self.clock % TICKS_A_PAIR);
        for (side, x, cue) in [(Side::X, stage.x, 60), (Side::O, stage.x + stage.width - 26, 120)] {
            let her = (pair * 3 + side as usize * 9) % SIXTEEN;
            let frame = Area { x, y: stage.last_row() - 11, width: 26, height: 12 };
            let portrait = Portrait::attacking(her, age.wrapping_sub(cue)).facing(side);
            portrait.draw_framed(console, frame.x, frame.y, Color::Grey);
            let name = format!(" {} ", console.say(CAST[her].name));
            console.centered(frame, frame.last_row(), Color::Grey, &name);
        }
    }
}

impl Screen for Title {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let before = self.menu.selected;
        let picked = self.menu.pick(key, &ITEMS);
        self.trouble.take_if(|_| self.menu.selected != before);
        match (key.struck(), picked) {
            (Key::Esc, _) => Next::Back,
            (CHEAT, _) => Next::open(Story::cheated(host, &self.save)),
            (_, Some(&(item, ..))) => self.enter(item, host),
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let page = page::area(console);
        let page = page.middle(page.width, 30);
        block_letters(
            console,
            Area { height: 5, ..page },
            "TWELVE",
            2,
            [Color::Yellow, Color::DarkYellow],
        );
        console.centered(page, page.y + 5, Color::Grey, console.say(words::MOTTO));

        let stage = Area { y: page.y + 6, height: page.height - 9, ..page };
        Shot { place: "gate", ..Shot::default() }.draw(console, stage, 0, 0);
        self.draw_pair(console, stage);
        let list = Area { x: stage.x + 26, y: stage.last_row() - 11, width: 28, height: 12 };
        console.frame(list, Color::Yellow);
        let labels = ITEMS.map(|(item, name, _)| self.label(console, item, name));
        self.menu.draw(console, Area { y: list.y + 1, height: 9, ..list.inset(2, 0) }, &labels);

        let (color, remark) = match (&self.trouble, ITEMS[self.menu.selected]) {
            (Some(trouble), _) => return page::remark(console, Color::Red, trouble),
            (_, (Item::Leave, ..)) if !self.save.borrow().is_saved() => {
                (Color::Red, story::LEAVE_UNSAVED)
            }
            (_, (.., about)) => (Color::White, about),
        };
        console.centered(page, page.last_row() - 2, color, console.say(remark));
        console.centered(page, page.last_row() - 1, Color::Grey, console.say(story::CONTENT_NOTE));
        page::centered_keys(console, page, console.say(words::MENU_KEYS));
    }

    fn wants(&self) -> Wants {
        Wants { tune: Some(sounds::TUNE), ..IDLE }
    }

    fn help(&self, _: &Settings) -> Help {
        let keys = [help::CHOOSE, help::SELECT, words::CHEAT, help::BACK];
        Help::new(words::TWELVE).about(words::ABOUT).keys(keys)
    }

    fn autosave(&mut self, _: &mut Host) {}
}
