//! `gravity-maze`, with no command.

use super::game::{self, Places, over_title};
use super::globals::Globals;
use super::output::Exit;
use crate::common::text::lang::Lang;
use crate::maze::rules::run::Run;
use crate::maze::run::mode::{Mode, campaign_rounds};
use crate::maze::run::session::Session;
use crate::maze::screens::place::Place;
use crate::maze::text::notices;

pub fn run(globals: &Globals) -> Exit {
    game::start(globals, |host| title(globals.round, host.lang()))
}

/// `--round` counts as a cheat.
fn title(round: Option<i64>, lang: Lang) -> Places {
    match round {
        None => Ok(vec![Place::Title(None)]),
        Some(round @ 1..) if round <= campaign_rounds().into() => {
            let mut session = Session::new(Mode::Campaign, 0);
            session.run = Run { cheated: true, ..Run::starting_at(round as u16 - 1) };
            over_title(Place::Round(session))
        }
        Some(round) => Err(lang.fill(notices::NO_SUCH_ROUND, &[&round, &campaign_rounds()])),
    }
}
