//! EDITOR on the title: open one of the author's stages, or name a new one.

use std::path::{Path, PathBuf};

use crate::common::console::key::Key;
use crate::common::console::menu::Menu;
use crate::common::console::{Color, Console, page};
use crate::common::help::{BACK, CHOOSE, Help, SELECT};
use crate::common::home::Home;
use crate::common::host::Host;
use crate::common::lang::Lang;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::{fault_words, files};
use crate::maze::saves::authored::{self, Opened};
use crate::maze::screens::place::{Bookmark, Place};
use crate::maze::text::{editor, menus};

const LONGEST_NAME: usize = 22;

pub struct Chooser {
    /// Each with whether it has unsaved work. The menu's first row is for a new stage.
    stages: Vec<(PathBuf, bool)>,
    menu: Menu,
    new_name: Option<String>,
    trouble: String,
}

impl Chooser {
    pub fn new(bookmark: Bookmark, unsaved: Vec<PathBuf>, own: Vec<PathBuf>) -> Chooser {
        let saved =
            own.into_iter().filter(|path| !unsaved.contains(path)).map(|path| (path, false));
        let stages: Vec<_> = unsaved.iter().map(|path| (path.clone(), true)).chain(saved).collect();
        let menu = Menu { selected: bookmark.row.min(stages.len()) };
        Chooser { stages, menu, new_name: None, trouble: String::new() }
    }

    fn open(&mut self, path: &Path, name_if_new: &str, home: &Home, lang: Lang) -> Next<Place> {
        match authored::open(home, path) {
            Ok(opened) => Next::Visit {
                to: Place::Editor(Box::new(Opened { name_if_new: name_if_new.into(), ..opened })),
                back: Place::Chooser(Bookmark { tab: 0, row: self.menu.selected }),
            },
            Err(problem) => {
                self.trouble = fault_words::problem(lang, &files::name(path), &problem);
                Next::Stay
            }
        }
    }
}

impl Screen<Place> for Chooser {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        self.trouble.clear();
        let (home, lang) = (&host.home, host.lang());
        match (&mut self.new_name, key) {
            (None, Key::Esc) => return Next::Back,
            (Some(_), Key::Esc) => self.new_name = None,
            (Some(name), Key::Enter) => {
                let name = std::mem::take(name);
                self.new_name = None;
                return self.open(&authored::place_for_stage(home, &name), &name, home, lang);
            }
            (Some(name), _) => key.type_into(name, LONGEST_NAME),
            (None, _) => match self.menu.steer(key, self.stages.len() + 1) {
                None => {}
                Some(0) => self.new_name = Some(String::new()),
                Some(row) => return self.open(&self.stages[row - 1].0.clone(), "", home, lang),
            },
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let lang = console.lang;
        page::heading(console, menus::EDITOR, &[], 0);
        page::table(
            console,
            page::body(console),
            self.menu,
            &Vec::new(),
            self.stages.len() + 1,
            |row| match (row.checked_sub(1).map(|index| &self.stages[index]), &self.new_name) {
                (None, None) => vec![(lang.say(editor::NEW_STAGE).into(), 54)],
                (None, Some(name)) => {
                    vec![(format!("{}{name}_", lang.say(editor::NAME_IT)), 54)]
                }
                (Some((path, false)), _) => vec![(files::name(path), 54)],
                (Some((path, true)), _) => {
                    vec![(files::name(path), 36), (lang.say(editor::HAS_UNSAVED_WORK).into(), 17)]
                }
            },
        );
        match self.menu.selected.checked_sub(1).map(|index| &self.stages[index]) {
            Some((path, _)) if self.trouble.is_empty() => {
                page::remark(console, Color::DarkGrey, &path.display().to_string())
            }
            _ => page::remark(console, Color::Red, &self.trouble),
        }
        page::keys(
            console,
            if self.new_name.is_some() { editor::NAMING_KEYS } else { editor::CHOOSER_KEYS },
        );
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING.text_if(self.new_name.is_some())
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(menus::EDITOR).keys([CHOOSE, SELECT, BACK])
    }

    fn keep(&mut self, _: &mut Host) {}
}
