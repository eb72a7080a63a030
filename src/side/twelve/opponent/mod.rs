//! The computer. It sees only a [`View`], and the same view always gets the same move.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::rules::board::{Cell, Cells, Side};
use super::rules::clash::{clash, no_criticals};
use super::rules::field::{Field, Piece, unheard};
use super::rules::table::{HAND, View};
use crate::common::dice::Dice;

/// How many moves `easy` thinks of.
const EASY_IDEAS: usize = 3;
/// How many clashes `hard` lets the boards fight to judge a position.
const HORIZON: usize = 8;
/// How many of its most promising moves `hard` tries the replies to.
const SHORTLIST: usize = 10;
/// Of a larger roster, `hard` expects replies from only this many.
const MOST_REPLIERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

/// How well an opponent on the screen plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Level(Level),
    /// As `normal`, but she thinks of only so many moves.
    Ideas(usize),
}

/// What a rival thinks of a kind of move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Taste {
    Never,
    #[default]
    IfBest,
    /// Every fourth turn she will have nothing else.
    Often,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub charging: Taste,
    pub gate: Taste,
}

/// A place in the hand, and a cell.
type Choice = (usize, Cell);

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    pub fn named(name: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }
}

impl Skill {
    /// Piling everyone on one board would beat a careless opponent on points, with no thought at
    /// all, so whoever sees it being done stops being careless.
    pub fn choose(self, view: &View, style: Style) -> Choice {
        let choices = choices(view, style);
        match self {
            Skill::Level(Level::Hard) => search(view, &choices),
            _ if is_piling_up(&view.field, view.side.other()) => best_lead(view, &choices, HORIZON),
            Skill::Level(level) => choose(view, level, style),
            Skill::Ideas(ideas) => best_lead(view, &choices[..ideas.min(choices.len())], 2),
        }
    }
}

/// Whether a side has a crowd on one board, and next to nobody on the other.
pub fn is_piling_up(field: &Field, side: Side) -> bool {
    let [a, b] = [0, 1].map(|board| field.strength(side, board).fighters);
    a.max(b) >= 3 + 4 * a.min(b)
}

pub fn choose(view: &View, level: Level, style: Style) -> Choice {
    let choices = choices(view, style);
    match level {
        Level::Easy => best_lead(view, &choices[..EASY_IDEAS.min(choices.len())], 1),
        Level::Normal => best_lead(view, &choices, 2),
        Level::Hard => search(view, &choices),
    }
}

/// The moves that her style allows, shuffled so that equal ones do not always fall the same way.
/// There is always one: twenty fighters cannot fill the boards.
pub fn choices(view: &View, style: Style) -> Vec<Choice> {
    let enemies = view.field.held_by(view.side.other());
    let mut cells = !view.field.held_by(view.side);
    for (taste, kind, turn) in [(style.charging, enemies, 3), (style.gate, Cells::GATE, 1)] {
        let wanted = match taste {
            Taste::Never => cells & !kind,
            Taste::Often if view.turn % 4 == turn => cells & kind,
            Taste::Often | Taste::IfBest => cells,
        };
        cells = if wanted.is_empty() { cells } else { wanted };
    }
    let slots = (0..HAND).filter(|&slot| !view.hand[..slot].contains(&view.hand[slot]));
    let in_sight = view.field.occupied().map(Cell::number).chain(view.hand).chain([view.turn]);
    let whim = in_sight.fold(0u64, |whim, seen| whim.wrapping_mul(37).wrapping_add(seen as u64));
    Dice::seeded(whim).shuffled(slots.flat_map(|slot| cells.map(move |cell| (slot, cell))))
}

fn placed(view: &View, field: &Field, fighter: usize, side: Side, cell: Cell) -> Field {
    let mut field = *field;
    field.place(Piece::new(&view.roster, fighter, side, cell), cell, &mut unheard);
    field
}

/// The move with the best lead in fighters and HP after so many clashes with no further placing.
pub fn best_lead(view: &View, choices: &[Choice], clashes: usize) -> Choice {
    let lead = |&(slot, cell): &Choice| {
        let mut field = placed(view, &view.field, view.hand[slot], view.side, cell);
        for _ in 0..clashes.min(view.clashes_left) {
            clash(&mut field, no_criticals, &mut unheard);
        }
        let worth = |side| field.within(field.held_by(side)).map(|(_, her)| 100 + her.hp).sum();
        let [own, other]: [i32; 2] = [view.side, view.side.other()].map(worth);
        own - other
    };
    choices.iter().copied().max_by_key(lead).unwrap_or(choices[0])
}

/// The moves, best first by how the boards would end if nobody placed again.
pub fn ranked(view: &View, choices: &[Choice]) -> Vec<Choice> {
    let mut ranked = choices.to_vec();
    ranked.sort_by_cached_key(|&(slot, cell)| {
        let field = placed(view, &view.field, view.hand[slot], view.side, cell);
        Reverse(outlook(field, view.side, view.clashes_left))
    });
    ranked
}

/// Of the most promising moves, the one that leaves the other side the worst reply.
fn search(view: &View, choices: &[Choice]) -> Choice {
    let after = |(slot, cell): Choice| placed(view, &view.field, view.hand[slot], view.side, cell);
    let mut ranked = ranked(view, choices);
    let is_last_move = view.is_second_move && view.clashes_left == 1;
    ranked.truncate(if is_last_move { 1 } else { SHORTLIST });
    let best = ranked.iter().min_by_key(|&&choice| expected_reply(view, after(choice)));
    *best.unwrap_or(&choices[0])
}

/// The other side's outlook after its best reply, averaged over the hands that it might hold.
fn expected_reply(view: &View, mut field: Field) -> i64 {
    let (other, mut clashes_left) = (view.side.other(), view.clashes_left);
    if view.is_second_move {
        clash(&mut field, no_criticals, &mut unheard);
        clashes_left -= 1;
    }
    let best_with = |&fighter: &usize| {
        let replies =
            (!field.held_by(other)).map(|cell| placed(view, &field, fighter, other, cell));
        replies.map(|field| outlook(field, other, clashes_left)).max().unwrap_or(0)
    };
    let repliers = view.other_owns.iter().step_by(view.other_owns.len().div_ceil(MOST_REPLIERS));
    let mut replies: Vec<i64> = repliers.map(best_with).collect();
    replies.sort_unstable();
    // Of all hands, this many have the nth worst fighter as their best.
    let hands = |nth: i64| nth.pow(HAND as u32) - (nth - 1).pow(HAND as u32);
    replies.iter().zip(1..).map(|(reply, nth)| reply * hands(nth)).sum()
}

/// How near a side is to holding both boards, from -2,000,000 to 2,000,000, if they fight on with
/// no further placing. Whole numbers keep it the same on every system.
fn outlook(mut field: Field, side: Side, clashes_left: usize) -> i64 {
    let (mut leads, mut weights) = ([0; 2], 0);
    for to_come in (0..clashes_left).rev().take(HORIZON) {
        clash(&mut field, no_criticals, &mut unheard);
        // A fighter is worth 1,000: at first for her HP, and at the end just for standing.
        let standing = 950 - 190 * to_come.min(4) as i64;
        let weight = if to_come == 0 { 4 } else { 1 };
        for (cell, her) in field.within(Cells::ALL) {
            let worth = standing + (1000 - standing) * i64::from(her.hp) / 90;
            leads[cell.board()] += weight * if her.side == side { worth } else { -worth };
        }
        weights += weight;
    }
    // A board counts once however large the lead, and a lead is surer when little time is left.
    let doubt = 500 + (490_000 * clashes_left as i64).isqrt();
    let sureness = |lead: i64| 1_000_000 * lead / (lead * lead + doubt * doubt).isqrt();
    leads.into_iter().map(|lead| sureness(lead / weights.max(1))).sum()
}

#[cfg(test)]
mod tests;
