//! How much work a verdict may take. It is counted in states, so that no answer depends on the
//! machine.

use std::sync::atomic::{AtomicBool, Ordering};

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
    cancel: &'a AtomicBool,
}

impl<'a> Meter<'a> {
    pub fn new(states: u32, cancel: &'a AtomicBool) -> Meter<'a> {
        Meter { left: states, reserve: 0, cancel }
    }

    /// Another meter that the same flag cancels.
    pub fn fresh(&self, states: u32) -> Meter<'a> {
        Meter::new(states, self.cancel)
    }

    /// Lets the next search have up to this many of the states that are left.
    pub fn allow(&mut self, states: u32) -> &mut Self {
        self.reserve = self.left.saturating_sub(states);
        self
    }

    pub fn allowance(&self) -> u32 {
        self.left.saturating_sub(self.reserve)
    }

    pub fn left(&self) -> u32 {
        if self.is_cancelled() { 0 } else { self.left }
    }

    pub fn spend(&mut self, states: u32) {
        self.left = self.left.saturating_sub(states);
    }

    pub fn must_stop(&self) -> bool {
        self.left() <= self.reserve
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }
}
