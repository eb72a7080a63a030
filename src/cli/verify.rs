//! `gravity-maze verify STAGE MOVES`

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use serde::Serialize;

use super::input;
use super::output::{Exit, print_json};
use crate::common::storage::files;
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::maze::rules::faults;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;

/// Play moves on a stage with no terminal, and print the result as JSON
/// ko: 터미널 없이 수순대로 두어 보고 결과를 JSON으로 출력
#[derive(clap::Args)]
pub struct Args {
    /// A stage file, or a built-in stage's name
    /// ko: 스테이지 파일이나 내장 스테이지 이름
    stage: PathBuf,
    /// Keys (L, R, B, N) and numbers of steps, such as 3R12L4B7; - reads standard input
    /// ko: 3R12L4B7처럼 쓴 키(L, R, B, N)와 걸음 수. -는 표준 입력
    moves: OsString,
}

#[derive(Serialize)]
struct Report {
    outcome: &'static str,
    steps: u16,
    rotations: u32,
    turn: u8,
    blue: [u8; 2],
    red: Option<[u8; 2]>,
    bombs: u8,
    freezes: u8,
    cracked: usize,
}

pub fn run(Args { stage, moves }: &Args, lang: Lang) -> Exit {
    let stage = input::stage(lang, stage)?;
    let typed = match moves.as_encoded_bytes() {
        b"-" => files::read_within(io::stdin(), faults::MOVES_BYTES)
            .map_err(|error| format!("stdin: {error}"))?,
        typed => typed.to_vec(),
    };
    let moves =
        Moves::read(&typed).map_err(|problem| fault_words::problem(lang, &"moves", &problem))?;

    let round = moves.play(&stage);
    let in_file = |at| {
        let at = round.upright(&stage, at);
        [at.x, at.y]
    };
    print_json(&Report {
        outcome: round.outcome.name(),
        steps: round.steps,
        rotations: round.rotations,
        turn: round.turn,
        blue: in_file(round.blue),
        red: round.red.map(in_file),
        bombs: round.bombs_held,
        freezes: round.freezes_left,
        cracked: round.cracked_standing(&stage),
    })?;
    Ok(if round.outcome == Outcome::Cleared { 0 } else { 1 })
}
