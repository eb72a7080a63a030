//! The course through a floor plan: its two ends, its cracked doors, and the bombs that open them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::RangeInclusive;

use super::dice::Dice;
use super::level::Level;
use super::survey::{slide, survey, trail};
use crate::maze::draft::{Draft, Tile};
use crate::maze::geometry::{Heading, Pos};
use crate::maze::moves::Moves;
use crate::maze::player::Action;
use crate::maze::round::Round;
use crate::maze::stage::Stage;

/// Places to try for each bomb.
const BOMB_SURVEYS: usize = 6;

/// A stage in the making, and the keys that clear it with no turn in mid-fall.
pub struct Course {
    pub stage: Stage,
    pub keys: Vec<Action>,
}

impl Course {
    /// The stage's shortest course, if it has one of that many turns.
    pub fn new(stage: Stage, turns: &RangeInclusive<usize>) -> Option<Course> {
        let keys = survey(&stage, Round::new(&stage)).route?;
        let taken = keys.iter().filter(|&&key| key != Action::Bomb).count();
        turns.contains(&taken).then_some(Course { stage, keys })
    }

    /// Each key as soon as the pill lands, but no sooner than `gap` steps after the last.
    pub fn line(&self, gap: usize) -> Moves {
        let (mut line, mut round) = (Moves::default(), Round::new(&self.stage));
        for &key in &self.keys {
            let (steps, landed) =
                slide(&self.stage, round, key).enumerate().last().unwrap_or((0, round));
            line.press(key);
            line.wait(steps.max(gap) as u32);
            round = landed;
        }
        line
    }

    pub fn trail(&self) -> Vec<Pos> {
        trail(&self.stage, &self.keys)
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

/// The stage that a draft makes with one more tile.
pub fn with_tile(draft: &Draft, at: Pos, tile: Tile) -> Option<Stage> {
    let mut draft = draft.clone();
    draft.set(at, tile);
    Stage::build(draft).ok()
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
    let far_enough = survey(&endless, Round::new(&endless))
        .reached
        .into_iter()
        .filter(|(_, keys)| distance.contains(keys));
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
    let turns = level.turns_with(locks);
    dice.shuffled(reached.filter(suits))
        .into_iter()
        .take(BOMB_SURVEYS)
        .find_map(|at| Course::new(with_tile(&locked.draft, at, Tile::Bomb)?, &turns))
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

fn is_doorway(draft: &Draft, at: Pos) -> bool {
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
fn least_cracked_way(draft: &Draft, start: Pos, exit: Pos) -> Vec<Pos> {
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
