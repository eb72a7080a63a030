//! The maze as a map: what lies behind how many cracked walls, for a pill that could go any way.
//!
//! A blast can clear several walls, but only one on the best way to any cell, because the others
//! border a place that the pill has already reached. So walls on the way are bombs to be spent.

use std::collections::VecDeque;

use crate::maze::geometry::{Heading, Pos};
use crate::maze::round::Round;
use crate::maze::stage::{Cell, Stage};

/// Cracked walls in the high half and cells in the low, so that fewer walls always come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(u32);

impl Distance {
    pub const NO_WAY: Distance = Distance(u32::MAX);
    const WALL: u32 = 1 << 16;

    pub fn walls(self) -> u32 {
        self.0 / Distance::WALL
    }

    pub fn cells(self) -> u32 {
        self.0 % Distance::WALL
    }
}

/// The distance of every cell from the nearest of some others, in the file's own orientation.
pub struct Survey {
    width: usize,
    pub distances: Vec<Distance>,
}

impl Survey {
    pub fn new(stage: &Stage, round: &Round, from: impl IntoIterator<Item = Pos>) -> Survey {
        let upright = Round { turn: 0, ..*round };
        let (width, height) = (stage.draft.width(), stage.draft.height());
        let mut survey = Survey { width, distances: vec![Distance::NO_WAY; width * height] };
        // With two costs of entry, two queues stay sorted and do the work of a heap.
        let mut open: VecDeque<_> = from.into_iter().map(|at| (Distance(0), at)).collect();
        let mut cracked = VecDeque::new();
        for &(distance, at) in &open {
            survey.distances[index(width, at)] = distance;
        }
        while let Some((distance, at)) = match (open.front(), cracked.front()) {
            (Some(one), Some(other)) if other < one => cracked.pop_front(),
            _ => open.pop_front().or_else(|| cracked.pop_front()),
        } {
            if at == stage.exit && distance.0 > 0 {
                continue;
            }
            for next in neighbours(at) {
                let (queue, cost) = match upright.cell(stage, next) {
                    _ if survey.to(next) != Distance::NO_WAY => continue,
                    Cell::Wall(_) => continue,
                    Cell::Cracked(_) => (&mut cracked, Distance::WALL + 1),
                    _ => (&mut open, 1),
                };
                survey.distances[index(width, next)] = Distance(distance.0 + cost);
                queue.push_back((Distance(distance.0 + cost), next));
            }
        }
        survey
    }

    pub fn from_blue(stage: &Stage, round: &Round) -> Survey {
        Survey::new(stage, round, [round.upright(stage, round.blue)])
    }

    /// What making it cost, in states' worth of time and of memory.
    pub fn work(&self) -> u32 {
        self.distances.len() as u32 / 32
    }

    pub fn to(&self, at: Pos) -> Distance {
        self.distances[index(self.width, at)]
    }

    /// No fewer bombs than the blue pill could ever have to spend, those in hand included.
    pub fn bombs_in_reach(&self, stage: &Stage, round: &Round) -> u32 {
        let mut depths: Vec<u32> = bombs_left(stage, round).map(|at| self.to(at).walls()).collect();
        depths.sort_unstable();
        let fetch = |bombs, depth| bombs + u32::from(depth <= bombs);
        depths.into_iter().fold(round.bombs_held.into(), fetch)
    }

    /// The last cracked wall on the best way to a cell.
    pub fn last_wall(&self, to: Pos) -> Option<Pos> {
        let back = |&at: &Pos| {
            neighbours(at)
                .into_iter()
                .min_by_key(|&next| self.to(next))
                .filter(|&next| self.to(next) < self.to(at))
        };
        let way = std::iter::successors(Some(to), back);
        way.take_while(|&at| self.to(at).walls() == self.to(to).walls())
            .last()
            .filter(|&at| self.to(at).walls() > 0)
    }
}

pub fn index(width: usize, at: Pos) -> usize {
    usize::from(at.y) * width + usize::from(at.x)
}

fn neighbours(at: Pos) -> [Pos; 4] {
    Heading::CLOCKWISE.map(|heading| at.ahead(heading, 1))
}

pub fn bombs_left(stage: &Stage, round: &Round) -> impl Iterator<Item = Pos> {
    let is_left = |&(_, number): &(&Pos, u32)| round.bombs_taken >> number & 1 == 0;
    stage.bombs.iter().zip(0..).filter(is_left).map(|(&at, _)| at)
}
