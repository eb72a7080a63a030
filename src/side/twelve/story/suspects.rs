//! What each of the sixteen has to hide, from `data/story/suspects.txt`.

use std::sync::LazyLock;

use super::clues::{Clue, clue};
use super::people;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

pub struct Suspect {
    pub her: usize,
    /// The chapter, from 0, on whose night she can be questioned.
    pub chapter: usize,
    /// What her story cannot be squared with.
    pub disproof: &'static Clue,
    pub looks: Text,
    pub secret: Text,
}

/// In the order of the sixteen.
pub static SUSPECTS: LazyLock<Vec<Suspect>> = LazyLock::new(|| {
    let entries = sheet::read(include_str!("../data/story/suspects.txt"));
    let mut suspects: Vec<_> = entries.iter().map(read).collect();
    suspects.sort_by_key(|suspect| suspect.her);
    suspects
});

fn read(entry: &Entry) -> Suspect {
    Suspect {
        her: people(entry.id)[0],
        chapter: entry.number::<usize>("night") - 1,
        disproof: clue(entry.value("disproves")),
        looks: entry.text("looks"),
        secret: entry.text("secret"),
    }
}
