//! The course through a floor plan: its two ends, its cracked doors, and the bombs that open them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::level::Level;
use super::places::{
    apart, has_elbow_room, is_doorway, least_cracked_way, perches, snugness, with_tile,
};
use super::survey::{slide, survey, survey_within};
use crate::common::dice::Dice;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::player::Action;
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;

/// Places to try for each bomb.
const BOMB_SURVEYS: usize = 6;

/// A stage in the making, and the keys that clear it with no turn in mid-fall.
pub struct Course {
    pub stage: Stage,
    pub keys: Vec<Action>,
}

impl Course {
    /// The stage's shortest course, if its number of turns is allowed.
    pub fn new(stage: Stage, allowed: &RangeInclusive<usize>) -> Option<Course> {
        let most_keys = allowed.end() + stage.bombs.len();
        let keys = survey_within(&stage, Round::new(&stage), most_keys).route?;
        allowed.contains(&turns(&keys)).then_some(Course { stage, keys })
    }

    /// For each key, the positions from its press until the pills rest.
    fn slides(&self) -> impl Iterator<Item = Vec<Round>> {
        self.keys.iter().scan(Round::new(&self.stage), |round, &key| {
            let passed = Vec::from_iter(slide(&self.stage, *round, key));
            *round = *passed.last()?;
            Some(passed)
        })
    }

    /// Each key as soon as the pill lands, but no sooner than `gap` steps after the last.
    pub fn line(&self, gap: usize) -> Moves {
        let mut line = Moves::default();
        for (&key, passed) in self.keys.iter().zip(self.slides()) {
            line.press(key);
            line.wait(gap.max(passed.len() - 1) as u32);
        }
        line
    }

    /// The cells that the blue pill passes.
    pub fn trail(&self) -> BTreeSet<Pos> {
        self.slides().flatten().map(|round| round.upright(&self.stage, round.blue)).collect()
    }

    /// Whether the trail crosses most of the maze both ways, and so is not tucked into a corner.
    fn spans_the_maze(&self) -> bool {
        let (trail, draft) = (self.trail(), &self.stage.draft);
        let spans = |along: fn(&Pos) -> u8, side: usize| {
            let lines = BTreeSet::from_iter(trail.iter().map(along));
            lines.len() * 3 >= (side - 2) * 2
        };
        spans(|at| at.x, draft.width()) && spans(|at| at.y, draft.height())
    }
}

pub fn turns(keys: &[Action]) -> usize {
    keys.iter().filter(|&&key| key != Action::Bomb).count()
}

/// Places the blue pill, and the exit at the level's distance from it.
pub fn place_ends(dice: &mut Dice, mut plan: Draft, level: &Level) -> Option<Course> {
    let start = dice.weighted(&perches(&plan), |at| snugness(&plan, at))?;
    plan.set(start, Tile::Blue);

    // A stage must have an exit, so the survey gets one that is walled up under the maze.
    let mut endless = plan.clone();
    endless.rows.extend(vec![vec![Tile::WALL; plan.width()]; 2]);
    let endless = with_tile(&endless, Pos::new(1, plan.height()), Tile::Exit)?;

    let distance = level.turns_with(0);
    let reached = survey(&endless, Round::new(&endless)).reached;
    let far_enough = reached.into_iter().filter(|(_, keys)| distance.contains(keys));
    let exits = Vec::from_iter(far_enough.map(|(at, _)| at));
    let exit = dice.weighted(&exits, |at| snugness(&plan, at))?;
    Course::new(with_tile(&plan, exit, Tile::Exit)?, &distance).filter(Course::spans_the_maze)
}

/// Bars the course with one more cracked door, and lays a bomb for it somewhere off the trail.
pub fn add_lock(dice: &mut Dice, course: &Course, level: &Level) -> Option<Course> {
    let locks = course.stage.bombs.len() + 1;
    let locked = crack_doors(dice, &course.stage, locks)?;
    let trail = course.trail();
    let suits = |&at: &Pos| {
        snugness(&locked.draft, at) > 0 && has_elbow_room(&locked, at) && !trail.contains(&at)
    };
    let reached = survey(&locked, Round::new(&locked)).reached.into_iter().map(|(at, _)| at);
    let allowed = level.turns_with(locks);
    dice.shuffled(reached.filter(suits))
        .into_iter()
        .take(BOMB_SURVEYS)
        .find_map(|at| Course::new(with_tile(&locked.draft, at, Tile::Bomb)?, &allowed))
}

/// Cracks doorways until every way to the exit passes `locks` of them.
fn crack_doors(dice: &mut Dice, stage: &Stage, locks: usize) -> Option<Stage> {
    let (mut draft, mut doors) = (stage.draft.clone(), stage.cracked.clone());
    while doors.len() <= 2 * locks {
        let way = least_cracked_way(&draft, stage.blue, stage.exit);
        if way.iter().filter(|at| doors.contains(at)).count() >= locks {
            return Stage::build(draft).ok();
        }
        // One blast must not open two doors, and the first third is left for finding a bomb.
        let suits = |at| is_doorway(&draft, at) && doors.iter().all(|&door| apart(door, at) > 3);
        let door = dice.weighted(&way[way.len() / 3..], |at| usize::from(suits(at)))?;
        draft.set(door, Tile::Cracked);
        doors.push(door);
    }
    None
}
