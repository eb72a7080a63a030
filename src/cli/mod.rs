//! The command line: arguments in, an exit status out. Each command has a file, with its `Args`
//! and its `run`.

mod args;
mod daily;
mod edit;
mod game;
mod generate;
mod globals;
mod help;
mod hyeseo;
mod import;
mod input;
mod laboratory;
mod manual;
mod output;
mod play;
mod progress;
mod replay;
mod solve;
mod stages;
#[cfg(test)]
mod tests;
mod title;
mod twelve;
mod values;
mod verify;

use std::env;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::common::settings::Language;
use crate::common::settings::listed::Listed;
use crate::common::terminal::{self, locale};
use crate::common::text::lang::Lang;
use crate::maze::text::notices;
use args::{Args, Command};
use output::{BAD_INPUT, Exit, complain};

/// Runs the game, or the subcommand that the process's arguments name.
pub fn main() -> ExitCode {
    let lang = language();
    let exit = Args::try_parse().map_or_else(|_| explain(lang), |args| run(&args, lang));
    ExitCode::from(exit.unwrap_or_else(|error| {
        complain(&error);
        BAD_INPUT
    }))
}

fn run(Args { command, globals }: &Args, lang: Lang) -> Exit {
    let Some(command) = command else { return title::run(globals) };
    match command {
        Command::Play(args) => play::run(args, globals),
        _ if globals.round.is_some() => Err(lang.say(notices::ROUND_WITH_COMMAND).into()),
        Command::Daily(args) => daily::run(args, globals),
        Command::Edit(args) => edit::run(args, globals),
        Command::Replay(args) => replay::run(args, globals),
        Command::Verify(args) => verify::run(args, lang),
        Command::Solve(args) => solve::run(args, lang),
        Command::Generate(args) => generate::run(args, lang),
        Command::Import(args) => import::run(args, lang),
        Command::Stages(args) => stages::run(args, lang),
        Command::Laboratory(args) => laboratory::run(args, globals, lang),
        Command::Twelve(args) => twelve::run(args, globals, lang),
        Command::Hyeseo(args) => hyeseo::run(args, globals),
        Command::Completions(args) => manual::completions(args, program(Lang::English)),
        Command::Man(_) => manual::man_page(program(Lang::English)),
    }
}

fn program(lang: Lang) -> clap::Command {
    help::in_language(Args::command(), lang)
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

/// Prints the help that was asked for, or what is wrong. The arguments are read a second time, so
/// that a good start does not wait for the help to be put into one language.
fn explain(lang: Lang) -> Exit {
    let error = program(lang).try_get_matches().expect_err("they were refused the first time");
    if error.use_stderr() {
        terminal::write_lines(io::stderr(), &help::mistake(&error, lang));
        return Ok(BAD_INPUT);
    }
    terminal::write_lines(io::stdout(), &error.to_string());
    Ok(0)
}
