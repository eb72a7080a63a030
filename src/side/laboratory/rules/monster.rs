//! One monster, as it stands.

use serde::{Deserialize, Serialize};

use super::catalog::{Kind, Prize, Set, Trick};
use super::fight::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster {
    pub kind: Kind,
    pub hp: u32,
    pub max_hp: u32,
    pub att: u32,
    /// `None` in Classic, and once it has been foiled.
    pub trick: Option<Trick>,
    /// The turns that it has had since it last struck a heavy blow.
    pub turns: u32,
    pub is_dazed: bool,
    pub prize: Option<Prize>,
}

impl Monster {
    pub fn has(&self, trick: Trick) -> bool {
        self.trick == Some(trick)
    }

    pub fn first_turn(&self) -> Turn {
        if self.has(Trick::Ambush) { Turn::Ambush } else { Turn::Items }
    }

    /// The turns on which it gets ready for a heavy blow, in place of striking.
    fn wind_up(&self) -> Option<(u32, u32)> {
        match self.trick? {
            Trick::WindUp => Some((0, 0)),
            Trick::Rampage => Some((2, 2)),
            Trick::Fuse => Some((0, 2)),
            _ => None,
        }
    }

    pub fn will_wind_up(&self) -> bool {
        self.wind_up().is_some_and(|(first, last)| (first..=last).contains(&self.turns))
    }

    pub fn is_wound_up(&self) -> bool {
        self.wind_up().is_some_and(|(_, last)| self.turns > last)
    }

    pub fn is_beaten_by(&self, tricks: Set<Trick>) -> bool {
        self.trick.is_some_and(|trick| tricks.contains(trick))
    }

    pub fn hurt(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
    }

    /// Gives how much was healed.
    pub fn heal(&mut self, amount: u32) -> u32 {
        let healed = amount.min(self.max_hp - self.hp);
        self.hp += healed;
        healed
    }
}
