//! How much work a verdict may take. It is counted in states, so that no answer depends on the
//! machine.

use super::watch::Watch;
use crate::maze::rules::stage::Stage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Over all searches together, which bounds the time.
    pub(super) total: u32,
    /// In any one search, which bounds the memory.
    pub(super) at_once: u32,
    /// For shortening a line, once one is found: so many, or so many for each cell if that is more.
    shortening: u32,
    shortening_per_cell: u32,
}

impl Budget {
    pub const FULL: Budget = Budget {
        total: 12_000_000,
        at_once: 4_000_000,
        shortening: 130_000,
        shortening_per_cell: 140,
    };
    pub const BESIDE_PLAY: Budget =
        Budget { total: 1_200_000, at_once: 400_000, shortening: 4_000, shortening_per_cell: 16 };

    /// That many states to reach a verdict, and about as many again to shorten a line.
    pub const fn states(total: u32) -> Budget {
        let Budget { at_once, shortening, .. } = Budget::FULL;
        Budget {
            total,
            at_once: if total < at_once { total } else { at_once },
            shortening: if total < shortening { total } else { shortening },
            shortening_per_cell: 0,
        }
    }

    /// How much of it so many states are.
    pub fn percent(self, states: u32) -> u32 {
        (states / (self.total / 100).max(1)).min(100)
    }

    pub(super) fn for_shortening(self, stage: &Stage) -> u32 {
        let cells = (stage.draft.width() * stage.draft.height()) as u32;
        self.shortening.max(self.shortening_per_cell * cells)
    }
}

/// What is left of a budget.
pub struct Meter<'a> {
    left: u32,
    /// The search in hand stops when `left` is down to this.
    reserve: u32,
    /// What was left when that search began.
    at_start: u32,
    watch: &'a Watch<'a>,
}

impl<'a> Meter<'a> {
    pub fn new(states: u32, watch: &'a Watch<'a>) -> Meter<'a> {
        Meter { left: states, reserve: 0, at_start: states, watch }
    }

    /// Another meter under the same watch.
    pub fn fresh(&self, states: u32) -> Meter<'a> {
        Meter::new(states, self.watch)
    }

    /// Lets the next search have up to this many of the states that are left.
    pub fn allow(&mut self, states: u32) -> &mut Self {
        (self.at_start, self.reserve) = (self.left, self.left.saturating_sub(states));
        self
    }

    pub fn allowance(&self) -> u32 {
        self.left.saturating_sub(self.reserve)
    }

    pub fn left(&self) -> u32 {
        if self.is_stopped() { 0 } else { self.left }
    }

    pub fn spend(&mut self, states: u32) {
        self.left = self.left.saturating_sub(states);
        self.watch.count(states, self.at_start - self.left);
    }

    /// Takes the outcome of growing a table, and says whether the search may go on.
    pub fn has_room<E>(&self, grown: Result<(), E>) -> bool {
        self.watch.check_memory(grown.is_ok(), self.at_start - self.left);
        !self.watch.is_out_of_memory()
    }

    pub fn make_room<T>(&self, list: &mut Vec<T>, more: usize) -> bool {
        list.len() + more <= list.capacity() || self.has_room(list.try_reserve(more))
    }

    pub fn must_stop(&self) -> bool {
        self.left() <= self.reserve
    }

    pub fn is_stopped(&self) -> bool {
        self.watch.is_stopped()
    }
}
