//! The game's screens, and what they share.

mod bout;
mod card;
mod chapters;
mod collection;
mod editor;
mod endings;
mod free_match;
mod lesson;
mod lobby;
mod muster;
mod portraits;
mod sounds;
mod sprites;
mod story;
mod story_match;
#[cfg(test)]
mod tests;
mod title;
mod urn;

use std::cell::RefCell;
use std::rc::Rc;

use super::draft::Draft;
use super::save::Progress;
use crate::common::host::Host;
use crate::common::screen::{Screen, Wants};
use crate::common::storage::save_file::SaveFile;
use crate::common::ui::picture::Picture;

/// Every screen on the stack holds the same one.
type Save = Rc<RefCell<SaveFile<Progress>>>;

/// The ticks between the frames of whatever moves while nothing happens.
const FRAME: u32 = 12;
const IDLE: Wants = Wants { tick: Some(FRAME as u8), needs_a_page: true, ..Wants::NOTHING };
const MOVING: Wants = Wants { tick: Some(1), ..IDLE };

pub fn open(host: &mut Host) -> Box<dyn Screen> {
    Box::new(title::Title::new(open_save(host)))
}

pub fn open_editor(draft: Draft, host: &mut Host) -> Box<dyn Screen> {
    Box::new(editor::Editor::new(draft, &open_save(host), host))
}

/// The picture on the game's card.
pub fn card_art() -> Picture {
    portraits::Portrait::idle(0, 0).picture()
}

fn open_save(host: &mut Host) -> Save {
    Rc::new(RefCell::new(SaveFile::open(&mut host.home)))
}
