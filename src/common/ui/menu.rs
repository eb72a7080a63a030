//! Choosing from a list.

use std::ops::Range;

use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    /// As [`Menu::steer`], but gives the item itself.
    pub fn pick<'a, T>(&mut self, key: Key, items: &'a [T]) -> Option<&'a T> {
        self.steer(key, items.len()).map(|item| &items[item])
    }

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
            Key::Item(item) => item.min(last),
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

    /// Starts an item's row with the pointer if it is selected, lets the mouse choose it, and gives
    /// the colour for the rest of the row.
    pub fn mark(self, console: &mut Console, row: Area, item: usize) -> Color {
        console.hotspot(row, Key::Item(item));
        if item != self.selected {
            return Color::Grey;
        }
        gotoxy_c(console, row.x, row.y, Color::Yellow, "▶");
        console.focus = Some((row.x, row.y));
        Color::Yellow
    }

    /// An item on each row of the area. It scrolls with the selection.
    pub fn draw(self, console: &mut Console, area: Area, labels: &[impl AsRef<str>]) {
        for (item, y) in self.visible(labels.len(), area.height).zip(area.y..) {
            let color = self.mark(console, Area::row(area.x, y, area.width), item);
            let label = console.glyphs.cut(labels[item].as_ref(), area.width - 3);
            gotoxy_c(console, area.x + 3, y, color, &label);
        }
    }

    pub fn ask(self, console: &mut Console, over: Area, question: &str, answers: &[&str]) {
        super::dialog::ask(console, over, self, question, answers);
    }
}
