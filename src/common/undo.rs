//! Undo and redo, by keeping whole copies.

use std::collections::VecDeque;
use std::mem;

const DEPTH: usize = 1000;

pub struct History<T> {
    earlier: VecDeque<T>,
    later: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> History<T> {
        History { earlier: VecDeque::new(), later: Vec::new() }
    }
}

impl<T> History<T> {
    /// Notes how things stood before a change.
    pub fn remember(&mut self, before: T) {
        self.later.clear();
        self.earlier.push_back(before);
        if self.earlier.len() > DEPTH {
            self.earlier.pop_front();
        }
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self, now: &mut T) -> bool {
        self.earlier.pop_back().map(|earlier| self.later.push(mem::replace(now, earlier))).is_some()
    }

    pub fn redo(&mut self, now: &mut T) -> bool {
        self.later.pop().map(|later| self.earlier.push_back(mem::replace(now, later))).is_some()
    }
}
