//! The rules. They report events, and know no clock, file or terminal.

pub mod curing;
pub mod floor;
pub mod game;
pub mod grid;
pub mod hero;
pub mod illness;
pub mod layout;
pub mod story;
