//! The pictures of the title and the endings.

use std::sync::LazyLock;

use crate::common::text::sheet::{self, Entry};

static PICTURES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| sheet::read(include_str!("../data/pictures.txt")));

/// An ending's picture has its scene's name.
pub fn art(name: &str) -> String {
    let entry = PICTURES.iter().find(|entry| entry.id == name);
    entry.unwrap_or_else(|| panic!("there is no picture [{name}]")).art("art")
}
