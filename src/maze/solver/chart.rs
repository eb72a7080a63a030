//! An easier game laid out whole, with the exact cost of winning it from every state. That cost is
//! a lower bound for the real game, and a very good guide to it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::{replace, take};

use super::budget::Meter;
use super::game::{Game, Walls};
use super::pace::Position;
use super::tree::{Again, Damage, NodeId, Tree};
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::{Outcome, Round};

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
    /// Whether nothing was left out, so that the costs are true bounds.
    pub is_whole: bool,
}

/// The states and moves of a game, found breadth first.
struct Graph {
    tree: Tree,
    /// For each node, the first of the moves that lead to it.
    first_edges: Vec<u32>,
    edges: Vec<Edge>,
    /// For each layout, whether its states belong.
    is_charted: Vec<bool>,
    is_whole: bool,
}

struct Edge {
    from: NodeId,
    cost: u32,
    /// Another move that leads to the same node.
    next: u32,
}

impl<'a> Chart<'a> {
    /// Charts the layouts that are `wanted`, unless the allowance runs out.
    pub fn new(
        game: Game<'a>,
        aim: Aim,
        meter: &mut Meter,
        wanted: impl Fn(Damage) -> bool,
    ) -> Option<Chart<'a>> {
        let mut graph = Graph::new(&game, meter);
        graph.spread(&game, aim, meter, wanted).then(|| Chart::of(game, graph, meter))
    }

    /// Charts as far to every side of a line as the allowance goes. The line must be one that can
    /// be played in the game, whose walls are therefore real.
    pub fn around(game: Game<'a>, line: &Moves, aim: Aim, meter: &mut Meter) -> Chart<'a> {
        let mut graph = Graph::new(&game, meter);
        game.start.follow(&game.stage, game.pace, line.list(), |position| {
            if position.may_press(&game.stage, game.pace) {
                let round = Round { rotations: 0, ..game.simplified(position.round) };
                graph.node(&game, &Position { round, wait: 0 }, None, meter, |_| true);
            }
        });
        graph.is_whole = graph.spread(&game, aim, meter, |_| true);
        Chart::of(game, graph, meter)
    }

    fn of(game: Game<'a>, graph: Graph, meter: &Meter) -> Chart<'a> {
        Chart { game, costs: graph.costs(meter), tree: graph.tree, is_whole: graph.is_whole }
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

impl Graph {
    fn new(game: &Game, meter: &mut Meter) -> Graph {
        let mut tree = Tree::new();
        let layout = tree.layout(&game.start.round, None, meter);
        tree.add(&game.start, layout, None, meter);
        Graph {
            tree,
            first_edges: vec![u32::MAX],
            edges: Vec::new(),
            is_charted: vec![true],
            is_whole: true,
        }
    }

    /// Finds or adds a position, unless its layout is hopeless or not wanted.
    fn node(
        &mut self,
        game: &Game,
        position: &Position,
        from: Option<NodeId>,
        meter: &mut Meter,
        wanted: impl Fn(Damage) -> bool,
    ) -> Option<NodeId> {
        let round = &position.round;
        let layout = self.tree.layout(round, from, meter);
        if layout as usize == self.is_charted.len() {
            let has_hope = game.walls_to_break(round, meter).is_some();
            let is_wanted = wanted(Damage::of(round));
            self.is_whole &= is_wanted || !has_hope;
            self.is_charted.push(is_wanted && has_hope);
        }
        self.is_charted[layout as usize].then(|| {
            self.tree.known(position, layout, Again::Never).unwrap_or_else(|| {
                self.first_edges.push(u32::MAX);
                self.tree.add(position, layout, None, meter)
            })
        })
    }

    /// Follows every move from every node. Says whether the allowance lasted.
    fn spread(
        &mut self,
        game: &Game,
        aim: Aim,
        meter: &mut Meter,
        wanted: impl Fn(Damage) -> bool,
    ) -> bool {
        let (mut from, mut successors) = (0, Vec::new());
        while from < self.tree.len() && !meter.must_stop() {
            game.successors(&self.tree.position(from), &mut successors);
            if !self.make_room(successors.len(), meter) {
                return false;
            }
            for (_, next) in &mut successors {
                let cost = aim.cost(take(&mut next.round.rotations), take(&mut next.round.steps));
                if let Some(to) = self.node(game, next, Some(from), meter, &wanted)
                    && to != from
                {
                    let next = replace(&mut self.first_edges[to as usize], self.edges.len() as u32);
                    self.edges.push(Edge { from, cost, next });
                }
            }
            from += 1;
        }
        from == self.tree.len()
    }

    fn make_room(&mut self, more: usize, meter: &Meter) -> bool {
        self.tree.make_room(more, meter)
            && meter.make_room(&mut self.edges, more)
            && meter.make_room(&mut self.first_edges, more)
    }

    /// Dijkstra's algorithm, from the wins and against the edges.
    fn costs(&self, meter: &Meter) -> Vec<u32> {
        let mut costs = vec![NO_WIN; self.first_edges.len()];
        let wins = (0..self.tree.len()).filter(|&id| self.tree.is_win(id));
        let mut open: BinaryHeap<_> = wins.map(|id| Reverse(u64::from(id))).collect();
        open.iter().for_each(|&Reverse(id)| costs[id as usize] = 0);
        while let Some(Reverse(entry)) = open.pop().filter(|_| !meter.is_stopped()) {
            let (cost, to) = ((entry >> 32) as u32, entry as NodeId as usize);
            let first = self.edges.get(self.first_edges[to] as usize).filter(|_| cost == costs[to]);
            for edge in std::iter::successors(first, |edge| self.edges.get(edge.next as usize)) {
                let cost = edge.cost.saturating_add(cost);
                if cost < costs[edge.from as usize] {
                    costs[edge.from as usize] = cost;
                    open.push(Reverse(u64::from(cost) << 32 | u64::from(edge.from)));
                }
            }
        }
        costs
    }
}
