//! What each level asks of a stage. `docs/generator.md` has the same table.

use std::ops::RangeInclusive;

pub const LEVELS: RangeInclusive<u8> = 1..=10;

pub struct Level {
    /// The most tiles across and down.
    pub side: usize,
    pub par: RangeInclusive<usize>,
    /// Whether a wrong key may lead where only a turn in mid-fall gets out.
    pub may_trap: bool,
    pub bombs: usize,
    pub has_red: bool,
    pub arrows: usize,
    pub specials: usize,
    pub npc_every: u8,
    pub freezes: u8,
    /// On how many steps in a row each key of the course may be pressed.
    pub window: usize,
}

impl Level {
    /// A number outside [`LEVELS`] is the nearest level.
    pub fn new(number: u8) -> Level {
        #[rustfmt::skip]
        let (side, par, bombs, has_red, arrows, specials, npc_every, freezes, window) = match number {
            ..=1 => (13,  4..=5,  0, false, 0, 0, 2, 0, 6),
            2    => (13,  6..=8,  0, false, 0, 0, 2, 0, 6),
            3    => (15,  8..=10, 1, false, 0, 0, 2, 0, 6),
            4    => (17, 10..=13, 1, false, 1, 0, 3, 1, 6),
            5    => (17, 12..=15, 1, true,  1, 0, 3, 1, 6),
            6    => (19, 14..=18, 1, true,  2, 0, 2, 1, 5),
            7    => (21, 16..=21, 2, true,  2, 1, 2, 1, 5),
            8    => (21, 18..=25, 2, true,  3, 1, 2, 1, 4),
            9    => (22, 21..=29, 2, true,  3, 2, 2, 2, 4),
            10.. => (22, 24..=34, 3, true,  4, 2, 2, 2, 3),
        };
        let may_trap = number > 3;
        Level { side, par, may_trap, bombs, has_red, arrows, specials, npc_every, freezes, window }
    }

    /// The turns that a course may have once this many of its bombs are laid. They leave room for
    /// the detours still to come: one to each further bomb, and one round the red pill.
    pub fn turns_with(&self, bombs: usize) -> RangeInclusive<usize> {
        let detours = self.bombs - bombs + usize::from(self.has_red);
        self.par.start() - 4 * detours..=self.par.end() - 2 * detours
    }
}
