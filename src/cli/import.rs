//! `gravity-maze import FILE [--wall X] [--start P] [--goal G]`

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::input;
use super::output::{Destination, Exit, complain};
use super::values::BadValue;
use crate::common::storage::files;
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::maze::rules::faults::STAGE_BYTES;
use crate::maze::saves::pack::name_after_file;
use crate::maze::solver::{self, Verdict};
use crate::maze::stage_file::import::{Import, Names, sketch, tune};
use crate::maze::text::import as words;

/// Make a stage of a maze from elsewhere, and print it as a stage file
/// ko: 다른 데서 가져온 미로를 스테이지로 바꿔 출력
#[derive(clap::Args)]
pub struct Args {
    /// A maze in blocks, lines or 0s and 1s; - reads standard input
    /// ko: 블록, 선, 또는 0과 1로 그린 미로. -는 표준 입력
    file: PathBuf,
    /// The character, or characters, that walls are drawn in
    /// ko: 벽을 그린 문자(여러 개도 됩니다)
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    wall: Option<String>,
    /// The character that marks the start
    /// ko: 출발점을 나타내는 문자
    #[arg(long, value_name = "P")]
    start: Option<char>,
    /// The character that marks the goal
    /// ko: 도착점을 나타내는 문자
    #[arg(long, value_name = "G")]
    goal: Option<char>,
    /// Which of a file's mazes to take, from 1, instead of the largest
    /// ko: 미로가 여러 개일 때 가져올 번호(1부터). 없으면 가장 큰 미로
    #[arg(long, value_name = "N", value_parser = number)]
    maze: Option<usize>,
    #[command(flatten)]
    destination: Destination,
}

fn number(typed: &str) -> Result<usize, BadValue> {
    typed.parse().map_err(|_| BadValue::new(words::MAZE_NUMBER, &[]))
}

pub fn run(args: &Args, lang: Lang) -> Exit {
    args.destination.check(lang)?;
    let path = args.file.as_path();
    let is_piped = path == Path::new("-");
    let (file, shown) = match is_piped {
        true => (files::read_within(io::stdin(), STAGE_BYTES), "stdin".into()),
        false => (files::read(path, STAGE_BYTES), path.display().to_string()),
    };
    let walls = args.wall.iter().flat_map(|walls| walls.chars()).collect();
    let names = Names { walls, start: args.start, goal: args.goal, maze: args.maze };
    let refusal = |problem| fault_words::problem(lang, &shown, &problem);
    let file = file.map_err(files::unreadable).map_err(refusal)?;
    let sketch = sketch(&file, &names).map_err(refusal)?;
    input::warn(lang, &shown, sketch.warnings.clone());

    let Import { mut stage, notes, verdict } = tune(sketch, &AtomicBool::new(false));
    if !is_piped {
        name_after_file(&mut Arc::make_mut(&mut stage).draft.header, path, None);
    }
    args.destination.write(&stage.draft.to_string())?;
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
