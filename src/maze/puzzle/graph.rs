//! Every position at rest that a puzzle can reach, and where each key leads from it.
//!
//! This is plain exhaustive search by the rules' own `move_player` and `step`. It shares nothing
//! with the solver, so tuning the solver can never change a generated puzzle.

use std::collections::VecDeque;

use hashbrown::HashTable;

use crate::maze::rules::gravity::is_at_rest;
use crate::maze::rules::periods::Periods;
use crate::maze::rules::player::{Action, KEY_GAP, move_player};
use crate::maze::rules::round::{Event, Outcome, Round};
use crate::maze::rules::stage::Stage;
use crate::maze::rules::step::step;

/// How many keys luck is given.
pub const RANDOM_KEYS: usize = 500;

/// What can be done at rest: press a key, or let one step pass.
const CHOICES: [Option<Action>; 5] =
    [Some(Action::Left), Some(Action::Right), Some(Action::Bomb), Some(Action::Freeze), None];

/// A position's place in [`Graph::rounds`].
pub type Node = usize;

/// Where a choice leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// The key does nothing here.
    Nowhere,
    Lost,
    Won,
    To(u32),
}

/// One choice on a winning line, and the position that it is made in.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub at: Node,
    pub key: Option<Action>,
}

pub struct Graph {
    pub rounds: Vec<Round>,
    /// For each position, in the order of [`CHOICES`].
    leads: Vec<[Lead; 5]>,
    /// What the first fall, before any key, leads to.
    start: Lead,
}

pub fn is_turn(key: Option<Action>) -> bool {
    matches!(key, Some(Action::Left | Action::Right))
}

pub fn turns(line: &[Choice]) -> u32 {
    line.iter().filter(|choice| is_turn(choice.key)).count() as u32
}

/// Lets so many steps pass, and then more until neither pill can fall. A puzzle has no time limit.
pub fn come_to_rest(stage: &Stage, round: &mut Round, mut steps: u8) {
    while !round.is_over() && (steps > 0 || !is_at_rest(stage, round)) {
        step(stage, round);
        (round.steps, steps) = (0, steps.saturating_sub(1));
    }
}

fn hash(round: &Round) -> u64 {
    let (blue, red) = (round.blue, round.red.unwrap_or_default());
    let [arrow, special] = [round.arrow_clock, round.special_clock].map(|clock| clock as u8);
    let small = [blue.x, blue.y, red.x, red.y, round.turn, round.frozen_for, arrow, special];
    let damage = (round.walls_broken ^ round.walls_broken >> 64) as u64;
    [u64::from_le_bytes(small), damage, round.bombs_taken.into()]
        .into_iter()
        .fold(0, |hash: u64, word| {
            (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        })
}

impl Graph {
    /// `None` if the stage has more than `most` positions.
    pub fn of(stage: &Stage, most: usize) -> Option<Graph> {
        let (periods, has_npcs) = (Periods::of_all(stage), stage.has_npcs());
        // With no NPC, a step in which nothing falls changes nothing.
        let gap = if has_npcs { KEY_GAP } else { 0 };
        let mut known: HashTable<u32> = HashTable::with_capacity(most.min(256));
        let mut settle = |rounds: &mut Vec<Round>, mut round: Round, steps| {
            come_to_rest(stage, &mut round, steps);
            periods.wrap(&mut round);
            round.rotations = 0;
            match round.outcome {
                Outcome::Playing => {}
                Outcome::Cleared => return Lead::Won,
                _ => return Lead::Lost,
            }
            let is_it = |&node: &u32| rounds[node as usize] == round;
            let entry = known.entry(hash(&round), is_it, |&node| hash(&rounds[node as usize]));
            let node = *entry.or_insert(rounds.len() as u32).get();
            if node as usize == rounds.len() {
                rounds.push(round);
            }
            Lead::To(node)
        };

        let (mut rounds, mut leads, mut first) = (Vec::new(), Vec::new(), Round::new(stage));
        if !stage.has_arrows() {
            first.freezes_left = 0;
        }
        let start = settle(&mut rounds, first, gap);
        while let Some(&from) = rounds.get(leads.len()) {
            let mut found = [Lead::Nowhere; 5];
            for action in Action::ALL {
                let mut round = from;
                if move_player(stage, &mut round, action).is_some_and(Event::is_a_move) {
                    found[action as usize] = settle(&mut rounds, round, gap);
                }
            }
            if has_npcs {
                found[Action::ALL.len()] = settle(&mut rounds, from, 1);
            }
            leads.push(found);
            if rounds.len() > most {
                return None;
            }
        }
        Some(Graph { rounds, leads, start })
    }

    pub fn lead(&self, from: Node, key: Action) -> Lead {
        self.leads[from][key as usize]
    }

    /// The fewest turns that win.
    pub fn par(&self) -> Option<u32> {
        self.line().as_deref().map(turns)
    }

    /// A win in the fewest turns.
    pub fn line(&self) -> Option<Vec<Choice>> {
        self.line_avoiding(|_, _| false)
    }

    /// The same, for a player who never makes a choice that `is_barred`.
    pub fn line_avoiding(&self, is_barred: impl Fn(Choice, Lead) -> bool) -> Option<Vec<Choice>> {
        let mut came_by: Vec<Option<Option<Choice>>> = vec![None; self.rounds.len()];
        let mut open = VecDeque::from([(None, self.start)]);
        while let Some((last, lead)) = open.pop_front() {
            let at = match lead {
                Lead::To(node) if came_by[node as usize].is_none() => node as usize,
                Lead::Won => {
                    let back = std::iter::successors(last, |next: &Choice| came_by[next.at]?);
                    return Some(Vec::from_iter(back).into_iter().rev().collect());
                }
                _ => continue,
            };
            came_by[at] = Some(last);
            for (key, lead) in CHOICES.into_iter().zip(self.leads[at]) {
                let choice = Choice { at, key };
                match lead {
                    Lead::Nowhere | Lead::Lost => {}
                    _ if is_barred(choice, lead) => {}
                    _ if is_turn(key) => open.push_back((Some(choice), lead)),
                    _ => open.push_front((Some(choice), lead)),
                }
            }
        }
        None
    }

    /// For each position, the fewest turns that win from it.
    pub fn turns_to_win(&self) -> Vec<Option<u32>> {
        // The wins are one more node, after the last. Each node has a list of the ways into it.
        let won = self.rounds.len();
        let (mut first_way, mut ways) = (vec![None; won + 1], Vec::new());
        for (at, leads) in self.leads.iter().enumerate() {
            for (key, &lead) in CHOICES.into_iter().zip(leads) {
                let to = match lead {
                    Lead::Nowhere | Lead::Lost => continue,
                    Lead::Won => won,
                    Lead::To(node) => node as usize,
                };
                let other_way = first_way[to].replace(ways.len());
                ways.push((Choice { at, key }, other_way));
            }
        }
        let (mut turns, mut open) = (vec![None; won + 1], VecDeque::from([(won, 0)]));
        while let Some((node, so_far)) = open.pop_front() {
            if turns[node].is_some() {
                continue;
            }
            turns[node] = Some(so_far);
            for way in std::iter::successors(first_way[node], |&way| ways[way].1) {
                match ways[way].0 {
                    Choice { at, key } if is_turn(key) => open.push_back((at, so_far + 1)),
                    Choice { at, .. } => open.push_front((at, so_far)),
                }
            }
        }
        turns.truncate(won);
        turns
    }

    /// The chance that [`RANDOM_KEYS`] keys win, with each loss undone. It is worked out and not
    /// sampled, and luck is given its best chance: it presses only keys that do something.
    pub fn luck(&self) -> f64 {
        // For each position, the chance of a win within so many keys. Two more stand for a win and
        // for a key that is never pressed.
        let (won, unpressed) = (self.rounds.len(), self.rounds.len() + 1);
        let ends_of = |node: Node| {
            let ends = Action::ALL.map(|key| match self.lead(node, key) {
                Lead::Nowhere => unpressed,
                Lead::Lost => node,
                Lead::Won => won,
                Lead::To(next) => next as Node,
            });
            (node, ends, 1.0 / ends.iter().filter(|&&end| end != unpressed).count() as f64)
        };
        let to_win = self.turns_to_win();
        let hopeful = Vec::from_iter((0..won).filter(|&node| to_win[node].is_some()).map(ends_of));
        let mut chances = vec![0.0; unpressed + 1];
        chances[won] = 1.0;
        let mut next = chances.clone();
        for _ in 0..RANDOM_KEYS {
            for &(node, ends, share) in &hopeful {
                next[node] = ends.iter().map(|&end| chances[end]).sum::<f64>() * share;
            }
            std::mem::swap(&mut chances, &mut next);
        }
        match self.start {
            Lead::Nowhere | Lead::Lost => 0.0,
            Lead::Won => 1.0,
            Lead::To(node) => chances[node as usize],
        }
    }

    /// Whether some few keys, pressed over and over with each loss undone, win.
    pub fn falls_to_a_pattern(&self) -> bool {
        let Lead::To(start) = self.start else { return self.start == Lead::Won };
        let wins = |length: usize, rights: u32, blasts: bool| {
            let turn =
                |index| [Action::Left, Action::Right][(rights >> (index % length) & 1) as usize];
            let blast = blasts.then_some(Action::Bomb);
            let mut keys = (0..RANDOM_KEYS).flat_map(|index| [Some(turn(index)), blast]).flatten();
            let won = keys.try_fold(start, |at, key| match self.lead(at as usize, key) {
                Lead::Won => None,
                Lead::To(next) => Some(next),
                Lead::Nowhere | Lead::Lost => Some(at),
            });
            won.is_none()
        };
        let mut patterns = [3, 4]
            .into_iter()
            .flat_map(|length| (0..1 << length).map(move |rights| (length, rights)));
        patterns.any(|(length, rights)| wins(length, rights, false) || wins(length, rights, true))
    }
}
