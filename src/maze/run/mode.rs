//! The ways to play the maze.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::series::Series;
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
    Practice,
    /// Practice, from the editor.
    PlayTest,
}

/// The first has what round 1 needs, and the second the rest.
const TUTORIAL: [&str; 2] = ["first-steps", "tutorial"];

pub fn campaign_rounds() -> u16 {
    catalog::shelf("campaign").count() as u16
}

pub fn tutorial() -> impl Iterator<Item = &'static BuiltIn> {
    TUTORIAL.into_iter().filter_map(catalog::find)
}

impl Mode {
    pub fn classic(lang: Lang) -> Mode {
        let stages = catalog::shelf("classic").map(|built_in| built_in.stage().draft).collect();
        let name = lang.say(menus::CLASSIC).into();
        Mode::Series(Rc::new(Series::new(journal::CLASSIC.into(), name, stages)))
    }

    /// `path` is the pack's whole path.
    pub fn pack(path: &Path, stages: Vec<Draft>) -> Mode {
        let (id, name) = (path.to_string_lossy().into(), pack::name(path));
        Mode::Series(Rc::new(Series::new(id, name, stages)))
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Mode::Practice | Mode::PlayTest)
    }

    pub fn has_lives(&self) -> bool {
        *self != Mode::Tutorial && !self.is_practice()
    }

    /// Whether its rounds share their lives, so that none can be started over for free.
    pub fn is_run(&self) -> bool {
        self.saved_as().is_some()
    }

    /// The campaign, CLASSIC and packs, which have a best total time. Only they name the cheat.
    pub fn has_splits(&self) -> bool {
        matches!(self, Mode::Campaign | Mode::Series(_))
    }

    /// A best time and a furthest round hold for one edition of a pack.
    pub fn edition(&self) -> &str {
        if let Mode::Series(series) = self { &series.edition } else { "" }
    }

    /// Endless has no last round.
    pub fn rounds(&self) -> Option<u16> {
        match self {
            Mode::Tutorial => Some(TUTORIAL.len() as u16),
            Mode::Campaign => Some(campaign_rounds()),
            Mode::Series(series) => Some(series.stages.len() as u16),
            Mode::Endless => None,
            _ => Some(1),
        }
    }

    /// The stage for a round of a run, unless it has to be generated.
    pub fn stage(&self, round: u16) -> Option<Arc<Stage>> {
        let built = |found: &BuiltIn| Arc::new(found.stage());
        match self {
            Mode::Tutorial => catalog::find(TUTORIAL.get(usize::from(round))?).map(built),
            Mode::Campaign => catalog::shelf("campaign").nth(round.into()).map(built),
            Mode::Series(series) => {
                Stage::build(series.stages.get(usize::from(round))?.clone()).ok().map(Arc::new)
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
