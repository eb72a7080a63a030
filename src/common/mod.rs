//! What every game stands on. Nothing here imports a game.

pub mod clock;
pub mod console;
pub mod desk;
pub mod dice;
pub mod encoding;
pub mod fault;
pub mod fault_words;
pub mod files;
pub mod fnv;
pub mod help;
pub mod home;
pub mod host;
pub mod job;
pub mod lang;
pub mod notepad;
pub mod notice;
pub mod quoting;
pub mod save_file;
pub mod screen;
pub mod settings;
pub mod sheet;
pub mod sound;
pub mod terminal;
pub mod undo;
pub mod utc;
pub mod work;
