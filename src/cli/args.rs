//! The arguments. `--help`, the man page and the shell completions are all made from these.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::generate;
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
    /// Make a new stage, proved winnable, and print it as a stage file
    Generate {
        /// Any whole number from 0; a seed and a level always give the same stage
        #[arg(long, value_name = "N", value_parser = generate::seed, allow_negative_numbers = true)]
        seed: u64,
        /// How hard it is, from 1 to 10
        #[arg(long, value_name = "L", value_parser = generate::level, allow_negative_numbers = true)]
        level: u8,
    },
}
