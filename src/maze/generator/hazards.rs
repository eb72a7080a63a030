//! The red pill and the NPCs, placed where they spoil the best line and yet leave a fair one.

use std::iter::repeat_n;

use super::course::Course;
use super::fairness::{forgives, opens_safely};
use super::level::Level;
use super::places::{apart, has_elbow_room, perches, snugness, with_tile};
use crate::common::dice::Dice;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::lane::{Lane, Npc};
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;
use crate::maze::rules::stage::Stage;
use crate::maze::solver::Pace;

const SHORTEST_LANE: u8 = 3;
/// Shorter lanes than this are a last resort: their NPCs seem to twitch, not run.
const GOOD_LANE: u8 = 5;
/// Surveys with two pills are the dear part of placing the red one.
const RED_SURVEYS: usize = 12;

pub fn spoils(stage: &Stage, line: &Moves) -> bool {
    matches!(line.play(stage).outcome, Outcome::HitNpc | Outcome::HitRed | Outcome::RedEscaped)
}

/// Puts the red pill where the course's keys now lose, whether pressed in haste or at leisure,
/// and finds other keys that win.
pub fn place_red(dice: &mut Dice, course: &Course, level: &Level) -> Option<Course> {
    let draft = &course.stage.draft;
    let suits = |&at: &Pos| snugness(draft, at) > 0 && has_elbow_room(&course.stage, at);
    let careless = [Pace::Quick.gap().into(), level.side].map(|gap| course.line(gap));
    // A pill is no part of the grids, so one stage serves to try every place.
    let mut trial = course.stage.clone();
    let is_in_the_way = |&at: &Pos| {
        trial.red = Some(at);
        opens_safely(&trial) && careless.iter().all(|line| spoils(&trial, line))
    };
    let places = dice.shuffled(perches(draft).into_iter().filter(suits));
    places
        .into_iter()
        .filter(is_in_the_way)
        .take(RED_SURVEYS)
        .find_map(|at| Course::new(with_tile(draft, at, Tile::Red)?, &level.par))
}

/// The first NPC spoils the best line. The others meet the course's trail for as long as that
/// stays fair, and then guard the wrong turnings.
pub fn place_npcs(dice: &mut Dice, course: &Course, best: &Moves, level: &Level) -> Option<Stage> {
    let trail = course.trail();
    let misses_trail = |lane: &Lane| !lane.cells().any(|at| trail.contains(&at));
    let mut lanes = dice.shuffled(lanes(&course.stage.draft));
    lanes.sort_by_cached_key(|lane| (misses_trail(lane), lane.length < GOOD_LANE));
    let arrows = repeat_n(Npc::Arrow, level.arrows);
    let npcs = dice.shuffled(arrows.chain(repeat_n(Npc::Special, level.specials)));

    let mut stage = course.stage.clone();
    for (placed, npc) in npcs.into_iter().enumerate() {
        let (tried, busier) = lanes.iter().enumerate().find_map(|(tried, lane)| {
            let busier = with_tile(&stage.draft, lane.start, Tile::Npc(npc, lane.heading))?;
            let suits = (placed > 0 || spoils(&busier, best))
                && opens_safely(&busier)
                && forgives(&busier, &course.keys, level.window);
            suits.then_some((tried, busier))
        })?;
        let taken = lanes[tried];
        if placed > 0 {
            // A lane that was unfair is no fairer beside one more NPC.
            lanes.drain(..tried);
        }
        // Lanes may cross, but two that run together are hard to read.
        let is_near = |at: &Pos| taken.cells().any(|other| apart(other, *at) < 2);
        lanes.retain(|lane| !is_near(&lane.start) && lane.cells().filter(is_near).count() < 4);
        stage = busier;
    }
    Some(stage)
}

/// The lanes that start at or near a wall, and keep off the exit.
fn lanes(draft: &Draft) -> impl Iterator<Item = Lane> {
    let lane_from = |start: Pos, heading: Heading| {
        let clear =
            |heading| (1..).find(|&cells| draft.tile(start.ahead(heading, cells)).is_solid());
        let lane = Lane { npc: Npc::Arrow, start, heading, length: clear(heading)? };
        let suits = lane.length >= SHORTEST_LANE
            && clear(heading.turned(2))? <= 2
            && lane.cells().all(|at| draft.tile(at) != Tile::Exit);
        suits.then_some(lane)
    };
    let floor = draft.tiles().filter(|&(_, tile)| tile == Tile::Floor);
    floor
        .flat_map(move |(start, _)| Heading::CLOCKWISE.map(|heading| lane_from(start, heading)))
        .flatten()
}
