//! What each level asks of a stage. `docs/generator.md` has the same table.

use std::ops::RangeInclusive;

pub const LEVELS: RangeInclusive<u8> = 1..=10;

pub struct Level {
    /// The most tiles across and down.
    pub side: usize,
    pub par: RangeInclusive<usize>,
    pub bombs: usize,
    pub has_red: bool,
    pub arrows: usize,
    pub specials: usize,
    pub npc_every: u8,
    pub freezes: u8,
    /// On how many steps in a row each key of the unhurried route may be pressed.
    pub window: usize,
}

impl Level {
    /// A number outside [`LEVELS`] is the nearest level.
    pub fn new(number: u8) -> Level {
        #[rustfmt::skip]
        let (side, par, bombs, has_red, arrows, specials, npc_every, freezes, window) = match number {
            ..=1 => (11,  4..=5,  0, false, 0, 0, 2, 0, 6),
            2    => (13,  6..=8,  0, false, 0, 0, 2, 0, 6),
            3    => (15,  8..=10, 1, false, 0, 0, 2, 0, 6),
            4    => (15, 10..=13, 1, false, 1, 0, 3, 1, 6),
            5    => (17, 12..=15, 1, true,  1, 0, 3, 1, 6),
            6    => (17, 14..=18, 1, true,  2, 0, 2, 1, 5),
            7    => (19, 17..=21, 2, true,  2, 1, 2, 1, 5),
            8    => (21, 20..=24, 2, true,  3, 1, 2, 1, 4),
            9    => (22, 23..=28, 2, true,  3, 2, 2, 2, 4),
            10.. => (22, 26..=32, 3, true,  4, 2, 2, 2, 3),
        };
        Level { side, par, bombs, has_red, arrows, specials, npc_every, freezes, window }
    }

    /// The unhurried route may be longer than par, which cuts corners in mid-fall, but not by much.
    pub fn most_keys(&self) -> usize {
        self.par.end() * 4 / 3 + 1 + self.bombs
    }
}
