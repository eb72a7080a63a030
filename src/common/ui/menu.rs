//! Choosing from a list.

use std::ops::Range;

use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    /// Moves the selection, and gives it when Enter is pressed. J, K, S and W move it too, so a
    /// screen that has a use for one of those must not pass it on.
    pub fn steer(&mut self, key: Key, items: usize) -> Option<usize> {
        const PAGE: usize = 10;
        let last = items.checked_sub(1)?;
        let now = self.selected.min(last);
        self.selected = match key.or_arrow() {
            Key::Up => now.checked_sub(1).unwrap_or(last),
            Key::Down => (now + 1) % items,
            Key::PageUp => now.saturating_sub(PAGE),
            Key::PageDown => (now + PAGE).min(last),
            Key::Home => 0,
            Key::End => last,
            _ => now,
        };
        (key == Key::Enter).then_some(self.selected)
    }

    /// The items to show in so many rows, with the selection among them.
    pub fn visible(self, items: usize, rows: i32) -> Range<usize> {
        let rows = rows.max(1) as usize;
        let first = self.selected.saturating_sub(rows / 2).min(items.saturating_sub(rows));
        first..items.min(first + rows)
    }

    /// Starts an item's row with the pointer if it is selected, and gives the colour for the rest.
    pub fn mark(self, console: &mut Console, x: i32, y: i32, item: usize) -> Color {
        if item != self.selected {
            return Color::Grey;
        }
        gotoxy_c(console, x, y, Color::Yellow, "▶");
        console.focus = Some((x, y));
        Color::Yellow
    }

    /// A box in the middle of the area, with a question and the answers to choose from.
    pub fn ask(self, console: &mut Console, over: Area, question: &str, answers: &[&str]) {
        let glyphs = console.glyphs;
        let lines = glyphs.wrap(question, 40);
        let widest = lines.iter().chain(answers).map(|line| glyphs.width(line)).max().unwrap_or(0);
        let rows = (lines.len() + answers.len()) as i32;
        let area = over.middle((widest + 10).max(24) / 2 * 2, rows + 3);
        console.frame(area, Color::Cyan);
        for (line, y) in lines.iter().zip(area.y + 1..) {
            console.centered(area, y, Color::White, line);
        }
        for ((item, answer), y) in answers.iter().enumerate().zip(area.y + 2 + lines.len() as i32..)
        {
            let color = self.mark(console, area.x + 3, y, item);
            gotoxy_c(console, area.x + 6, y, color, answer);
        }
    }
}
