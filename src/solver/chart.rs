//! An easier game laid out whole, with the exact cost of winning it from every state. That cost is
//! a lower bound for the real game, and a very good guide to it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::budget::Meter;
use super::game::{Game, Walls};
use super::pace::Position;
use super::tree::{Again, Layout, NodeId, Tree};
use crate::maze::round::Outcome;

/// Which of turns and steps comes first in a cost. The other takes its low half.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    FewestTurns,
    Soonest,
}

impl Aim {
    pub fn cost(self, turns: u32, steps: u16) -> u32 {
        let (turns, steps) = (turns.min(u16::MAX.into()), u32::from(steps));
        match self {
            Aim::FewestTurns => turns << 16 | steps,
            Aim::Soonest => steps << 16 | turns,
        }
    }
}

const NO_WIN: u32 = u32::MAX;

pub struct Chart<'a> {
    game: Game<'a>,
    tree: Tree,
    costs: Vec<u32>,
    /// Whether no layout was left out, so that the costs are true bounds.
    pub is_whole: bool,
}

/// A move that leads to some node. Those that lead to the same node form a list.
struct Edge {
    from: NodeId,
    cost: u32,
    next: u32,
}

impl<'a> Chart<'a> {
    /// Charts the layouts that are `wanted`, unless the allowance runs out.
    pub fn new(
        game: Game<'a>,
        aim: Aim,
        meter: &mut Meter,
        wanted: impl Fn(Layout) -> bool,
    ) -> Option<Chart<'a>> {
        let mut chart = Chart { game, tree: Tree::new(), costs: Vec::new(), is_whole: true };
        let Chart { game, tree, is_whole, .. } = &mut chart;
        let layout = tree.layout(&game.start.round, None, meter);
        tree.add(&game.start, layout, None, meter);
        let (mut edges, mut first_edges, mut wins) = (Vec::new(), vec![u32::MAX], Vec::new());
        let (mut is_charted, mut successors) = (vec![true], Vec::new());
        for from in 0.. {
            if from == tree.len() {
                break;
            }
            if meter.must_stop() {
                return None;
            }
            let position = tree.position(from);
            if position.round.outcome == Outcome::Cleared {
                wins.push(from);
                continue;
            }
            game.successors(&position, &mut successors);
            for (_, next) in &mut successors {
                let layout = tree.layout(&next.round, Some(from), meter);
                if layout as usize == is_charted.len() {
                    let is_wanted = wanted(Layout::of(&next.round));
                    *is_whole &= is_wanted;
                    is_charted.push(is_wanted && game.walls_to_break(&next.round, meter).is_some());
                }
                if !is_charted[layout as usize] {
                    continue;
                }
                let cost = aim.cost(
                    std::mem::take(&mut next.round.rotations),
                    std::mem::take(&mut next.round.steps),
                );
                let to = tree.known(next, layout, Again::Never).unwrap_or_else(|| {
                    first_edges.push(u32::MAX);
                    tree.add(next, layout, None, meter)
                });
                if to != from {
                    let next = std::mem::replace(&mut first_edges[to as usize], edges.len() as u32);
                    edges.push(Edge { from, cost, next });
                }
            }
        }
        chart.costs = costs_back_from(&wins, &first_edges, &edges, meter)?;
        Some(chart)
    }

    pub fn walls(&self) -> Walls {
        self.game.model.walls
    }

    pub fn len(&self) -> u32 {
        self.tree.len()
    }

    /// The least that a win from a position of the real game can cost, if there can be one.
    pub fn cost(&self, position: &Position) -> Option<u32> {
        if position.round.outcome == Outcome::Cleared {
            return Some(0);
        }
        let round = self.game.simplified(position.round);
        let id = self.tree.find(&Position { round, ..*position })?;
        Some(self.costs[id as usize]).filter(|&cost| cost != NO_WIN)
    }
}

/// Dijkstra's algorithm, against the edges.
fn costs_back_from(
    wins: &[NodeId],
    first_edges: &[u32],
    edges: &[Edge],
    meter: &Meter,
) -> Option<Vec<u32>> {
    let mut costs = vec![NO_WIN; first_edges.len()];
    wins.iter().for_each(|&id| costs[id as usize] = 0);
    let mut open: BinaryHeap<_> = wins.iter().map(|&id| Reverse((0, id))).collect();
    while let Some(Reverse((cost, to))) = open.pop() {
        if meter.is_cancelled() {
            return None;
        }
        if cost > costs[to as usize] {
            continue;
        }
        let first = edges.get(first_edges[to as usize] as usize);
        for edge in std::iter::successors(first, |edge| edges.get(edge.next as usize)) {
            let cost = edge.cost.saturating_add(cost);
            if cost < costs[edge.from as usize] {
                costs[edge.from as usize] = cost;
                open.push(Reverse((cost, edge.from)));
            }
        }
    }
    Some(costs)
}
