//! The screens: the title, the story in play, the journal, the status page and an ending.

pub mod art;
mod ending;
mod hint;
mod journal;
mod keys;
mod log;
mod look;
mod map;
mod panel;
mod pause;
mod play;
pub mod script;
mod sounds;
mod status;
mod title;
mod view;

pub use title::Title;

use crate::common::screen::Wants;

/// None of them can be drawn in less than 80×24.
const PAGE: Wants = Wants { needs_a_page: true, ..Wants::NOTHING };
