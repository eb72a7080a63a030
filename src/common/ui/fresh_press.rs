//! Keeps a press that was meant for the last screen from deciding something on the next.

/// A player who is mashing presses again sooner than this, and so does a double click.
const MASH_TICKS: u8 = 16;
/// The longest that a keyboard waits before a held key begins to repeat.
const FIRST_REPEAT_TICKS: u8 = 28;

#[derive(Default)]
pub struct FreshPress {
    /// Ticks until Enter, Space and the mouse button count as let go.
    busy_for: u8,
    /// Whether what is on screen has come since the last press that counted.
    is_new: bool,
    was_click: bool,
}

impl FreshPress {
    pub fn tick(&mut self) {
        self.busy_for = self.busy_for.saturating_sub(1);
    }

    /// Another screen or another question has come.
    pub fn screen_changed(&mut self) {
        self.is_new = true;
    }

    /// Any other key, or a time away from the game, shows that the pressing has stopped.
    pub fn other_key(&mut self) {
        self.busy_for = 0;
    }

    /// Notes Enter, Space or a click, and says whether to drop it. A decision waits until the
    /// pressing that began on the last screen has stopped. Half of a double click never counts.
    pub fn is_stale(&mut self, is_deciding: bool, is_click: bool) -> bool {
        let matters = is_deciding || (is_click && self.was_click);
        let is_stale = matters && self.is_new && self.busy_for > 0;
        (self.is_new, self.was_click) = (is_stale, is_click);
        self.busy_for = if is_stale || is_click { MASH_TICKS } else { FIRST_REPEAT_TICKS };
        is_stale
    }
}
