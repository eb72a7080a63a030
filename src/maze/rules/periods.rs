//! When the NPCs are all back where they were, so that their clocks need not count for ever.

use super::lane::{Lane, Npc};
use super::round::Round;
use super::stage::Stage;

/// Longer than any timed round, and as far as a clock can count.
const NEVER: u32 = u16::MAX as u32;

/// After how many ticks of each clock some NPCs are all back where they were.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Periods {
    pub arrow: u32,
    pub special: u32,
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

    pub fn of_all(stage: &Stage) -> Periods {
        Periods::of(stage, stage.grids[0].lanes.iter())
    }

    pub fn wrap(self, round: &mut Round) {
        round.arrow_clock = (u32::from(round.arrow_clock) % self.arrow) as u16;
        round.special_clock = (u32::from(round.special_clock) % self.special) as u16;
    }
}

/// The least common multiple, or [`NEVER`].
pub fn common(one: u32, other: u32) -> u32 {
    let (mut divisor, mut rest) = (one, other);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (one / divisor).saturating_mul(other).min(NEVER)
}
