//! Finds some win quickly: heads for the exit, or for a bomb while it has too few, and grows
//! tired of places where it has often been.

use super::budget::Meter;
use super::game::Game;
use super::pace::Position;
use super::search::{End, Rank, search};
use super::survey::{Distance, Survey, bombs_left, index};
use super::tree::{Again, mix};
use crate::maze::rules::round::{Outcome, Round};

// The weights are in cells to travel, and were tuned on the benchmark's mazes.
/// A bomb to fetch, or a wall to break.
const ERRAND: u32 = 60;
/// A blast that brings nothing nearer only multiplies the states.
const BLAST: u32 = 5;
/// A freeze is kept until going without has had a fair try.
pub const FREEZE: u32 = 60;
const STEPS_PER_CELL: u32 = 12;
/// Each earlier visit of the blue pill, of both pills at once, and of whichever has made fewer.
const BLUE_AGAIN: u32 = 2;
const BOTH_AGAIN: u32 = 10;
const NEITHER_NEW: u32 = 24;

/// What the guide knows of one layout.
struct Guesses {
    /// The same for layouts that are equally far on, so that a pointless blast is no novelty.
    progress: u32,
    /// For each cell, the work that is left.
    work: Box<[u16]>,
}

pub fn explore(game: &Game, meter: &mut Meter) -> End {
    let mut boredom = Boredom::new(meter.allowance());
    let (stage, start) = (&*game.stage, game.start.round);
    let mut by_layout = vec![guesses(game, &start, meter)];
    search(game, Again::IfSooner, meter, |position, layout, meter| {
        let round = &position.round;
        if layout as usize == by_layout.len() {
            by_layout.push(guesses(game, round, meter));
        }
        if round.outcome == Outcome::Cleared {
            return Rank::At(0);
        }
        let Some(guesses) = &by_layout[layout as usize] else {
            return Rank::Hopeless;
        };
        let work = guesses.work[index(stage, round.upright(stage, round.blue))];
        let spent = u32::from(round.steps - start.steps) / STEPS_PER_CELL
            + game.freezes_spent(round) * FREEZE;
        Rank::At(u32::from(work) + spent + boredom.visit(position, guesses.progress))
    })
}

/// `None` if the bombs are too few.
fn guesses(game: &Game, round: &Round, meter: &mut Meter) -> Option<Guesses> {
    let stage = &*game.stage;
    let (walls, held) = (game.walls_to_break(round, meter)?, u32::from(round.bombs_held));
    let (to_goal, errands) = match walls.checked_sub(held) {
        None | Some(0) => (Survey::new(stage, round, [stage.exit]), 0),
        Some(short) => (Survey::new(stage, round, bombs_left(stage, round)), walls + short),
    };
    meter.spend(to_goal.work());
    let blasts = round.bombs_taken.count_ones().saturating_sub(held);
    let guess = |distance: &Distance| {
        let guess = (errands + distance.walls()) * ERRAND + blasts * BLAST + distance.cells();
        guess.try_into().unwrap_or(u16::MAX)
    };
    let progress = u32::from(round.bombs_taken) << 16 | walls << 8 | held;
    Some(Guesses { progress, work: to_goal.distances.iter().map(guess).collect() })
}

/// Counts visits by hash. A collision only changes the order of the search.
pub struct Boredom(Vec<u16>);

impl Boredom {
    pub fn new(states: u32) -> Boredom {
        Boredom(vec![0; (states.clamp(256, 1 << 19) * 2).next_power_of_two() as usize])
    }

    /// What one more visit costs. It is cheap while either pill is somewhere new.
    pub fn visit(&mut self, Position { round, wait }: &Position, progress: u32) -> u32 {
        let (blue, red) = (round.blue, round.red.unwrap_or_default());
        let rest = u64::from_le_bytes([
            round.turn,
            round.freezes_left,
            (round.frozen_for > 0).into(),
            *wait,
            0,
            0,
            0,
            0,
        ]) | u64::from(progress) << 32;
        let mut count = |pills: [u8; 4]| {
            let slot = mix(rest, u32::from_le_bytes(pills).into()) as usize & (self.0.len() - 1);
            self.0[slot] = self.0[slot].saturating_add(1);
            u32::from(self.0[slot]) - 1
        };
        let blue_alone = count([blue.x, blue.y, 0, 0]);
        if round.red.is_none() {
            return (BLUE_AGAIN + BOTH_AGAIN) * blue_alone;
        }
        let (red_alone, both) =
            (count([0, 0, red.x, red.y]), count([blue.x, blue.y, red.x, red.y]));
        BLUE_AGAIN * blue_alone + BOTH_AGAIN * both + NEITHER_NEW * blue_alone.min(red_alone)
    }
}
