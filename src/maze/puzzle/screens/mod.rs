//! The puzzles' screens: the book, a puzzle in play, and its patient once it is solved.

mod book;
mod making;
mod play;
mod solved;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::book::{BOOK, Puzzle, number, place_of};
use super::text;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen};
use crate::common::text::lang::Lang;
use crate::common::utc::Date;
use crate::maze::rules::stage::Stage;
use crate::maze::run::flow::skip_round;
use crate::maze::run::mode::Mode;
use crate::maze::run::progress::save_run;
use crate::maze::run::session::Session;
use crate::maze::saves::Saves;
use crate::maze::screens::place::Place;

pub enum Page {
    Book,
    /// The day's puzzle, which has first to be made.
    Daily(Date),
    Play(Source, Arc<Stage>),
    Solved(Box<solved::Solved>),
}

/// What a puzzle is played as part of.
#[derive(Clone)]
pub enum Source {
    /// With its place there.
    Book(usize),
    Daily(Date),
    /// A pack, a race, a play-test or a stage of the player's own.
    Run(Box<Session>),
}

impl From<Page> for Place {
    fn from(page: Page) -> Place {
        Place::Puzzles(page)
    }
}

/// Whether the stage is played as a puzzle. One of the book's is, even in a file from before there
/// was a `kind` line, unless its author is trying it out as a maze.
pub fn is_puzzle(session: &Session, stage: &Stage) -> bool {
    stage.is_puzzle() || (session.mode != Mode::PlayTest && place_of(stage).is_some())
}

impl Page {
    fn in_book(place: usize) -> Page {
        Page::Play(Source::Book(place), Arc::clone(&BOOK.puzzles[place].stage))
    }

    /// One of the book's that is picked by itself leads on through the book.
    pub fn in_run(session: Session, stage: Arc<Stage>) -> Page {
        let is_alone =
            matches!(session.mode, Mode::Single | Mode::Picked) && session.rival.is_none();
        match place_of(&stage) {
            Some(place) if is_alone => Page::in_book(place),
            Some(place) if !stage.is_puzzle() => {
                Page::Play(Source::Run(Box::new(session)), Arc::clone(&BOOK.puzzles[place].stage))
            }
            _ => Page::Play(Source::Run(Box::new(session)), stage),
        }
    }

    pub fn open(self, saves: &mut Saves, host: &mut Host) -> Box<dyn Screen<Place>> {
        let records = &saves.records;
        match self {
            Page::Book => Box::new(book::Contents::new(records, &mut host.home)),
            Page::Daily(date) => Box::new(making::Making::new(date)),
            Page::Play(source, stage) => {
                Box::new(play::Play::new(source, stage, records, &mut host.home))
            }
            Page::Solved(mut solved) => {
                if let Source::Run(session) = &mut solved.source
                    && session.mode.is_run()
                {
                    save_run(session, saves, &mut host.home);
                }
                solved
            }
        }
    }
}

impl Source {
    fn heading(&self, lang: Lang) -> String {
        match self {
            &Source::Book(place) => lang.fill(text::IN_BOOK, &[&number(place)]),
            Source::Daily(date) => lang.fill(text::OF_DAY, &[date]),
            Source::Run(session) if session.mode.is_run() || session.mode == Mode::PlayTest => {
                session.heading(lang)
            }
            Source::Run(_) => lang.say(text::PUZZLE).into(),
        }
    }

    fn session(&self) -> Option<&Session> {
        if let Source::Run(session) = self { Some(session) } else { None }
    }

    /// An author's trial starts afresh each time, and leaves nothing behind.
    fn is_play_test(&self) -> bool {
        self.session().is_some_and(|session| session.mode == Mode::PlayTest)
    }

    /// The cheat key.
    fn skip(&self) -> Next<Place> {
        match self {
            &Source::Book(place) if place + 1 < BOOK.puzzles.len() => {
                Next::Become(Page::in_book(place + 1).into())
            }
            Source::Book(_) | Source::Daily(_) => Next::Back,
            Source::Run(session) => skip_round(Session::clone(session)).into(),
        }
    }
}

fn in_book(fingerprint: &str) -> Option<&'static Puzzle> {
    BOOK.find(fingerprint).map(|place| &BOOK.puzzles[place])
}
