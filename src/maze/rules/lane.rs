//! The kinds of NPC, and the fixed lane that each runs.

use super::geometry::{Heading, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Npc {
    Arrow,
    /// The ⊙, which nothing freezes.
    Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    pub npc: Npc,
    pub start: Pos,
    pub heading: Heading,
    pub length: u8,
}

impl Lane {
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.length).map(move |cells| self.start.ahead(self.heading, cells))
    }
}
