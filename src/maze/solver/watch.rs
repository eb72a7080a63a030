//! What looks on while the solver works, and can stop it: its caller, and the end of memory.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering};

/// States from one look round to the next.
const INTERVAL: u32 = 1 << 13;
/// Asking for spare memory changes how the allocator behaves, which a small search is spared.
const FEW_STATES: u32 = 1 << 17;
/// Bytes that cover the small allocations of an interval, which would abort if they failed.
const SPARE: usize = 4 << 20;
/// And for each state of the search in hand, what is made from it in one piece, as costs are.
const SPARE_PER_STATE: usize = 8;

pub struct Watch<'a> {
    cancel: &'a AtomicBool,
    /// Is told the number of states so far, many times a second.
    report: &'a dyn Fn(u32),
    states: Cell<u32>,
    is_out_of_memory: Cell<bool>,
}

impl<'a> Watch<'a> {
    pub fn new(cancel: &'a AtomicBool, report: &'a dyn Fn(u32)) -> Watch<'a> {
        Watch { cancel, report, states: Cell::new(0), is_out_of_memory: Cell::new(false) }
    }

    pub fn is_out_of_memory(&self) -> bool {
        self.is_out_of_memory.get()
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.is_cancelled() || self.is_out_of_memory()
    }

    pub(super) fn count(&self, states: u32, in_this_search: u32) {
        let before = self.states.replace(self.states.get().saturating_add(states));
        if before / INTERVAL != self.states.get() / INTERVAL {
            (self.report)(self.states.get());
            self.check_memory(true, in_this_search);
        }
    }

    /// Notes whether a table `could_grow`, and that memory is left to spare.
    pub(super) fn check_memory(&self, could_grow: bool, in_this_search: u32) {
        // It is asked for and never touched.
        let mut spare = Vec::<u8>::new();
        let has_spare = self.states.get() < FEW_STATES
            || spare.try_reserve(SPARE + SPARE_PER_STATE * in_this_search as usize).is_ok();
        black_box(spare);
        if !could_grow || !has_spare {
            self.is_out_of_memory.set(true);
        }
    }
}
