//! Keeps a key that is still held from acting on whatever follows a death, a win or an ending.
//! Most terminals report no release, so a key counts as held until it has been quiet for a while.

use super::key::Key;

const QUIET_TICKS: u8 = 6;
/// The longest that a keyboard waits before it begins to repeat.
const FIRST_REPEAT_TICKS: u8 = 28;

#[derive(Default)]
pub struct HeldKeys {
    /// The keys that have not yet been quiet, with the ticks since each came.
    recent: Vec<(Key, u8)>,
    ignoring_for: u8,
}

impl HeldKeys {
    /// Play has stopped.
    pub fn start_ignoring(&mut self) {
        self.ignoring_for = FIRST_REPEAT_TICKS;
    }

    /// Play has begun again.
    pub fn stop_ignoring(&mut self) {
        self.ignoring_for = 0;
    }

    pub fn tick(&mut self) {
        self.ignoring_for = self.ignoring_for.saturating_sub(1);
        self.recent.iter_mut().for_each(|(_, ticks)| *ticks += 1);
        self.recent.retain(|&(_, ticks)| ticks < QUIET_TICKS);
    }

    /// Notes a key, and says whether to ignore it.
    pub fn is_held(&mut self, key: Key) -> bool {
        let is_repeat = self.recent.iter().any(|&(recent, _)| recent == key);
        self.recent.retain(|&(recent, _)| recent != key);
        self.recent.push((key, 0));
        let is_held = is_repeat && self.ignoring_for > 0;
        if is_held {
            self.ignoring_for = self.ignoring_for.max(QUIET_TICKS);
        }
        is_held
    }
}
