//! Twelve: a duel of placement on two boards, and the story of the sixteen who fight it.
#![allow(dead_code)]

pub mod cast;
pub mod match_file;
pub mod opponent;
pub mod roster_file;
pub mod rules;
pub mod text;
