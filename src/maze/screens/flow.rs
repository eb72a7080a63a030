//! The order of a run's screens: opening, story, round, summary, and so on to an ending.

use std::sync::Arc;

use super::banner::Ending;
use super::context::Context;
use super::play::Play;
use super::session::{Mode, Session};
use super::story::{Building, Story};
use super::{Next, Screen};
use crate::maze::catalog::{self, BuiltIn};
use crate::maze::rules::run::{Run, cheat};
use crate::maze::rules::stage::Stage;

/// The first screen of a new run.
pub fn begin(mut session: Session, context: &mut Context) -> Screen {
    if session.mode != Mode::Campaign {
        return open_round(session, context);
    }
    session.save(context);
    Screen::Story(Story::opening(session, context))
}

/// `--round`, which counts as a cheat.
pub fn begin_at(round: u16, context: &mut Context) -> Screen {
    let mut session = Session::new(Mode::Campaign, context);
    session.run = Run { cheated: true, ..Run::starting_at(round) };
    open_round(session, context)
}

/// A run of one given stage.
pub fn begin_stage(mode: Mode, stage: Arc<Stage>, context: &mut Context) -> Screen {
    open_stage(Session::new(mode, context), stage, context)
}

/// The first screen of the round that the run has come to.
pub fn open_round(mut session: Session, context: &mut Context) -> Screen {
    session.save(context);
    if session.mode.is_generated() {
        return Screen::Building(Building::new(session));
    }
    let shelf = if session.mode == Mode::Tutorial { "tutorial" } else { "campaign" };
    match catalog::shelf(shelf).nth(session.run.round.into()).map(BuiltIn::stage) {
        Some(stage) => open_stage(session, Arc::new(stage), context),
        None => Screen::Ending(Ending::cleared(session)),
    }
}

/// The stage's story if it has one, and otherwise the stage.
pub fn open_stage(session: Session, stage: Arc<Stage>, context: &mut Context) -> Screen {
    if session.mode.is_practice() || context.story(stage.header()).is_empty() {
        return play(session, stage, context);
    }
    Screen::Story(Story::of_stage(session, stage, context))
}

pub fn play(session: Session, stage: Arc<Stage>, context: &Context) -> Screen {
    Screen::Play(Box::new(Play::new(session, stage, context)))
}

/// Goes on from a round that has been cleared or skipped.
pub fn move_on(mut session: Session, context: &mut Context) -> Next {
    Next::Become(match session.mode {
        Mode::Tutorial => begin(Session::new(Mode::Campaign, context), context),
        Mode::Picked | Mode::Practice | Mode::PlayTest => return Next::Back,
        _ if session.is_finished() => {
            session.save(context);
            Screen::Ending(Ending::cleared(session))
        }
        _ => open_round(session, context),
    })
}

/// The cheat key.
pub fn skip_round(mut session: Session, context: &mut Context) -> Next {
    if !session.is_finished() {
        cheat(&mut session.run);
    }
    move_on(session, context)
}
