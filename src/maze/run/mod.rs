//! A run in progress: its mode, its rounds, what is saved of it and what comes next.

pub mod flow;
pub mod generating;
pub mod hint;
pub mod mode;
pub mod progress;
pub mod race;
pub mod series;
pub mod session;
