//! What the maze keeps in the data folder.
//!
//! Every save locks the folder, reads the file again and adds its own change, so two copies of
//! the game never undo each other's.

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
use std::io;
use std::path::Path;

use crate::common::storage::files;
use crate::common::storage::home::Home;
use crate::common::storage::save_file::SaveFile;
use crate::common::utc::Date;
use crate::maze::rules::faults::RECORDS_BYTES;
use crate::maze::saves::records::{Pigeonhole, SavedRun};
use journal::Journal;
use records::{Record, Records};

const RECORDS: &str = "records.jsonl";

pub struct Saves {
    pub records: Records,
    pub journal: SaveFile<Journal>,
    /// Records that could not be written yet. Each save tries them again.
    unsaved: Records,
}

impl Saves {
    /// Writes nothing, unless the file is damaged.
    pub fn open(home: &mut Home) -> Saves {
        let file =
            home.attempt(|_, folder| files::read_if_there(&folder.join(RECORDS), RECORDS_BYTES));
        let read =
            file.flatten().and_then(|file| home.unless_left_alone(RECORDS, Records::read(&file)));
        let (records, is_damaged) = read.unwrap_or_default();
        let mut saves =
            Saves { records, journal: SaveFile::open(home), unsaved: Records::default() };
        if is_damaged {
            home.attempt(|home, folder| saves.write(home, folder));
        }
        saves
    }

    /// The run that CONTINUE takes up, by its name in the journal.
    pub fn saved_run(&self, name: &str) -> Option<&SavedRun> {
        let saved = match name {
            journal::CAMPAIGN => self.records.saved_run(&Pigeonhole::Campaign),
            journal::ENDLESS => self.records.saved_run(&Pigeonhole::Endless),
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
            if self.records.offer(record.clone()) {
                self.unsaved.offer(record);
            }
        }
        if self.unsaved.all().next().is_some() {
            home.attempt(|home, folder| self.write(home, folder));
        }
    }

    fn write(&mut self, home: &mut Home, folder: &Path) -> io::Result<()> {
        let (_lock, path) = (files::lock(folder)?, folder.join(RECORDS));
        let file = files::read_if_there(&path, RECORDS_BYTES)?;
        let mut merged = self.records.clone();
        if let Some(file) = file {
            let Some((on_disk, is_damaged)) = home.unless_left_alone(RECORDS, Records::read(&file))
            else {
                return Ok(());
            };
            if is_damaged {
                home.back_up(folder, RECORDS, &file)?;
            }
            // Where the latest stands, that is another copy's unless this one has changed it.
            on_disk
                .all()
                .chain(self.unsaved.all())
                .for_each(|record| _ = merged.offer(record.clone()));
        }
        files::replace(&path, merged.to_string().as_bytes())?;
        (self.records, self.unsaved) = (merged, Records::default());
        Ok(())
    }
}
