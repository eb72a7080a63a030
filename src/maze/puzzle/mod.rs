//! Puzzles: stages that are played at rest, with no clock and no lives. `docs/puzzles.md` has the
//! rule.

pub mod attempt;
pub mod book;
pub mod daily;
pub mod graph;
pub mod hint;
pub mod ideas;
pub mod review;
pub mod saves;
pub mod screens;
pub mod text;
