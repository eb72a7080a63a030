//! The chapters, from `data/chapters.txt`.

use std::sync::LazyLock;

use super::people;
use super::scenes::Speaker;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};
use crate::side::twelve::cast;
use crate::side::twelve::opponent::{Level, Style, Taste};
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::table::Table;

pub struct Chapter {
    pub title: Text,
    /// Those whom the player can stand by.
    pub friends: Vec<usize>,
    pub rival: Speaker,
    pub level: Level,
    pub style: Style,
    pub rival_owns: Vec<usize>,
}

pub static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    sheet::read(include_str!("../data/chapters.txt")).iter().map(chapter).collect()
});

impl Chapter {
    pub fn deal(&self, player_owns: Vec<usize>, seed: u64) -> Table {
        Table::deal(Duel::new(seed, TURNS), cast::roster(), [player_owns, self.rival_owns.clone()])
    }
}

fn chapter(entry: &Entry) -> Chapter {
    let taste = |key| match entry.get(key) {
        None => Taste::IfBest,
        Some("never") => Taste::Never,
        Some("often") => Taste::Often,
        Some(other) => panic!("[{}]: `{other}` is no habit", entry.id),
    };
    let level = Level::named(entry.value("level"));
    Chapter {
        title: entry.text("title"),
        friends: people(entry.value("friends")),
        rival: Speaker::named(entry.value("rival")),
        level: level.unwrap_or_else(|| panic!("[{}] has an unknown level", entry.id)),
        style: Style { charging: taste("charging"), gate: taste("gate") },
        rival_owns: people(entry.value("owns")),
    }
}
