//! The ways to play the maze.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use crate::common::text::lang::Lang;
use crate::common::utc::Date;
use crate::maze::catalog::{self, BuiltIn};
use crate::maze::rules::draft::Draft;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::{journal, pack};
use crate::maze::text::menus;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Tutorial,
    Campaign,
    /// CLASSIC, or a pack.
    Series(Rc<Series>),
    Endless,
    Daily(Date),
    /// One stage, from the command line.
    Single,
    /// One stage, from the STAGES menu.
    Picked,
    /// One stage that was pasted, or is raced on.
    Shared,
    /// With its place on its shelf.
    Puzzle(usize),
    Practice,
    /// Practice, from the editor.
    PlayTest,
}

/// Stages that are played in order, on three lives, for a grade.
#[derive(Debug)]
pub struct Series {
    /// In the journal.
    pub id: String,
    pub name: String,
    /// Each is built when its round comes, since a pack may hold thousands.
    pub stages: Vec<Draft>,
}

impl PartialEq for Series {
    fn eq(&self, other: &Series) -> bool {
        self.id == other.id
    }
}

impl Eq for Series {}

pub fn campaign_rounds() -> u16 {
    catalog::shelf("campaign").count() as u16
}

pub fn puzzles() -> impl Iterator<Item = Stage> {
    catalog::shelf("puzzles").map(BuiltIn::stage)
}

impl Mode {
    pub fn classic(lang: Lang) -> Mode {
        let stages = catalog::shelf("classic").map(|built_in| built_in.stage().draft).collect();
        Mode::Series(Rc::new(Series {
            id: journal::CLASSIC.into(),
            name: lang.say(menus::CLASSIC).into(),
            stages,
        }))
    }

    /// `path` is the pack's whole path.
    pub fn pack(path: &Path, stages: Vec<Draft>) -> Mode {
        let (id, name) = (path.to_string_lossy().into(), pack::name(path));
        Mode::Series(Rc::new(Series { id, name, stages }))
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Mode::Practice | Mode::PlayTest)
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self, Mode::Puzzle(_))
    }

    pub fn has_lives(&self) -> bool {
        *self != Mode::Tutorial && !self.is_practice() && !self.is_puzzle()
    }

    /// Endless has no last round.
    pub fn rounds(&self) -> Option<u16> {
        match self {
            Mode::Campaign => Some(campaign_rounds()),
            Mode::Series(series) => Some(series.stages.len() as u16),
            Mode::Endless => None,
            _ => Some(1),
        }
    }

    /// The stage for a round of a run, unless it has to be generated.
    pub fn stage(&self, round: u16) -> Option<Arc<Stage>> {
        let from_shelf =
            |shelf| catalog::shelf(shelf).nth(round.into()).map(|found| Arc::new(found.stage()));
        match self {
            Mode::Tutorial => from_shelf("tutorial"),
            Mode::Campaign => from_shelf("campaign"),
            Mode::Series(series) => {
                Stage::build(series.stages.get(usize::from(round))?.clone()).ok().map(Arc::new)
            }
            &Mode::Puzzle(number) => {
                catalog::shelf("puzzles").nth(number).map(|found| Arc::new(found.stage()))
            }
            _ => None,
        }
    }

    /// What its saved run is kept under, if it can be continued.
    pub fn saved_as(&self) -> Option<&str> {
        match self {
            Mode::Campaign => Some(journal::CAMPAIGN),
            Mode::Endless => Some(journal::ENDLESS),
            Mode::Series(series) => Some(&series.id),
            _ => None,
        }
    }
}
