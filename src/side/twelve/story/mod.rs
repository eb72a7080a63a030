//! The story: its chapters, scenes and clues, and a player's way through them.

pub mod chapters;
pub mod clues;
pub mod migration;
pub mod notebook;
pub mod run;
pub mod scenes;
pub mod suspects;
#[cfg(test)]
mod tests;

use super::cast::{self, people};

const TRAITORS: &str = "Seraphina Angelica Sophia Camilla";

pub fn traitors() -> Vec<usize> {
    people(TRAITORS)
}

/// Whether she is one of the twelve.
pub fn is_honest(her: usize) -> bool {
    her < cast::SIXTEEN && !traitors().contains(&her)
}
