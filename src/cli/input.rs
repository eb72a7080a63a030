//! Opens the stage that an argument names, or says why it cannot be opened.

use std::path::Path;

use super::complain;
use crate::common::fault_words;
use crate::common::lang::Lang;
use crate::maze::catalog;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::open::open_stage;
use crate::maze::text::notices;

const MOST_WARNINGS: usize = 50;

/// A file, or else a built-in stage's name.
pub fn stage(lang: Lang, path: &Path) -> Result<Stage, String> {
    match path.to_str().and_then(catalog::find) {
        Some(built_in) if !path.is_file() => return Ok(built_in.stage()),
        None if path.try_exists().is_ok_and(|exists| !exists) => {
            return Err(lang.fill(notices::NO_SUCH_STAGE, &[&path.display()]));
        }
        _ => {}
    }
    let describe = |problem| fault_words::problem(lang, &path.display(), &problem);
    let (stage, warnings) = open_stage(path).map_err(describe)?;
    warnings
        .into_iter()
        .take(MOST_WARNINGS)
        .for_each(|warning| complain(&lang.fill(notices::WARNING, &[&describe(warning)])));
    Ok(stage)
}
