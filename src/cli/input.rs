//! Opens the stage or the pack that an argument names, or says why it cannot be opened.

use std::fmt::Display;
use std::path::Path;

use super::output::complain;
use crate::common::storage::files;
use crate::common::text::fault::Problem;
use crate::common::text::lang::Lang;
use crate::common::text::{encoding, fault_words};
use crate::maze::catalog;
use crate::maze::rules::faults::REPLAY_BYTES;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::pack::{self, Entry, Found, Pack};
use crate::maze::saves::replay::Replay;
use crate::maze::text::{import, notices, packs};

const MOST_WARNINGS: usize = 50;

pub enum Given {
    Stage(Box<Stage>),
    Pack(Pack),
}

/// A file, or else a built-in stage's name, a folder or `PACK#3`.
pub fn stage_or_pack(lang: Lang, path: &Path) -> Result<Given, String> {
    match path.to_str().and_then(catalog::find) {
        Some(built_in) if !path.is_file() => return Ok(Given::Stage(built_in.stage().into())),
        None if pack::split_address(path).0.try_exists().is_ok_and(|exists| !exists) => {
            return Err(lang.fill(notices::NO_SUCH_STAGE, &[&path.display()]));
        }
        _ => {}
    }
    match pack::open(path)
        .map_err(|problem| fault_words::problem(lang, &path.display(), &problem))?
    {
        Found::Stage(entry) => Ok(Given::Stage(read(lang, &entry)?.into())),
        Found::Pack(pack) => Ok(Given::Pack(pack)),
    }
}

pub fn stage(lang: Lang, path: &Path) -> Result<Stage, String> {
    match stage_or_pack(lang, path)? {
        Given::Stage(stage) => Ok(*stage),
        Given::Pack(pack) => {
            Err(lang.fill(packs::NEEDS_ONE_STAGE, &[&path.display(), &pack.entries.len()]))
        }
    }
}

/// Also prints its warnings.
pub fn read(lang: Lang, entry: &Entry) -> Result<Stage, String> {
    let (stage, warnings) = entry
        .read()
        .map_err(|problem| describe(lang, &entry.file, &problem, entry.is_foreign()))?;
    warn(lang, &entry.file.display(), warnings);
    Ok(stage)
}

/// Also prints its warning, if it has one.
pub fn replay(lang: Lang, path: &Path) -> Result<Replay, Problem> {
    let file = files::read(path, REPLAY_BYTES).map_err(files::unreadable)?;
    Replay::read(&file).inspect(|_| warn(lang, &path.display(), encoding::warning(&file)))
}

pub fn warn(lang: Lang, file: &dyn Display, warnings: impl IntoIterator<Item = Problem>) {
    for warning in warnings.into_iter().take(MOST_WARNINGS) {
        complain(&lang.fill(notices::WARNING, &[&fault_words::problem(lang, file, &warning)]));
    }
}

/// Names the importer too, for a maze from elsewhere.
pub fn describe(lang: Lang, file: &Path, problem: &Problem, is_foreign: bool) -> String {
    let (file, cause) = (file.display(), fault_words::problem(lang, &file.display(), problem));
    if is_foreign { lang.fill(import::TRY_IMPORT, &[&cause, &file]) } else { cause }
}
