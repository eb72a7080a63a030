//! Finds a plan's start and goal, and closes its border.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::faults::{NOT_A_MAZE, no_such_mark};
use super::picture::tally;
use super::plan::{Place, Plan, Spot};
use super::{End, Names, Note};
use crate::common::text::fault::Fault;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Heading;

/// In order of preference. `B` is the goal beside an `A`, and otherwise the start.
const STARTS: &str = "SP@ABM";
const GOALS: &str = "EGB";

type Found = (Place, End);

/// The characters on the floor, less the one that the floor itself is drawn in.
struct Marks(Vec<(Place, char)>);

/// The stage's cells.
pub fn place(
    mut plan: Plan,
    names: &Names,
    notes: &mut Vec<Note>,
) -> Result<Vec<Vec<Tile>>, Fault> {
    let is_enclosed = plan.is_enclosed();
    let gaps = if is_enclosed { wall_off_outside(&mut plan) } else { Vec::new() };
    let mut marks = Marks::of(&plan);
    let (starts, goals) = marks.take_ends(names)?;

    let at_gap = |at: &Place| (*at, End::Gap);
    let start = match (starts.first(), goals.first()) {
        (Some(&(at, mark)), _) => (at, End::Mark(mark)),
        (None, Some(&(goal, _))) => far_from(&plan, goal, &gaps, &Marks(Vec::new()))?,
        (None, None) => gaps.first().map(at_gap).map_or_else(|| far_end(&plan), Ok)?,
    };
    let goal = match goals[..] {
        [] => far_from(&plan, start.0, &gaps, &marks)?,
        [(at, mark)] => (at, End::Mark(mark)),
        [(first, mark), ..] => {
            let steps = plan.distances(start.0);
            let nearest = goals.iter().filter_map(|(at, _)| Some((steps.get(at)?, *at))).min();
            (nearest.map_or(first, |(_, at)| at), End::NearestOf(mark, goals.len()))
        }
    };
    notes.extend([Note::Start(start.1), Note::Goal(goal.1)]);
    let unused = marks.0.iter().filter(|&&(at, _)| at != goal.0).map(|&(_, symbol)| symbol);
    let unused = String::from_iter(BTreeSet::from_iter(unused));
    notes.extend((!unused.is_empty()).then_some(Note::Floor(unused)));

    let mut ends = [start.0, goal.0];
    if close_border(&mut plan, &mut ends, is_enclosed) {
        notes.push(Note::BorderAdded);
    }
    let tile = |spot: &Spot| if *spot == Spot::Wall { Tile::WALL } else { Tile::Floor };
    let mut rows: Vec<Vec<Tile>> =
        plan.rows.iter().map(|row| row.iter().map(tile).collect()).collect();
    for ((y, x), tile) in ends.into_iter().zip([Tile::Blue, Tile::Exit]) {
        rows[y][x] = tile;
    }
    Ok(rows)
}

type Marked = Vec<(Place, char)>;

impl Marks {
    fn of(plan: &Plan) -> Marks {
        let symbols = tally(plan.open().map(|(_, symbol)| symbol));
        let floor = match symbols[..] {
            [(symbol, 2..), ..] if symbols.iter().all(|&(other, _)| other != ' ') => symbol,
            _ => ' ',
        };
        Marks(plan.open().filter(|&(_, symbol)| symbol != floor).collect())
    }

    /// Those that are this character, or failing that the same in the other case.
    fn take(&mut self, wanted: char) -> Option<Marked> {
        let is_there = |&symbol: &char| self.0.iter().any(|&(_, mark)| mark == symbol);
        let cases = [wanted, wanted.to_ascii_uppercase(), wanted.to_ascii_lowercase()];
        let wanted = cases.into_iter().find(is_there)?;
        Some(self.0.extract_if(.., |&mut (_, mark)| mark == wanted).collect())
    }

    fn take_ends(&mut self, names: &Names) -> Result<(Marked, Marked), Fault> {
        let mut named = |name: Option<char>| {
            name.map(|name| self.take(name).ok_or(no_such_mark(name))).transpose()
        };
        let (starts, goals) = (named(names.start)?, named(names.goal)?);
        let mut usual = |letters: &str| letters.chars().find_map(|letter| self.take(letter));
        let (starts, goals) = (starts.or_else(|| usual(STARTS)), goals.or_else(|| usual(GOALS)));

        // One or two characters that come only once must mean something: 2 and 3, or `$`.
        let counts = tally(self.0.iter().map(|&(_, mark)| mark));
        let mut lone =
            Vec::from_iter(counts.iter().filter(|(_, count)| *count == 1).map(|(mark, _)| *mark));
        if lone.len() > 2 {
            lone.clear();
        }
        let goals = goals.or_else(|| self.take(lone.pop()?));
        let starts = starts.or_else(|| self.take(*lone.first()?));
        Ok((starts.unwrap_or_default(), goals.unwrap_or_default()))
    }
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
    let farthest = |from| far_from(plan, from, &[], &Marks(Vec::new())).map(|(at, _)| at);
    let one = farthest(*plan.largest_region().first().ok_or(NOT_A_MAZE)?)?;
    Ok((one.min(farthest(one)?), End::Far))
}

/// The other end, when it has no mark: the farthest gap, or else dot of food, or else cell.
fn far_from(plan: &Plan, from: Place, gaps: &[Place], marks: &Marks) -> Result<Found, Fault> {
    let steps = plan.distances(from);
    // The gap beside a mark is the way in to it.
    let is_apart = |&&(y, x): &&Place| {
        y.abs_diff(from.0) + x.abs_diff(from.1) > 1
            || gaps.len() == 2 && gaps.contains(&from) && (y, x) != from
    };
    let gap = gaps.iter().filter(is_apart).max_by_key(|at| steps.get(at));
    let dots = Vec::from_iter(marks.0.iter().filter(|(_, mark)| *mark == '.'));
    let dot = dots.iter().filter_map(|(at, _)| Some((steps.get(at)?, *at))).max();
    let cell = steps
        .iter()
        .filter(|(at, _)| **at != from)
        .max_by_key(|(at, steps)| (*steps, Reverse(*at)));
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
        match moved {
            _ if gaps.is_empty() => {}
            [Some(start), Some(goal)]
                if is_enclosed
                    && start != goal
                    && gaps.iter().all(|&gap| within(gap).is_some()) =>
            {
                *ends = [start, goal];
                gaps.into_iter().for_each(|(y, x)| plan.rows[y][x] = Spot::Wall);
            }
            _ => {
                plan.grow(side, Spot::Wall);
                let (down, right) = (side == Heading::Up, side == Heading::Left);
                *ends = ends.map(|(y, x)| (y + usize::from(down), x + usize::from(right)));
                has_built = true;
            }
        }
    }
    has_built
}
