//! A drawing board on which every stroke is repeated by a symmetry, as in a kaleidoscope.

use std::ops::Range;

use crate::maze::rules::draft::{Scenery, Tile};

/// A column and a row.
pub type Spot = (usize, usize);

/// There is no quarter turn: with square corners it draws hooked crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Mirror,
    TwoMirrors,
    HalfTurn,
}

impl Symmetry {
    /// The spot and its twins. A spot on an axis is its own twin, and is then listed again.
    pub fn images(self, (x, y): Spot, (width, height): (usize, usize)) -> [Spot; 4] {
        let (far_x, far_y) = (width - 1 - x, height - 1 - y);
        match self {
            Symmetry::Mirror => [(x, y), (far_x, y), (x, y), (far_x, y)],
            Symmetry::TwoMirrors => [(x, y), (far_x, y), (x, far_y), (far_x, far_y)],
            Symmetry::HalfTurn => [(x, y), (far_x, far_y), (x, y), (far_x, far_y)],
        }
    }
}

pub struct Canvas {
    pub rows: Vec<Vec<Tile>>,
    pub symmetry: Symmetry,
}

impl Canvas {
    pub fn solid((width, height): (usize, usize), symmetry: Symmetry) -> Canvas {
        Canvas { rows: vec![vec![Tile::WALL; width]; height], symmetry }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows[0].len(), self.rows.len())
    }

    pub fn put(&mut self, spot: Spot, tile: Tile) {
        for (x, y) in self.symmetry.images(spot, self.size()) {
            self.rows[y][x] = tile;
        }
    }

    pub fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, tile: Tile) {
        spots(columns, rows).for_each(|spot| self.put(spot, tile));
    }

    /// Whether no floor touches the spot, even at a corner.
    pub fn is_buried(&self, (x, y): Spot) -> bool {
        let near = |at: usize, end: usize| at.saturating_sub(1)..end.min(at + 2);
        let (width, height) = self.size();
        spots(near(x, width), near(y, height)).all(|(x, y)| self.rows[y][x].is_solid())
    }

    /// Colours the walls for which `scenery` has a colour.
    pub fn paint(&mut self, scenery: impl Fn(&Canvas, Spot) -> Option<Scenery>) {
        let (width, height) = self.size();
        for (x, y) in spots(0..width, 0..height) {
            if let Some(color) = scenery(self, (x, y)).filter(|_| self.rows[y][x].is_solid()) {
                self.rows[y][x] = Tile::Wall(color);
            }
        }
    }
}

/// Every spot of a rectangle, in reading order.
pub fn spots(columns: Range<usize>, rows: Range<usize>) -> impl Iterator<Item = Spot> {
    rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
}
