//! Choosing from a list.

use std::ops::Range;

use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
    /// While the mouse steers, a long list stays scrolled to where the keys left it.
    scrolled_to: Option<usize>,
}

impl Menu {
    pub fn at(selected: usize) -> Menu {
        Menu { selected, scrolled_to: None }
    }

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
        self.scrolled_to = match key {
            Key::Item(_) => self.scrolled_to.or(Some(now)),
            Key::Enter => self.scrolled_to,
            _ => None,
        };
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
        let around = |middle: usize| {
            let first = middle.saturating_sub(rows / 2).min(items.saturating_sub(rows));
            first..items.min(first + rows)
        };
        let held = self.scrolled_to.map(around).filter(|held| held.contains(&self.selected));
        held.unwrap_or(around(self.selected))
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_scrolls_with_the_keys_but_not_from_under_the_mouse() {
        let mut menu = Menu::at(50);
        let mut shown_after = |key| (menu.steer(key, 100), menu.visible(100, 10)).1;
        assert_eq!(
            [Key::Item(54), Key::Item(45), Key::Enter].map(&mut shown_after),
            [45..55, 45..55, 45..55]
        );
        assert_eq!(shown_after(Key::Up), 39..49);
    }
}
