//! What the rules report. The screens, the log and the output for scripts are all made from these.

use serde::{Deserialize, Serialize};

use super::catalog::{Item, Kind};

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
}

impl Event {
    /// Whether it comes between a monster's entrance and the end of its fight.
    pub fn is_in_a_fight(self) -> bool {
        use Event::{Buy, End, Level, Monster, Reward, Sell, Start};
        !matches!(
            self,
            Start
                | Monster { .. }
                | Reward { .. }
                | Level { .. }
                | Buy { .. }
                | Sell { .. }
                | End { .. }
        )
    }

    /// Each monster that falls is followed by exactly one of these.
    pub fn is_a_kill(self) -> bool {
        matches!(self, Event::Reward { .. } | Event::End { won: true })
    }
}
