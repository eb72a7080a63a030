//! `gravity-maze twelve`, and its commands for scripts.

use std::io;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::{Serialize, Serializer};

use super::game;
use super::globals::Globals;
use super::input::warn;
use super::output::{Exit, print_json};
use crate::common::host::Host;
use crate::common::storage::files;
use crate::common::storage::save_file::SaveFile;
use crate::common::text::encoding;
use crate::common::text::lang::Lang;
use crate::side::twelve::draft::{Draft, usual_path};
use crate::side::twelve::match_file::MatchFile;
use crate::side::twelve::opponent::{Level, Style, choose};
use crate::side::twelve::roster_file::{Flaw, LIMIT};
use crate::side::twelve::rules::board::{Cell, Cells, Side};
use crate::side::twelve::rules::duel::Outcome;
use crate::side::twelve::screens;

/// Twelve, a side game: a duel on two boards
/// ko: 다른 게임 '트웰브': 두 판 위의 결투
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Make fighters of your own, for free matches
    /// ko: 자유 경기에 쓸 투사 만들기
    Edit {
        /// A roster, as JSON; a new name starts from the sixteen [default: the last one saved]
        /// ko: JSON 명단. 없는 이름이면 열여섯 명에서 시작 [기본값: 마지막에 저장한 명단]
        file: Option<PathBuf>,
    },
    /// Play a match file with no terminal, and print the position as JSON
    /// ko: 터미널 없이 경기 파일을 두어 보고 판세를 JSON으로 출력
    Verify {
        /// A match, as JSON; - reads standard input
        /// ko: JSON으로 쓴 경기. -는 표준 입력
        file: PathBuf,
    },
    /// Print the computer's next move in a match file, as JSON
    /// ko: 경기 파일에서 컴퓨터가 둘 다음 수를 JSON으로 출력
    Move {
        /// A match with a hand, as JSON; - reads standard input
        /// ko: 손패까지 JSON으로 쓴 경기. -는 표준 입력
        file: PathBuf,
        /// How well the computer plays
        /// ko: 컴퓨터의 실력
        #[arg(long, default_value = "normal", value_parser = level(), ignore_case = true)]
        level: Level,
    },
}

#[derive(Serialize)]
struct Position<'a> {
    outcome: &'static str,
    turn: usize,
    #[serde(serialize_with = "in_order")]
    points: Vec<(&'static str, usize)>,
    #[serde(serialize_with = "in_order")]
    cells: Vec<(Cell, (&'static str, &'a str, i32))>,
}

#[derive(Serialize)]
struct Advice<'a> {
    fighter: &'a str,
    cell: Cell,
}

fn level() -> impl TypedValueParser<Value = Level> {
    let names = PossibleValuesParser::new(Level::ALL.map(Level::name));
    names.try_map(|name| Level::named(&name).ok_or("unknown level"))
}

fn in_order<S: Serializer>(
    pairs: &[(impl Serialize, impl Serialize)],
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

pub fn run(args: &Args, globals: &Globals, lang: Lang) -> Exit {
    match &args.command {
        None => game::start(globals, |_| game::guest(screens::open)),
        Some(Command::Edit { file }) => game::start(globals, |host| edit(file.clone(), host)),
        Some(Command::Verify { file }) => verify(lang, file),
        Some(Command::Move { file, level }) => advise(lang, file, *level),
    }
}

fn edit(file: Option<PathBuf>, host: &mut Host) -> game::Places {
    let path = file.unwrap_or_else(|| usual_path(&SaveFile::open(&mut host.home), &host.home));
    let draft = Draft::open(&path, host.lang())?;
    game::guest(|host| screens::open_editor(draft, host))
}

fn open(lang: Lang, path: &Path) -> Result<MatchFile, Flaw> {
    let is_stdin = path == Path::new("-");
    let file =
        if is_stdin { files::read_within(io::stdin(), LIMIT) } else { files::read(path, LIMIT) };
    let file = file.map_err(|error| files::unreadable(error).fault)?;
    MatchFile::read(&file).inspect(|_| warn(lang, &path.display(), encoding::warning(&file)))
}

fn verify(lang: Lang, path: &Path) -> Exit {
    let MatchFile { roster, duel, .. } =
        open(lang, path).map_err(|flaw| flaw.describe(lang, &path.display()))?;
    let pieces = duel.field.within(Cells::ALL);
    print_json(&Position {
        outcome: match duel.outcome() {
            Some(Outcome::Won(side)) => side.name(),
            Some(Outcome::Drawn) => "draw",
            None => "playing",
        },
        turn: duel.turn(),
        points: Side::BOTH.map(|side| (side.name(), duel.field.points(side))).into(),
        cells: pieces
            .map(|(cell, her)| (cell, (her.side.name(), &*roster[her.fighter].name, her.hp)))
            .collect(),
    })?;
    Ok(0)
}

fn advise(lang: Lang, path: &Path, level: Level) -> Exit {
    let view = open(lang, path).and_then(MatchFile::view);
    let view = view.map_err(|flaw| flaw.describe(lang, &path.display()))?;
    let (slot, cell) = choose(&view, level, Style::default());
    print_json(&Advice { fighter: &view.roster[view.hand[slot]].name, cell })?;
    Ok(0)
}
