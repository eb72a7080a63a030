//! What every game stands on. Nothing here imports a game.
#![allow(dead_code)]

pub mod clock;
pub mod console;
pub mod dice;
pub mod encoding;
pub mod fault;
pub mod fault_words;
pub mod files;
pub mod fnv;
pub mod job;
pub mod lang;
pub mod notepad;
pub mod quoting;
pub mod settings;
pub mod sheet;
pub mod sound;
pub mod terminal;
