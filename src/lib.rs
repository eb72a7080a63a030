//! Gravity Maze: turn the maze, and gravity carries the blue pill to the patient.
//!
//! The library exists for the binary and exports only [`main`]. `docs/architecture.md` is the
//! map of what is inside.

mod app;
mod catalog;
mod cli;
mod console;
mod generator;
mod job;
mod maze;
mod records;
mod replay;
mod screens;
mod settings;
mod solver;
mod sound;
mod store;
mod terminal;
mod text;
#[cfg(feature = "workbench")]
pub mod workbench;

pub use cli::main;
