//! What serves only tests, benchmarks and fuzzers. It is not a stable interface.

pub mod book;
#[cfg(test)]
mod color_snapshots;
#[cfg(test)]
mod glyphs;
mod monkey;
pub(crate) mod novice;
pub(crate) mod plain;
pub(crate) mod reactor;
#[cfg(test)]
mod released;
pub(crate) mod rig;
#[cfg(test)]
mod runs;
#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod settings;
#[cfg(test)]
mod sharing;
#[cfg(test)]
mod snapshots;
pub mod twelve;

pub use crate::common::settings::file::SettingsFile;
pub use crate::common::settings::listed::Dial;
#[cfg(unix)]
pub use crate::common::terminal::{charset::Charset, system::decoder::Decoder};
pub use crate::common::text::fault_words::problem;
pub use crate::common::text::lang::Lang;
pub use crate::maze::catalog::shelf;
pub use crate::maze::controls::CONTROLS;
pub use crate::maze::generator::puzzle::generate as generate_puzzle;
pub use crate::maze::generator::{LEVELS, generate};
pub use crate::maze::puzzle::review::review;
pub use crate::maze::rules::draft::Draft;
pub use crate::maze::rules::moves::Moves;
pub use crate::maze::rules::round::{Outcome, Round};
pub use crate::maze::rules::stage::Stage;
pub use crate::maze::saves::records::Records;
pub use crate::maze::saves::replay::Replay;
pub use crate::maze::solver::{Budget, Pace, Verdict, needs_turn_in_mid_fall, solve};
pub use crate::maze::stage_file::import::{Names, sketch};
pub use crate::maze::stage_file::pack::{parts, with_stage};
pub use monkey::{rampage, rampage_from_save};
pub use novice::{Tally, trial};
pub use plain::{Answer, Order, plain_search};
pub use reactor::{Cues, Reactions, react};
pub use rig::Rig;

pub mod laboratory {
    pub use crate::side::laboratory::{rules, shopper};
}

pub mod hyeseo {
    pub use crate::side::hyeseo::CARD;
    pub use crate::side::hyeseo::bot::{Player, Report, play};
    pub use crate::side::hyeseo::rules::hero::Attribute;
}
