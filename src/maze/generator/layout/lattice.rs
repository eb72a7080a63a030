//! A grid of chambers with one wall between neighbours, and the choice of which walls to open.

use std::ops::Range;

use super::canvas::{Canvas, Spot, Symmetry, spots};
use crate::common::dice::Dice;
use crate::maze::rules::draft::Tile;

/// Two chambers side by side.
pub type Link = (Spot, Spot);

/// How a link goes on from the one that led to its first chamber.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Straight,
    Aside,
    /// Straight on where an earlier link turned aside. It opens the very wall that would have
    /// stopped a pill at that turning.
    Overshoot,
}

pub struct Lattice {
    /// The tiles that each column and each row of chambers covers.
    pub columns: Vec<Range<usize>>,
    pub rows: Vec<Range<usize>>,
    pub chambers: Vec<Spot>,
    pub symmetry: Symmetry,
}

impl Lattice {
    /// Both lists must read the same backwards.
    pub fn new(widths: &[usize], heights: &[usize], symmetry: Symmetry) -> Lattice {
        let chambers = spots(0..widths.len(), 0..heights.len()).collect();
        Lattice { columns: spans(widths), rows: spans(heights), chambers, symmetry }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.columns.len(), self.rows.len())
    }

    /// The chambers, all still sealed.
    pub fn canvas(&self) -> Canvas {
        let extent = |spans: &[Range<usize>]| spans[spans.len() - 1].end + 1;
        let mut canvas = Canvas::solid((extent(&self.columns), extent(&self.rows)), self.symmetry);
        for &(x, y) in &self.chambers {
            canvas.fill(self.columns[x].clone(), self.rows[y].clone(), Tile::Floor);
        }
        canvas
    }

    /// The tiles of the wall between two chambers, from the top or the left.
    pub fn wall(&self, (from, to): Link) -> Vec<Spot> {
        let (x, y) = from.min(to);
        let (columns, rows) = (self.columns[x].clone(), self.rows[y].clone());
        if from.0 == to.0 {
            columns.map(|x| (x, rows.end)).collect()
        } else {
            rows.map(|y| (columns.end, y)).collect()
        }
    }

    /// Links that, with their twins, join every chamber. A wanderer lays them, backing up when it
    /// is boxed in. `appeal` weighs its next link.
    pub fn weave(&self, dice: &mut Dice, appeal: impl Fn(Link, Way) -> usize) -> Vec<Link> {
        let mut links = Vec::new();
        let mut trail = vec![dice.pick(&self.chambers)];
        let mut unseen = self.chambers.clone();
        while let Some(&here) = trail.last() {
            let twins = self.symmetry.images(here, self.size());
            unseen.retain(|chamber| !twins.contains(chamber));
            let before = trail[trail.len().saturating_sub(2)];
            let has_backed_up = links.last().is_some_and(|&(_, newest)| newest != here);
            let way = |(_, next): Link| match before.0 == next.0 || before.1 == next.1 {
                true if has_backed_up => Way::Overshoot,
                true => Way::Straight,
                false => Way::Aside,
            };
            let onward = Vec::from_iter(links_from(here, &unseen));
            match dice.weighted(&onward, |link| appeal(link, way(link))) {
                Some(link) => {
                    links.push(link);
                    trail.push(link.1);
                }
                None => _ = trail.pop(),
            }
        }
        self.join_parts(dice, links)
    }

    /// The wanderer never meets its twins and may miss a chamber, so some parts are still apart.
    fn join_parts(&self, dice: &mut Dice, mut links: Vec<Link>) -> Vec<Link> {
        let size = self.size();
        let index = |(x, y): Spot| y * size.0 + x;
        let mut part = Vec::from_iter(0..size.0 * size.1);
        let join = |part: &mut Vec<usize>, (from, to): Link| {
            let images = |chamber| self.symmetry.images(chamber, size);
            for (from, to) in images(from).into_iter().zip(images(to)) {
                let (kept, gone) = (part[index(from)], part[index(to)]);
                part.iter_mut().filter(|part| **part == gone).for_each(|part| *part = kept);
            }
        };
        links.iter().for_each(|&link| join(&mut part, link));
        let all = self.chambers.iter().flat_map(|&chamber| links_from(chamber, &self.chambers));
        for (from, to) in dice.shuffled(all) {
            if part[index(from)] != part[index(to)] {
                join(&mut part, (from, to));
                links.push((from, to));
            }
        }
        links
    }
}

fn links_from(here: Spot, among: &[Spot]) -> impl Iterator<Item = Link> {
    let is_beside = move |there: &&Spot| here.0.abs_diff(there.0) + here.1.abs_diff(there.1) == 1;
    among.iter().filter(is_beside).map(move |&there| (here, there))
}

fn spans(lengths: &[usize]) -> Vec<Range<usize>> {
    let mut wall = 0;
    let span = |length: &usize| {
        let start = wall + 1;
        wall = start + length;
        start..wall
    };
    lengths.iter().map(span).collect()
}

/// Chamber lengths that read the same backwards and, with their walls, nearly fill `side`.
pub fn palindrome(dice: &mut Dice, side: usize, lengths: &[usize]) -> Vec<usize> {
    let extent = |row: &Vec<usize>| row.iter().sum::<usize>() + row.len() + 1;
    let mut roll = || {
        let mut row = Vec::from_iter(dice.one_in(2).then(|| dice.pick(lengths)));
        loop {
            let length = dice.pick(lengths);
            if extent(&row) + 2 * (length + 1) > side {
                return row;
            }
            row.insert(0, length);
            row.push(length);
        }
    };
    (0..6).map(|_| roll()).max_by_key(extent).unwrap_or_default()
}
