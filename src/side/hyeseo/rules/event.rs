//! What she can do, and what can come of it.

use super::grid::{Dir, Pos};
use super::hero::{Attribute, Item};
use super::illness::{Effect, Illness, Spell};
use super::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Walks, or walks into something.
    Step(Dir),
    Wait,
    Candle,
    Cast(Spell, Pos),
    Use(Item),
    Spend(Attribute),
    Agree,
}

/// Why a move did nothing, and took no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoCandle,
    Smothered,
    OutOfReach,
    /// It can be cured only in the light, or only in the dark, and is in the other.
    WrongLight(&'static Illness),
    Tired,
    NoneLeft(Item),
    NoNeed(Item),
    NoPoints,
    /// Nothing can be read or talked to in a fight.
    Busy,
    Uncured,
    CandleLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Refused(Refusal),
    Bumped(Pos),
    Arrived,
    Told(&'static Scene),
    ShiftedCandle,
    Worked(Pos),
    Used(Item),
    /// The fight of this scene begins.
    Woke {
        scene: &'static Scene,
        is_first_time: bool,
    },
    Pulse(&'static Illness, Option<Spell>),
    Shoved(&'static Illness),
    Eased {
        illness: &'static Illness,
        at: Pos,
        by: u32,
        is_critical: bool,
    },
    /// A wrong spell, and the HP that it cost.
    Fed(&'static Illness, u32),
    /// A spell that was meant for its neighbour, and was wrong for it.
    Spilled(&'static Illness, u32),
    Broke(&'static Illness),
    Cured(&'static Illness),
    Struck(&'static Illness, u32),
    /// Its blow has landed, and undone so much curing.
    Relapsed(&'static Illness, u32),
    Warded(&'static Illness),
    Missed(&'static Illness),
    Suffered(&'static Illness, Effect),
    Found(Item),
    /// The fight is won, and has taught her a point unless she fell in it.
    Won {
        earns_point: bool,
    },
    Levelled,
    /// She has left the room, and the fight is as it was before she came.
    Fled,
    /// With the items that it cost, by [`Item`], and whether it cost the fight's point.
    Fell {
        items: [u32; 3],
        loses_point: bool,
    },
}
