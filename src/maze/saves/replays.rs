//! The `replays` folder: a file for every cleared round.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use super::Store;
use super::replay::Replay;
use crate::common::files;

const FOLDER: &str = "replays";

impl Store {
    /// Names the file by the time in UTC and the stage: `2026-12-25-051819-first-dose.txt`.
    pub fn keep_replay(&mut self, replay: &Replay, stage_name: &str) {
        let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
        let time = time.replace('T', "-").replace([':', 'Z'], "");
        let name = super::authored::file_stem(stage_name);
        self.attempt(|_, home| {
            let (_lock, folder) = (files::lock(home)?, home.join(FOLDER));
            fs::create_dir_all(&folder)?;
            let mut path = folder.join(format!("{time}-{name}.txt"));
            for number in 2.. {
                if !path.exists() {
                    break;
                }
                path = folder.join(format!("{time}-{name}-{number}.txt"));
            }
            files::replace(&path, replay.to_string().as_bytes())
        });
    }

    /// Newest first.
    pub fn replays(&self) -> Vec<PathBuf> {
        let mut replays =
            self.home().map_or(Vec::new(), |home| files::text_files(&home.join(FOLDER)));
        replays.reverse();
        replays
    }
}
