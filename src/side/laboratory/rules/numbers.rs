//! The two modes, and every number in which they differ.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::catalog::{Class, Kind};

pub const LAST_LEVEL: u32 = 10;
pub const EXP_FOR_A_WIN: u32 = 50;
pub const EXP_FOR_A_LEVEL: u32 = 100;
/// The boss comes after this many.
pub const FIGHTS: u32 = (LAST_LEVEL - 1) * EXP_FOR_A_LEVEL / EXP_FOR_A_WIN;
pub const FIND_PERCENT: u32 = 30;
pub const SALE_PERCENT: u32 = 60;
/// How many kinds of item Breach's shop has at a time.
pub const SHELVES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Classic,
    Breach,
}

/// What a level adds, and how much of the maximum HP it heals, in percent.
pub struct Growth {
    pub max_hp: u32,
    pub att: u32,
    pub healing: u32,
}

/// The hero's level in a fight, counting fights from 0.
pub fn level_in(fight: u32) -> u32 {
    (1 + fight * EXP_FOR_A_WIN / EXP_FOR_A_LEVEL).min(LAST_LEVEL)
}

pub fn percent(part: u32, of: u32) -> u32 {
    of * part / 100
}

fn around(usual: u32, spread: u32) -> RangeInclusive<u32> {
    percent(100 - spread, usual)..=percent(100 + spread, usual)
}

impl Mode {
    pub const ALL: [Mode; 2] = [Mode::Classic, Mode::Breach];

    pub fn monster_hp(self, kind: Kind, level: u32) -> RangeInclusive<u32> {
        match self {
            Mode::Classic if kind.is_boss() => 30 * level..=45 * level,
            Mode::Classic => 20 * level..=30 * level,
            Mode::Breach => around(percent(kind.species().hp, 55 + 45 * level), 10),
        }
    }

    pub fn monster_att(self, kind: Kind, level: u32) -> RangeInclusive<u32> {
        match self {
            Mode::Classic if kind.is_boss() => 15 * level / 2..=15 * level,
            Mode::Classic => 5 * level..=10 * level,
            Mode::Breach => around(percent(kind.species().att, 20 + 5 * level), 10),
        }
    }

    /// What a blow does, before shells and plates.
    pub fn blow(self, att: u32) -> RangeInclusive<u32> {
        match self {
            Mode::Classic => att..=att,
            Mode::Breach => around(att, 15),
        }
    }

    pub fn gold(self, class: Class) -> RangeInclusive<u32> {
        let extra = class.calling().extra_gold;
        match self {
            Mode::Classic => 10..=20,
            Mode::Breach => 25 + extra..=35 + extra,
        }
    }

    pub fn growth(self, new_level: u32) -> Growth {
        match self {
            Mode::Classic => Growth { max_hp: 20 * new_level, att: 5 * new_level, healing: 100 },
            Mode::Breach => Growth { max_hp: 20, att: 6, healing: 35 },
        }
    }

    /// Whether items are used by standing orders, and not by chance.
    pub fn has_orders(self) -> bool {
        self == Mode::Breach
    }

    /// How many items the bag holds, if there is a limit.
    pub fn bag_size(self) -> Option<u32> {
        (self == Mode::Breach).then_some(4)
    }
}
