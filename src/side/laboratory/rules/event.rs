//! What the rules report. The screens, the log and the output for scripts are all made from these.

use serde::{Deserialize, Serialize};

use super::catalog::{Item, Kind, Perk, Prize};
use super::route::Door;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Hero,
    Monster,
}

/// `damage` is what was dealt before HP stopped at 0, and `monster_hp` is what is left afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Start,
    Monster {
        name: Kind,
        boss: bool,
        hp: u32,
        att: u32,
    },
    Blow {
        by: Side,
        damage: u32,
        monster_hp: u32,
    },
    Skill {
        damage: u32,
        monster_hp: u32,
    },
    /// `amount` is what the item healed, added or dealt.
    Item {
        name: Item,
        amount: u32,
        monster_hp: u32,
    },
    /// `left` is a find for which the bag had no room.
    Reward {
        exp: u32,
        gold: u32,
        item: Option<Item>,
        left: Option<Item>,
    },
    Level {
        level: u32,
    },
    Buy {
        name: Item,
        gold: u32,
        price: u32,
    },
    Sell {
        name: Item,
        gold: u32,
        price: u32,
    },
    End {
        won: bool,
    },

    // The rest happen only in Breach.
    Door {
        door: Door,
        name: Kind,
        prize: Option<Prize>,
    },
    Prize {
        name: Prize,
    },
    /// It was taken.
    Perk {
        name: Perk,
        offered: [Perk; 3],
    },
    /// `amount` is what the perk healed, added or dealt.
    PerkActs {
        name: Perk,
        amount: u32,
        monster_hp: u32,
    },
    /// The hero's blow was dodged.
    Miss,
    /// The monster's trick has been stopped.
    Foiled,
    /// The monster loses its turn.
    Dazed,
    WindUp,
    Regrow {
        amount: u32,
        monster_hp: u32,
    },
    Grow {
        att: u32,
    },
    Drain {
        mp: u32,
    },
    /// The hero was bitten, and will lose `poison` HP a turn.
    Venom {
        poison: u32,
    },
    Poison {
        damage: u32,
    },
    /// The monster's blow struck a decoy.
    Decoyed,
    /// The hero loses a turn.
    Yawn,
    Shock {
        damage: u32,
    },
    /// The hero now does `percent` less damage.
    Slime {
        percent: u32,
    },
    Theft {
        name: Item,
    },
    /// `armor` is what the hero has left.
    Shred {
        armor: u32,
    },
    /// The monster gets up again.
    Relapse {
        monster_hp: u32,
    },
}

impl Event {
    /// Each round has exactly one of these.
    pub fn is_heros_turn(self) -> bool {
        use Event::{Blow, Miss, Skill, Yawn};
        matches!(self, Blow { by: Side::Hero, .. } | Skill { .. } | Miss | Yawn)
    }

    /// Each monster that falls is followed by exactly one of these.
    pub fn is_a_kill(self) -> bool {
        matches!(self, Event::Reward { .. } | Event::End { won: true })
    }
}
