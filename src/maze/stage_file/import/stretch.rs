//! Makes passages longer, by drawing some rows and columns twice. No passage is opened or closed.
//!
//! A pill falls three cells between two keys, so it cannot take a turning that comes sooner,
//! unless a wall stops it there.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::faults::{COLUMNS, ROWS};
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::stage::Stage;
use crate::maze::solver::Pace;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Line {
    Row(u8),
    Column(u8),
}

/// For a maze of rooms and thin walls: every inner wall is made two cells thick. `None` if it is
/// not such a maze, or would grow past the limits.
pub fn thick_walls(draft: &Draft) -> Option<Draft> {
    let is_post = |at: Pos| at.x.is_multiple_of(2) && at.y.is_multiple_of(2);
    if draft.tiles().any(|(at, tile)| is_post(at) && !tile.is_solid()) {
        return None;
    }
    let inner_walls = |size: usize| (2..size as u8 - 1).step_by(2).rev();
    let rows = inner_walls(draft.height()).map(Line::Row);
    rows.chain(inner_walls(draft.width()).map(Line::Column)).try_fold(draft.clone(), doubled)
}

/// Only as much as one route needs. `None` if there is no route, or no room.
pub fn along_a_route(stage: &Stage) -> Option<Draft> {
    let mut draft = stage.draft.clone();
    while let Some((from, to)) = first_short_fall(&draft)? {
        let crossed: Vec<Line> = match from.x == to.x {
            true => (from.y.min(to.y)..from.y.max(to.y)).map(Line::Row).collect(),
            false => (from.x.min(to.x)..from.x.max(to.x)).map(Line::Column).collect(),
        };
        // The line with the least floor is a wall's, and doubling it widens no corridor.
        let floor = |&line: &Line| {
            draft.tiles().filter(|&(at, tile)| line.has(at) && !tile.is_solid()).count()
        };
        let line = crossed.into_iter().min_by_key(floor)?;
        draft = doubled(draft, line)?;
    }
    Some(draft)
}

impl Line {
    fn has(self, at: Pos) -> bool {
        self == Line::Row(at.y) || self == Line::Column(at.x)
    }
}

fn doubled(mut draft: Draft, line: Line) -> Option<Draft> {
    let copy = |tile: Tile| if tile.is_solid() { tile } else { Tile::Floor };
    match line {
        Line::Row(y) => {
            let row = draft.rows[usize::from(y)].iter().copied().map(copy).collect();
            draft.rows.insert(usize::from(y) + 1, row);
        }
        Line::Column(x) => {
            let x = usize::from(x);
            draft.rows.iter_mut().for_each(|row| row.insert(x + 1, copy(row[x])));
        }
    }
    (draft.width() <= COLUMNS.most && draft.height() <= ROWS.most).then_some(draft)
}

/// The first fall that is too short, on the route that lacks the fewest cells in all. The outer
/// `None` is for no route, and the inner for a route that lacks none.
fn first_short_fall(draft: &Draft) -> Option<Option<(Pos, Pos)>> {
    let (start, _) = draft.tiles().find(|&(_, tile)| tile == Tile::Blue)?;
    let mut queue = BinaryHeap::from([Reverse((0, start, Heading::Down as u8, None))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((lack, from, quarters, first))) = queue.pop() {
        if draft.tile(from) == Tile::Exit {
            return Some(first);
        }
        if !seen.insert((from, quarters)) {
            continue;
        }
        let heading = Heading::Up.turned(quarters);
        for cells in 0.. {
            let to = from.ahead(heading, cells);
            let stops = draft.tile(to) == Tile::Exit || draft.tile(to.ahead(heading, 1)).is_solid();
            let short = if stops { 0 } else { Pace::Quick.gap().saturating_sub(cells) };
            if stops || cells > 0 {
                let (lack, first) =
                    (lack + u32::from(short), first.or((short > 0).then_some((from, to))));
                let turns = [1, 3].map(|turn| (quarters + turn) % 4);
                let fresh = turns.into_iter().filter(|&turn| !seen.contains(&(to, turn)));
                queue.extend(fresh.map(|turn| Reverse((lack, to, turn, first))));
            }
            if stops {
                break;
            }
        }
    }
    None
}
