//! All disk access: the data folder and what is kept in it.
//!
//! Every save locks the folder, reads the file again and adds its own change, so two copies of
//! the game never undo each other's.

pub mod authored;
pub mod open;
pub mod records;
pub mod replay;
mod replays;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, io};

use crate::common::fault::Problem;
use crate::common::files;
use crate::common::settings::Settings;
use crate::common::settings::file::{SETTINGS_BYTES, SettingsFile};
use crate::maze::rules::faults;
use crate::maze::saves::records::{Record, Records};

const RECORDS: &str = "records.jsonl";
const SETTINGS: &str = "settings.txt";
const MOST_WARNINGS: usize = 3;

/// Something about their data that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave { place: PathBuf, why: String },
    Damaged { file: &'static str, kept_as: PathBuf },
    LeftAlone { file: &'static str, problem: Problem },
    Warning { file: &'static str, problem: Problem },
}

pub struct Store {
    /// As they stand for this sitting, flags included.
    pub settings: Settings,
    pub records: Records,
    pub notices: Vec<Notice>,
    home: Option<PathBuf>,
    /// Records that could not be written yet. Each save tries them again.
    unsaved: Records,
    has_said_cannot_save: bool,
    left_alone: Vec<&'static str>,
}

/// `GRAVITY_MAZE_HOME`, or else the system's folder for a program's data.
pub fn usual_home() -> Option<PathBuf> {
    let chosen = env::var_os("GRAVITY_MAZE_HOME").filter(|home| !home.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("gravity-maze")))
}

impl Store {
    /// Writes nothing, unless a file is damaged.
    pub fn open(home: Option<PathBuf>) -> Store {
        let mut store = Store {
            settings: Settings::default(),
            records: Records::default(),
            notices: Vec::new(),
            home,
            unsaved: Records::default(),
            has_said_cannot_save: false,
            left_alone: Vec::new(),
        };
        store.attempt(Store::load_settings);
        store.attempt(Store::load_records);
        store
    }

    pub fn home(&self) -> Option<&Path> {
        self.home.as_deref()
    }

    /// Keeps those that beat what is held, and has them on disk before it returns.
    pub fn keep(&mut self, records: impl IntoIterator<Item = Record>) {
        for record in records {
            if self.records.offer(record.clone()) {
                self.unsaved.offer(record);
            }
        }
        if self.unsaved.all().next().is_some() {
            self.attempt(Store::save_records);
        }
    }

    /// Saves this change alone, so a flag never finds its way into the file.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.attempt(|store, home| store.save_settings(home, change));
    }

    /// The game plays on whatever the disk does, and says so the first time.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Store, &Path) -> io::Result<T>) -> Option<T> {
        let home = self.home.clone();
        let no_home = || io::Error::new(io::ErrorKind::NotFound, "GRAVITY_MAZE_HOME");
        let done = home.as_deref().ok_or_else(no_home).and_then(|home| work(self, home));
        if let Err(error) = &done
            && !std::mem::replace(&mut self.has_said_cannot_save, true)
        {
            let (place, why) = (home.unwrap_or_default(), error.to_string());
            self.notices.push(Notice::CannotSave { place, why });
        }
        done.ok()
    }

    /// What was read, unless the file is one that this version must not touch.
    fn unless_left_alone<T>(&mut self, file: &'static str, read: Result<T, Problem>) -> Option<T> {
        if let Err(problem) = &read
            && !self.left_alone.contains(&file)
        {
            self.left_alone.push(file);
            self.notices.push(Notice::LeftAlone { file, problem: problem.clone() });
        }
        read.ok()
    }

    fn keep_aside(&mut self, home: &Path, file: &'static str, content: &[u8]) -> io::Result<()> {
        let kept_as = files::keep_aside(&home.join(file), "damaged", content)?;
        self.notices.push(Notice::Damaged { file, kept_as });
        Ok(())
    }

    fn load_records(&mut self, home: &Path) -> io::Result<()> {
        let file = files::read_if_there(&home.join(RECORDS), faults::RECORDS_BYTES)?;
        let read = file.and_then(|file| self.unless_left_alone(RECORDS, Records::read(&file)));
        let (records, is_damaged) = read.unwrap_or_default();
        self.records = records;
        if is_damaged { self.save_records(home) } else { Ok(()) }
    }

    fn save_records(&mut self, home: &Path) -> io::Result<()> {
        let (_lock, path) = (files::lock(home)?, home.join(RECORDS));
        let file = files::read_if_there(&path, faults::RECORDS_BYTES)?;
        let mut merged = self.records.clone();
        if let Some(file) = file {
            let Some((on_disk, is_damaged)) = self.unless_left_alone(RECORDS, Records::read(&file))
            else {
                return Ok(());
            };
            if is_damaged {
                self.keep_aside(home, RECORDS, &file)?;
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

    fn load_settings(&mut self, home: &Path) -> io::Result<()> {
        let file = files::read_if_there(&home.join(SETTINGS), SETTINGS_BYTES)?;
        let read = self
            .unless_left_alone(SETTINGS, SettingsFile::read(&file.unwrap_or_default()))
            .unwrap_or_default();
        self.settings = read.settings;
        if read.is_damaged {
            return self.save_settings(home, |_| ());
        }
        let warning = |problem| Notice::Warning { file: SETTINGS, problem };
        self.notices.extend(read.warnings.into_iter().take(MOST_WARNINGS).map(warning));
        Ok(())
    }

    fn save_settings(&mut self, home: &Path, change: impl Fn(&mut Settings)) -> io::Result<()> {
        let (_lock, path) = (files::lock(home)?, home.join(SETTINGS));
        let file = files::read_if_there(&path, SETTINGS_BYTES)?.unwrap_or_default();
        let Some(read) = self.unless_left_alone(SETTINGS, SettingsFile::read(&file)) else {
            return Ok(());
        };
        if read.is_damaged {
            self.keep_aside(home, SETTINGS, &file)?;
        }
        let mut settings = read.settings.clone();
        change(&mut settings);
        files::replace(&path, read.with(&settings).as_bytes())
    }
}
