//! The data folder, and what the player must be told about it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io, mem};

use super::files;
use crate::common::text::fault::Problem;

/// Something about their data that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave { place: PathBuf, why: String },
    Damaged { file: &'static str, kept_as: PathBuf, rescued: Rescued },
    LeftAlone { file: &'static str, problem: Problem },
    NoRecovery { why: String },
    UnreadRecovery { is_later: bool, kept_as: PathBuf },
    Warning { file: &'static str, problem: Problem },
}

/// What takes a damaged file's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rescued {
    Nothing,
    WhatCouldBeRead,
    /// The damage came while the game was open.
    WhatThisWindowHolds,
}

#[derive(Default)]
pub struct Home {
    pub notices: Vec<Notice>,
    folder: Option<PathBuf>,
    has_said_cannot_save: bool,
    left_alone: Vec<&'static str>,
    /// Saves that would replace another window's progress, and wait for the player's answer.
    held_back: Vec<HeldBack>,
}

struct HeldBack {
    file: &'static str,
    save: Box<dyn FnOnce(&mut Home)>,
}

/// `GRAVITY_MAZE_HOME`, or else the system's folder for a program's data.
pub fn usual_folder() -> Option<PathBuf> {
    let chosen = env::var_os("GRAVITY_MAZE_HOME").filter(|home| !home.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("gravity-maze")))
}

impl Home {
    pub fn new(folder: Option<PathBuf>) -> Home {
        Home { folder, ..Home::default() }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The `.txt` files in one of its folders, in name order.
    pub fn text_files(&self, folder: &str) -> Vec<PathBuf> {
        self.folder().map_or(Vec::new(), |home| files::text_files(&home.join(folder)))
    }

    /// Works in the folder. The game plays on whatever the disk does, and says so the first time.
    pub fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Home, &Path) -> io::Result<T>,
    ) -> Option<T> {
        let folder = self.folder.clone();
        let no_folder = || io::Error::new(io::ErrorKind::NotFound, "GRAVITY_MAZE_HOME");
        let done = folder.as_deref().ok_or_else(no_folder).and_then(|folder| work(self, folder));
        if let Err(error) = &done
            && !mem::replace(&mut self.has_said_cannot_save, true)
        {
            let (place, why) = (folder.unwrap_or_default(), error.to_string());
            self.notices.push(Notice::CannotSave { place, why });
        }
        done.ok()
    }

    /// What was read, unless the file is one that this version must not touch.
    pub fn unless_left_alone<T>(
        &mut self,
        file: &'static str,
        read: Result<T, Problem>,
    ) -> Option<T> {
        if let Err(problem) = &read
            && !self.left_alone.contains(&file)
        {
            self.left_alone.push(file);
            self.notices.push(Notice::LeftAlone { file, problem: problem.clone() });
        }
        read.ok()
    }

    /// Keeps a copy of a damaged file, which is about to be replaced.
    pub fn back_up(
        &mut self,
        folder: &Path,
        file: &'static str,
        content: &[u8],
        rescued: Rescued,
    ) -> io::Result<()> {
        let kept_as = files::back_up(&folder.join(file), "damaged", content)?;
        self.notices.push(Notice::Damaged { file, kept_as, rescued });
        Ok(())
    }

    /// Holds back a `save` that would replace progress which this window has not seen.
    pub fn ask_before_replacing(
        &mut self,
        file: &'static str,
        save: impl FnOnce(&mut Home) + 'static,
    ) {
        self.held_back.push(HeldBack { file, save: Box::new(save) });
    }

    /// The file about which the player must say which window's progress stands.
    pub fn asking_about(&self) -> Option<&'static str> {
        self.held_back.first().map(|held| held.file)
    }

    #[cfg(test)]
    pub fn is_asking(&self) -> bool {
        self.asking_about().is_some()
    }

    /// If this window's progress is to stand, the other's is first copied to `NAME.other-1`.
    pub fn answer(&mut self, keeps_own: bool) {
        let held_back = mem::take(&mut self.held_back);
        let names = BTreeSet::from_iter(held_back.iter().map(|held| held.file));
        let copy_aside = |_: &mut Home, folder: &Path| {
            let mut paths = names.iter().map(|name| folder.join(name)).filter(|path| path.exists());
            paths.try_for_each(|path| files::back_up(&path, "other", &fs::read(&path)?).map(drop))
        };
        if keeps_own && self.attempt(copy_aside).is_some() {
            held_back.into_iter().for_each(|held| (held.save)(self));
        }
    }
}
