//! Where a run goes once a round is behind it.

use super::mode::Mode;
use super::place::Place;
use super::session::Session;
use crate::common::screen::Next;
use crate::maze::rules::run::cheat;

/// Goes on from a round that has been cleared or skipped.
pub fn move_on(session: Session) -> Next<Place> {
    match session.mode {
        Mode::Tutorial => Next::Become(Place::Begin(Mode::Campaign)),
        Mode::Picked | Mode::Practice | Mode::PlayTest => Next::Back,
        Mode::Campaign | Mode::Endless | Mode::Daily(_) | Mode::Single => {
            Next::Become(Place::Round(session))
        }
    }
}

/// The cheat key, on any screen of a run.
pub fn skip_round(mut session: Session) -> Next<Place> {
    if !session.is_finished() {
        cheat(&mut session.run);
    }
    move_on(session)
}
