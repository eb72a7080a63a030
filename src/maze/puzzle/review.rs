//! What an author wants to know of a puzzle: its par, how often luck wins, and what in it makes no
//! difference.

use std::sync::atomic::{AtomicBool, Ordering};

use super::graph::{Graph, turns};
use super::ideas::removable;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::player::Action;
use crate::maze::rules::stage::Stage;

/// The most positions in any one search, and in all those that take a piece away.
pub const MOST_POSITIONS: usize = 150_000;
const MOST_IN_ALL: usize = 3_000_000;
/// Working luck out goes over every position for each of its keys.
const MOST_FOR_LUCK: usize = 30_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The fewest turns at rest, proved.
    pub par: u32,
    /// From 0 to 1, as [`luck`] gives it.
    pub luck: Option<f64>,
    /// `None` if there was too much to try.
    pub idle: Option<Idle>,
}

/// What could be taken away, one at a time, and leave the par as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Idle {
    /// The red pill, bombs, cracked walls and NPCs.
    pub pieces: Vec<Pos>,
    /// Inner walls beside the floor.
    pub walls: Vec<Pos>,
    /// Whether one freeze fewer would do as well.
    pub freeze: bool,
}

/// `None` if the puzzle has no win or too many positions, or if the search is cancelled.
pub fn review(stage: &Stage, cancel: &AtomicBool) -> Option<Review> {
    let graph = Graph::of(stage, MOST_POSITIONS)?;
    let review = Review { par: graph.par()?, luck: luck(stage), idle: idle(stage, &graph, cancel) };
    (!cancel.load(Ordering::Relaxed)).then_some(review)
}

/// The chance that random keys win, with each loss undone and the NPCs taken out.
pub fn luck(stage: &Stage) -> Option<f64> {
    let npcs: Vec<Pos> = stage.grids[0].lanes.iter().map(|lane| lane.start).collect();
    Some(Graph::of(&stage.with_tile(&npcs, Tile::Floor)?, MOST_FOR_LUCK)?.luck())
}

fn idle(stage: &Stage, graph: &Graph, cancel: &AtomicBool) -> Option<Idle> {
    let (line, mut left) = (graph.line()?, MOST_IN_ALL);
    let keys: Vec<Option<Action>> = line.iter().map(|choice| choice.key).collect();
    // An NPC that costs no turn still matters if it costs a wait or a freeze.
    let mut is_idle = |barer: &Stage, by_keys: bool| {
        let graph = Graph::of(barer, MOST_POSITIONS).filter(|_| !cancel.load(Ordering::Relaxed))?;
        left = left.checked_sub(graph.rounds.len() + barer.draft.tiles().count())?;
        Some(graph.line().is_some_and(|other| match by_keys {
            true => other.iter().map(|choice| choice.key).eq(keys.iter().copied()),
            false => turns(&other) == turns(&line),
        }))
    };
    let mut idle = Idle::default();
    for at in removable(stage) {
        let tile = stage.draft.tile(at);
        if is_idle(&stage.with_tile(&[at], Tile::Floor)?, matches!(tile, Tile::Npc(..)))? {
            if let Tile::Wall(_) = tile { &mut idle.walls } else { &mut idle.pieces }.push(at);
        }
    }
    if let Some(fewer) = stage.header().freezes.checked_sub(1) {
        let mut thawed = stage.clone();
        thawed.draft.header.freezes = fewer;
        idle.freeze = is_idle(&thawed, false)?;
    }
    Some(idle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workbench::samples::stage;

    #[test]
    fn what_can_go_without_changing_the_par_is_named() {
        let room = stage("freezes: 1\n\n#######\n#.#.%.#\n#.....#\n#B*..E#\n#######");
        let review = review(&room, &AtomicBool::new(false)).unwrap();
        let at = |x, y| Pos { x, y };
        let idle = Idle { pieces: vec![at(4, 1), at(2, 3)], walls: vec![at(2, 1)], freeze: true };
        assert_eq!((review.par, review.idle), (1, Some(idle)));
        assert!(review.luck.unwrap() > 0.99);
    }

    #[test]
    fn a_puzzle_with_no_win_at_rest_has_no_review() {
        let mid_fall =
            stage(include_str!("../../../tests/cases/solver/winnable-needs-midfall.txt"));
        assert_eq!(review(&mid_fall, &AtomicBool::new(false)), None);
    }
}
