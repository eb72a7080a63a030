//! A match: its turns, its dice and its end. (`match` is Rust's word.)

use super::board::{Cell, Side};
use super::clash::clash;
use super::field::{Event, Field, Piece};
use super::fighter::Fighter;

pub const TURNS: usize = 20;
/// The die that says who places first. Dice 0 to 35 are the cells'.
const ORDER_DIE: usize = 63;

#[derive(Clone, Debug)]
pub struct Duel {
    pub seed: u64,
    /// Twenty, but for the lesson.
    pub turns: usize,
    pub moves_made: usize,
    pub field: Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Her place in the roster.
    pub fighter: usize,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    OwnFighter,
    MatchOver,
}

/// SplitMix64's output for the `n`th step from a seed.
pub fn split_mix(seed: u64, n: u64) -> u64 {
    let z = seed.wrapping_add(n.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}

fn die(seed: u64, turn: usize, n: usize) -> i32 {
    (split_mix(seed, (turn * 64 + n) as u64) % 100) as i32
}

impl Duel {
    pub fn new(seed: u64, turns: usize) -> Duel {
        Duel { seed, turns, moves_made: 0, field: Field::EMPTY }
    }

    /// The one being played, from 1, or the last at the end.
    pub fn turn(&self) -> usize {
        (self.moves_made / 2 + 1).min(self.turns)
    }

    /// Whether the clash follows the next move at once.
    pub fn is_second_move(&self) -> bool {
        self.moves_made % 2 == 1
    }

    /// Who places next, until the match is over.
    pub fn mover(&self) -> Option<Side> {
        let first = if die(self.seed, self.turn(), ORDER_DIE) % 2 == 0 { Side::X } else { Side::O };
        let mover = if self.is_second_move() { first.other() } else { first };
        (self.moves_made < 2 * self.turns).then_some(mover)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = Side::BOTH.into_iter().find(|&side| self.field.points(side) == 2);
        self.mover().is_none().then_some(winner.map_or(Outcome::Drawn, Outcome::Won))
    }

    /// Makes the mover's move, and after a turn's second move fights the clash.
    pub fn play(
        &mut self,
        roster: &[Fighter],
        Move { fighter, cell }: Move,
        report: &mut impl FnMut(Event, &Field),
    ) -> Result<(), Foul> {
        let side = self.mover().ok_or(Foul::MatchOver)?;
        if self.field.held_by(side).has(cell) {
            return Err(Foul::OwnFighter);
        }
        self.field.place(Piece::new(roster, fighter, side, cell), cell, report);
        if self.is_second_move() {
            let (seed, turn) = (self.seed, self.turn());
            clash(&mut self.field, |cell| die(seed, turn, cell.number()), report);
        }
        self.moves_made += 1;
        Ok(())
    }
}
