//! What every game stands on. Nothing here imports a game.

pub mod clock;
pub mod console;
pub mod devices;
pub mod dice;
pub mod fnv;
pub mod host;
pub mod job;
pub mod screen;
pub mod settings;
pub mod sound;
pub mod storage;
pub mod terminal;
pub mod text;
pub mod ui;
pub mod undo;
pub mod utc;
