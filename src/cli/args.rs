//! The list of commands. `--help`, the man page and the shell completions are all made from it.

use clap::{Parser, Subcommand};

use super::globals::Globals;
use super::{
    daily, edit, generate, hyeseo, import, laboratory, manual, play, replay, solve, stages, twelve,
    verify,
};

const AFTER_HELP: &str = "\
With no command, the game starts at its title screen.
Keys: Left and Right turn the maze, Space uses a bomb, N freezes the arrows,
Esc pauses, M mutes, and 0 skips the round (the cheat).
Records, replays and settings are kept in GRAVITY_MAZE_HOME, if that is set.
ko: 명령 없이 실행하면 처음 화면에서 시작합니다.
키: 왼쪽과 오른쪽 방향키는 미로 회전, Space는 폭탄, N은 NPC 정지,
Esc는 일시정지, M은 소리 끄기, 0은 라운드 건너뛰기(치트)입니다.
GRAVITY_MAZE_HOME을 정해 두면 기록, 리플레이, 설정을 그 폴더에 저장합니다.";

/// Turn the maze, and gravity carries the blue pill to the patient
/// ko: 미로를 돌리면 중력이 파란약을 환자에게 데려다줍니다
#[derive(Parser)]
#[command(name = "gravity-maze", version, after_help = AFTER_HELP)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub globals: Globals,
}

#[derive(Subcommand)]
pub enum Command {
    Play(play::Args),
    Daily(daily::Args),
    Edit(edit::Args),
    Replay(replay::Args),
    Verify(verify::Args),
    Solve(solve::Args),
    Generate(generate::Args),
    Import(import::Args),
    Stages(stages::Args),
    Laboratory(laboratory::Args),
    Twelve(twelve::Args),
    Hyeseo(hyeseo::Args),
    Completions(manual::Completions),
    Man(manual::ManPage),
}
