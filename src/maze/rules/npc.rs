//! NPCs. Each runs a fixed lane, so its place follows from a clock.

use super::geometry::Pos;
use super::lane::{Lane, Npc};
use super::round::Round;
use super::stage::Stage;

impl Lane {
    /// Where the lane's NPC is now.
    pub fn runner(&self, stage: &Stage, round: &Round) -> Pos {
        let clock = match self.npc {
            Npc::Arrow => round.arrow_clock,
            Npc::Special => round.special_clock,
        };
        let moves = clock / u16::from(stage.header().npc_every);
        self.start.ahead(self.heading, (moves % u16::from(self.length)) as u8)
    }
}

/// Moves the arrows on, unless a freeze makes them sit this step out. Says whether they moved.
pub fn arrow_move(round: &mut Round) -> bool {
    let awake = round.frozen_for == 0;
    if awake {
        round.arrow_clock += 1;
    } else {
        round.frozen_for -= 1;
    }
    awake
}

pub fn special_arrow_move(round: &mut Round) {
    round.special_clock += 1;
}

/// The lane of an NPC that is on this cell and can do harm.
#[inline]
pub fn npc_at<'a>(
    stage: &'a Stage,
    round: &Round,
    at: Pos,
    arrows_awake: bool,
) -> Option<&'a Lane> {
    let is_harmful = |lane: &Lane| arrows_awake || lane.npc == Npc::Special;
    round
        .grid(stage)
        .lanes_through(at)
        .find(|lane| is_harmful(lane) && lane.runner(stage, round) == at)
}
