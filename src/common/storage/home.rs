//! The data folder, and what the player must be told about it.

use std::path::{Path, PathBuf};
use std::{env, io, mem};

use super::files;
use crate::common::text::fault::Problem;

/// Something about their data that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave { place: PathBuf, why: String },
    Damaged { file: &'static str, kept_as: PathBuf },
    LeftAlone { file: &'static str, problem: Problem },
    NoRecovery { why: String },
    UnreadRecovery { is_later: bool, kept_as: PathBuf },
    Warning { file: &'static str, problem: Problem },
}

pub struct Home {
    pub notices: Vec<Notice>,
    folder: Option<PathBuf>,
    has_said_cannot_save: bool,
    left_alone: Vec<&'static str>,
}

/// `GRAVITY_MAZE_HOME`, or else the system's folder for a program's data.
pub fn usual_folder() -> Option<PathBuf> {
    let chosen = env::var_os("GRAVITY_MAZE_HOME").filter(|home| !home.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("gravity-maze")))
}

impl Home {
    pub fn new(folder: Option<PathBuf>) -> Home {
        Home { notices: Vec::new(), folder, has_said_cannot_save: false, left_alone: Vec::new() }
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

    pub fn back_up(&mut self, folder: &Path, file: &'static str, content: &[u8]) -> io::Result<()> {
        let kept_as = files::back_up(&folder.join(file), "damaged", content)?;
        self.notices.push(Notice::Damaged { file, kept_as });
        Ok(())
    }
}
