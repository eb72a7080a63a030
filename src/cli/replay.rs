//! `gravity-maze replay FILE`

use std::path::PathBuf;

use super::game::{self, over_title};
use super::globals::Globals;
use super::input;
use super::output::Exit;
use crate::common::text::fault_words;
use crate::maze::screens::place::Place;
use crate::maze::text::rounds;

/// Watch a cleared round
/// ko: 깬 라운드 다시 보기
#[derive(clap::Args)]
pub struct Args {
    /// A file from the replays folder
    /// ko: replays 폴더의 파일
    file: PathBuf,
}

pub fn run(Args { file }: &Args, globals: &Globals) -> Exit {
    game::start(globals, |host| {
        let replay = input::replay(host.lang(), file)
            .map_err(|problem| fault_words::problem(host.lang(), &file.display(), &problem))?;
        over_title(Place::Playback(replay, rounds::REPLAY))
    })
}
