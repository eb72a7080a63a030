//! The two modes, and the numbers in which they differ. The rest of Breach's are in `data/`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::catalog::{Class, Depth, Kind};

pub const LAST_LEVEL: u32 = 10;
pub const EXP_FOR_A_WIN: u32 = 50;
pub const EXP_FOR_A_LEVEL: u32 = 100;
/// The boss comes after this many.
pub const FIGHTS: u32 = (LAST_LEVEL - 1) * EXP_FOR_A_LEVEL / EXP_FOR_A_WIN;
pub const FIND_PERCENT: u32 = 30;
pub const SALE_PERCENT: u32 = 60;
/// How many kinds of item Breach's shop has at a time.
pub const SHELVES: usize = 5;
pub const BAG_SIZE: u32 = 4;
/// Far above any number in play, and far enough below `u32::MAX` that no sum overflows.
pub const LARGEST: u32 = 9999;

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
    (u64::from(of) * u64::from(part) / 100).min(u64::from(100 * LARGEST)) as u32
}

fn around(usual: u32, spread: u32) -> RangeInclusive<u32> {
    percent(100 - spread, usual)..=percent(100 + spread, usual)
}

impl Mode {
    pub const ALL: [Mode; 2] = [Mode::Classic, Mode::Breach];

    pub fn monster_hp(self, depth: Depth, kind: Kind, level: u32) -> RangeInclusive<u32> {
        match self {
            Mode::Classic if kind.is_boss() => 30 * level..=45 * level,
            Mode::Classic => 20 * level..=30 * level,
            Mode::Breach => around(percent(kind.hp, depth.hp[level as usize - 1]), 10),
        }
    }

    pub fn monster_att(self, depth: Depth, kind: Kind, level: u32) -> RangeInclusive<u32> {
        match self {
            Mode::Classic if kind.is_boss() => 15 * level / 2..=15 * level,
            Mode::Classic => 5 * level..=10 * level,
            Mode::Breach => around(percent(kind.att, depth.att[level as usize - 1]), 10),
        }
    }

    /// What a blow does, before shells and plates.
    pub fn blow(self, att: u32) -> RangeInclusive<u32> {
        match self {
            Mode::Classic => att..=att,
            Mode::Breach => around(att, 15),
        }
    }

    pub fn gold(self, depth: Depth, class: Class) -> RangeInclusive<u32> {
        let least = depth.gold + class.extra_gold;
        match self {
            Mode::Classic => 10..=20,
            Mode::Breach => least..=least + 10,
        }
    }

    pub fn growth(self, depth: Depth, new_level: u32) -> Growth {
        match self {
            Mode::Classic => Growth { max_hp: 20 * new_level, att: 5 * new_level, healing: 100 },
            Mode::Breach => Growth { max_hp: 20, att: 6, healing: depth.healing },
        }
    }

    /// Whether items are used by standing orders, and not by chance.
    pub fn has_orders(self) -> bool {
        self == Mode::Breach
    }
}
