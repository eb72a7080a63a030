//! EDITOR on the title: open one of the author's stages, or name a new one.

use std::path::{Path, PathBuf};

use super::Editor;
use crate::common::console::key::Key;
use crate::common::console::menu::Menu;
use crate::common::console::{Color, Console};
use crate::common::{fault_words, files};
use crate::maze::screens::context::Context;
use crate::maze::screens::{Next, page};
use crate::maze::text::{editor, menus};

const LONGEST_NAME: usize = 22;

#[derive(Default)]
pub struct Chooser {
    /// Each with whether it has unsaved work. The menu's first row is for a new stage.
    stages: Vec<(PathBuf, bool)>,
    menu: Menu,
    new_name: Option<String>,
    trouble: String,
}

impl Chooser {
    pub fn new(context: &Context) -> Chooser {
        let mut chooser = Chooser::default();
        chooser.refresh(context);
        chooser
    }

    pub fn refresh(&mut self, context: &Context) {
        let unsaved = context.store.recoverable();
        let saved = context.store.own_stages().into_iter().filter(|path| !unsaved.contains(path));
        self.stages = unsaved
            .iter()
            .map(|path| (path.clone(), true))
            .chain(saved.map(|path| (path, false)))
            .collect();
        self.menu.selected = self.menu.selected.min(self.stages.len());
    }

    pub fn is_typing(&self) -> bool {
        self.new_name.is_some()
    }

    pub fn key(&mut self, key: Key, context: &Context) -> Next {
        self.trouble.clear();
        match (&mut self.new_name, key) {
            (None, Key::Esc) => return Next::Back,
            (Some(_), Key::Esc) => self.new_name = None,
            (Some(name), Key::Enter) => {
                let name = std::mem::take(name);
                self.new_name = None;
                return self.open(&context.store.place_for_stage(&name), &name, context);
            }
            (Some(name), _) => key.type_into(name, LONGEST_NAME),
            (None, _) => match self.menu.steer(key, self.stages.len() + 1) {
                None => {}
                Some(0) => self.new_name = Some(String::new()),
                Some(row) => return self.open(&self.stages[row - 1].0.clone(), "", context),
            },
        }
        Next::Stay
    }

    fn open(&mut self, path: &Path, name_if_new: &str, context: &Context) -> Next {
        Editor::open_named(path, name_if_new, context).map(Next::Open).unwrap_or_else(|problem| {
            self.trouble = fault_words::problem(context.lang(), &files::name(path), &problem);
            Next::Stay
        })
    }

    pub fn draw(&self, console: &mut Console, context: &Context) {
        page::heading(console, context, menus::EDITOR, &[], 0);
        page::table(
            console,
            page::body(context),
            self.menu,
            &Vec::new(),
            self.stages.len() + 1,
            |row| match (row.checked_sub(1).map(|index| &self.stages[index]), &self.new_name) {
                (None, None) => vec![(context.say(editor::NEW_STAGE).into(), 54)],
                (None, Some(name)) => {
                    vec![(format!("{}{name}_", context.say(editor::NAME_IT)), 54)]
                }
                (Some((path, false)), _) => vec![(files::name(path), 54)],
                (Some((path, true)), _) => {
                    vec![
                        (files::name(path), 36),
                        (context.say(editor::HAS_UNSAVED_WORK).into(), 17),
                    ]
                }
            },
        );
        match self.menu.selected.checked_sub(1).map(|index| &self.stages[index]) {
            Some((path, _)) if self.trouble.is_empty() => {
                page::remark(console, context, Color::DarkGrey, &path.display().to_string())
            }
            _ => page::remark(console, context, Color::Red, &self.trouble),
        }
        page::keys(
            console,
            context,
            if self.is_typing() { editor::NAMING_KEYS } else { editor::CHOOSER_KEYS },
        );
    }
}
