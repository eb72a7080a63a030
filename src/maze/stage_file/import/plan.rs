//! A maze as cells, whatever it was drawn in.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use super::picture::{Picture, tally};
use super::{Names, Note};
use crate::maze::rules::geometry::Heading;

/// A row and a column, so that places sort in reading order. A plan may be larger than a stage.
pub type Place = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Wall,
    /// With the character that was drawn there.
    Open(char),
}

/// A rectangle of at least one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rows: Vec<Vec<Spot>>,
    /// Where it was drawn, and in what notation.
    pub notes: [Note; 2],
}

impl Plan {
    /// A cell for each crossing of two spans of a cropped picture.
    pub fn sample(
        picture: &Picture,
        [across, down]: [&[Range<usize>]; 2],
        is_wall: impl Fn(char) -> bool,
        notation: Note,
        names: &Names,
    ) -> Plan {
        let weight = |&c: &char| {
            let is_named = [names.start, names.goal].contains(&Some(c));
            (is_named, c.is_alphabetic() && !is_wall(c), is_wall(c), c.is_numeric(), c != ' ')
        };
        let spot = |xs: &Range<usize>, ys: &Range<usize>| {
            let rows = picture.rows[ys.clone()].iter();
            let chief = rows.flat_map(|row| xs.clone().map(|x| row.at(x))).max_by_key(weight);
            chief.filter(|&c| !is_wall(c)).map_or(Spot::Wall, Spot::Open)
        };
        let rows = down.iter().map(|ys| across.iter().map(|xs| spot(xs, ys)).collect()).collect();
        let (first, last) = picture.lines().into_inner();
        Plan { rows, notes: [Note::Lines { first, last }, notation] }
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn is_open(&self, (y, x): Place) -> bool {
        self.rows[y][x] != Spot::Wall
    }

    /// Every cell, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| (y, x)))
    }

    pub fn open(&self) -> impl Iterator<Item = (Place, char)> {
        self.places().filter_map(|(y, x)| match self.rows[y][x] {
            Spot::Open(symbol) => Some(((y, x), symbol)),
            Spot::Wall => None,
        })
    }

    pub fn beside(&self, (y, x): Place, heading: Heading) -> Option<Place> {
        let (y, x) = match heading {
            Heading::Up => (y.checked_sub(1)?, x),
            Heading::Right => (y, x + 1),
            Heading::Down => (y + 1, x),
            Heading::Left => (y, x.checked_sub(1)?),
        };
        (y < self.height() && x < self.width()).then_some((y, x))
    }

    /// The cells along one edge.
    pub fn side(&self, side: Heading) -> Vec<Place> {
        self.places().filter(|&at| self.beside(at, side).is_none()).collect()
    }

    /// The steps to every cell that can be walked to.
    pub fn distances(&self, from: Place) -> BTreeMap<Place, usize> {
        let (mut found, mut queue) = (BTreeMap::from([(from, 0)]), VecDeque::from([(from, 0)]));
        while let Some((at, steps)) = queue.pop_front() {
            for next in Heading::CLOCKWISE.into_iter().filter_map(|way| self.beside(at, way)) {
                if self.is_open(next) && !found.contains_key(&next) {
                    found.insert(next, steps + 1);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        found
    }

    /// The most floor that is in one piece, in reading order.
    pub fn largest_region(&self) -> Vec<Place> {
        let (mut seen, mut largest) = (BTreeSet::new(), Vec::new());
        for (at, _) in self.open() {
            if !seen.contains(&at) {
                let region = Vec::from_iter(self.distances(at).into_keys());
                seen.extend(region.iter().copied());
                largest = if region.len() > largest.len() { region } else { largest };
            }
        }
        largest
    }

    /// The blank paper round a maze that is not a rectangle: all is blank from there to a corner.
    pub fn outside(&self) -> BTreeSet<Place> {
        let mut outside = BTreeSet::new();
        for (from_bottom, from_right) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            let mut reach = self.width();
            for y in (0..self.height()).map(|y| if from_bottom { self.height() - 1 - y } else { y })
            {
                let xs = (0..reach).map(|x| if from_right { self.width() - 1 - x } else { x });
                let blank = xs.take_while(|&x| self.rows[y][x] == Spot::Open(' '));
                reach = blank.map(|x| outside.insert((y, x))).count();
            }
        }
        outside
    }

    /// The cells that face the paper on one side.
    pub fn outline(&self, side: Heading, outside: &BTreeSet<Place>) -> Vec<Place> {
        let faces_out = |at| self.beside(at, side).is_none_or(|next| outside.contains(&next));
        self.places().filter(|&at| !outside.contains(&at) && faces_out(at)).collect()
    }

    /// Whether it has a border, gaps and all.
    pub fn is_enclosed(&self) -> bool {
        let outside = self.outside();
        let sides = Heading::CLOCKWISE.map(|side| self.outline(side, &outside));
        let gaps = |side: &Vec<Place>| side.iter().filter(|&&at| self.is_open(at)).count();
        let length: usize = sides.iter().map(Vec::len).sum();
        sides.iter().all(|side| gaps(side) * 2 <= side.len())
            && sides.iter().map(gaps).sum::<usize>() <= (length / 6).max(2)
            && outside.len() * 2 <= self.width() * self.height()
    }

    /// Tells a maze from a table, a banner or a stretch of program. The larger it is, and the
    /// better its border, the more oddities it is allowed.
    pub fn could_be_maze(&self) -> bool {
        let symbols = tally(self.open().map(|(_, symbol)| symbol));
        let count = |skip| symbols.iter().skip(skip).map(|&(_, count)| count).sum::<usize>();
        let (floor, clutter) = (count(0), count(2));
        let (shorter, area) = (self.width().min(self.height()), self.width() * self.height());
        let is_inner = |&(y, x): &Place| y % (self.height() - 1) > 0 && x % (self.width() - 1) > 0;
        let has_inner_wall = || self.places().filter(is_inner).any(|at| !self.is_open(at));
        let has_two_marks = symbols.iter().filter(|&&(symbol, _)| symbol != ' ').count() >= 2;
        let is_tidy = match self.is_enclosed() {
            true => symbols.len() <= 5 || (shorter >= 5 && clutter <= floor / 3),
            false => {
                symbols.len() <= 4 && clutter <= 2 + floor / 10 && (area >= 16 || has_two_marks)
            }
        };
        // A field of digits or dots needs fewer walls than blank paper does.
        let is_field = matches!(symbols[..], [('0' | '1' | '.', _), ..]);
        shorter >= 3
            && is_tidy
            && (2..=if is_field { area - 3 } else { area * 9 / 10 }).contains(&floor)
            && (has_inner_wall() || (has_two_marks && self.is_enclosed()))
    }

    /// With walls wherever the floor is drawn in such a character.
    pub fn walled(&self, is_wall: impl Fn(char) -> bool) -> Plan {
        let mut walled = self.clone();
        for ((y, x), _) in self.open().filter(|&(_, symbol)| is_wall(symbol)) {
            walled.rows[y][x] = Spot::Wall;
        }
        walled
    }

    /// Adds a row or a column along one side.
    pub fn grow(&mut self, side: Heading, spot: Spot) {
        let row = vec![spot; self.width()];
        match side {
            Heading::Up => self.rows.insert(0, row),
            Heading::Down => self.rows.push(row),
            Heading::Left => self.rows.iter_mut().for_each(|row| row.insert(0, spot)),
            Heading::Right => self.rows.iter_mut().for_each(|row| row.push(spot)),
        }
    }

    /// With no border, a corridor along the edge is all spaces, and looks like the margin. It
    /// gives itself away by leaving a row of posts outermost, with doorways that lead nowhere.
    pub fn with_trimmed_corridors(mut self) -> Plan {
        let has_posts = |&(down, across): &Place| {
            let mut places = self.places();
            places.all(|(y, x)| match (y % 2 == down, x % 2 == across) {
                (true, true) => !self.is_open((y, x)),
                (false, false) => self.is_open((y, x)),
                _ => true,
            })
        };
        let Some((down, across)) = [(1, 1), (1, 0), (0, 1), (0, 0)].into_iter().find(has_posts)
        else {
            return self;
        };
        let is_posts =
            [down == 0, self.width() % 2 != across, self.height() % 2 != down, across == 0];
        let has_doorway =
            Heading::CLOCKWISE.map(|side| self.side(side).iter().any(|&at| self.is_open(at)));
        for side in Heading::CLOCKWISE {
            if is_posts[side as usize] && has_doorway[side as usize] {
                self.grow(side, Spot::Open(' '));
            }
        }
        self
    }
}
