//! Whatever was pasted, and keeping it among the player's own files.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::authored::{STAGES, free_place};
use super::replay::Replay;
use crate::common::storage::files;
use crate::common::storage::home::Home;
use crate::common::text::fault::Problem;
use crate::maze::rules::faults::{NO_MAZE, NOT_A_REPLAY};
use crate::maze::rules::header::Header;
use crate::maze::rules::stage::Stage;
use crate::maze::stage_file::import::{Import, foreign, tune};
use crate::maze::stage_file::pack::parts;

#[derive(Clone)]
pub enum Parcel {
    Stage(Arc<Stage>),
    Import(Box<Import>),
    Replay(Replay),
    /// With the first of its stages that can be read.
    Pack {
        text: String,
        stages: usize,
        first: Arc<Stage>,
    },
}

impl Parcel {
    pub fn open(text: &str) -> Result<Parcel, Problem> {
        let file = text.as_bytes();
        match Replay::read(file) {
            Err(problem) if problem.fault == NOT_A_REPLAY => {}
            replay => return replay.map(Parcel::Replay),
        }
        let parts = parts(file)?;
        let read = parts.iter().map(|part| part.read().map(|(stage, _)| Arc::new(stage)));
        let first = read.clone().find(Result::is_ok).or_else(|| read.clone().next());
        match first.unwrap_or(Err(NO_MAZE.at(1, 1))) {
            Ok(stage) if parts.len() == 1 => Ok(Parcel::Stage(stage)),
            Ok(first) => Ok(Parcel::Pack { text: text.into(), stages: parts.len(), first }),
            Err(problem) => Parcel::imported(file).ok_or(problem),
        }
    }

    /// `None` unless the file is a maze from elsewhere.
    pub fn imported(file: &[u8]) -> Option<Parcel> {
        Some(Parcel::Import(Box::new(tune(foreign(file)?, &AtomicBool::new(false)))))
    }

    pub fn stage(&self) -> &Arc<Stage> {
        match self {
            Parcel::Stage(stage) | Parcel::Pack { first: stage, .. } => stage,
            Parcel::Import(import) => &import.stage,
            Parcel::Replay(replay) => &replay.stage,
        }
    }

    /// As a clean file.
    pub fn text(&self) -> String {
        match self {
            Parcel::Stage(_) | Parcel::Import(_) => self.stage().draft.to_string(),
            Parcel::Replay(replay) => replay.to_string(),
            Parcel::Pack { text, .. } => text.clone(),
        }
    }
}

/// Saves a stage or a pack under a name that no other has, unless it is there already.
pub fn save_stages(home: &mut Home, header: &Header, text: &str) -> Option<PathBuf> {
    home.attempt(|home, folder| {
        let is_the_same = |path: &PathBuf| fs::read(path).is_ok_and(|kept| kept == text.as_bytes());
        if let Some(kept) = home.text_files(STAGES).into_iter().find(is_the_same) {
            return Ok(kept);
        }
        fs::create_dir_all(folder.join(STAGES))?;
        files::create_numbered(|_| free_place(home, header), None, text.as_bytes())
    })
}
