//! The red pill and the NPCs, placed where they spoil the best line and yet leave a fair one.

use super::course::{Course, perches, snugness, with_tile};
use super::dice::Dice;
use super::fairness::{forgives, opens_safely};
use super::level::Level;
use crate::maze::draft::{Draft, Tile};
use crate::maze::geometry::{Heading, Pos};
use crate::maze::moves::Moves;
use crate::maze::npc::{Lane, Npc};
use crate::maze::round::Outcome;
use crate::maze::stage::Stage;

const SHORTEST_LANE: u8 = 3;
const GOOD_LANE: u8 = 5;
/// Surveys with two pills are the dear part of placing the red one.
const RED_SURVEYS: usize = 8;

pub fn spoils(stage: &Stage, line: &Moves) -> bool {
    matches!(line.play(stage).outcome, Outcome::HitNpc | Outcome::HitRed | Outcome::RedEscaped)
}

pub fn place_red(dice: &mut Dice, course: &Course, best: &Moves, level: &Level) -> Option<Course> {
    let draft = &course.stage.draft;
    dice.shuffled(perches(draft))
        .into_iter()
        .filter(|&at| snugness(draft, at) > 0)
        .filter_map(|at| with_tile(draft, at, Tile::Red))
        .filter(|stage| spoils(stage, best) && opens_safely(stage))
        .take(RED_SURVEYS)
        .find_map(|stage| Course::new(stage, level))
}

/// Every lane meets the course's trail, and the first also spoils the best line.
pub fn place_npcs(dice: &mut Dice, course: &Course, best: &Moves, level: &Level) -> Option<Stage> {
    let trail = course.trail();
    let meets_trail = |lane: &Lane| lane.cells().any(|at| trail.contains(&at));
    let mut lanes = dice.shuffled(long_lanes(&course.stage.draft).filter(meets_trail));
    lanes.sort_by_key(|lane| lane.length < GOOD_LANE);
    let npcs = [vec![Npc::Arrow; level.arrows], vec![Npc::Special; level.specials]].concat();

    let mut stage = course.stage.clone();
    for npc in npcs {
        let (taken, busier) = lanes.iter().find_map(|&lane| {
            let busier = with_tile(&stage.draft, lane.start, Tile::Npc(npc, lane.heading))?;
            let suits = spoils(&busier, best)
                && opens_safely(&busier)
                && forgives(&busier, &course.keys, level.window);
            suits.then_some((lane, busier))
        })?;
        // Lanes may cross, but two that run together are hard to read.
        let is_taken = |at: &Pos| taken.cells().any(|other| other == *at);
        lanes.retain(|lane| !is_taken(&lane.start) && lane.cells().filter(is_taken).count() < 2);
        stage = busier;
    }
    Some(stage)
}

/// The lanes that run from wall to wall and keep off the exit.
fn long_lanes(draft: &Draft) -> impl Iterator<Item = Lane> {
    let lane_from = |start: Pos, heading: Heading| {
        let length = (1..).find(|&cells| draft.tile(start.ahead(heading, cells)).is_solid())?;
        let lane = Lane { npc: Npc::Arrow, start, heading, length };
        let suits = length >= SHORTEST_LANE
            && draft.tile(start.ahead(heading.turned(2), 1)).is_solid()
            && lane.cells().all(|at| draft.tile(at) != Tile::Exit);
        suits.then_some(lane)
    };
    let floor = draft.tiles().filter(|&(_, tile)| tile == Tile::Floor);
    floor
        .flat_map(move |(start, _)| Heading::CLOCKWISE.map(|heading| lane_from(start, heading)))
        .flatten()
}
