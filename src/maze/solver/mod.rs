//! Finds a way to win a stage, or proves that there is none. `docs/solver.md` says how.
//!
//! Nothing here reads a clock or depends on the system, so with enough memory a stage always gets
//! the same answer.

mod budget;
mod chart;
mod clocks;
mod game;
mod guide;
mod ladder;
mod pace;
mod race;
mod reason;
mod regions;
mod search;
mod shorten;
mod survey;
mod tree;
mod trim;
mod watch;

#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

pub use budget::Budget;
use budget::Meter;
use game::Puzzle;
pub use pace::Pace;
use pace::Position;
pub use reason::reason;
pub use watch::Watch;

use crate::maze::rules::geometry::Pos;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::rules::stage::Stage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable(Solution),
    /// Proved, at the pace that was asked for.
    Unwinnable(Reason),
    /// The budget or the memory ran out, or the search was cancelled.
    Unknown,
}

/// A winning line. Its steps and rotations count from the position that was solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    pub moves: Moves,
    pub steps: u16,
    pub rotations: u32,
    /// Whether it is proved that no line at this pace has fewer turns.
    pub fewest_turns: bool,
}

/// Why there is no win. Cells are in the file's own orientation, and `nearest` is as close to the
/// exit as the blue pill can get before all hope is gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    AlreadyLost,
    WalledOff {
        exit: Pos,
    },
    TooFewBombs {
        walls: u32,
        bombs: u32,
        last_wall: Pos,
    },
    /// The bombs would do, if fetching some did not use others up.
    BombsCostBombs {
        last_wall: Pos,
    },
    BombsRunOut {
        nearest: Pos,
    },
    CannotSteer {
        nearest: Pos,
    },
    NpcsInTheWay {
        nearest: Pos,
    },
    RedInTheWay {
        nearest: Pos,
    },
    RedAndNpcs {
        nearest: Pos,
    },
    TooLittleTime,
}

impl Reason {
    pub fn cell(&self) -> Option<Pos> {
        match *self {
            Reason::AlreadyLost | Reason::TooLittleTime => None,
            Reason::WalledOff { exit } => Some(exit),
            Reason::TooFewBombs { last_wall, .. } | Reason::BombsCostBombs { last_wall } => {
                Some(last_wall)
            }
            Reason::BombsRunOut { nearest }
            | Reason::CannotSteer { nearest }
            | Reason::NpcsInTheWay { nearest }
            | Reason::RedInTheWay { nearest }
            | Reason::RedAndNpcs { nearest } => Some(nearest),
        }
    }
}

pub fn solve(stage: &Stage, pace: Pace, budget: Budget, cancel: &AtomicBool) -> Verdict {
    solve_from(stage, &Round::new(stage), pace.gap(), pace, budget, cancel)
}

/// Whether it is proved that the stage can be won, but only with a key pressed while a pill falls.
pub fn needs_turn_in_mid_fall(stage: &Stage, budget: Budget, cancel: &AtomicBool) -> bool {
    matches!(solve(stage, Pace::Rest, budget, cancel), Verdict::Unwinnable(_))
        && matches!(solve(stage, Pace::Quick, budget, cancel), Verdict::Winnable(_))
}

/// Solves from any position in a round, pressing no key before `first_key_after` steps.
pub fn solve_from(
    stage: &Stage,
    round: &Round,
    first_key_after: u8,
    pace: Pace,
    budget: Budget,
    cancel: &AtomicBool,
) -> Verdict {
    let start = Position { round: *round, wait: first_key_after };
    judge(Puzzle { stage, pace, start }, budget, &Watch::new(cancel, &|_| {}))
}

/// As [`solve`], for a caller who wants to know how it goes.
pub fn solve_watched(stage: &Stage, pace: Pace, budget: Budget, watch: &Watch) -> Verdict {
    let start = Position { round: Round::new(stage), wait: pace.gap() };
    judge(Puzzle { stage, pace, start }, budget, watch)
}

fn judge(puzzle: Puzzle, budget: Budget, watch: &Watch) -> Verdict {
    let (stage, round) = (puzzle.stage, &puzzle.start.round);
    match round.outcome {
        Outcome::Playing => {}
        Outcome::Cleared => {
            return Verdict::Winnable(Solution { fewest_turns: true, ..Solution::default() });
        }
        _ => return Verdict::Unwinnable(Reason::AlreadyLost),
    }
    let mut meter = Meter::new(budget.total, watch);
    let verdict = match ladder::decide(puzzle, budget.at_once, &mut meter) {
        Some(Ok(moves)) => {
            let (moves, fewest_turns) =
                shorten::shorten(puzzle, moves, &mut meter.fresh(budget.for_shortening(stage)));
            let end = moves.play_from(stage, *round);
            let (steps, rotations) = (end.steps - round.steps, end.rotations - round.rotations);
            // A win is a win, but a search that was cut short proves nothing.
            let fewest_turns = fewest_turns && !watch.is_stopped();
            Verdict::Winnable(Solution { moves, steps, rotations, fewest_turns })
        }
        Some(Err(reason)) if !watch.is_stopped() => Verdict::Unwinnable(reason),
        _ => Verdict::Unknown,
    };
    if watch.is_cancelled() { Verdict::Unknown } else { verdict }
}
