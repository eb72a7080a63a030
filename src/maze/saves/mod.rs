//! What the maze keeps in the data folder.
//!
//! Every save locks the folder, reads the file again and adds its own change, so two copies of
//! the game never undo each other's. A run that another has saved is replaced only after asking.

pub mod authored;
pub mod journal;
pub mod open;
pub mod pack;
pub mod parcel;
pub mod records;
pub mod replay;
pub mod replays;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;
use std::{io, mem};

use crate::common::storage::files;
use crate::common::storage::home::{Home, Rescued};
use crate::common::storage::save_file::SaveFile;
use crate::common::utc::Date;
use crate::maze::rules::faults::RECORDS_BYTES;
use crate::maze::saves::records::{SavedRun, Slot};
use journal::Journal;
use records::{Record, Records};

const RECORDS: &str = "records.jsonl";
const RUNS: [Slot; 2] = [Slot::Campaign, Slot::Endless];

#[derive(Clone)]
pub struct Saves {
    pub records: Records,
    pub journal: SaveFile<Journal>,
    /// The fingerprints of the stages whose stories this window has shown.
    pub stories_shown: BTreeSet<String>,
    /// Records that could not be written yet. Each save tries them again.
    unsaved: Records,
    /// Holds the runs that the player was last shown, or that this window has saved since.
    seen: Records,
}

impl Saves {
    /// Writes nothing, unless the file is damaged.
    pub fn open(home: &mut Home) -> Saves {
        let [records, unsaved, seen] = Default::default();
        let mut saves = Saves {
            records,
            unsaved,
            seen,
            stories_shown: BTreeSet::new(),
            journal: SaveFile::open(home),
        };
        saves.refresh(home);
        saves
    }

    /// Takes in what other windows have saved, and counts it as seen. It is for a menu that is
    /// about to show it, and never for the middle of a run.
    pub fn refresh(&mut self, home: &mut Home) {
        let file =
            home.attempt(|_, folder| files::read_if_there(&folder.join(RECORDS), RECORDS_BYTES));
        let read =
            file.flatten().and_then(|file| home.unless_left_alone(RECORDS, Records::read(&file)));
        if let Some((on_disk, is_damaged)) = read {
            self.take_in(&on_disk);
            // A run of this window's that is still unsaved hides the other's.
            let is_shown = |record: &&Record| {
                !RUNS
                    .iter()
                    .any(|run| on_disk.get(run) == Some(record) && self.unsaved.get(run).is_some())
            };
            on_disk.all().filter(is_shown).for_each(|record| _ = self.seen.offer(record.clone()));
            if is_damaged {
                home.attempt(|home, folder| self.write(home, folder));
            }
        }
        self.journal.refresh(home);
    }

    /// Whether all that this window was asked to save is on disk.
    pub fn is_saved(&self) -> bool {
        self.unsaved.all().next().is_none() && self.journal.is_saved()
    }

    /// The run that CONTINUE takes up, by its name in the journal.
    pub fn saved_run(&self, name: &str) -> Option<&SavedRun> {
        let saved = match name {
            journal::CAMPAIGN => self.records.saved_run(&Slot::Campaign),
            journal::ENDLESS => self.records.saved_run(&Slot::Endless),
            _ => self.journal.series.get(name)?.saved.as_ref(),
        };
        // Round 1 for grade D is worse than a new run.
        saved.filter(|saved| saved.run.round > 0 || !saved.run.continued)
    }

    /// The days whose Daily has been cleared. Version 1.0 left only a time.
    pub fn days_won(&self) -> BTreeSet<Date> {
        let timed = self.records.all().filter_map(|record| match record {
            Record::Daily { date, .. } => date.parse().ok(),
            _ => None,
        });
        self.journal
            .days
            .iter()
            .filter_map(|(&date, day)| day.win.map(|_| date))
            .chain(timed)
            .collect()
    }

    /// Keeps those that beat what is held, and has them on disk before it returns.
    pub fn keep(&mut self, home: &mut Home, records: impl IntoIterator<Item = Record>) {
        for record in records {
            let has_not_moved = RUNS
                .iter()
                .any(|run| self.seen.get(run) == Some(&record) && self.unsaved.get(run).is_none());
            if !has_not_moved && self.records.offer(record.clone()) {
                self.unsaved.offer(record);
            }
        }
        if self.unsaved.all().next().is_some() {
            home.attempt(|home, folder| self.write(home, folder));
        }
    }

    /// Where the latest stands, that is another window's unless this one has changed it.
    fn take_in(&mut self, on_disk: &Records) {
        let records = on_disk.all().chain(self.unsaved.all());
        records.for_each(|record| _ = self.records.offer(record.clone()));
    }

    fn write(&mut self, home: &mut Home, folder: &Path) -> io::Result<()> {
        let (_lock, path) = (files::lock(folder)?, folder.join(RECORDS));
        let mut on_disk = Records::default();
        if let Some(file) = files::read_if_there(&path, RECORDS_BYTES)? {
            let Some((read, is_damaged)) = home.unless_left_alone(RECORDS, Records::read(&file))
            else {
                return Ok(());
            };
            if is_damaged {
                let rescued = match (read.all().next(), self.records.all().next()) {
                    (Some(_), _) => Rescued::WhatCouldBeRead,
                    (None, Some(_)) => Rescued::WhatThisWindowHolds,
                    (None, None) => Rescued::Nothing,
                };
                home.back_up(folder, RECORDS, &file, rescued)?;
            }
            on_disk = read;
        }
        self.take_in(&on_disk);

        let (mut written, mut held_back) = (self.records.clone(), Vec::new());
        for run in &RUNS {
            if let (Some(ours), Some(theirs)) = (self.unsaved.get(run), on_disk.get(run))
                && ours != theirs
                && on_disk.saved_run(run) != self.seen.saved_run(run)
            {
                written.offer(theirs.clone());
                held_back.push(ours.clone());
            }
        }
        files::replace(&path, written.to_string().as_bytes())?;
        mem::take(&mut self.unsaved).all().for_each(|record| _ = self.seen.offer(record.clone()));
        if !held_back.is_empty() {
            home.ask_before_replacing(RECORDS, |home| Saves::open(home).keep(home, held_back));
        }
        Ok(())
    }
}
