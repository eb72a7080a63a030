//! A fighter: her class's figures, her force, and the pattern that she attacks in.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::board::{Cell, Cells, Side};

pub const FORCES: RangeInclusive<i32> = 1..=100;
pub const AHEAD: RangeInclusive<i32> = -5..=5;
pub const DOWN: RangeInclusive<i32> = -2..=2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Warrior,
    Knight,
    Wizard,
    Priest,
    Rogue,
    Sage,
    Archer,
    Gunner,
}

pub struct Figures {
    pub name: &'static str,
    pub hp: i32,
    pub attack: i32,
    pub defence: i32,
    pub magic: i32,
    pub speed: i32,
    /// Added to everybody's 5 per cent.
    critical: i32,
}

#[rustfmt::skip]
const FIGURES: [Figures; 8] = [
    Figures { name: "warrior", hp: 120, attack: 120, defence: 100, magic:  70, speed: 100, critical:  5 },
    Figures { name: "knight",  hp: 130, attack:  90, defence: 150, magic:  60, speed:  80, critical:  2 },
    Figures { name: "wizard",  hp:  70, attack:  50, defence:  70, magic: 150, speed: 110, critical:  8 },
    Figures { name: "priest",  hp:  85, attack:  50, defence:  80, magic: 150, speed: 100, critical:  3 },
    Figures { name: "rogue",   hp:  85, attack: 140, defence:  60, magic:  80, speed: 150, critical: 10 },
    Figures { name: "sage",    hp: 100, attack: 100, defence:  90, magic: 120, speed: 120, critical:  7 },
    Figures { name: "archer",  hp:  90, attack: 100, defence:  80, magic:  80, speed: 130, critical:  6 },
    Figures { name: "gunner",  hp:  75, attack: 150, defence:  60, magic:  50, speed: 100, critical: 12 },
];

/// A set of `[ahead, down]` offsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern(u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub name: String,
    pub class: Class,
    pub force: i32,
    /// On her own board.
    pub near: Pattern,
    /// From the same place on the other board.
    pub across: Pattern,
    /// She strikes only the farthest enemy in her reach.
    pub single: bool,
    /// The one of the sixteen whom a player has chosen to draw her as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<String>,
}

impl Class {
    pub const ALL: [Class; 8] = {
        use Class::*;
        [Warrior, Knight, Wizard, Priest, Rogue, Sage, Archer, Gunner]
    };

    pub fn named(name: &str) -> Option<Class> {
        Class::ALL.into_iter().find(|class| class.figures().name == name.trim())
    }

    pub fn figures(self) -> &'static Figures {
        &FIGURES[self as usize]
    }

    /// A priest's magic heals, so it is no part of her power.
    pub fn power(self) -> i32 {
        let Figures { attack, magic, .. } = *self.figures();
        if self == Class::Priest { attack } else { attack.max(magic) }
    }

    /// In per cent.
    pub fn critical_chance(self) -> i32 {
        5 + self.figures().critical
    }
}

impl Pattern {
    /// The offset is within [`AHEAD`] and [`DOWN`].
    fn bit([ahead, down]: [i32; 2]) -> u64 {
        1 << ((down - DOWN.start()) * (AHEAD.end() - AHEAD.start() + 1) + ahead - AHEAD.start())
    }

    pub fn has(self, offset: [i32; 2]) -> bool {
        self.0 & Pattern::bit(offset) != 0
    }

    pub fn set(&mut self, offset: [i32; 2], is_in: bool) {
        self.0 = if is_in { self.0 | Pattern::bit(offset) } else { self.0 & !Pattern::bit(offset) };
    }

    pub fn offsets(self) -> impl Iterator<Item = [i32; 2]> {
        let all = DOWN.flat_map(|down| AHEAD.map(move |ahead| [ahead, down]));
        all.filter(move |&offset| self.has(offset))
    }

    fn laid_on(self, board: usize, side: Side, from: Cell) -> Cells {
        let offset =
            |to: Cell| [(to.column() - from.column()) * side.facing(), to.row() - from.row()];
        Cells::BOARDS[board].filter(|&cell| self.has(offset(cell))).collect()
    }
}

impl FromIterator<[i32; 2]> for Pattern {
    fn from_iter<I: IntoIterator<Item = [i32; 2]>>(offsets: I) -> Pattern {
        Pattern(offsets.into_iter().fold(0, |bits, offset| bits | Pattern::bit(offset)))
    }
}

impl Fighter {
    pub fn reach(&self, side: Side, from: Cell) -> Cells {
        let near = self.near.laid_on(from.board(), side, from);
        let across = self.across.laid_on(1 - from.board(), side, from);
        (near | across) & !Cells::from(from)
    }
}
