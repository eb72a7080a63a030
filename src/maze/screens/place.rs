//! Where a screen can send the player. The router builds what stands there.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::arrival::Arrival;
use super::race::Rival;
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::common::text::lang::Text;
use crate::common::utc::Date;
use crate::maze::rules::stage::Stage;
use crate::maze::run::mode::{Mode, puzzles};
use crate::maze::run::progress::Win;
use crate::maze::run::session::Session;
use crate::maze::saves::authored::Opened;
use crate::maze::saves::records::SavedRun;
use crate::maze::saves::replay::Replay;

pub enum Place {
    Title(Option<Bookmark>),
    Stages(Bookmark),
    /// STAGES, open at the pack with this whole path.
    Shelf(PathBuf),
    Arrival(Box<Arrival>),
    /// The calendar, on this day.
    Daily(Date),
    Records,
    Settings,
    MoreGames,
    Chooser(Bookmark),
    Editor(Box<Opened>),
    /// With its heading.
    Playback(Replay, Text),
    /// Finds the solver's line, and plays it back.
    Solution(Arc<Stage>),
    /// A new run.
    Begin(Mode),
    /// Whatever a run has come to: its next round, or its ending.
    Round(Session),
    /// The stage's story if it has one, and otherwise the stage.
    Story(Session, Arc<Stage>),
    Play(Session, Arc<Stage>),
    Summary(Session, Box<Win>),
    /// With a toast over it.
    Announced(String, Box<Place>),
    /// Another game, of which the maze knows no more than this.
    Guest(OpenGuest),
}

pub type OpenGuest = Box<dyn FnOnce(&mut Host) -> Box<dyn Screen>>;

/// Where the player was in a list.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    pub tab: usize,
    pub row: usize,
}

impl Place {
    /// A run of several rounds, new or continued.
    pub fn run(mode: Mode, saved: Option<SavedRun>) -> Place {
        match saved {
            Some(saved) => Place::Round(Session::resumed(mode, saved)),
            None => Place::Begin(mode),
        }
    }

    pub fn race(mode: Mode, stage: Arc<Stage>, against: &Replay) -> Place {
        let mut session = Session::new(mode, 0);
        session.rival = Some(Rc::new(Rival::new(against)));
        Place::Play(session, stage)
    }

    /// A run of one given stage. A puzzle is played as one, wherever it was picked.
    pub fn stage(mode: Mode, stage: Arc<Stage>) -> Place {
        let id = stage.draft.fingerprint();
        let puzzle = puzzles().position(|puzzle| puzzle.draft.fingerprint() == id);
        let mode = puzzle.filter(|_| mode.has_lives()).map_or(mode, Mode::Puzzle);
        Place::Story(Session::new(mode, 0), stage)
    }
}
