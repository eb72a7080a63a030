//! Distances through the maze, for a pill that could go any way.

use std::collections::VecDeque;

use crate::maze::rules::geometry::Pos;
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;

/// Cracked walls in the high half and cells in the low, so that fewer walls always come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(u32);

impl Distance {
    const NO_WAY: Distance = Distance(u32::MAX);
    const WALL: u32 = 1 << 16;

    pub fn walls(self) -> u32 {
        self.0 / Distance::WALL
    }

    pub fn cells(self) -> u32 {
        self.0 % Distance::WALL
    }
}

/// The distance of every cell from the nearest of some others, in the file's own orientation.
pub struct Survey<'a> {
    stage: &'a Stage,
    pub distances: Vec<Distance>,
}

impl<'a> Survey<'a> {
    pub fn new(stage: &'a Stage, round: &Round, from: impl IntoIterator<Item = Pos>) -> Self {
        let upright = Round { turn: 0, ..*round };
        let (width, height) = (stage.draft.width(), stage.draft.height());
        let mut survey = Survey { stage, distances: vec![Distance::NO_WAY; width * height] };
        // With two costs of entry, two queues stay sorted and do the work of a heap.
        let mut open: VecDeque<_> = from.into_iter().map(|at| (Distance(0), at)).collect();
        let mut cracked = VecDeque::new();
        for &(distance, at) in &open {
            survey.distances[index(stage, at)] = distance;
        }
        while let Some((distance, at)) = match (open.front(), cracked.front()) {
            (Some(one), Some(other)) if other < one => cracked.pop_front(),
            _ => open.pop_front().or_else(|| cracked.pop_front()),
        } {
            if at == stage.exit && distance.0 > 0 {
                continue;
            }
            for next in at.neighbours() {
                let (queue, cost) = match upright.cell(stage, next) {
                    _ if survey.to(next) != Distance::NO_WAY => continue,
                    cell if cell.is_breakable() => (&mut cracked, Distance::WALL + 1),
                    cell if cell.is_solid() => continue,
                    _ => (&mut open, 1),
                };
                survey.distances[index(stage, next)] = Distance(distance.0 + cost);
                queue.push_back((Distance(distance.0 + cost), next));
            }
        }
        survey
    }

    /// What making it cost, in states' worth of time and of memory.
    pub fn work(&self) -> u32 {
        self.distances.len() as u32 / 32
    }

    pub fn to(&self, at: Pos) -> Distance {
        self.distances[index(self.stage, at)]
    }

    /// The last cracked wall on the best way to a cell.
    pub fn last_wall(&self, to: Pos) -> Option<Pos> {
        let back = |&at: &Pos| {
            at.neighbours()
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

/// A cell's number in reading order, in the file's own orientation.
pub fn index(stage: &Stage, at: Pos) -> usize {
    usize::from(at.y) * usize::from(stage.grids[0].width) + usize::from(at.x)
}

pub fn bombs_left(stage: &Stage, round: &Round) -> impl Iterator<Item = Pos> {
    let is_left = |&(_, number): &(&Pos, u32)| round.bombs_taken >> number & 1 == 0;
    stage.bombs.iter().zip(0..).filter(is_left).map(|(&at, _)| at)
}
