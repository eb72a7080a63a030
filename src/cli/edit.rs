//! `gravity-maze edit FILE`

use std::path::{Path, PathBuf};

use super::game::{self, Places};
use super::globals::Globals;
use super::output::Exit;
use super::{input, play};
use crate::common::host::Host;
use crate::maze::catalog;
use crate::maze::saves::authored;
use crate::maze::saves::pack::{self, Found};
use crate::maze::screens::arrival::Use;
use crate::maze::screens::place::Place;

/// Draw a stage, with the solver's verdict beside it
/// ko: 깰 수 있는지 확인받으며 스테이지 그리기
#[derive(clap::Args)]
pub struct Args {
    /// A stage file; a new name starts a new stage
    /// ko: 스테이지 파일. 없는 이름이면 새로 만듭니다
    file: PathBuf,
}

pub fn run(args: &Args, globals: &Globals) -> Exit {
    game::start(globals, |host| edit(&args.file, host))
}

/// A built-in stage's name opens a copy of it. With `.txt`, it names a new file.
fn edit(file: &Path, host: &mut Host) -> Places {
    let is_a_name = !file.is_file() && file.extension().is_none();
    let opened = match file.to_str().and_then(catalog::find).filter(|_| is_a_name) {
        Some(built_in) => authored::start_from(&host.home, built_in.stage().draft),
        None => authored::open(file),
    };
    match opened {
        Ok(opened) => Ok(vec![Place::Editor(Box::new(opened))]),
        Err(problem) => {
            let is_foreign =
                matches!(pack::open(file), Ok(Found::Stage(entry)) if entry.is_foreign());
            let error = input::describe(host.lang(), file, &problem, is_foreign);
            play::offer_import(file, Use::Edit, error)
        }
    }
}
