//! Squares of a floor, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// No floor is larger.
pub const WIDTH: i8 = 27;
pub const HEIGHT: i8 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pos {
    pub x: i8,
    pub y: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dir {
    North,
    East,
    South,
    West,
}

/// A bit for each square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Squares([u32; HEIGHT as usize]);

impl Dir {
    /// Clockwise.
    pub const ALL: [Dir; 4] = [Dir::North, Dir::East, Dir::South, Dir::West];
}

impl Pos {
    pub fn all() -> impl Iterator<Item = Pos> {
        (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Pos { x, y }))
    }

    pub fn is_inside(self) -> bool {
        (0..WIDTH).contains(&self.x) && (0..HEIGHT).contains(&self.y)
    }

    pub fn index(self) -> usize {
        self.y as usize * WIDTH as usize + self.x as usize
    }

    pub fn next(self, dir: Dir) -> Pos {
        let (x, y) = [(0, -1), (1, 0), (0, 1), (-1, 0)][dir as usize];
        Pos { x: self.x + x, y: self.y + y }
    }

    pub fn neighbours(self) -> [Pos; 4] {
        Dir::ALL.map(|dir| self.next(dir))
    }

    pub fn offset_to(self, other: Pos) -> (i32, i32) {
        (i32::from(other.x - self.x), i32::from(other.y - self.y))
    }

    /// The square of the distance.
    pub fn gap(self, other: Pos) -> i32 {
        let (x, y) = self.offset_to(other);
        x * x + y * y
    }

    /// The one added to the radius's square rounds the disc's four tips off.
    pub fn is_within(self, radius: i32, other: Pos) -> bool {
        self.gap(other) <= radius * radius + 1
    }
}

/// Whether nothing opaque lies between two squares. Where the line runs between two others, either
/// will do, so that it is the same from both ends.
pub fn is_clear(from: Pos, to: Pos, is_opaque: impl Fn(Pos) -> bool) -> bool {
    let (across, down) = from.offset_to(to);
    let steps = across.abs().max(down.abs());
    [0, 1].into_iter().any(|lean| {
        (1..steps).all(|step| {
            let along = |start: i8, span: i32| {
                start + (2 * span * step + steps - lean).div_euclid(2 * steps) as i8
            };
            !is_opaque(Pos { x: along(from.x, across), y: along(from.y, down) })
        })
    })
}

impl Squares {
    pub fn has(&self, at: Pos) -> bool {
        at.is_inside() && self.0[at.y as usize] >> at.x & 1 == 1
    }

    pub fn add(&mut self, at: Pos) {
        if at.is_inside() {
            self.0[at.y as usize] |= 1 << at.x;
        }
    }

    /// Every square from one corner to the other.
    pub fn between(first: Pos, last: Pos) -> Squares {
        (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pos { x, y })).collect()
    }

    pub fn meets(self, other: Squares) -> bool {
        self & other != Squares::default()
    }

    pub fn iter(self) -> impl Iterator<Item = Pos> {
        (0..HEIGHT).zip(self.0).flat_map(|(y, mut row)| {
            std::iter::from_fn(move || {
                let x = row.trailing_zeros() as i8;
                row &= row.wrapping_sub(1);
                (x < WIDTH).then_some(Pos { x, y })
            })
        })
    }

    /// These squares and the four beside each.
    pub fn grown(self) -> Squares {
        self.widened() | self.heightened()
    }

    /// These squares and the eight round each.
    pub fn surrounded(self) -> Squares {
        self.widened().heightened()
    }

    fn widened(mut self) -> Squares {
        self.0.iter_mut().for_each(|row| *row |= (*row << 1 | *row >> 1) & ((1 << WIDTH) - 1));
        self
    }

    fn heightened(self) -> Squares {
        let mut rows = self.0;
        for y in 1..rows.len() {
            rows[y] |= self.0[y - 1];
            rows[y - 1] |= self.0[y];
        }
        Squares(rows)
    }

    /// All that can be walked to over `open`.
    pub fn flooded(self, open: Squares) -> Squares {
        self.ripples(open).last().unwrap_or(self)
    }

    /// What can be walked to over `open` in no steps, then in one at most, and so on.
    pub fn ripples(self, open: Squares) -> impl Iterator<Item = Squares> {
        std::iter::successors(Some(self), move |&reached| {
            Some(reached.grown() & open | reached).filter(|&wider| wider != reached)
        })
    }

    /// How many steps over `open` lead from these squares to `at`.
    pub fn steps_to(self, at: Pos, open: Squares) -> Option<usize> {
        self.ripples(open | at.into()).position(|reached| reached.has(at))
    }

    /// The first step of a shortest walk from `start` to one of these squares.
    pub fn way_from(self, start: Pos, open: Squares) -> Option<Dir> {
        let leads_to =
            |reached: Squares| Dir::ALL.into_iter().find(|&dir| reached.has(start.next(dir)));
        (self & open).ripples(open).find_map(leads_to).filter(|_| !self.has(start))
    }

    fn merged(mut self, other: Squares, merge: impl Fn(u32, u32) -> u32) -> Squares {
        self.0.iter_mut().zip(other.0).for_each(|(row, other)| *row = merge(*row, other));
        self
    }
}

impl From<Pos> for Squares {
    fn from(at: Pos) -> Squares {
        Squares::from_iter([at])
    }
}

impl FromIterator<Pos> for Squares {
    fn from_iter<I: IntoIterator<Item = Pos>>(all: I) -> Squares {
        let mut squares = Squares::default();
        all.into_iter().for_each(|at| squares.add(at));
        squares
    }
}

impl BitOr for Squares {
    type Output = Squares;
    fn bitor(self, other: Squares) -> Squares {
        self.merged(other, |a, b| a | b)
    }
}

impl BitAnd for Squares {
    type Output = Squares;
    fn bitand(self, other: Squares) -> Squares {
        self.merged(other, |a, b| a & b)
    }
}

impl Sub for Squares {
    type Output = Squares;
    fn sub(self, other: Squares) -> Squares {
        self.merged(other, |a, b| a & !b)
    }
}
