//! The records that `records.jsonl` has no kind for. They have a file of their own, because
//! version 1.0 takes a record that it does not know for damage.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

use super::records::{SavedRun, Timing};
use crate::common::settings::Speed;
use crate::common::storage::save_file::Save;
use crate::common::utc::Date;
use crate::maze::rules::run::Grade;

/// How the journal names the runs that are built in. A pack's name is its whole path.
pub const CAMPAIGN: &str = "campaign";
pub const CLASSIC: &str = "classic";
pub const ENDLESS: &str = "endless";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    pub last_played: Option<String>,
    pub series: BTreeMap<String, SeriesRecord>,
    pub days: BTreeMap<Date, Day>,
    #[serde(default)]
    pub best_runs: BTreeMap<String, BestRun>,
    /// The fingerprints of the stages whose stories have been read.
    #[serde(default)]
    pub stories_read: BTreeSet<String>,
}

/// Of CLASSIC, or of a pack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeriesRecord {
    pub saved: Option<SavedRun>,
    pub trail: Option<Trail>,
    /// The furthest round reached without a cheat, from 0.
    pub furthest: u16,
    /// The edition that it was reached in.
    pub furthest_in: Option<String>,
    pub best: Option<(Grade, Speed)>,
}

/// Which stages a saved run has left behind, so that it can go on in a pack that has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trail {
    pub edition: String,
    /// A fingerprint for each of the run's scores.
    pub behind: Vec<String>,
}

/// The fastest that the campaign, CLASSIC or a pack has been played from end to end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestRun {
    pub edition: String,
    /// The steps that each round took, lost lives included.
    pub splits: Vec<u32>,
    pub speed: Speed,
}

/// One day's Daily. Its first win stands, however often it is played again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Day {
    /// Up to and including the first win.
    pub attempts: u32,
    pub win: Option<DayWin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayWin {
    pub steps: u16,
    pub turns: u32,
    pub par: Option<u32>,
    pub grade: Grade,
}

impl Journal {
    pub fn best_run(&self, name: &str, edition: &str) -> Option<&BestRun> {
        self.best_runs.get(name).filter(|best| best.edition == edition)
    }
}

impl SeriesRecord {
    pub fn furthest_in(&self, edition: &str) -> u16 {
        let is_current = self.furthest_in.as_ref().is_none_or(|reached_in| reached_in == edition);
        if is_current { self.furthest } else { 0 }
    }
}

impl BestRun {
    /// Its time after so many rounds.
    pub fn after(&self, rounds: usize) -> Timing {
        Timing::of_splits(&self.splits[..rounds.min(self.splits.len())], self.speed)
    }

    pub fn total(&self) -> Timing {
        self.after(self.splits.len())
    }
}

impl Save for Journal {
    const FILE: &'static str = "journal.json";
    const VERSION: u32 = 2;

    fn is_possible(&self) -> bool {
        self.series.values().flat_map(|series| &series.saved).all(SavedRun::is_possible)
    }
}
