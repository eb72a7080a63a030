//! Falling, and what a pill meets.

use super::geometry::{Heading, Pos};
use super::npc::npc_at;
use super::player::create_bomb;
use super::round::{Event, Outcome, Round};
use super::stage::Stage;

/// The cell below, unless a wall or a cracked wall is there.
#[inline]
pub fn fall(stage: &Stage, round: &Round, from: Pos) -> Option<Pos> {
    let below = from.ahead(Heading::Down, 1);
    (!round.cell(stage, below).is_solid()).then_some(below)
}

/// Whether neither pill can fall. Only then does a key act in a puzzle.
pub fn is_at_rest(stage: &Stage, round: &Round) -> bool {
    let lies_still = |pill| fall(stage, round, pill).is_none();
    lies_still(round.blue) && round.red.is_none_or(lies_still)
}

/// Where a pill will come to rest if the maze is left alone.
pub fn landing(stage: &Stage, round: &Round, from: Pos) -> Pos {
    let next = |&at: &Pos| fall(stage, round, at).filter(|_| !round.cell(stage, at).is_exit());
    std::iter::successors(Some(from), next).last().unwrap_or(from)
}

#[inline]
pub fn gravity_red(stage: &Stage, round: &mut Round) -> Option<Event> {
    let red = fall(stage, round, round.red?)?;
    round.red = Some(red);
    round.cell(stage, red).is_exit().then_some(Event::Ended(Outcome::RedEscaped))
}

#[inline]
pub fn gravity_blue(stage: &Stage, round: &mut Round, arrows_awake: bool) -> Option<Event> {
    let fallen = fall(stage, round, round.blue);
    round.blue = fallen.unwrap_or(round.blue);
    if round.red == Some(round.blue) {
        return Some(Event::Ended(Outcome::HitRed));
    }
    // A pill at rest has already met whatever else is on its cell.
    let blue = fallen?;
    if npc_at(stage, round, blue, arrows_awake).is_some() {
        return Some(Event::Ended(Outcome::HitNpc));
    }
    let cell = round.cell(stage, blue);
    match cell.bomb() {
        Some(number) => Some(create_bomb(round, number)),
        None if cell.is_exit() => Some(Event::Ended(Outcome::Cleared)),
        None => fall(stage, round, blue).is_none().then_some(Event::Landed),
    }
}
