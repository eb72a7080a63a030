//! The chapters, from `data/chapters.txt`.

use std::sync::LazyLock;

use super::people;
use super::scenes::Speaker;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};
use crate::side::twelve::opponent::{Style, Taste};

pub struct Chapter {
    pub title: Text,
    /// Those whom the player can stand by.
    pub friends: Vec<usize>,
    pub rival: Speaker,
    pub style: Style,
}

pub static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    sheet::read(include_str!("../data/chapters.txt")).iter().map(chapter).collect()
});

fn chapter(entry: &Entry) -> Chapter {
    let taste = |key| match entry.get(key) {
        None => Taste::IfBest,
        Some("never") => Taste::Never,
        Some("often") => Taste::Often,
        Some(other) => panic!("[{}]: `{other}` is no habit", entry.id),
    };
    Chapter {
        title: entry.text("title"),
        friends: people(entry.value("friends")),
        rival: Speaker::named(entry.value("rival")),
        style: Style { charging: taste("charging"), gate: taste("gate") },
    }
}
