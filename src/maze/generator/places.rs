//! Which cells of a floor plan suit which pieces, by the look of the walls alone.

use std::collections::{BTreeMap, VecDeque};

use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::stage::Stage;

/// The stage that a draft makes with one tile changed.
pub fn with_tile(draft: &Draft, at: Pos, tile: Tile) -> Option<Stage> {
    let mut draft = draft.clone();
    draft.set(at, tile);
    Stage::build(draft).ok()
}

/// The free cells on which a pill starts at rest.
pub fn perches(draft: &Draft) -> Vec<Pos> {
    let is_perch = |&(at, tile): &(Pos, Tile)| {
        tile == Tile::Floor && draft.tile(at.ahead(Heading::Down, 1)).is_solid()
    };
    draft.tiles().filter(is_perch).map(|(at, _)| at).collect()
}

/// How well a piece looks on this cell: best in a dead end, then in a corner, and else not at all.
pub fn snugness(draft: &Draft, at: Pos) -> usize {
    match walls_round(draft, at) {
        walls if walls.iter().filter(|&&wall| wall).count() == 3 => 6,
        [up, right, down, left] => usize::from((up || down) && (left || right)),
    }
}

/// Whether the cell is clear of the pill, the exit and the bombs.
pub fn has_elbow_room(stage: &Stage, at: Pos) -> bool {
    [stage.blue, stage.exit].iter().chain(&stage.bombs).all(|&piece| apart(piece, at) > 3)
}

pub fn is_doorway(draft: &Draft, at: Pos) -> bool {
    let [up, right, down, left] = walls_round(draft, at);
    draft.tile(at) == Tile::Floor && up == down && left == right && up != left
}

fn walls_round(draft: &Draft, at: Pos) -> [bool; 4] {
    Heading::CLOCKWISE.map(|heading| draft.tile(at.ahead(heading, 1)).is_solid())
}

pub fn apart(one: Pos, other: Pos) -> u8 {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

/// A walk from `start` to `exit`, with no thought of gravity, through the fewest cracked walls.
pub fn least_cracked_way(draft: &Draft, start: Pos, exit: Pos) -> Vec<Pos> {
    let mut onward = BTreeMap::from([(exit, None)]);
    let (mut open, mut doors) = (VecDeque::from([exit]), VecDeque::new());
    while let Some(here) = open.pop_front() {
        for next in Heading::CLOCKWISE.map(|heading| here.ahead(heading, 1)) {
            if !matches!(draft.tile(next), Tile::Wall(_)) && !onward.contains_key(&next) {
                onward.insert(next, Some(here));
                let queue = if draft.tile(next) == Tile::Cracked { &mut doors } else { &mut open };
                queue.push_back(next);
            }
        }
        if open.is_empty() {
            std::mem::swap(&mut open, &mut doors);
        }
    }
    std::iter::successors(Some(start), |at| *onward.get(at)?).collect()
}
