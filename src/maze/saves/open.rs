//! Opens a stage or a replay by its path.

use std::path::Path;

use super::replay::Replay;
use crate::common::storage::files::{read, unreadable};
use crate::common::text::fault::Problem;
use crate::common::text::key_value::printable;
use crate::maze::rules::faults;
use crate::maze::rules::stage::Stage;

/// A stage with no name takes its file's. The list holds its warnings.
pub fn open_stage(path: &Path) -> Result<(Stage, Vec<Problem>), Problem> {
    let (mut stage, warnings) = Stage::read(&read(path, faults::STAGE_BYTES).map_err(unreadable)?)?;
    let header = &mut stage.draft.header;
    if header.name.is_empty() && header.name_ko.is_empty() {
        header.name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    }
    Ok((stage, warnings))
}

pub fn open_replay(path: &Path) -> Result<Replay, Problem> {
    Replay::read(&read(path, faults::REPLAY_BYTES).map_err(unreadable)?)
}
