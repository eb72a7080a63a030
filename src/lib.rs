//! Gravity Maze: turn the maze, and gravity carries the blue pill to the patient.
//!
//! The library exists for the binary and exports only [`main`]. `docs/architecture.md` is the
//! map of what is inside.

mod app;
mod cli;
mod common;
mod main_loop;
mod maze;
mod side;
#[cfg(any(test, feature = "workbench"))]
pub mod workbench;

pub use cli::main;
