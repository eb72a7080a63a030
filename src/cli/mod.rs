//! The command line: arguments in, an exit status out.

mod args;
mod generate;
mod input;
mod solve;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::maze::notepad::printable;
use crate::text::Lang;
use args::{Args, Command};

const BAD_INPUT: u8 = 2;

/// A command's exit status, or what to tell the user about their input.
type Exit = Result<u8, String>;

/// Runs the game, or the subcommand that the process's arguments name.
pub fn main() -> ExitCode {
    let args = Args::parse();
    let lang = Lang::English;
    let exit = match args.command {
        Some(Command::Verify { stage, moves }) => verify::verify(lang, &stage, &moves),
        Some(Command::Solve { stage, pace }) => solve::solve(lang, &stage, pace),
        Some(Command::Generate { seed, level }) => generate::generate(seed, level),
        None => Ok(0),
    };
    ExitCode::from(exit.unwrap_or_else(|error| {
        complain(&error);
        BAD_INPUT
    }))
}

/// Unlike `eprintln!`, this does not panic when the terminal is gone.
fn complain(message: &str) {
    _ = writeln!(io::stderr(), "{}", printable(message));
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
