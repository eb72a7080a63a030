//! What is laid over a maze for a moment: cues, a blast, and which way is down.

use super::camera::SpriteGrid;
use crate::common::settings::{Settings, Speed};
use crate::maze::rules::cues::{Cue, Guidance, TURNS, Warning, destination};
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::player::Action;
use crate::maze::rules::stage::STEPS_PER_SECOND;
use crate::maze::screens::scene::{BLAST_TICKS, Scene};
use crate::maze::screens::sprites::{self, Shape, Sprite};

const BLAST_RADIUS: f32 = 3.6;

/// The cues, and then where each turn would leave the pill. They are placed in the grid that is in
/// play.
pub fn guides(scene: &Scene, settings: &Settings) -> Vec<(Pos, Sprite)> {
    let millis_a_step = 1000 / u32::from(STEPS_PER_SECOND)
        * u32::from(settings.speed.ticks_per_step())
        / u32::from(Speed::Normal.ticks_per_step());
    let sprite = |cue| match cue {
        Cue::Lamp(door) if door.is_lit(millis_a_step) => sprites::LIT_LAMP,
        Cue::Lamp(_) => sprites::DARK_LAMP,
        Cue::Warning(Warning::Wait) => sprites::WARNING,
        Cue::Warning(Warning::Freeze) => sprites::freeze_sign(&settings.keys.name(Action::Freeze)),
    };
    let cues = scene.cues(settings.guides).into_iter().map(|(at, cue)| (at, sprite(cue)));
    let is_guided = scene.guidance(settings.guides) == Guidance::Full && !scene.round.is_over();
    let turns = TURNS.into_iter().filter(|_| is_guided);
    let destinations = turns.filter_map(|(turn, side)| {
        Some((destination(&scene.stage, &scene.round, turn)?, sprites::destination(side)))
    });
    cues.chain(destinations).collect()
}

/// A ball of fire that spreads over walls and floor, and cools from the middle. It hides no piece.
pub fn blast(maze: &mut SpriteGrid, centre: Pos, ticks_left: u8) {
    let age = f32::from(BLAST_TICKS - ticks_left) / f32::from(BLAST_TICKS);
    let front = 1.0 + (2.0 * age).min(1.0) * (BLAST_RADIUS - 1.0);
    let scorched = |((column, row), under): ((i32, i32), Sprite)| {
        let at = Pos::new(column as usize, row as usize);
        let distance = f32::from(at.x.abs_diff(centre.x)).hypot(at.y.abs_diff(centre.y).into());
        let coolness = age * sprites::FIRE.len() as f32 + (front - distance) / 2.0;
        let is_reached = distance <= front && matches!(under.shape, Shape::Wall | Shape::Mark(_));
        Some((at, *sprites::FIRE.get(coolness as usize).filter(|_| is_reached)?))
    };
    for (at, fire) in maze.cells().filter_map(scorched).collect::<Vec<_>>() {
        maze.put(at, fire);
    }
}

pub fn mark_gravity(maze: &mut SpriteGrid, down: Heading) {
    let (last_x, last_y) = (maze.width as usize - 1, maze.height as usize - 1);
    let length = if matches!(down, Heading::Up | Heading::Down) { last_x } else { last_y };
    for along in (1..length).step_by(2) {
        let (x, y) = [(along, 0), (last_x, along), (along, last_y), (0, along)][down as usize];
        maze.put(Pos::new(x, y), sprites::gravity(down));
    }
}
