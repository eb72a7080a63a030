//! The course through a floor plan: its two ends, its cracked doors, and the bombs that open them.

use std::collections::{BTreeMap, VecDeque};

use super::dice::Dice;
use super::level::Level;
use super::survey::{survey, trail};
use crate::maze::draft::{Draft, Tile};
use crate::maze::geometry::{Heading, Pos};
use crate::maze::player::Action;
use crate::maze::stage::Stage;

/// About how many turns it takes to fetch a bomb.
const DETOUR: usize = 3;

/// A stage in the making, and the keys that clear it with no turn in mid-fall.
pub struct Course {
    pub stage: Stage,
    pub keys: Vec<Action>,
}

impl Course {
    pub fn new(stage: Stage, level: &Level) -> Option<Course> {
        let keys = survey(&stage).route?;
        (keys.len() <= level.most_keys()).then_some(Course { stage, keys })
    }

    pub fn trail(&self) -> Vec<Pos> {
        trail(&self.stage, &self.keys)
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

    let detours = DETOUR * level.bombs;
    let distance = level.par.start() - detours..=level.most_keys() - detours - level.bombs;
    let far_enough =
        survey(&endless).reached.into_iter().filter(|(_, keys)| distance.contains(keys));
    let exits = Vec::from_iter(far_enough.map(|(at, _)| at));
    let exit = dice.weighted(&exits, |at| snugness(&plan, at))?;
    Course::new(with_tile(&plan, exit, Tile::Exit)?, level)
}

/// Cracks doorways until every way to the exit passes as many as the level has bombs.
pub fn crack_doors(dice: &mut Dice, course: &Course, level: &Level) -> Option<Draft> {
    let mut draft = course.stage.draft.clone();
    for _ in 0..=2 * level.bombs {
        let way = least_cracked_way(&draft, course.stage.blue, course.stage.exit);
        let is_cracked = |at: Pos| draft.tile(at) == Tile::Cracked;
        if way.iter().filter(|&&at| is_cracked(at)).count() >= level.bombs {
            return Some(draft);
        }
        // One blast must not open two doors, and the first third is left for finding a bomb.
        let cracked = Vec::from_iter(draft.tiles().map(|(at, _)| at).filter(|&at| is_cracked(at)));
        let suits =
            |at: Pos| is_doorway(&draft, at) && cracked.iter().all(|&door| apart(door, at) > 3);
        let door = dice.weighted(&way[way.len() / 3..], |at| usize::from(suits(at)))?;
        draft.set(door, Tile::Cracked);
    }
    None
}

/// Puts each bomb off the direct trail, where the bombs before it let the pill go.
pub fn hide_bombs(dice: &mut Dice, doors: &Draft, direct: &[Pos], level: &Level) -> Option<Course> {
    let mut stage = Stage::build(doors.clone()).ok()?;
    let mut known = Vec::new();
    for _ in 0..level.bombs {
        let reached = survey(&stage).reached.into_iter().map(|(at, _)| at);
        let is_free = |at: &Pos| stage.draft.tile(*at) == Tile::Floor && !direct.contains(at);
        let is_apart = |at: &Pos| stage.bombs.iter().all(|&bomb| apart(bomb, *at) > 4);
        let places = Vec::from_iter(reached.filter(is_free).filter(is_apart));
        let novelty = |at| if known.contains(&at) { 1 } else { 8 };
        let place = dice.weighted(&places, |at| novelty(at) * snugness(doors, at).min(2))?;
        stage = with_tile(&stage.draft, place, Tile::Bomb)?;
        known = places;
    }
    Course::new(stage, level)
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

fn is_doorway(draft: &Draft, at: Pos) -> bool {
    let [up, right, down, left] = walls_round(draft, at);
    draft.tile(at) == Tile::Floor && up == down && left == right && up != left
}

fn walls_round(draft: &Draft, at: Pos) -> [bool; 4] {
    Heading::CLOCKWISE.map(|heading| draft.tile(at.ahead(heading, 1)).is_solid())
}

fn apart(one: Pos, other: Pos) -> u8 {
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
