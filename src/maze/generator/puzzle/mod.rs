//! Makes a puzzle from a seed. It rests on exhaustive search alone, and never asks the solver.

pub mod anneal;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::common::dice::Dice;
use crate::common::text::lang::Lang;
use crate::maze::puzzle::graph::{Choice, Graph};
use crate::maze::rules::header::WALL_COLORS;
use crate::maze::rules::player::Action;
use crate::maze::rules::stage::Stage;
use crate::maze::text::generator::PUZZLES;
use anneal::{MOST_POSITIONS, SAFE_LUCK, Wish};

/// How many changes may gain nothing before another board is drawn.
const PATIENCE: usize = 250;
const STRICTNESS: usize = 10;
/// As much as ten turns.
const AN_UNUSED_BOMB: u32 = 40;
const POSITIONS_TO_A_TURN: usize = 5;
const FIRST_GUARDED_LEVEL: u8 = 4;
/// Blue and red belong to the pills, and brown would hide a cracked wall.
const WALLS: [&str; 4] = ["white", "green", "teal", "purple"];
/// For `verify` and replays. A puzzle is played with no clock.
const SECONDS: u16 = 600;

/// A level's side, with the border, and its par. `docs/generator.md` has the same table.
fn side_and_par(level: u8) -> (usize, RangeInclusive<u32>) {
    match level {
        ..=1 => (7, 6..=7),
        2 => (7, 8..=9),
        3 => (7, 10..=12),
        4 => (8, 13..=15),
        5 => (8, 16..=18),
        6 => (8, 19..=22),
        7 => (9, 23..=27),
        8 => (9, 28..=33),
        9 => (10, 34..=39),
        10.. => (11, 40..=55),
    }
}

/// The puzzle of this seed and level, the same on every system. `None` only when cancelled.
pub fn generate(seed: u64, level: u8, cancel: &AtomicBool) -> Option<Stage> {
    // Not the dice of the same seed's maze.
    let dice = &mut Dice::new(!seed, level);
    let (side, par) = side_and_par(level);
    let bombs = usize::from(level >= 3 && dice.one_in(2));
    let is_guarded = level >= FIRST_GUARDED_LEVEL;
    let least_positions = if is_guarded { POSITIONS_TO_A_TURN * *par.start() as usize } else { 0 };
    // A cramped board seldom grows to a high par, and a bomb seldom comes into use late. So both
    // are paid for from the first change.
    let faults = |_: &Stage, graph: &Graph| {
        let blasts = |line: Vec<Choice>| line.iter().any(|choice| choice.key == Some(Action::Bomb));
        let is_bomb_unused = bombs > 0 && !graph.line().is_some_and(blasts);
        least_positions.saturating_sub(graph.rounds.len()) as u32 / 4
            + AN_UNUSED_BOMB * u32::from(is_bomb_unused)
            + u32::from(!is_guarded && graph.falls_to_a_pattern())
    };
    let wish = Wish {
        size: (side, side),
        has_red: level > 1,
        bombs,
        cracked: bombs,
        par,
        luck: is_guarded.then_some(SAFE_LUCK),
        is_start_free: true,
        strictness: STRICTNESS,
        faults: &faults,
        can_spare: &|_, graph| {
            !graph.falls_to_a_pattern() && (!is_guarded || graph.luck() < SAFE_LUCK)
        },
    };
    let mut tries = (0..).take_while(|_| !cancel.load(Ordering::Relaxed));
    let mut stage = tries.find_map(|_: u32| {
        let board = wish.random_board(dice);
        wish.anneal(dice, board, PATIENCE)
    })?;

    let (name, walls) = (dice.pick(&PUZZLES), dice.pick(&WALLS));
    stage.draft.header.par = Graph::of(&stage, MOST_POSITIONS)?.par();
    let header = &mut stage.draft.header;
    header.name = Lang::English.say(name).into();
    header.name_ko = Lang::Korean.say(name).into();
    header.walls = WALL_COLORS.iter().position(|&color| color == walls).unwrap_or_default();
    header.time = SECONDS;
    Some(stage)
}
