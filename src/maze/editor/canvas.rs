//! What the tools do to a draft: shapes, fills and the size. The border stays wall throughout.

use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::faults;
use crate::maze::rules::geometry::{Heading, Pos};

const SMALLEST_SIDE: usize = 3;

/// The cells between two corners, and both of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub first: Pos,
    pub last: Pos,
}

/// A reflection in a line through the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftRight,
    TopBottom,
}

/// The mirrors in which all drawing is repeated.
pub type Symmetry = &'static [Mirror];

pub const SYMMETRIES: [Symmetry; 4] =
    [&[], &[Mirror::LeftRight], &[Mirror::TopBottom], &[Mirror::LeftRight, Mirror::TopBottom]];

impl Rect {
    pub fn between(one: Pos, other: Pos) -> Rect {
        Rect {
            first: Pos { x: one.x.min(other.x), y: one.y.min(other.y) },
            last: Pos { x: one.x.max(other.x), y: one.y.max(other.y) },
        }
    }

    pub fn whole(draft: &Draft) -> Rect {
        Rect { first: Pos::default(), last: Pos::new(draft.width() - 1, draft.height() - 1) }
    }

    pub fn size(self) -> (usize, usize) {
        (usize::from(self.last.x - self.first.x) + 1, usize::from(self.last.y - self.first.y) + 1)
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let Rect { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos { x, y }))
    }

    pub fn outline(self) -> Vec<Pos> {
        let Rect { first, last } = self;
        let is_edge =
            |at: &Pos| [first.x, last.x].contains(&at.x) || [first.y, last.y].contains(&at.y);
        self.cells().filter(is_edge).collect()
    }
}

impl Mirror {
    fn place(self, draft: &Draft, at: Pos) -> Pos {
        let last = Rect::whole(draft).last;
        match self {
            Mirror::LeftRight => Pos { x: last.x - at.x, ..at },
            Mirror::TopBottom => Pos { y: last.y - at.y, ..at },
        }
    }

    pub fn tile(self, tile: Tile) -> Tile {
        let Tile::Npc(npc, heading) = tile else { return tile };
        let is_sideways = matches!(heading, Heading::Left | Heading::Right);
        Tile::Npc(
            npc,
            heading.turned(if is_sideways == (self == Mirror::LeftRight) { 2 } else { 0 }),
        )
    }
}

/// Where the mirrors cross.
pub fn middle(draft: &Draft) -> Pos {
    Pos::new(draft.width() / 2, draft.height() / 2)
}

/// A stage has only one of each.
pub fn is_unique(tile: Tile) -> bool {
    matches!(tile, Tile::Blue | Tile::Red | Tile::Exit)
}

/// Each cell shares a side with the last, so a line of floor is a passage and one of wall is tight.
pub fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let (across, down) = (u32::from(from.x.abs_diff(to.x)), u32::from(from.y.abs_diff(to.y)));
    let nearer = |at: u8, goal: u8| if at < goal { at + 1 } else { at - 1 };
    let next = |&at: &Pos| {
        let (x, y) = (u32::from(at.x.abs_diff(from.x)), u32::from(at.y.abs_diff(from.y)));
        (at != to).then(|| match (2 * x + 1) * down < (2 * y + 1) * across {
            true => Pos { x: nearer(at.x, to.x), ..at },
            false => Pos { y: nearer(at.y, to.y), ..at },
        })
    };
    std::iter::successors(Some(from), next).collect()
}

/// The cells like this one that can be walked to from it. The border and the inside never join.
pub fn region(draft: &Draft, start: Pos) -> Vec<Pos> {
    let kind = |at| (draft.tile(at), draft.on_border(at));
    let last = Rect::whole(draft).last;
    let (mut found, mut done) = (vec![start], 0);
    let mut is_found = vec![vec![false; draft.width()]; draft.height()];
    is_found[usize::from(start.y)][usize::from(start.x)] = true;
    while let Some(&at) = found.get(done) {
        let is_open = [at.y > 0, at.x < last.x, at.y < last.y, at.x > 0];
        for heading in Heading::CLOCKWISE.into_iter().filter(|&heading| is_open[heading as usize]) {
            let next = at.ahead(heading, 1);
            let mark = &mut is_found[usize::from(next.y)][usize::from(next.x)];
            if kind(next) == kind(start) && !std::mem::replace(mark, true) {
                found.push(next);
            }
        }
        done += 1;
    }
    found
}

/// A cell and its reflections, each with the tile as it is seen there.
pub fn images(draft: &Draft, at: Pos, tile: Tile, symmetry: Symmetry) -> Vec<(Pos, Tile)> {
    let mut images = vec![(at, tile)];
    for mirror in symmetry {
        let reflect = |(at, tile)| (mirror.place(draft, at), mirror.tile(tile));
        images.extend(images.clone().into_iter().map(reflect));
    }
    images
}

pub fn can_put(draft: &Draft, at: Pos, tile: Tile) -> bool {
    !draft.on_border(at) || matches!(tile, Tile::Wall(_))
}

/// Paints over whatever is in one cell. Painting a pill or the exit moves it.
pub fn paint_cell(draft: &mut Draft, at: Pos, tile: Tile, symmetry: Symmetry) {
    if !can_put(draft, at, tile) {
        return;
    }
    if is_unique(tile) {
        let old_places = Vec::from_iter(draft.tiles().filter(|&(_, old)| old == tile));
        old_places.into_iter().for_each(|(old, _)| draft.set(old, left_behind(draft, old)));
    } else {
        cover(draft, &[at], tile, symmetry);
    }
    draft.set(at, tile);
}

/// A piece that a fill has walled in leaves no hole when it goes.
fn left_behind(draft: &Draft, at: Pos) -> Tile {
    if draft.on_border(at) {
        return Tile::WALL;
    }
    let round_it = Heading::CLOCKWISE.map(|heading| at.ahead(heading, 1));
    let is_walled_in = round_it.iter().all(|&next| matches!(draft.tile(next), Tile::Wall(_)));
    let inner = round_it.into_iter().find(|&next| is_walled_in && !draft.on_border(next));
    inner.map_or(Tile::Floor, |wall| draft.tile(wall))
}

/// Paints many cells, and goes round the pills and the exit.
pub fn cover(draft: &mut Draft, cells: &[Pos], tile: Tile, symmetry: Symmetry) {
    for &cell in cells {
        for (at, tile) in images(draft, cell, tile, symmetry).into_iter().rev() {
            if can_put(draft, at, tile) && !is_unique(draft.tile(at)) {
                draft.set(at, tile);
            }
        }
    }
}

/// Moves the right and bottom walls, adding floor or taking away what was next to them. A pill or
/// the exit is pushed ahead of them.
pub fn resize(draft: &mut Draft, width: usize, height: usize) {
    let width = width.clamp(SMALLEST_SIDE, faults::COLUMNS.most);
    let height = height.clamp(SMALLEST_SIDE, faults::ROWS.most);
    let old = draft.clone();
    // An empty room keeps its exit in the corner, out of the way of whatever is to be drawn.
    let size = (old.width().max(SMALLEST_SIDE), old.height().max(SMALLEST_SIDE));
    if old.rows == Draft::blank("", size).rows {
        return draft.rows = Draft::blank("", (width, height)).rows;
    }
    let source = |at: usize, length: usize, old_length: usize| match at + 1 == length {
        true => Some(old_length - 1),
        false => (at + 1 < old_length).then_some(at),
    };
    let tile =
        |x: usize, y: usize| match (source(x, width, old.width()), source(y, height, old.height()))
        {
            (Some(x), Some(y)) => old.rows[y][x],
            _ if x == 0 || y == 0 || x + 1 == width || y + 1 == height => Tile::WALL,
            _ => Tile::Floor,
        };
    draft.rows = (0..height).map(|y| (0..width).map(|x| tile(x, y)).collect()).collect();
    for (at, piece) in old.tiles().filter(|&(at, tile)| is_unique(tile) && !old.on_border(at)) {
        let inside = Pos { x: at.x.min(width as u8 - 2), y: at.y.min(height as u8 - 2) };
        if !is_unique(draft.tile(inside)) {
            draft.set(inside, piece);
        }
    }
}
