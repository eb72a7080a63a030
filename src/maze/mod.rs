//! The rules and the formats that they are written in. Nothing here knows a clock, a file or a
//! terminal, or imports the rest of the project.

pub mod draft;
pub mod encoding;
pub mod fault;
pub mod geometry;
pub mod gravity;
pub mod header;
pub mod moves;
pub mod notepad;
pub mod npc;
pub mod player;
mod reader;
pub mod round;
pub mod run;
pub mod stage;

#[cfg(test)]
pub mod tests;
