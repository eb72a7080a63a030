//! The maze's screens. They name each other only by [`place::Place`].

pub mod banner;
pub mod board;
pub mod clear;
pub mod controls;
pub mod defeat;
pub mod flow;
pub mod making;
pub mod mode;
pub mod panel;
pub mod place;
pub mod play;
pub mod playback;
pub mod progress;
pub mod records;
pub mod scene;
pub mod session;
pub mod settings;
pub mod sounds;
pub mod sprites;
pub mod stages;
pub mod story;
pub mod summary;
pub mod title;
pub mod tutorial;
