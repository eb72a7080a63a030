//! The records that `records.jsonl` has no kind for. They have a file of their own, because
//! version 1.0 takes a record that it does not know for damage.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

use super::records::SavedRun;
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
}

/// Of CLASSIC, or of a pack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeriesRecord {
    pub saved: Option<SavedRun>,
    /// The furthest round reached without a cheat, from 0.
    pub furthest: u16,
    pub best: Option<(Grade, Speed)>,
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
    pub fn of_pack(&self, path: &Path) -> Option<&SeriesRecord> {
        self.series.get(path.to_string_lossy().as_ref())
    }

    /// The honest run to continue, if it has got anywhere and the pack has not shrunk past it since.
    pub fn run_in_pack(&self, path: &Path, rounds: usize) -> Option<&SavedRun> {
        let saved = self.of_pack(path)?.saved.as_ref();
        saved.filter(|saved| !saved.run.cheated && (1..rounds).contains(&saved.run.round.into()))
    }
}

impl Save for Journal {
    const FILE: &'static str = "journal.json";
    const VERSION: u32 = 1;

    fn is_possible(&self) -> bool {
        self.series.values().flat_map(|series| &series.saved).all(SavedRun::is_possible)
    }
}
