//! Makes stages from a seed: draw a floor plan, furnish it, and keep it only if the solver proves
//! what its level promises. `docs/generator.md` lists the promises.

mod course;
mod fairness;
mod hazards;
mod layout;
mod level;
mod places;
pub mod puzzle;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};

use crate::common::dice::Dice;
use crate::common::text::lang::Lang;
use crate::maze::rules::draft::{Draft, Scenery, Slot, Tile};
use crate::maze::rules::header::{Field, Header, WALL_COLORS};
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{self, Budget, Pace, Solution, Verdict};
use course::{Course, turns};
use layout::Kind;
pub use level::LEVELS;
use level::Level;
use places::with_tile;

/// Together these bound the work. They count no time, so that a slow machine gives the same stage
/// as a fast one.
const THEMES: usize = 10;
const PLANS_PER_THEME: usize = 80;
const COURSES_PER_PLAN: usize = 4;
const DOOR_TRIES: usize = 2;
const SOLVER_STATES: u32 = 20_000;

/// Stands in for a seed that runs out of themes. A test shows that it never does so itself.
const SPARE_SEED: u64 = 0;

/// Walls and an accent that stands out from them. Blue and red belong to the pills, and yellow or
/// brown would hide a cracked door.
const PALETTES: [(&str, Scenery); 6] = [
    ("white", Scenery::Green),
    ("white", Scenery::Cyan),
    ("green", Scenery::Cyan),
    ("teal", Scenery::Green),
    ("purple", Scenery::Cyan),
    ("purple", Scenery::Green),
];

/// The stage of this seed and level, the same on every system. `None` only when cancelled.
pub fn generate(seed: u64, level: u8, cancel: &AtomicBool) -> Option<Stage> {
    search(seed, level, cancel).or_else(|| search(SPARE_SEED, level, cancel))
}

fn search(seed: u64, number: u8, cancel: &AtomicBool) -> Option<Stage> {
    let (mut dice, level) = (Dice::new(seed, number), Level::new(number));
    let stage = (0..THEMES).find_map(|_| try_theme(&mut dice, &level, cancel));
    stage.filter(|_| !cancel.load(Ordering::Relaxed))
}

/// Keeps to one kind of plan for a while, or the kinds that are easiest to furnish would crowd out
/// the rest.
fn try_theme(dice: &mut Dice, level: &Level, cancel: &AtomicBool) -> Option<Stage> {
    let kind = dice.pick(&Kind::ALL);
    let (walls, accent) = dice.pick(&PALETTES);
    let name = dice.pick(kind.names());
    let header = Header {
        name: Lang::English.say(name).into(),
        name_ko: Lang::Korean.say(name).into(),
        freezes: level.freezes,
        npc_every: level.npc_every,
        walls: WALL_COLORS.iter().position(|&color| color == walls).unwrap_or_default(),
        ..Header::default()
    };

    // The file states every field but its kind, even one that has its default value.
    let fields = Field::ALL.into_iter().filter(|&field| field != Field::Kind);
    let layout = Vec::from_iter(fields.map(Slot::Field).chain([Slot::Grid]));

    (0..PLANS_PER_THEME).take_while(|_| !cancel.load(Ordering::Relaxed)).find_map(|_| {
        let rows = kind.draw(dice, level.side, accent);
        let plan = Draft { header: header.clone(), rows, layout: layout.clone() };
        (0..COURSES_PER_PLAN).find_map(|_| furnish(dice, plan.clone(), level, cancel))
    })
}

fn furnish(dice: &mut Dice, plan: Draft, level: &Level, cancel: &AtomicBool) -> Option<Stage> {
    let mut course = course::place_ends(dice, plan, level)?;
    for _ in 0..level.bombs {
        course = (0..DOOR_TRIES).find_map(|_| course::add_lock(dice, &course, level))?;
    }
    if !level.may_trap && !fairness::has_no_traps(&course.stage) {
        return None;
    }
    if level.has_red {
        course = hazards::place_red(dice, &course, level)?;
    }
    course.stage.draft.header.time = time_limit(&course, level);

    // A par that the unhurried course beats would be no par.
    let par = *level.par.start()..=turns(&course.keys);
    let on_par = |stage: &Stage| {
        best_line(stage, cancel).filter(|best| par.contains(&(best.rotations as usize)))
    };
    let mut best = on_par(&course.stage)?;
    let mut stage = hazards::place_npcs(dice, &course, &best.moves, level)?;
    if level.arrows + level.specials > 0 {
        best = on_par(&stage)?;
    }
    stage.draft.header.par = Some(best.rotations);

    let is_sound = best.steps <= stage.step_limit() / 2
        && fairness::opens_safely(&stage)
        && needs_every_bomb(&stage, cancel)
        && red_is_in_the_way(&stage, cancel);
    is_sound.then_some(stage)
}

/// Seconds to read the maze, to think before each key, and to wait for each NPC.
fn time_limit(course: &Course, level: &Level) -> u16 {
    let seconds = 20 + 3 * course.keys.len() + 5 * (level.arrows + level.specials);
    seconds.next_multiple_of(10) as u16
}

fn best_line(stage: &Stage, cancel: &AtomicBool) -> Option<Solution> {
    match solver::solve(stage, Pace::Quick, Budget::states(SOLVER_STATES), cancel) {
        Verdict::Winnable(solution) => Some(solution),
        _ => None,
    }
}

fn needs_every_bomb(stage: &Stage, cancel: &AtomicBool) -> bool {
    stage.bombs.iter().all(|&bomb| {
        let verdict = with_tile(&stage.draft, bomb, Tile::Floor).map(|without| {
            solver::solve(&without, Pace::Any, Budget::states(SOLVER_STATES), cancel)
        });
        matches!(verdict, Some(Verdict::Unwinnable(_)))
    })
}

/// The red pill was placed to spoil the course, which need not be the solver's line.
fn red_is_in_the_way(stage: &Stage, cancel: &AtomicBool) -> bool {
    stage.red.is_none_or(|red| {
        with_tile(&stage.draft, red, Tile::Floor)
            .and_then(|without| best_line(&without, cancel))
            .is_some_and(|careless| hazards::spoils(stage, &careless.moves))
    })
}
