//! A run in progress: its mode, its rounds, and what is saved of it.

pub mod generating;
pub mod mode;
pub mod progress;
pub mod session;
