//! How little of the NPCs' two clocks a search has to remember.

use crate::maze::rules::geometry::Pos;
use crate::maze::rules::gravity::fall;
use crate::maze::rules::lane::Lane;
use crate::maze::rules::periods::{Periods, common};
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;

/// The most moves of its NPCs that an approximate game tells apart on one cell. Two cells' periods
/// must have a common multiple that fits a clock, even at ten steps to a move.
const MOST_MOVES: u32 = 80;

/// Of the lanes through one cell. While the two clocks are bound to agree they share a period,
/// and so go on agreeing.
pub fn periods_at(stage: &Stage, round: &Round, at: Pos) -> Periods {
    let periods = Periods::of(stage, round.grid(stage).lanes_through(at));
    let both = common(periods.arrow, periods.special);
    if clocks_agree(stage) { Periods { arrow: both, special: both } } else { periods }
}

/// Only a freeze parts the clocks.
fn clocks_agree(stage: &Stage) -> bool {
    stage.header().freezes == 0
}

/// Whether an approximate game can afford the last of these lanes beside the others.
pub fn are_few_readings(stage: &Stage, lanes: &[&Lane]) -> bool {
    lanes.last().into_iter().flat_map(|lane| lane.cells()).all(|at| {
        let crossing = stage.grids[0].lanes_through(at).filter(|lane| lanes.contains(lane));
        let periods = Periods::of(stage, crossing);
        let readings = match clocks_agree(stage) {
            true => common(periods.arrow, periods.special),
            false => periods.arrow.saturating_mul(periods.special),
        };
        readings <= MOST_MOVES * u32::from(stage.header().npc_every)
    })
}

/// An approximate game knows the clocks only as far as the blue pill's own cell shows them. This
/// visits every reading that agrees with that and could matter on the cell below.
pub fn each_reading(stage: &Stage, round: Round, mut visit: impl FnMut(Round)) {
    let here = periods_at(stage, &round, round.blue);
    let below = fall(stage, &round, round.blue).map_or(here, |at| periods_at(stage, &round, at));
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
