//! `gravity-maze verify STAGE MOVES`

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use serde::Serialize;

use super::{Exit, input, print_json};
use crate::common::storage::files;
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::maze::rules::faults;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;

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

pub fn verify(lang: Lang, stage: &Path, moves: &OsStr) -> Exit {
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
