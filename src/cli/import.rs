//! `gravity-maze import FILE [--wall X] [--start P] [--goal G]`

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Exit, complain, print};
use crate::common::storage::files;
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::maze::rules::faults::STAGE_BYTES;
use crate::maze::saves::pack::name_after_file;
use crate::maze::solver::{self, Verdict};
use crate::maze::stage_file::import::{Import, Names, sketch, tune};
use crate::maze::text::import as words;

#[derive(clap::Args)]
pub struct Flags {
    /// The character, or characters, that walls are drawn in
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    wall: Option<String>,
    /// The character that marks the start
    #[arg(long, value_name = "P")]
    start: Option<char>,
    /// The character that marks the goal
    #[arg(long, value_name = "G")]
    goal: Option<char>,
}

pub fn import(lang: Lang, path: &Path, flags: &Flags) -> Exit {
    let is_piped = path == Path::new("-");
    let (file, shown) = match is_piped {
        true => (files::read_within(io::stdin(), STAGE_BYTES), "stdin".into()),
        false => (files::read(path, STAGE_BYTES), path.display().to_string()),
    };
    let walls = flags.wall.iter().flat_map(|walls| walls.chars()).collect();
    let names = Names { walls, start: flags.start, goal: flags.goal };
    let sketch = file.map_err(files::unreadable).and_then(|file| sketch(&file, &names));
    let sketch = sketch.map_err(|problem| fault_words::problem(lang, &shown, &problem))?;

    let Import { mut stage, notes, verdict } = tune(sketch, &AtomicBool::new(false));
    if !is_piped {
        name_after_file(&mut Arc::make_mut(&mut stage).draft.header, path, None);
    }
    print(&stage.draft.to_string())?;
    notes.iter().for_each(|note| complain(&words::note(lang, note)));
    complain(&match &verdict {
        Verdict::Winnable(line) => {
            lang.fill(words::WINNABLE, &[&line.rotations, &stage.header().time])
        }
        Verdict::Unwinnable(reason) => {
            lang.fill(words::UNWINNABLE, &[&solver::reason(lang, reason)])
        }
        Verdict::Unknown => lang.say(words::UNDECIDED).into(),
    });
    Ok(if matches!(verdict, Verdict::Winnable(_)) { 0 } else { 1 })
}
