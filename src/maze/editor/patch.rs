//! A rectangle of cells lifted out of a maze, to be turned, mirrored and put down again.

use super::canvas::{Mirror, Rect, can_put, is_unique};
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::Pos;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch(Vec<Vec<Tile>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Mirror(Mirror),
    /// So many quarters clockwise.
    Turn(u8),
}

impl Patch {
    pub fn of(draft: &Draft, Rect { first, last }: Rect) -> Patch {
        let row = |y| (first.x..=last.x).map(|x| draft.tile(Pos { x, y })).collect();
        Patch((first.y..=last.y).map(row).collect())
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0[0].len(), self.0.len())
    }

    /// Its NPCs turn with it.
    pub fn twist(&mut self, twist: Twist) {
        match twist {
            Twist::Mirror(mirror) => {
                match mirror {
                    Mirror::LeftRight => self.0.iter_mut().for_each(|row| row.reverse()),
                    Mirror::TopBottom => self.0.reverse(),
                }
                self.0.iter_mut().flatten().for_each(|tile| *tile = mirror.tile(*tile));
            }
            Twist::Turn(quarters) => (0..quarters).for_each(|_| self.turn_clockwise()),
        }
    }

    fn turn_clockwise(&mut self) {
        let turned = |tile| match tile {
            Tile::Npc(npc, heading) => Tile::Npc(npc, heading.turned(1)),
            _ => tile,
        };
        let column = |x: usize| self.0.iter().rev().map(|row| turned(row[x])).collect();
        self.0 = (0..self.size().0).map(column).collect();
    }

    /// Where it lies with its top left corner here, as far as the maze goes.
    pub fn lying_at(&self, draft: &Draft, first: Pos) -> Rect {
        let (width, height) = self.size();
        let x = (usize::from(first.x) + width).min(draft.width());
        let y = (usize::from(first.y) + height).min(draft.height());
        Rect { first, last: Pos::new(x - 1, y - 1) }
    }

    /// A pill or an exit in it is put down only if the maze has none elsewhere.
    pub fn stamp(&self, draft: &mut Draft, first: Pos) {
        let rect = self.lying_at(draft, first);
        erase(draft, rect);
        for at in rect.cells() {
            let tile = self.0[usize::from(at.y - first.y)][usize::from(at.x - first.x)];
            let is_second = is_unique(tile) && draft.tiles().any(|(_, other)| other == tile);
            if can_put(draft, at, tile) && !is_second {
                draft.set(at, tile);
            }
        }
    }
}

pub fn erase(draft: &mut Draft, rect: Rect) {
    for at in rect.cells() {
        if !draft.on_border(at) {
            draft.set(at, Tile::Floor);
        }
    }
}

/// Twists the whole maze, or a part of its inside about that part's top left corner. Gives where
/// the cells now are, or `None` if there is no room to turn them.
pub fn twist_in_place(draft: &mut Draft, rect: Rect, twist: Twist) -> Option<Rect> {
    let whole = Rect::whole(draft);
    let last_inside = Pos { x: whole.last.x.checked_sub(1)?, y: whole.last.y.checked_sub(1)? };
    let inside =
        |at: Pos| Pos { x: at.x.min(last_inside.x).max(1), y: at.y.min(last_inside.y).max(1) };
    let rect =
        if rect == whole { whole } else { Rect::between(inside(rect.first), inside(rect.last)) };
    let mut patch = Patch::of(draft, rect);
    patch.twist(twist);
    if rect == whole {
        draft.rows = patch.0;
        return Some(Rect::whole(draft));
    }
    let (width, height) = patch.size();
    let farthest = |room: usize, length: usize| room.checked_sub(length + 1).filter(|&at| at > 0);
    let first = Pos::new(
        farthest(draft.width(), width)?.min(rect.first.x.into()),
        farthest(draft.height(), height)?.min(rect.first.y.into()),
    );
    erase(draft, rect);
    patch.stamp(draft, first);
    Some(patch.lying_at(draft, first))
}
