//! One line of typed text, with a cursor.

use crate::common::console::key::Key;
use crate::common::console::{Color, Console, gotoxy_c};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    text: String,
    /// In bytes.
    cursor: usize,
    /// In characters.
    longest: usize,
}

impl TextField {
    /// The cursor starts at the end.
    pub fn new(text: impl Into<String>, longest: usize) -> TextField {
        let text = text.into();
        TextField { cursor: text.len(), text, longest }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Says whether the key was the field's.
    pub fn key(&mut self, key: Key) -> bool {
        let (before, after) = self.text.split_at(self.cursor);
        let previous = self.cursor - before.chars().next_back().map_or(0, char::len_utf8);
        let next = self.cursor + after.chars().next().map_or(0, char::len_utf8);
        match key {
            Key::Char(typed) if typed.is_control() || self.text.chars().count() >= self.longest => {
            }
            Key::Char(typed) => {
                self.text.insert(self.cursor, typed);
                self.cursor += typed.len_utf8();
            }
            Key::Left => self.cursor = previous,
            Key::Right => self.cursor = next,
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.text.len(),
            Key::Backspace => {
                self.text.drain(previous..self.cursor);
                self.cursor = previous;
            }
            Key::Delete => _ = self.text.drain(self.cursor..next),
            Key::Control('u') => *self = TextField::new("", self.longest),
            _ => return false,
        }
        true
    }

    /// Text that is wider than `columns` scrolls with the cursor.
    pub fn draw(&self, console: &mut Console, x: i32, y: i32, columns: i32, color: Color) {
        let (glyphs, (before, after)) = (console.glyphs, self.text.split_at(self.cursor));
        let (under, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
        let under = if under.is_empty() { "_" } else { under };
        let before = glyphs.tail(before, columns - 2);
        gotoxy_c(console, x, y, color, before);
        // An input method shows what it is composing at the terminal's own cursor.
        console.focus = Some((x + glyphs.width(before), y));
        match self.cursor < self.text.len() {
            true if console.has_color => console.print_c(Color::Black.on(color), under),
            true => console.print_c(color, &format!("|{under}")),
            false => console.print_c(color, under),
        }
        let room = columns - glyphs.width(before) - glyphs.width(under) - 1;
        console.print_c(color, glyphs.fitting(after, room));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::console::Area;

    #[test]
    fn the_cursor_moves_by_characters_and_edits_where_it_is() {
        use Key::*;
        let mut field = TextField::new("혜서a", 4);
        let keys =
            [Left, Backspace, Char('린'), Home, Delete, Char('x'), End, Char('!'), Char('?')];
        assert!(keys.into_iter().all(|key| field.key(key)) && !field.key(Enter));
        assert_eq!(field.text(), "x린a!");
    }

    #[test]
    fn a_long_text_scrolls_to_the_cursor() {
        let mut console = Console::new();
        console.clear(Area::sized(6, 1));
        TextField::new("abcdefgh", 20).draw(&mut console, 0, 0, 6, Color::White);
        assert_eq!((console.text().as_str(), console.focus), ("efgh_ \n", Some((4, 0))));
    }
}
