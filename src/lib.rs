//! Gravity Maze: turn the maze, and gravity carries the blue pill to the patient.
//!
//! The library exists for the binary and exports only [`main`]. `docs/architecture.md` is the
//! map of what is inside.
#![allow(dead_code)]

mod catalog;
mod cli;
mod generator;
mod maze;
mod solver;
mod store;
mod text;
#[cfg(feature = "workbench")]
pub mod workbench;

pub use cli::main;
