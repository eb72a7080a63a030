//! Finds a plan's start and goal, and closes its border.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::blocks::{LOOKS_EMPTY, LOOKS_SOLID};
use super::faults::{IN_PIECES, NO_SUCH_MARK, NOT_A_MAZE, WALL_OR_FLOOR, filled};
use super::plan::{Place, Plan, Spot};
use super::{End, Names, Note};
use crate::common::text::fault::Fault;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Heading;

/// In order of preference. `B` is the goal beside an `A`, and otherwise the start.
const STARTS: &str = "SP@ABM";
const GOALS: &str = "EGB";
/// Where both are there, they mean a start and a goal: entrance and exit, 출발 and 도착, 시작 and 끝.
const PAIRS: [[char; 2]; 3] = [['E', 'X'], ['출', '도'], ['시', '끝']];
/// Besides the usual walls, what is often a rock, a tree or water.
const OBSTACLES: &str = "oOxT~^&+";
/// Treasure, coins and ghosts lie on the floor, and the bit that is not the wall is floor.
const PICKUPS: &str = "$CG•,01";

type Found = (Place, End);
/// Where each character on the floor is, but for the one that the floor itself is drawn in.
type Marks = BTreeMap<char, Vec<Place>>;
type Marked = Option<(char, Vec<Place>)>;

/// The stage's cells.
pub fn place(
    mut plan: Plan,
    names: &Names,
    notes: &mut Vec<Note>,
) -> Result<Vec<Vec<Tile>>, Fault> {
    let is_enclosed = plan.is_enclosed();
    let gaps = if is_enclosed { wall_off_outside(&mut plan) } else { Vec::new() };
    let mut marks = marks(&plan);
    let [starts, goals] = take_ends(&mut marks, names)?;
    let start = match (starts, &goals) {
        (Some((mark, at)), _) if at.len() == 1 => (at[0], End::Mark(mark)),
        (Some((mark, at)), _) => (at[0], End::FirstOf(mark, at.len())),
        (None, Some((_, at))) => far_from(&plan, at[0], &gaps, &[])?,
        (None, None) => gaps.first().map_or_else(|| far_end(&plan), |&at| Ok((at, End::Gap)))?,
    };
    let goal = match goals {
        None => far_from(&plan, start.0, &gaps, marks.get(&'.').map_or(&[], Vec::as_slice))?,
        Some((mark, at)) if at.len() == 1 => (at[0], End::Mark(mark)),
        Some((mark, at)) => {
            let steps = plan.distances(start.0);
            let nearest = at.iter().filter_map(|at| Some((steps.get(at)?, *at))).min();
            (nearest.map_or(at[0], |(_, at)| at), End::NearestOf(mark, at.len()))
        }
    };
    if let (Note::Blocks { walls, .. }, []) = (&plan.notes[1], &names.walls[..]) {
        check_walls(&plan, walls, &marks, [start, goal])?;
    }
    notes.extend(plan.notes.iter().cloned().chain([Note::Start(start.1), Note::Goal(goal.1)]));
    marks.retain(|_, at| *at != [goal.0]);
    notes.extend((!marks.is_empty()).then(|| Note::Floor(marks.keys().collect())));

    let mut ends = [start.0, goal.0];
    notes.extend(close_border(&mut plan, &mut ends, is_enclosed).then_some(Note::BorderAdded));
    let tile = |spot: &Spot| if *spot == Spot::Wall { Tile::WALL } else { Tile::Floor };
    let mut rows = Vec::from_iter(plan.rows.iter().map(|row| Vec::from_iter(row.iter().map(tile))));
    for ((y, x), tile) in ends.into_iter().zip([Tile::Blue, Tile::Exit]) {
        rows[y][x] = tile;
    }
    Ok(rows)
}

fn marks(plan: &Plan) -> Marks {
    let mut marks = Marks::new();
    plan.open().for_each(|(at, symbol)| marks.entry(symbol).or_default().push(at));
    let floor = marks.iter().rev().max_by_key(|(symbol, at)| (**symbol == ' ', at.len()));
    let floor = floor.filter(|(_, at)| at.len() > 1).map_or(' ', |(&symbol, _)| symbol);
    marks.retain(|&symbol, _| symbol != floor && symbol != ' ');
    marks
}

fn take_ends(marks: &mut Marks, names: &Names) -> Result<[Marked; 2], Fault> {
    let cases = |mark: char| [mark, mark.to_ascii_uppercase(), mark.to_ascii_lowercase()];
    let count = |mark| cases(mark).iter().find_map(|case| marks.get(case)).map_or(0, Vec::len);
    let is_guessing = names.start.or(names.goal).is_none() && STARTS.chars().all(|c| count(c) == 0);
    let pair = PAIRS.into_iter().find(|pair| is_guessing && pair.map(count) == [1, 1]);
    let mut take = |mark| cases(mark).iter().find_map(|case| marks.remove_entry(case));
    let [start, goal] = pair.map_or([names.start, names.goal], |pair| pair.map(Some)).map(|name| {
        name.map(|name| take(name).ok_or(Fault::Character(NO_SUCH_MARK, name))).transpose()
    });
    let start = start?.or_else(|| STARTS.chars().find_map(&mut take));
    let goal = goal?.or_else(|| GOALS.chars().find_map(&mut take));

    // One or two characters that come only once must mean something: 2 and 3, or `$`.
    let lone = Vec::from_iter(marks.iter().filter(|(_, at)| at.len() == 1).map(|(&mark, _)| mark));
    let mut lone = if lone.len() <= 2 { lone } else { Vec::new() };
    let goal = goal.or_else(|| marks.remove_entry(&lone.pop()?));
    Ok([start.or_else(|| marks.remove_entry(lone.first()?)), goal])
}

/// Refuses walls that were a guess, if they make a poor maze or others would make as good a one.
fn check_walls(plan: &Plan, walls: &str, marks: &Marks, ends: [Found; 2]) -> Result<(), Fault> {
    let is_in_pieces = |plan: &Plan| plan.largest_region().len() * 2 <= plan.open().count();
    if ends.iter().all(|&(_, how)| how == End::Far) && is_in_pieces(plan) {
        return Err(filled(IN_PIECES, [walls]));
    }
    let is_doubtful = |&&mark: &&char| match marks[&mark].len() {
        // Among dots, these are Pac-Man's pills, or Sokoban's boxes.
        _ if "oO*".contains(mark) && marks.contains_key(&'.') => false,
        _ if LOOKS_EMPTY.contains(mark) || PICKUPS.contains(mark) => false,
        count if LOOKS_SOLID.contains(mark) || OBSTACLES.contains(mark) => count > 1,
        count if count <= 2 || count * 2 >= plan.open().count() => false,
        _ => !is_in_pieces(&plan.walled(|symbol| symbol == mark)),
    };
    let doubtful = String::from_iter(marks.keys().filter(is_doubtful));
    // A solution that is drawn in leads from one end to the other.
    let trail = plan.walled(|symbol| !marks.contains_key(&symbol)).distances(ends[0].0);
    let mut by_goal = Heading::CLOCKWISE.into_iter().filter_map(|way| plan.beside(ends[1].0, way));
    let is_floor = doubtful.is_empty() || by_goal.any(|at| trail.contains_key(&at));
    if is_floor { Ok(()) } else { Err(filled(WALL_OR_FLOOR, [walls, &doubtful])) }
}

/// Turns the paper round the maze into wall, and gives the gaps in its border. Those at the top
/// and the left come first, as entrances do.
fn wall_off_outside(plan: &mut Plan) -> Vec<Place> {
    let outside = plan.outside();
    let sides = [Heading::Up, Heading::Left, Heading::Right, Heading::Down];
    let outline = Vec::from_iter(sides.into_iter().flat_map(|side| plan.outline(side, &outside)));
    outside.into_iter().for_each(|(y, x)| plan.rows[y][x] = Spot::Wall);
    let gaps = Vec::from_iter(outline.into_iter().filter(|&at| plan.is_open(at)));
    // Two gaps are the way in and the way out, even if no passage joins them.
    if gaps.len() != 2 {
        wall_off_bays(plan, &gaps);
    }
    gaps.into_iter().filter(|&at| plan.is_open(at)).collect()
}

/// A bay is a dent in the outline, as at the sides of Pac-Man's maze: a rectangle of bare floor
/// that joins nothing.
fn wall_off_bays(plan: &mut Plan, gaps: &[Place]) {
    let mut seen = BTreeSet::from_iter(plan.largest_region());
    for &gap in gaps {
        if seen.contains(&gap) {
            continue;
        }
        let region = Vec::from_iter(plan.distances(gap).into_keys());
        let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = region.iter().copied().unzip();
        let is_bare = |&(y, x): &Place| matches!(plan.rows[y][x], Spot::Open(' ' | '.' | '0'));
        if rows.len() * columns.len() == region.len() && region.iter().all(is_bare) {
            region.iter().for_each(|&(y, x)| plan.rows[y][x] = Spot::Wall);
        }
        seen.extend(region);
    }
}

/// One end of the longest walk in the maze, and of the two the nearer to the top.
fn far_end(plan: &Plan) -> Result<Found, Fault> {
    let farthest = |from| far_from(plan, from, &[], &[]).map(|(at, _)| at);
    let one = farthest(*plan.largest_region().first().ok_or(NOT_A_MAZE)?)?;
    Ok((one.min(farthest(one)?), End::Far))
}

/// The other end, when it has no mark: the farthest gap, or else dot of food, or else cell.
fn far_from(plan: &Plan, from: Place, gaps: &[Place], dots: &[Place]) -> Result<Found, Fault> {
    let steps = plan.distances(from);
    // The gap beside a mark is the way in to it.
    let is_apart = |&&(y, x): &&Place| {
        y.abs_diff(from.0) + x.abs_diff(from.1) > 1
            || gaps.len() == 2 && gaps.contains(&from) && (y, x) != from
    };
    let gap = gaps.iter().filter(is_apart).max_by_key(|at| steps.get(at));
    let dot = dots.iter().filter_map(|at| Some((steps.get(at)?, *at))).max();
    let cells = steps.iter().filter(|(at, _)| **at != from);
    let cell = cells.max_by_key(|(at, steps)| (*steps, Reverse(*at)));
    gap.map(|&at| (at, End::Gap))
        .or(dot.map(|(_, at)| (at, End::FarthestOf('.', dots.len()))))
        .or(cell.map(|(&at, _)| (at, End::Far)))
        // A mark that is walled in still makes a maze, though none that can be won.
        .or_else(|| Some((*plan.largest_region().get(1..)?.last()?, End::Far)))
        .ok_or(NOT_A_MAZE)
}

/// Bricks up a side's gaps, moving any end in them one cell in. Where that would cut a passage,
/// it builds a wall outside instead, and says that it has.
fn close_border(plan: &mut Plan, ends: &mut [Place; 2], is_enclosed: bool) -> bool {
    let mut has_built = false;
    for side in Heading::CLOCKWISE {
        let gaps = Vec::from_iter(plan.side(side).into_iter().filter(|&at| plan.is_open(at)));
        let within = |at| plan.beside(at, side.turned(2)).filter(|&inner| plan.is_open(inner));
        let moved = ends.map(|end| if gaps.contains(&end) { within(end) } else { Some(end) });
        let can_brick_up = is_enclosed && gaps.iter().all(|&gap| within(gap).is_some());
        if let [Some(start), Some(goal)] = moved
            && (gaps.is_empty() || can_brick_up && start != goal)
        {
            *ends = [start, goal];
            gaps.into_iter().for_each(|(y, x)| plan.rows[y][x] = Spot::Wall);
        } else {
            plan.grow(side, Spot::Wall);
            let (down, right) = (side == Heading::Up, side == Heading::Left);
            *ends = ends.map(|(y, x)| (y + usize::from(down), x + usize::from(right)));
            has_built = true;
        }
    }
    has_built
}
