//! Where a screen can send the player. The router builds what stands there.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::arrival::Arrival;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen};
use crate::common::text::lang::Text;
use crate::common::utc::Date;
use crate::maze::puzzle::screens::Page;
use crate::maze::rules::header::Kind;
use crate::maze::rules::stage::Stage;
use crate::maze::run::flow::Onward;
use crate::maze::run::mode::Mode;
use crate::maze::run::progress::Win;
use crate::maze::run::race::Rival;
use crate::maze::run::session::Session;
use crate::maze::saves::authored::Opened;
use crate::maze::saves::replay::Replay;

pub enum Place {
    /// With the row that it was left by.
    Title(Option<TitleItem>),
    Stages(Bookmark),
    /// STAGES, open at the pack with this whole path.
    Shelf(PathBuf),
    Arrival(Box<Arrival>),
    /// The calendar, on this day.
    Daily(Kind, Date),
    Puzzles(Page),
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
    /// The saved run.
    Continue(Mode),
    /// Whatever a run has come to: its next round, or its ending.
    Round(Session),
    /// The stage's story if it has one, and otherwise the stage.
    Story(Session, Arc<Stage>),
    /// The stage, once its story has been read or skipped.
    AfterStory(Session, Arc<Stage>),
    Play(Session, Arc<Stage>),
    Summary(Session, Box<Win>),
    /// With a toast over it.
    Announced(String, Box<Place>),
    /// Another game, of which the maze knows no more than this.
    Guest(OpenGuest),
}

pub type OpenGuest = Box<dyn FnOnce(&mut Host) -> Box<dyn Screen>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TitleItem {
    Continue,
    Tutorial,
    Start,
    Classic,
    Puzzles,
    MoreGames,
    Extras,
    End,
    Stages,
    Endless,
    Daily,
    Records,
    Editor,
    Settings,
}

/// Where the player was in a list.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    pub tab: usize,
    pub row: usize,
}

impl From<Onward> for Next<Place> {
    fn from(onward: Onward) -> Next<Place> {
        match onward {
            Onward::Round(session) => Next::Become(Place::Round(*session)),
            Onward::Leave => Next::Back,
        }
    }
}

impl Place {
    /// Whether it shows what is saved, and so must first take in what other windows have saved.
    pub fn lists_saves(&self) -> bool {
        use Place::*;
        matches!(self, Title(_) | Stages(_) | Shelf(_) | Daily(..) | Puzzles(Page::Book) | Records)
    }

    pub fn race(mode: Mode, stage: Arc<Stage>, against: &Replay) -> Place {
        let mut session = Session::new(mode, 0);
        session.rival = Some(Rc::new(Rival::new(against)));
        Place::Play(session, stage)
    }

    /// A run of one given stage.
    pub fn stage(mode: Mode, stage: Arc<Stage>) -> Place {
        Place::Story(Session::new(mode, 0), stage)
    }
}
