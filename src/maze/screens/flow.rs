//! Where a run goes once a round is behind it.

use super::place::Place;
use crate::common::console::key::Key;
use crate::common::screen::Next;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Lang;
use crate::maze::catalog;
use crate::maze::rules::run::cheat;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::text::phrases::stage_name;
use crate::maze::text::{rounds, sharing};

/// Goes on from a round that has been cleared or skipped.
pub fn move_on(session: Session) -> Next<Place> {
    match (&session.mode, session.next_puzzle) {
        (Mode::Tutorial, _) => Next::Become(Place::Begin(Mode::Campaign)),
        (Mode::Puzzle(_), Some(next)) => Next::Become(Place::Begin(Mode::Puzzle(next))),
        // The calendar lies beneath, and shows the result.
        (Mode::Daily(_) | Mode::Puzzle(_), _) if !session.run.cheated => Next::Back,
        (Mode::Picked | Mode::Shared | Mode::Practice | Mode::PlayTest, _) => Next::Back,
        _ => Next::Become(Place::Round(session)),
    }
}

/// The cheat key, on any screen of a run.
pub fn skip_round(mut session: Session) -> Next<Place> {
    if !session.is_finished() {
        cheat(&mut session.run);
        if let Mode::Puzzle(number) = session.mode {
            session.next_puzzle =
                Some(number + 1).filter(|&next| next < catalog::shelf("puzzles").count());
        }
    }
    move_on(session)
}

/// A key on the summary of a round.
pub fn after_summary(session: &Session, key: Key) -> Next<Place> {
    match key.struck() {
        CHEAT => skip_round(session.clone()),
        Key::Esc if session.mode.is_puzzle() => Next::Back,
        Key::Enter | Key::Esc | Key::Char(' ') => move_on(session.clone()),
        _ => Next::Stay,
    }
}

/// What those keys are said to do.
pub fn summary_keys(session: &Session, lang: Lang) -> String {
    match session.next_puzzle.and_then(|next| Mode::Puzzle(next).stage(0)) {
        Some(next) => lang.fill(rounds::NEXT_PUZZLE, &[&stage_name(lang, next.header())]),
        None if session.mode.is_puzzle() => lang.say(rounds::NO_PUZZLE_LEFT).into(),
        None if session.rival.is_some() => lang.say(sharing::AFTER_RACE).into(),
        None if session.is_finished() => lang.say(sharing::AFTER_WIN).into(),
        None => lang.say(rounds::GO_ON_OR_CHEAT).into(),
    }
}
