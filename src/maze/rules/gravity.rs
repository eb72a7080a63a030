//! Falling, and what a pill meets.

use super::geometry::{Heading, Pos};
use super::npc::npc_at;
use super::player::create_bomb;
use super::round::{Event, Outcome, Round};
use super::stage::{Cell, Stage};

/// The cell below, unless a wall or a cracked wall is there.
pub fn fall(stage: &Stage, round: &Round, from: Pos) -> Option<Pos> {
    let below = from.ahead(Heading::Down, 1);
    (!matches!(round.cell(stage, below), Cell::Wall(_) | Cell::Cracked(_))).then_some(below)
}

/// Where a pill will come to rest if the maze is left alone.
pub fn landing(stage: &Stage, round: &Round, from: Pos) -> Pos {
    let next = |&at: &Pos| fall(stage, round, at).filter(|_| round.cell(stage, at) != Cell::Exit);
    std::iter::successors(Some(from), next).last().unwrap_or(from)
}

pub fn gravity_red(stage: &Stage, round: &mut Round) -> Option<Event> {
    let red = fall(stage, round, round.red?)?;
    round.red = Some(red);
    (round.cell(stage, red) == Cell::Exit).then_some(Event::Ended(Outcome::RedEscaped))
}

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
    match round.cell(stage, blue) {
        Cell::Bomb(number) => Some(create_bomb(round, number)),
        Cell::Exit => Some(Event::Ended(Outcome::Cleared)),
        _ => fall(stage, round, blue).is_none().then_some(Event::Landed),
    }
}
