//! Where a run goes once a round is behind it.

use super::mode::Mode;
use super::session::Session;
use crate::maze::rules::run::{Run, cheat};

pub enum Onward {
    /// The session's next round, or its ending.
    Round(Box<Session>),
    /// Back to whatever started it.
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    GameOver,
    TimeOver,
}

#[derive(Clone, Copy)]
pub struct Defeat {
    pub fate: Fate,
    /// The round that CONTINUE now offers.
    pub second_chance: Option<u16>,
}

/// Goes on from a round that has been cleared or skipped.
pub fn move_on(mut session: Session) -> Onward {
    session.pack_has_changed = false;
    match session.mode {
        Mode::Tutorial if session.is_finished() => {
            let campaign = Session::new(Mode::Campaign, 0);
            Onward::Round(Box::new(Session { skips_story: session.skips_story, ..campaign }))
        }
        // The calendar lies beneath, and shows the result.
        Mode::Daily(_) if !session.run.cheated => Onward::Leave,
        Mode::Picked | Mode::Shared | Mode::Practice | Mode::PlayTest => Onward::Leave,
        _ => Onward::Round(Box::new(session)),
    }
}

/// The cheat key on a board. It leads straight to the next one, so that it shows every maze.
pub fn skip_round(mut session: Session) -> Onward {
    cheat(&mut session.run);
    move_on(session.without_story())
}

/// A fresh start at this round, with nothing kept but the mazes and the rival.
pub fn start_over(session: &Session, round: u16) -> Session {
    let fresh = Session::new(session.mode.clone(), session.seed).without_story();
    Session { run: Run::starting_at(round), rival: session.rival.clone(), ..fresh }
}

/// The round that "Try again" keeps, for grade D. Any other defeat starts over.
pub fn round_kept(session: &Session) -> Option<u16> {
    Some(session.run.round).filter(|&round| round > 0 && session.mode.has_splits())
}

/// After GAME OVER or TIME OVER.
pub fn try_again(session: &Session) -> Session {
    match round_kept(session) {
        Some(round) => {
            Session { run: session.run.continued_at(round), ..session.clone().without_story() }
        }
        None => start_over(session, 0),
    }
}
