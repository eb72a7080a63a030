//! Takes out of a winning line, by trial, whatever it can do without.

use super::budget::Meter;
use super::game::Puzzle;
use crate::maze::rules::moves::{Move, Moves};
use crate::maze::rules::round::Outcome;

/// How many neighbouring keys and waits are tried for removal together.
const LONGEST_CUT: usize = 4;

pub fn trim(puzzle: Puzzle, mut moves: Moves, meter: &mut Meter) -> Moves {
    loop {
        let before = moves.clone();
        let mut at = 0;
        while at < moves.list().len() && !meter.must_stop() {
            let shorter = cuts(moves.list(), at).find_map(|cut| winning(puzzle, &cut, meter));
            match shorter {
                Some(shorter) => moves = shorter,
                None => at += 1,
            }
        }
        if moves == before {
            return moves;
        }
    }
}

/// The line with something gone at one place: some keys, their waits too, or part of a wait.
fn cuts(line: &[Move], at: usize) -> impl Iterator<Item = Vec<Move>> {
    let (head, tail) = line.split_at(at);
    let is_wait = |next: &Move| matches!(next, Move::Wait(_));
    let lengths = 1..=LONGEST_CUT.min(tail.len());
    let whole = lengths.clone().map(move |length| (Vec::new(), length));
    let keys_only =
        lengths.filter(move |&length| !is_wait(&tail[0]) && !is_wait(&tail[length - 1]));
    let keys_only = keys_only
        .map(move |length| (tail[..length].iter().copied().filter(is_wait).collect(), length));
    let steps = if let Move::Wait(steps) = tail[0] { steps } else { 0 };
    let shorter_waits = (1..steps).map(|steps| (vec![Move::Wait(steps)], 1));
    whole
        .chain(keys_only)
        .chain(shorter_waits)
        .map(move |(instead, length)| [head, &instead, &tail[length..]].concat())
}

/// The line as far as its win, if it has one and keeps the pace.
fn winning(
    Puzzle { stage, pace, start }: Puzzle,
    line: &[Move],
    meter: &mut Meter,
) -> Option<Moves> {
    if meter.must_stop() {
        return None;
    }
    let mut work = 0;
    let end = start.follow(stage, pace, line, |_| work += 1);
    meter.spend(1 + (work + line.len() as u32 / 16) / 32);
    let end = end.filter(|end| end.round.outcome == Outcome::Cleared)?;
    let mut moves = Moves::default();
    for &next in line {
        match next {
            Move::Press(action) => moves.press(action),
            Move::Wait(steps) => moves.wait(steps),
        }
    }
    Some(moves.up_to_step(end.round.steps - start.round.steps))
}
