//! The maze's screens. They name each other only by [`place::Place`].

pub mod arrival;
pub mod banner;
pub mod bedside;
pub mod board;
pub mod clear;
pub mod daily;
pub mod defeat;
pub mod legend;
pub mod offers;
pub mod panel;
mod pictures;
pub mod place;
pub mod play;
pub mod playback;
pub mod records;
pub mod scene;
pub mod settings;
pub mod share;
pub mod solution;
pub mod sounds;
pub mod sprites;
pub mod stages;
pub mod story;
pub mod summary;
mod sunrise;
pub mod title;
pub mod tutorial;
