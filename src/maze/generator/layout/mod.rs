//! Floor plans: walls and scenery, with nothing yet in them.

mod canvas;
mod lattice;

use crate::common::dice::Dice;
use crate::common::text::lang::Text;
use crate::maze::rules::draft::{Scenery, Tile};
use crate::maze::text::generator as names;
use canvas::{Canvas, Spot, Symmetry};
use lattice::{Lattice, Link, Way, palindrome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Corridors,
    Rooms,
    Shafts,
    Rings,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Corridors, Kind::Rooms, Kind::Shafts, Kind::Rings];

    pub fn names(self) -> &'static [Text] {
        match self {
            Kind::Corridors => &names::CORRIDORS,
            Kind::Rooms => &names::ROOMS,
            Kind::Shafts => &names::SHAFTS,
            Kind::Rings => &names::RINGS,
        }
    }

    /// A plan of at most `side` × `side` tiles, with its details in the `accent` colour.
    pub fn draw(self, dice: &mut Dice, side: usize, accent: Scenery) -> Vec<Vec<Tile>> {
        let draw = match self {
            Kind::Corridors => corridors,
            Kind::Rooms => rooms,
            Kind::Shafts => shafts,
            Kind::Rings => rings,
        };
        draw(dice, side, accent).rows
    }
}

/// Passages one tile wide, which wind round a courtyard.
fn corridors(dice: &mut Dice, side: usize, accent: Scenery) -> Canvas {
    let count = (side - 1) / 2;
    let symmetry = dice.pick(&[Symmetry::Mirror, Symmetry::TwoMirrors, Symmetry::HalfTurn]);
    let mut lattice = Lattice::new(&vec![1; count], &vec![1; count], symmetry);
    // In chambers: the courtyard, which must leave a way round it, and the cut at each corner.
    let court = if count < 7 { 2 - count % 2 } else { 2 + count % 2 };
    let notch = if count < 7 { dice.below(2) } else { dice.below(3) };
    lattice.chambers.retain(|&(x, y)| {
        let (x, y) = (from_edge(x, count), from_edge(y, count));
        x.min(y) < (count - court) / 2 && x + y >= notch
    });

    let mut canvas = lattice.canvas();
    let appeal = |_, way| match way {
        Way::Straight => 2,
        Way::Aside => 1,
        Way::Overshoot => 0,
    };
    for link in lattice.weave(dice, appeal) {
        canvas.put(lattice.wall(link)[0], Tile::Floor);
    }
    canvas.paint(|canvas, (x, y)| {
        let (across, down) = (x.abs_diff(count), y.abs_diff(count));
        let cross = (across.min(down) == 0).then_some(accent);
        let color = if across.max(down) <= court { cross } else { Some(Scenery::Grey) };
        color.filter(|_| canvas.is_buried((x, y)))
    });
    canvas
}

/// Furnished wards. Doors are in corners, where a pill that follows the wall will find them.
fn rooms(dice: &mut Dice, side: usize, accent: Scenery) -> Canvas {
    let symmetry = dice.pick(&[Symmetry::Mirror, Symmetry::HalfTurn]);
    let lengths = [3, 3, 3, 4, 5];
    let widths = palindrome(dice, side, &lengths);
    let heights = palindrome(dice, side, &lengths);
    let lattice = Lattice::new(&widths, &heights, symmetry);

    let mut canvas = lattice.canvas();
    for link in lattice.weave(dice, |_, _| 1) {
        canvas.put(either_end(dice, &lattice.wall(link)), Tile::Floor);
    }
    let parity = dice.below(2);
    let is_furnished = |&&(x, y): &&Spot| {
        let is_large = widths[x].min(heights[y]) > 3;
        is_large || (from_edge(x, widths.len()) + from_edge(y, heights.len())) % 2 == parity
    };
    for &(x, y) in lattice.chambers.iter().filter(is_furnished) {
        let (columns, rows) = (&lattice.columns[x], &lattice.rows[y]);
        let (across, down) = (columns.start + 1..columns.end - 1, rows.start + 1..rows.end - 1);
        let furniture = Tile::Wall(accent);
        match (across.len(), down.len()) {
            (3, 3) => {
                canvas.fill(across.clone(), down.start + 1..down.end - 1, furniture);
                canvas.fill(across.start + 1..across.end - 1, down, furniture);
            }
            _ => canvas.fill(across, down, furniture),
        }
    }
    canvas
}

/// Tall wells side by side: sheer drops, and stairs of ledges that alternate left and right.
fn shafts(dice: &mut Dice, side: usize, accent: Scenery) -> Canvas {
    let symmetry = dice.pick(&[Symmetry::Mirror, Symmetry::HalfTurn]);
    let widths = palindrome(dice, side, &[1, 2, 3, 3]);
    let storey = dice.within(2..=3);
    let lattice = Lattice::new(&widths, &vec![storey; (side - 1) / (storey + 1)], symmetry);

    let mut canvas = lattice.canvas();
    let lean = dice.below(2);
    for (from, to) in lattice.weave(dice, |(from, to), _| if from.0 == to.0 { 40 } else { 1 }) {
        let wall = lattice.wall((from, to));
        if from.0 != to.0 {
            canvas.put(either_end(dice, &wall), Tile::Floor);
            continue;
        }
        let gap = (from.1.min(to.1) + lean) % 2 * (wall.len() - 1);
        wall.iter().for_each(|&spot| canvas.put(spot, Tile::Wall(accent)));
        canvas.put(wall[gap], Tile::Floor);
    }
    canvas
}

/// Galleries one inside another, every second wall in colour.
fn rings(dice: &mut Dice, side: usize, accent: Scenery) -> Canvas {
    let symmetry = dice.pick(&[Symmetry::Mirror, Symmetry::HalfTurn]);
    let mut lengths = vec![1; (side - 3) / 4 * 2];
    lengths.insert(lengths.len() / 2, side - 2 - 2 * lengths.len());
    let lattice = Lattice::new(&lengths, &lengths, symmetry);
    let depth = |(x, y): Spot, side: usize| from_edge(x, side).min(from_edge(y, side));

    let mut canvas = lattice.canvas();
    let stays_in_ring = |(from, to): Link| depth(from, lengths.len()) == depth(to, lengths.len());
    let appeal = |link, way| match way {
        Way::Overshoot => 0,
        _ if stays_in_ring(link) => 6,
        _ => 1,
    };
    for link in lattice.weave(dice, appeal) {
        let wall = lattice.wall(link);
        canvas.put(either_end(dice, &wall), Tile::Floor);
    }
    canvas.paint(|_, spot| (depth(spot, side) % 4 == 2).then_some(accent));
    canvas
}

fn either_end(dice: &mut Dice, wall: &[Spot]) -> Spot {
    dice.pick(&[wall[0], wall[wall.len() - 1]])
}

fn from_edge(at: usize, length: usize) -> usize {
    at.min(length - 1 - at)
}
