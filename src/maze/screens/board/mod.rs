//! The maze on the screen.

mod camera;
mod effects;
mod enlarged;
mod layout;
mod map;
#[cfg(test)]
mod tests;

pub use camera::{Camera, SpriteGrid};
pub use enlarged::{draw_enlarged, has_pictures};
pub use layout::{Layout, PANEL_WIDTH};
pub use map::thumbnail;

use super::scene::Scene;
use super::sprites::{self, Sprite};
use crate::common::console::Console;
use crate::common::settings::{Settings, View};
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::gravity::landing;
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::rules::stage::{Cell, Stage};

/// Draws the maze and all that is in it, and its map if the layout has one. `marks` are hints,
/// placed in the file's orientation.
pub fn output(
    console: &mut Console,
    layout: Layout,
    scene: &Scene,
    settings: &Settings,
    marks: &[(Pos, Sprite)],
) {
    let (stage, round, view) = (&*scene.stage, &scene.round, settings.view);
    let shown_turn = if view == View::Fixed { 0 } else { round.turn };
    let from_file = |at| stage.grids[0].turn(at, shown_turn);
    let from_play = |at| from_file(round.upright(stage, at));
    let mut maze = compose(stage, round, shown_turn);
    if let Some(area) = layout.map {
        map::draw_map(console, area, &maze);
    }

    for &(at, sprite) in marks {
        maze.put_on_floor(from_file(at), sprite);
    }
    for (at, sprite) in effects::guides(scene, settings) {
        maze.put_on_floor(from_play(at), sprite);
    }
    if let Some((at, ticks_left)) = scene.blast.filter(|_| !console.is_lagging) {
        effects::blast(&mut maze, from_file(at), ticks_left);
    }
    if view == View::Fixed {
        effects::mark_gravity(&mut maze, down_in_file(round));
    }

    // The eye is on the blue pill, unless the red one has just lost the round.
    let focus = round.red.filter(|_| round.outcome == Outcome::RedEscaped);
    let focus = from_play(focus.unwrap_or(round.blue));
    let pivot = match layout.map {
        None => (maze.width - 1, maze.height - 1),
        Some(_) => (2 * i32::from(focus.x), 2 * i32::from(focus.y)),
    };
    let camera = Camera::zoomed(layout.maze, (maze.width, maze.height), focus, layout.zoom);
    let swing = if view == View::Swing && !console.is_lagging { scene.swing } else { 0 };
    camera.draw(console, &maze.in_look(settings.look), pivot, swing);
}

/// Which way things fall, in the file's orientation.
pub fn down_in_file(round: &Round) -> Heading {
    Heading::Down.turned(4 - round.turn)
}

/// Later layers cover earlier ones: the maze, lanes, landing places, NPCs, pills.
fn compose(stage: &Stage, round: &Round, shown_turn: u8) -> SpriteGrid {
    let (grid, shown) = (round.grid(stage), &stage.grids[usize::from(shown_turn)]);
    let quarters = (4 + shown_turn - round.turn) % 4;
    let place = |at| grid.turn(at, quarters);
    let fixture = |at| match round.as_now(shown.cell(at)) {
        Cell::Floor => sprites::FLOOR,
        Cell::Wall(scenery) => sprites::wall(scenery, stage.header()),
        Cell::Cracked(_) => sprites::CRACKED,
        Cell::Bomb(_) => sprites::BOMB,
        Cell::Exit => sprites::EXIT,
    };
    let mut maze = SpriteGrid::new(
        shown.width.into(),
        shown.height.into(),
        shown.places().map(fixture).collect(),
    );
    for lane in &shown.lanes {
        lane.cells().for_each(|at| maze.put_on_floor(at, sprites::lane(lane.npc)));
    }
    let pills = [
        (round.red, sprites::RED, sprites::RED_LANDING),
        (Some(round.blue), sprites::BLUE, sprites::BLUE_LANDING),
    ];
    let pills = || pills.iter().filter_map(|&(at, pill, landing)| Some((at?, pill, landing)));
    for (at, _, marker) in pills().filter(|_| !round.is_over()) {
        maze.put_on_floor(place(landing(stage, round, at)), marker);
    }
    for lane in &shown.lanes {
        maze.put(
            lane.runner(stage, round),
            sprites::npc(lane.npc, lane.heading, round.frozen_for > 0),
        );
    }
    for (at, pill, _) in pills() {
        maze.put(place(at), pill);
    }
    match (round.outcome, round.red) {
        (Outcome::RedEscaped, Some(red)) => maze.put(place(red), sprites::CRASH),
        (Outcome::HitNpc | Outcome::HitRed, _) => maze.put(place(round.blue), sprites::CRASH),
        _ => {}
    }
    maze
}
