//! The NPCs' two clocks, and how little of them a search has to remember.

use crate::maze::rules::geometry::Pos;
use crate::maze::rules::gravity::fall;
use crate::maze::rules::lane::{Lane, Npc};
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;

/// Longer than any round, so a clock never wraps at this period.
const NEVER: u32 = 1 << 16;
/// The most moves of its NPCs that a hazy game tells apart on one cell. Two cells' periods must
/// have a common multiple that fits a clock, even at ten steps to a move.
const MOST_HAZY_MOVES: u32 = 80;

/// After how many ticks of each clock some NPCs are all back where they were.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Periods {
    arrow: u32,
    special: u32,
}

impl Periods {
    pub fn of<'a>(stage: &Stage, lanes: impl Iterator<Item = &'a Lane>) -> Periods {
        let mut periods = Periods { arrow: 1, special: 1 };
        for lane in lanes.filter(|lane| lane.length > 1) {
            let lap = u32::from(lane.length) * u32::from(stage.header().npc_every);
            match lane.npc {
                Npc::Arrow => periods.arrow = common(periods.arrow, lap),
                Npc::Special => periods.special = common(periods.special, lap),
            }
        }
        periods
    }

    /// Of the lanes through one cell. While the two clocks are bound to agree they share a period,
    /// and so go on agreeing.
    pub fn at(stage: &Stage, round: &Round, at: Pos) -> Periods {
        let periods = Periods::of(stage, round.grid(stage).lanes_through(at));
        let both = common(periods.arrow, periods.special);
        if clocks_agree(stage) { Periods { arrow: both, special: both } } else { periods }
    }

    pub fn wrap(self, round: &mut Round) {
        round.arrow_clock = (u32::from(round.arrow_clock) % self.arrow) as u16;
        round.special_clock = (u32::from(round.special_clock) % self.special) as u16;
    }
}

/// Only a freeze parts the clocks.
fn clocks_agree(stage: &Stage) -> bool {
    stage.header().freezes == 0
}

/// The least common multiple, or [`NEVER`].
fn common(one: u32, other: u32) -> u32 {
    let (mut divisor, mut rest) = (one, other);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (one / divisor).saturating_mul(other).min(NEVER)
}

/// Whether a hazy game can afford the last of these lanes beside the others.
pub fn are_few_readings(stage: &Stage, lanes: &[&Lane]) -> bool {
    lanes.last().into_iter().flat_map(|lane| lane.cells()).all(|at| {
        let crossing = stage.grids[0].lanes_through(at).filter(|lane| lanes.contains(lane));
        let periods = Periods::of(stage, crossing);
        let readings = match clocks_agree(stage) {
            true => common(periods.arrow, periods.special),
            false => periods.arrow.saturating_mul(periods.special),
        };
        readings <= MOST_HAZY_MOVES * u32::from(stage.header().npc_every)
    })
}

/// A hazy game knows the clocks only as far as the blue pill's own cell shows them. This visits
/// every reading that agrees with that and could matter on the cell that it is about to fall into.
pub fn each_reading(stage: &Stage, round: Round, mut visit: impl FnMut(Round)) {
    let here = Periods::at(stage, &round, round.blue);
    let below = fall(stage, &round, round.blue).map_or(here, |at| Periods::at(stage, &round, at));
    let readings = |clock: u16, known: u32, needed: u32| {
        (clock..common(known, needed) as u16).step_by(known as usize)
    };
    for arrow_clock in readings(round.arrow_clock, here.arrow, below.arrow) {
        if clocks_agree(stage) {
            visit(Round { arrow_clock, special_clock: arrow_clock, ..round });
            continue;
        }
        for special_clock in readings(round.special_clock, here.special, below.special) {
            visit(Round { arrow_clock, special_clock, ..round });
        }
    }
}
