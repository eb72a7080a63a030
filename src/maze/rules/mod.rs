//! The rules. They report events, and know no clock, file or terminal.

pub mod cues;
pub mod draft;
pub mod faults;
pub mod geometry;
pub mod gravity;
pub mod header;
pub mod lane;
pub mod moves;
pub mod npc;
pub mod periods;
pub mod player;
pub mod round;
pub mod run;
pub mod stage;
pub mod step;

#[cfg(test)]
mod tests;
