//! The states that a search has reached, packed small, and the way to each.

use fnv::FnvHashMap;
use hashbrown::HashTable;

use super::budget::Meter;
use super::pace::Position;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::player::Action;
use crate::maze::rules::round::{Outcome, Round};

pub type NodeId = u32;
const NONE: NodeId = NodeId::MAX;

/// What bombs have done to the maze. Many states share one, and hold only its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Damage {
    pub walls_broken: u128,
    pub bombs_taken: u16,
    pub bombs_held: u8,
}

/// All of a position that bears on what can happen next, but for the timer.
#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    /// The pills, the turn, the freezes, the wait and whether the round is won: a byte each.
    small: [u8; 8],
    clocks: [u16; 2],
    layout: u32,
}

struct Node {
    state: State,
    steps: u16,
    turns: u16,
    link: Link,
}

/// How a node was reached: from where, by what key if any, and after how many steps.
#[derive(Clone, Copy)]
pub struct Link {
    pub parent: NodeId,
    pub key: Option<Action>,
    pub steps: u16,
}

/// When a second way to a state is worth keeping.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Again {
    Never,
    IfSooner,
    IfSoonerOrFewerTurns,
}

pub struct Tree {
    nodes: Vec<Node>,
    /// A state has several nodes if it was reached again by a better way.
    by_state: HashTable<NodeId>,
    layouts: Vec<Damage>,
    numbers: FnvHashMap<Damage, u32>,
}

impl Damage {
    pub fn of(round: &Round) -> Damage {
        let Round { walls_broken, bombs_taken, bombs_held, .. } = *round;
        Damage { walls_broken, bombs_taken, bombs_held }
    }
}

impl State {
    fn new(Position { round, wait }: &Position, layout: u32) -> State {
        // No pill is ever on the border, so (0, 0) can stand for none.
        let (blue, red) = (round.blue, round.red.unwrap_or_default());
        let turn = round.turn | u8::from(round.outcome == Outcome::Cleared) << 2;
        let small =
            [blue.x, blue.y, red.x, red.y, turn, round.freezes_left, round.frozen_for, *wait];
        State { small, clocks: [round.arrow_clock, round.special_clock], layout }
    }

    fn hash(&self) -> u64 {
        let (arrow, special) = (u64::from(self.clocks[0]), u64::from(self.clocks[1]));
        mix(u64::from_le_bytes(self.small), arrow << 48 | special << 32 | u64::from(self.layout))
    }
}

/// A hash of two words that is the same on every system.
pub fn mix(one: u64, other: u64) -> u64 {
    let spread = |word: u64| {
        let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    spread(spread(one) ^ other)
}

impl Tree {
    pub fn new() -> Tree {
        Tree {
            nodes: Vec::new(),
            by_state: HashTable::new(),
            layouts: Vec::new(),
            numbers: FnvHashMap::default(),
        }
    }

    pub fn len(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    pub fn position(&self, id: NodeId) -> Position {
        let Node { state, steps, turns, .. } = self.nodes[id as usize];
        let [x, y, red_x, red_y, turn, freezes_left, frozen_for, wait] = state.small;
        let Damage { walls_broken, bombs_taken, bombs_held } = self.layouts[state.layout as usize];
        let round = Round {
            turn: turn % 4,
            blue: Pos { x, y },
            red: (red_x > 0).then_some(Pos { x: red_x, y: red_y }),
            bombs_held,
            bombs_taken,
            walls_broken,
            freezes_left,
            frozen_for,
            arrow_clock: state.clocks[0],
            special_clock: state.clocks[1],
            steps,
            rotations: turns.into(),
            outcome: if turn < 4 { Outcome::Playing } else { Outcome::Cleared },
        };
        Position { round, wait }
    }

    pub fn is_win(&self, id: NodeId) -> bool {
        self.position(id).round.is_over()
    }

    /// The number of a round's layout, counted from 0 in order of appearance.
    pub fn layout(&mut self, round: &Round, parent: Option<NodeId>, meter: &mut Meter) -> u32 {
        let layout = Damage::of(round);
        let inherited = parent.map(|parent| self.nodes[parent as usize].state.layout);
        inherited.filter(|&number| self.layouts[number as usize] == layout).unwrap_or_else(|| {
            *self.numbers.entry(layout).or_insert_with(|| {
                meter.spend(3);
                self.layouts.push(layout);
                self.layouts.len() as u32 - 1
            })
        })
    }

    pub fn find(&self, position: &Position) -> Option<NodeId> {
        self.known(position, *self.numbers.get(&Damage::of(&position.round))?, Again::Never)
    }

    /// A node that makes this position not worth keeping.
    pub fn known(&self, position: &Position, layout: u32, again: Again) -> Option<NodeId> {
        let state = State::new(position, layout);
        let is_as_good = |&id: &NodeId| {
            let node = &self.nodes[id as usize];
            let is_sooner = again != Again::Never && position.round.steps < node.steps;
            let has_fewer_turns = again == Again::IfSoonerOrFewerTurns
                && position.round.rotations < node.turns.into();
            node.state == state && !is_sooner && !has_fewer_turns
        };
        self.by_state.find(state.hash(), is_as_good).copied()
    }

    /// Says whether there is memory for so many more nodes.
    pub fn make_room(&mut self, more: usize, meter: &Meter) -> bool {
        let Tree { nodes, by_state, layouts, .. } = self;
        let hash = |&id: &NodeId| nodes[id as usize].state.hash();
        (by_state.len() + more <= by_state.capacity()
            || meter.has_room(by_state.try_reserve(more, hash)))
            && meter.make_room(nodes, more)
            && meter.make_room(layouts, more)
    }

    pub fn add(
        &mut self,
        position: &Position,
        layout: u32,
        link: Option<Link>,
        meter: &mut Meter,
    ) -> NodeId {
        meter.spend(1);
        let link = link.unwrap_or(Link { parent: NONE, key: None, steps: 0 });
        let (state, steps) = (State::new(position, layout), position.round.steps);
        let turns = position.round.rotations.try_into().unwrap_or(u16::MAX);
        let id = self.len();
        self.nodes.push(Node { state, steps, turns, link });
        self.by_state.insert_unique(state.hash(), id, |&id| self.nodes[id as usize].state.hash());
        id
    }

    /// The moves from the root to a node.
    pub fn moves_to(&self, id: NodeId) -> Moves {
        let link_to = |id: NodeId| self.nodes.get(id as usize).map(|node| node.link);
        let way: Vec<Link> =
            std::iter::successors(link_to(id), |link| link_to(link.parent)).collect();
        let mut moves = Moves::default();
        for link in way.iter().rev() {
            link.key.into_iter().for_each(|action| moves.press(action));
            moves.wait(link.steps.into());
        }
        moves
    }
}
