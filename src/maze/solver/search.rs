//! Best-first search. Whatever order it is given, it ends only on a win, on its allowance, or
//! with every state that was not ruled out seen.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::budget::Meter;
use super::game::Game;
use super::pace::Position;
use super::tree::{Again, Link, NodeId, Tree};
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;

pub enum Rank {
    /// The lowest is tried first.
    At(u32),
    /// No win follows, however long the timer.
    Hopeless,
    /// No win follows in the time that is left.
    Late,
}

pub enum End {
    Won(Moves),
    /// There is no win. `timer_told` is whether the timer cut any line short.
    Exhausted {
        tree: Tree,
        timer_told: bool,
    },
    /// The allowance ran out, with nothing left to try below this rank.
    Undecided {
        lowest_rank: u32,
    },
}

/// `rank` is given each new position and the number of its layout.
pub fn search(
    game: &Game,
    again: Again,
    meter: &mut Meter,
    mut rank: impl FnMut(&Position, u32, &mut Meter) -> Rank,
) -> End {
    let mut tree = Tree::new();
    let layout = tree.layout(&game.start.round, None, meter);
    let root = tree.add(&game.start, layout, None, meter);
    // Among equals the newest goes first, which follows a line to its end.
    let mut open: BinaryHeap<(Reverse<u32>, NodeId)> = BinaryHeap::from([(Reverse(0), root)]);
    let (mut successors, mut timer_told) = (Vec::new(), false);
    while let Some((Reverse(lowest_rank), id)) = open.pop() {
        let position = tree.position(id);
        if position.round.outcome == Outcome::Cleared {
            return End::Won(tree.moves_to(id));
        }
        if meter.must_stop() {
            return End::Undecided { lowest_rank };
        }
        game.successors(&position, &mut successors);
        let more = successors.len();
        let has_room =
            open.len() + more <= open.capacity() || meter.has_room(open.try_reserve(more));
        if !has_room || !tree.make_room(more, meter) {
            return End::Undecided { lowest_rank };
        }
        // An easier game can branch widely into states that it already has.
        meter.spend(more as u32 / 8);
        for (key, next) in &mut successors {
            if next.round.outcome == Outcome::TimeOver {
                timer_told = true;
                continue;
            }
            let link =
                Link { parent: id, key: *key, steps: next.round.steps - position.round.steps };
            if !game.model.timer {
                next.round.steps = 0;
            }
            let layout = tree.layout(&next.round, Some(id), meter);
            if tree.known(next, layout, again).is_some() {
                continue;
            }
            match rank(next, layout, meter) {
                Rank::At(rank) => {
                    open.push((Reverse(rank), tree.add(next, layout, Some(link), meter)))
                }
                Rank::Hopeless => {}
                Rank::Late => timer_told = true,
            }
        }
    }
    End::Exhausted { tree, timer_told }
}
