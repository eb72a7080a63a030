//! The games that stand beside the maze. Each imports `common` and nothing else.

pub mod laboratory;
pub mod twelve;
