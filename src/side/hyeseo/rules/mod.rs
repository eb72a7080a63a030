//! The rules. They report events, and know no clock, file or terminal.

pub mod curing;
pub mod event;
pub mod fight;
pub mod floor;
pub mod game;
pub mod grid;
pub mod haunt;
pub mod hero;
pub mod illness;
pub mod layout;
pub mod scene;
pub mod story;

use crate::common::text::sheet::Entry;

/// What the word under a key stands for, if the key is there.
fn choice<T: Copy>(entry: &Entry, key: &str, among: &[(&str, T)]) -> Option<T> {
    entry.get(key).map(|word| meaning(entry, word, among))
}

fn meaning<T: Copy>(entry: &Entry, word: &str, among: &[(&str, T)]) -> T {
    let found = among.iter().find(|(name, _)| *name == word);
    found.unwrap_or_else(|| panic!("[{}]: `{word}` is not known", entry.id)).1
}

/// Whether it must be in the light or in the dark, if that matters.
fn in_light(entry: &Entry) -> Option<bool> {
    choice(entry, "in", &[("light", true), ("dark", false)])
}
