//! `gravity-maze generate [--kind maze|puzzle] --seed N --level L`

use std::sync::atomic::AtomicBool;

use super::output::{Destination, Exit};
use super::values::{self, BadValue};
use crate::common::text::lang::{Lang, Text, text};
use crate::maze::generator::{self, LEVELS};
use crate::maze::rules::header::Kind;

const LEVEL: Text =
    text("a level is a whole number from {0} to {1}", "레벨은 {0}부터 {1}까지의 정수입니다");

/// Make a new stage, proved winnable, and print it as a stage file
/// ko: 깰 수 있음이 증명된 새 스테이지를 만들어 출력
#[derive(clap::Args)]
pub struct Args {
    /// A maze to play against the clock, or a puzzle to play at rest
    /// ko: 시간 안에 깨는 미로(maze), 또는 멈춰 놓고 푸는 퍼즐(puzzle)
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    kind: Kind,
    /// Any whole number from 0; a seed and a level always give the same stage
    /// ko: 0 이상의 정수. 시드와 레벨이 같으면 스테이지도 같습니다
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    seed: u64,
    /// How hard it is, from 1 to 10
    /// ko: 난이도, 1부터 10까지
    #[arg(long, value_name = "L", value_parser = level, allow_negative_numbers = true)]
    level: u8,
    #[command(flatten)]
    destination: Destination,
}

fn level(typed: &str) -> Result<u8, BadValue> {
    let level = typed.parse().ok().filter(|level| LEVELS.contains(level));
    level.ok_or_else(|| BadValue::new(LEVEL, &[LEVELS.start(), LEVELS.end()]))
}

pub fn run(args: &Args, lang: Lang) -> Exit {
    args.destination.check(lang)?;
    let generate = match args.kind {
        Kind::Maze => generator::generate,
        Kind::Puzzle => generator::puzzle::generate,
    };
    let stage = generate(args.seed, args.level, &AtomicBool::new(false));
    args.destination.write(&stage.expect("nothing cancels it").draft.to_string())?;
    Ok(0)
}
