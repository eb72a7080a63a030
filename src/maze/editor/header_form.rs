//! The editor's page for a stage's name, story and numbers.

use crate::common::console::key::Key;
use crate::common::console::{Color, Console};
use crate::common::text::fault::Fault;
use crate::common::text::fault_words;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::text_field::TextField;
use crate::maze::rules::header::{Field, Header, Kind, WALL_COLORS};
use crate::maze::text::editor;

const FIELDS: [Field; 10] = {
    use Field::*;
    [Name, NameKo, Author, Kind, Time, Freezes, NpcEvery, Walls, Story, StoryKo]
};
const KEY_WIDTH: i32 = 11;
const LONGEST_LINE: usize = 600;

#[derive(Default)]
pub struct HeaderForm {
    menu: Menu,
    typing: Option<TextField>,
    fault: Option<Fault>,
}

pub enum Reply {
    Stay,
    Changed(Header),
    Done,
}

/// A row for each line of each field, and one more under a story for adding to it.
fn rows(header: &Header) -> Vec<(Field, usize)> {
    let lines = |field: Field| if field.is_story() { header.values(field).len() + 1 } else { 1 };
    FIELDS.into_iter().flat_map(|field| (0..lines(field)).map(move |line| (field, line))).collect()
}

/// The header with one line replaced. Emptying a line removes it, or brings back its default.
fn with_line(header: &Header, field: Field, line: usize, value: &str) -> Result<Header, Fault> {
    let mut values = header.values(field);
    let replaced = line.min(values.len())..(line + 1).min(values.len());
    values.splice(replaced, Some(value.trim().to_string()).filter(|value| !value.is_empty()));
    let mut changed = Header::default();
    for each in Field::ALL {
        let values = if each == field { values.clone() } else { header.values(each) };
        values.iter().try_for_each(|value| changed.set(each, value))?;
    }
    Ok(changed)
}

impl HeaderForm {
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    pub fn key(&mut self, key: Key, header: &Header) -> Reply {
        let rows = rows(header);
        let (field, line) = rows[self.menu.selected.min(rows.len() - 1)];
        self.fault = None;
        let value = match (&mut self.typing, key) {
            (None, Key::Esc) => return Reply::Done,
            (None, Key::Delete | Key::Backspace) => String::new(),
            (None, Key::Enter) if field == Field::Walls => {
                WALL_COLORS[(header.walls + 1) % WALL_COLORS.len()].into()
            }
            (None, Key::Enter) if field == Field::Kind => {
                Kind::ALL[(header.kind as usize + 1) % Kind::ALL.len()].word().into()
            }
            (Some(typed), Key::Enter) => typed.text().into(),
            (typing, _) => {
                match (typing.as_mut(), key) {
                    (Some(_), Key::Esc) => *typing = None,
                    (Some(typed), _) => _ = typed.key(key),
                    (None, Key::Enter) => {
                        let value = header.values(field).into_iter().nth(line);
                        *typing = Some(TextField::new(value.unwrap_or_default(), LONGEST_LINE))
                    }
                    (None, _) => _ = self.menu.steer(key, rows.len()),
                }
                return Reply::Stay;
            }
        };
        match with_line(header, field, line, &value) {
            Ok(changed) => {
                self.typing = None;
                Reply::Changed(changed)
            }
            Err(fault) => {
                self.fault = Some(fault);
                Reply::Stay
            }
        }
    }

    pub fn draw(&self, console: &mut Console, header: &Header) {
        page::heading(console, editor::HEADER, &[], 0);
        let (body, rows) = (page::body(console), rows(header));
        let (room, lang) = (body.width - 16, console.lang);
        page::table(console, body, self.menu, &Vec::new(), rows.len(), |row| {
            let (field, line) = rows[row];
            let value = match (&self.typing, header.values(field).into_iter().nth(line)) {
                (Some(_), _) if row == self.menu.selected => String::new(),
                (_, None) if field.is_story() => lang.say(editor::ADD_A_LINE).into(),
                (_, value) => value.unwrap_or_default(),
            };
            vec![(field.key().into(), KEY_WIDTH), (value, room)]
        });
        if let (Some(typed), Some((x, y))) = (&self.typing, console.focus) {
            typed.draw(console, x + 3 + KEY_WIDTH, y, room, Color::Yellow);
            // A click on another row would be taken for Enter.
            console.hotspots.clear();
        }
        let about = match rows[self.menu.selected.min(rows.len() - 1)].0 {
            Field::Author => editor::ABOUT_AUTHOR,
            Field::Kind => editor::ABOUT_KIND,
            Field::Time if header.kind == Kind::Puzzle => editor::ABOUT_PUZZLE_TIME,
            Field::Time => editor::ABOUT_TIME,
            Field::Freezes => editor::ABOUT_FREEZES,
            Field::NpcEvery => editor::ABOUT_NPC_EVERY,
            Field::Walls => editor::ABOUT_WALLS,
            Field::Story | Field::StoryKo => editor::ABOUT_STORY,
            _ => editor::ABOUT_NAME,
        };
        match &self.fault {
            Some(fault) => {
                page::remark(console, Color::Red, &fault_words::fault(console.lang, fault))
            }
            None => page::remark(
                console,
                Color::White,
                &console.fill(about, &[&WALL_COLORS.join(", ")]),
            ),
        }
        page::keys(
            console,
            if self.is_typing() { editor::TYPING_KEYS } else { editor::HEADER_KEYS },
        );
    }
}
