//! Laboratory's screens. Those of one run share a [`game::Game`].

mod choice;
mod depths;
mod ending;
mod figure;
mod front;
mod game;
mod help;
mod log;
mod map;
mod pages;
mod play;
mod setup;
mod shop;
mod sounds;
mod stage;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use figure::poster;

use super::saves::Saved;
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::common::storage::save_file::SaveFile;

/// What each screen hands on to the next.
#[derive(Clone)]
struct Lab {
    save: SaveFile<Saved>,
    /// For every new run, if the player gave one.
    seed: Option<u64>,
}

pub fn open(host: &mut Host, seed: Option<u64>) -> Box<dyn Screen> {
    Box::new(front::Front::new(Lab { save: SaveFile::open(&mut host.home), seed }))
}
