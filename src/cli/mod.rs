//! The command line: arguments in, an exit status out.

mod args;
mod game;
mod generate;
mod hyeseo;
mod import;
mod input;
mod korean;
mod laboratory;
mod manual;
mod play;
mod progress;
mod solve;
mod stages;
mod twelve;
mod verify;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::common::settings::Language;
use crate::common::settings::listed::Listed;
use crate::common::terminal::{self, locale};
use crate::common::text::key_value::printable;
use crate::common::text::lang::Lang;
use crate::maze::text::notices;
use args::{Args, Command};

const BAD_INPUT: u8 = 2;

/// A command's exit status, or what to tell the user about their input.
type Exit = Result<u8, String>;

/// Runs the game, or the subcommand that the process's arguments name.
pub fn main() -> ExitCode {
    let lang = language();
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(refusal) => return explain(&refusal, lang),
    };
    let exit = match &args.command {
        Some(Command::Play(flags)) => {
            game::start(&args, |host| play::play(flags, args.round, host))
        }
        Some(_) if args.round.is_some() => Err(lang.say(notices::ROUND_WITH_COMMAND).into()),
        None => game::start(&args, |host| game::title(args.round, host.lang())),
        Some(Command::Daily { date }) => game::start(&args, |host| game::daily(*date, host)),
        Some(Command::Edit { file }) => game::start(&args, |host| game::edit(file, host)),
        Some(Command::Replay { file }) => {
            game::start(&args, |host| game::replay(file, host.lang()))
        }
        Some(Command::Verify { stage, moves }) => verify::verify(lang, stage, moves),
        Some(Command::Solve { stage, pace }) => solve::solve(lang, stage, *pace),
        Some(Command::Generate { seed, level }) => generate::generate(*seed, *level),
        Some(Command::Import { file, names }) => import::import(lang, file, names),
        Some(Command::Stages { pack }) => stages::stages(lang, pack.as_deref()),
        Some(Command::Laboratory(asked)) => laboratory::run(&args, asked),
        Some(Command::Hyeseo(own)) => hyeseo::run(&args, own),
        Some(Command::Twelve { command }) => twelve::run(&args, lang, command.as_ref()),
        Some(Command::Completions { shell }) => manual::completions(*shell),
        Some(Command::Man) => manual::man_page(),
    };
    ExitCode::from(exit.unwrap_or_else(|error| {
        complain(&error);
        BAD_INPUT
    }))
}

/// Read before the other arguments, so that a mistake in those is explained in it.
fn language() -> Lang {
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into()).collect();
    let flag = words.iter().enumerate().find_map(|(place, word)| match word.as_str() {
        "--lang" => words.get(place + 1).map(String::as_str),
        _ => word.strip_prefix("--lang="),
    });
    let wanted = flag
        .and_then(Language::understand)
        .and_then(Language::chosen)
        .unwrap_or_else(locale::language);
    if locale::charset().has_hangul() { wanted } else { Lang::English }
}

/// Prints the help that was asked for, or what is wrong. A mistake may quote control codes.
fn explain(refusal: &clap::Error, lang: Lang) -> ExitCode {
    match (refusal.use_stderr(), lang) {
        (false, Lang::English) => refusal.exit(),
        (false, Lang::Korean) => {
            terminal::write_lines(io::stdout(), &korean::reworded(&refusal.to_string()))
        }
        (true, Lang::English) => terminal::write_lines(io::stderr(), &refusal.to_string()),
        (true, Lang::Korean) => terminal::write_lines(io::stderr(), &korean::mistake(refusal)),
    }
    ExitCode::from(if refusal.use_stderr() { BAD_INPUT } else { 0 })
}

fn complain(message: &str) {
    terminal::write_lines(io::stderr(), &printable(message));
}

/// Prints a command's result. A reader that has left, as `head` does, is no error.
fn print(result: &str) -> Result<(), String> {
    match io::stdout().write_all(result.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("stdout: {error}")),
        _ => Ok(()),
    }
}

fn print_json(result: &impl serde::Serialize) -> Result<(), String> {
    print(&(serde_json::to_string(result).map_err(|error| error.to_string())? + "\n"))
}
