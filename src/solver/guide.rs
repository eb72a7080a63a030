//! Finds some win quickly: heads for the exit, or for a bomb while it has too few, and grows
//! tired of places where it has often been.

use super::budget::Meter;
use super::game::Game;
use super::pace::Position;
use super::search::{End, Rank, search};
use super::survey::{Distance, Survey, bombs_left, index};
use super::tree::{Again, mix};
use crate::maze::round::{Outcome, Round};

/// What a bomb to fetch or a wall to break is worth, in cells to travel.
const ERRAND: u32 = 150;
/// A freeze is kept until going without has been given a fair try.
const FREEZE: u32 = 60;

/// For one layout, a guess at the work that is left from each cell. `None` if bombs are too few.
type Guesses = Option<Box<[u16]>>;

pub fn explore(game: &Game, meter: &mut Meter) -> End {
    let mut by_layout: Vec<Option<Guesses>> = Vec::new();
    let mut boredom = Boredom::new(meter.allowance());
    let (stage, start) = (&*game.stage, game.start.round);
    search(game, Again::IfSooner, meter, |position, layout, meter| {
        let round = &position.round;
        if round.outcome == Outcome::Cleared {
            return Rank::At(0);
        }
        by_layout.resize(by_layout.len().max(layout as usize + 1), None);
        let Some(guesses) =
            by_layout[layout as usize].get_or_insert_with(|| guesses(game, round, meter))
        else {
            return Rank::Hopeless;
        };
        let guess = guesses[index(stage.draft.width(), round.upright(stage, round.blue))];
        let freezes = u32::from(start.freezes_left - round.freezes_left);
        let spent = u32::from(round.steps - start.steps) / 4 + freezes * FREEZE;
        Rank::At(u32::from(guess) + spent + boredom.visit(position, layout))
    })
}

fn guesses(game: &Game, round: &Round, meter: &mut Meter) -> Guesses {
    let stage = &*game.stage;
    let from_blue = game.has_enough_bombs(round, meter)?;
    meter.spend(from_blue.work());
    let (walls, held) = (from_blue.to(stage.exit).walls(), u32::from(round.bombs_held));
    let (to_goal, errands) = match walls.checked_sub(held) {
        None | Some(0) => (Survey::new(stage, round, [stage.exit]), 0),
        Some(short) => (Survey::new(stage, round, bombs_left(stage, round)), walls + short),
    };
    // A blast that brings nothing nearer only multiplies the states.
    let blasts = round.bombs_taken.count_ones().saturating_sub(held);
    let guess = |distance: &Distance| {
        let guess = (errands + distance.walls()) * ERRAND + blasts * ERRAND / 4 + distance.cells();
        guess.try_into().unwrap_or(u16::MAX)
    };
    Some(to_goal.distances.iter().map(guess).collect())
}

/// Counts visits by hash. A collision only changes the order of the search.
pub struct Boredom(Vec<u16>);

impl Boredom {
    pub fn new(states: u32) -> Boredom {
        Boredom(vec![0; (states.clamp(256, 1 << 20) * 2).next_power_of_two() as usize])
    }

    /// What one more visit costs: something if the blue pill has been here, more if both have.
    pub fn visit(&mut self, Position { round, wait }: &Position, layout: u32) -> u32 {
        let (blue, red) = (round.blue, round.red.unwrap_or_default());
        let frozen = u8::from(round.frozen_for > 0);
        let place = u64::from_le_bytes([
            blue.x,
            blue.y,
            round.turn,
            round.freezes_left,
            frozen,
            *wait,
            0,
            0,
        ]);
        let both = place | u64::from(red.x) << 48 | u64::from(red.y) << 56;
        4 * self.count(mix(place, layout.into())) + 8 * self.count(mix(both, !u64::from(layout)))
    }

    fn count(&mut self, hash: u64) -> u32 {
        let slot = hash as usize & (self.0.len() - 1);
        self.0[slot] = self.0[slot].saturating_add(1);
        u32::from(self.0[slot]) - 1
    }
}
