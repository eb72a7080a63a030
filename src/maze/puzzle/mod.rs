//! Puzzles: stages that are played at rest, with no clock and no lives. `docs/puzzles.md` has the
//! rule.

pub mod graph;
pub mod ideas;
pub mod review;
