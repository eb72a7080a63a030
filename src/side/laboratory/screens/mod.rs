//! Laboratory's pages, behind one [`Screen`].

mod ending;
mod front;
mod help;
mod log;
mod papers;
mod play;
mod setup;
mod shop;
mod sounds;
mod sprite;
mod stage;
#[cfg(test)]
mod tests;
mod view;

use super::journey::Journey;
use super::rules::catalog::Kind;
use super::rules::numbers::Mode;
use super::saves::Saved;
use super::text;
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::save_file::SaveFile;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::utc::Date;
use play::Play;
use setup::Setup;
pub use sprite::poster;

/// Twenty frames a second are smooth enough for figures made of cells, at half the work.
const TICKS_A_FRAME: u8 = 2;

struct Laboratory {
    save: SaveFile<Saved>,
    page: Page,
    /// For every new run, if the player gave one.
    seed: Option<u64>,
}

enum Page {
    Front(Menu),
    Kills(Menu, Date),
    Setup(Setup),
    Play(Box<Play>),
}

/// Where a key leads.
enum Onward {
    Stay,
    Out,
    Front,
    Kills,
    Setup(Mode),
    Again(Box<Journey>),
    Play(Box<Journey>),
}

pub fn open(host: &mut Host, seed: Option<u64>) -> Box<dyn Screen> {
    let save = SaveFile::open(&mut host.home);
    Box::new(Laboratory { save, page: Page::Front(Menu::default()), seed })
}

impl Screen for Laboratory {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let onward = match &mut self.page {
            Page::Front(menu) => front::key(menu, key, &self.save),
            Page::Kills(..) if matches!(key, Key::Esc | Key::Enter) => Onward::Front,
            Page::Kills(menu, _) => {
                menu.steer(key, Kind::all().count()).map_or(Onward::Stay, |_| Onward::Front)
            }
            Page::Setup(setup) => setup.key(key, &self.save, host.lang()),
            Page::Play(play) => play.key(key, &mut self.save, host),
        };
        self.page = match onward {
            Onward::Stay => return Next::Stay,
            Onward::Out => return Next::Back,
            Onward::Front => Page::Front(Menu::default()),
            Onward::Kills => Page::Kills(Menu::default(), (host.now)().date),
            Onward::Setup(mode) => {
                // Short enough to read out to a friend.
                let seed = self.seed.unwrap_or_else(|| host.dice.below(1_000_000) as u64);
                Page::Setup(Setup::new(mode, seed))
            }
            Onward::Again(journey) => Page::Setup(Setup::again(*journey)),
            Onward::Play(journey) => {
                host.sounds.hush();
                Page::Play(Box::new(Play::new(*journey)))
            }
        };
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        if let Page::Play(play) = &mut self.page {
            play.tick(&mut self.save, host);
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        match &self.page {
            Page::Front(menu) => front::draw(console, *menu, &self.save),
            Page::Kills(menu, today) => {
                page::heading(console, text::NAME, &[text::KILLS], 0);
                papers::kills(console, &self.save, *today, *menu);
                page::keys(console, text::KILLS_KEYS);
            }
            Page::Setup(setup) => setup.draw(console, &self.save),
            Page::Play(play) => play.draw(console, &self.save),
        }
    }

    fn wants(&self) -> Wants {
        match &self.page {
            Page::Front(_) => Wants { tune: Some(sounds::TUNE), ..Wants::NOTHING },
            Page::Kills(..) => Wants::NOTHING,
            Page::Setup(setup) => Wants::NOTHING.text_if(setup.is_typing()),
            Page::Play(play) => {
                Wants { tick: play.is_moving().then_some(TICKS_A_FRAME), ..Wants::NOTHING }
            }
        }
    }

    fn help(&self, _: &Settings) -> Help {
        match &self.page {
            Page::Front(_) => help::front(),
            Page::Kills(..) => help::kills(),
            Page::Setup(_) => help::setup(),
            Page::Play(play) if play.papers.is_some() => help::papers(),
            Page::Play(play) if play.is_finished => help::ending(),
            Page::Play(play) if play.counter.is_some() => help::shop(play.journey.run.mode),
            Page::Play(play) => help::play(play.journey.run.mode),
        }
    }

    fn autosave(&mut self, host: &mut Host) {
        if let Page::Play(play) = &self.page {
            play.keep(&mut self.save, host);
        }
    }
}
