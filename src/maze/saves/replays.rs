//! The `replays` folder: a file for every cleared round.

use std::fs;
use std::path::PathBuf;

use super::replay::Replay;
use crate::common::storage::files;
use crate::common::storage::home::Home;
use crate::common::utc::Moment;

const FOLDER: &str = "replays";

/// Names the file by the time in UTC and the stage: `2026-12-25-051819-first-dose.txt`.
pub fn save_replay(
    home: &mut Home,
    replay: &Replay,
    stage_name: &str,
    when: Moment,
) -> Option<PathBuf> {
    let time = when.stamp();
    let name = super::authored::file_stem(stage_name);
    home.attempt(|_, folder| {
        let folder = folder.join(FOLDER);
        fs::create_dir_all(&folder)?;
        let named = |number| match number {
            1 => folder.join(format!("{time}-{name}.txt")),
            _ => folder.join(format!("{time}-{name}-{number}.txt")),
        };
        files::create_numbered(named, None, replay.to_string().as_bytes())
    })
}

/// Newest first.
pub fn replays(home: &Home) -> Vec<PathBuf> {
    let mut replays = home.text_files(FOLDER);
    replays.reverse();
    replays
}
