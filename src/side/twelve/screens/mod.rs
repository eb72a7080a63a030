//! The game as one screen of the loop, with a pile of pages of its own.

mod bout;
mod chapters;
mod collection;
mod editor;
mod endings;
mod free_match;
mod lesson;
mod notebook;
mod pictures;
mod reader;
mod sounds;
mod story;
#[cfg(test)]
mod tests;
mod title;
mod urn;
mod widgets;

use super::draft::Draft;
use super::save::Progress;
use crate::common::console::Console;
use crate::common::console::key::{Key, Mouse};
use crate::common::host::Host;
use crate::common::screen::{Next, Pointing, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::save_file::SaveFile;
use crate::common::ui::help::Help;

type Save = SaveFile<Progress>;

/// Portraits breathe, and everything can be pointed at.
const IDLE: Wants =
    Wants { tick: Some(pictures::FRAME as u8), mouse: Pointing::Hover, ..Wants::NOTHING };
const MOVING: Wants = Wants { tick: Some(1), ..IDLE };

/// As a [`Screen`], but sharing the save. Places are counted from the corner of the 80×24 page.
trait Page {
    fn key(&mut self, key: Key, host: &mut Host, save: &mut Save) -> Go;
    fn tick(&mut self, host: &mut Host, save: &mut Save);
    /// `clock` counts ticks, for whatever moves while nothing happens.
    fn draw(&self, console: &mut Console, progress: &Progress, clock: u32);
    fn wants(&self) -> Wants;
    fn help(&self) -> Help;
    /// Only the editor has anything that is not saved as it happens.
    fn autosave(&mut self, _: &mut Host) {}
    fn unsaved_text(&self) -> Option<String> {
        None
    }
}

enum Go {
    Stay,
    Back,
    Open(Box<dyn Page>),
    Become(Box<dyn Page>),
}

struct Twelve {
    save: Save,
    in_view: Box<dyn Page>,
    beneath: Vec<Box<dyn Page>>,
    clock: u32,
}

pub fn open(host: &mut Host) -> Box<dyn Screen> {
    start(Box::new(title::Title::default()), host)
}

pub fn open_editor(draft: Draft, host: &mut Host) -> Box<dyn Screen> {
    start(Box::new(editor::Editor::new(draft, &mut host.home)), host)
}

/// The picture on the game's card.
pub fn card_art() -> String {
    pictures::Portrait::idle(0, 0).art(true)
}

fn fresh_seed(host: &mut Host) -> u64 {
    host.dice.below(u32::MAX as usize) as u64
}

fn start(in_view: Box<dyn Page>, host: &mut Host) -> Box<dyn Screen> {
    Box::new(Twelve { save: Save::open(&mut host.home), in_view, beneath: Vec::new(), clock: 0 })
}

impl Screen for Twelve {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let page = host.window.page();
        let key = match key {
            Key::Mouse(at) => Key::Mouse(Mouse { x: at.x - page.x, y: at.y - page.y, ..at }),
            _ => key,
        };
        match self.in_view.key(key, host, &mut self.save) {
            Go::Stay => {}
            Go::Back => match self.beneath.pop() {
                Some(page) => self.in_view = page,
                None => return Next::Back,
            },
            Go::Open(page) => {
                host.sounds.hush();
                self.beneath.push(std::mem::replace(&mut self.in_view, page));
            }
            Go::Become(page) => self.in_view = page,
        }
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        self.in_view.tick(host, &mut self.save);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        self.in_view.draw(console, &self.save, self.clock);
    }

    fn wants(&self) -> Wants {
        Wants { needs_a_page: true, ..self.in_view.wants() }
    }

    fn help(&self, _: &Settings) -> Help {
        self.in_view.help()
    }

    fn unsaved_text(&self) -> Option<String> {
        self.beneath.iter().chain([&self.in_view]).find_map(|page| page.unsaved_text())
    }

    fn autosave(&mut self, host: &mut Host) {
        self.beneath.iter_mut().chain([&mut self.in_view]).for_each(|page| page.autosave(host));
    }
}
