//! The arguments. `--help`, the man page and the shell completions are all made from these.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Parser, Subcommand};

use crate::solver::Pace;

/// Turn the maze, and gravity carries the blue pill to the patient.
#[derive(Parser)]
#[command(name = "gravity-maze", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play moves on a stage with no terminal, and print the result as JSON
    Verify {
        /// A stage file, or a built-in stage's name
        stage: PathBuf,
        /// Keys (L, R, B, N) and numbers of steps, such as 3R12L4B7; - reads standard input
        moves: OsString,
    },
    /// Find a way to win a stage, or prove that there is none, and print the verdict as JSON
    Solve {
        /// A stage file, or a built-in stage's name
        stage: PathBuf,
        /// How soon one key may follow another
        #[arg(long, value_enum, default_value_t = Pace::Quick, ignore_case = true)]
        pace: Pace,
    },
}
