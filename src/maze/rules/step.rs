//! The passing of time.

use super::gravity::{gravity_blue, gravity_red};
use super::npc::{arrow_move, npc_at, special_arrow_move};
use super::round::{Event, Outcome, Round};
use super::stage::Stage;

/// One step of time. The first outcome ends the round, and after that nothing changes.
pub fn step(stage: &Stage, round: &mut Round) -> Option<Event> {
    if round.is_over() {
        return None;
    }
    round.steps += 1;
    let arrows_awake = arrow_move(round);
    special_arrow_move(round);

    let event = if npc_at(stage, round, round.blue, arrows_awake).is_some() {
        Some(Event::Ended(Outcome::HitNpc))
    } else {
        gravity_red(stage, round).or_else(|| gravity_blue(stage, round, arrows_awake))
    };
    round.outcome = match event {
        Some(Event::Ended(outcome)) => outcome,
        _ if round.steps >= stage.step_limit() => Outcome::TimeOver,
        _ => return event,
    };
    Some(Event::Ended(round.outcome))
}
