//! Makes a winning line short.

use super::budget::Meter;
use super::game::{Game, Model, Puzzle};
use super::search::{End, Rank, search};
use super::tree::Again;
use crate::maze::moves::Moves;

/// A line at least as good, and whether it is proved to have the fewest turns.
pub fn shorten(puzzle: Puzzle, moves: Moves, meter: &mut Meter) -> (Moves, bool) {
    let real = Game::new(puzzle, Model::REAL);
    match search(&real, Again::IfSoonerOrFewerTurns, meter, |at, _, _| {
        Rank::At(at.round.rotations << 16 | u32::from(at.round.steps))
    }) {
        End::Won(moves) => (moves, true),
        _ => (moves, false),
    }
}
