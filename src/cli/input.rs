//! Opens what an argument names, or says why it cannot be opened.

use std::path::Path;

use super::complain;
use crate::catalog;
use crate::maze::fault::Limit;
use crate::maze::stage::Stage;
use crate::store::files;
use crate::text::{Lang, faults};

/// A file, or else a built-in stage's name.
pub fn stage(lang: Lang, path: &Path) -> Result<Stage, String> {
    let file = match (files::read(path, Limit::StageBytes), path.to_str().and_then(catalog::find)) {
        (Ok(file), _) => file,
        (Err(_), Some(built_in)) => return Ok(built_in.stage()),
        (Err(error), None) => return Err(format!("{}: {error}", path.display())),
    };
    let describe = |problem| faults::problem(lang, &path.display(), &problem);
    let (stage, warnings) = Stage::read(&file).map_err(describe)?;
    warnings.into_iter().for_each(|warning| complain(&describe(warning)));
    Ok(stage)
}
