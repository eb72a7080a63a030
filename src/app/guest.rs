//! Lets a side game stand in the maze's stack of screens.

use crate::common::console::key::Key;
use crate::common::console::{Area, Console, PAGE_SIZE};
use crate::common::host::Host;
use crate::common::screen::{Effect, Next, Page, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::Help;
use crate::common::ui::notice::ask_for_room;
use crate::maze::screens::place::Place;

pub struct Guest(pub Box<dyn Screen>);

impl Guest {
    fn fits(&self, window: Area) -> bool {
        window.holds_a_page() || !self.0.wants().needs_a_page
    }
}

fn onward(next: Next) -> Next<Place> {
    next.map(|Page(screen)| Place::Guest(Box::new(|_| screen)))
}

impl Screen<Place> for Guest {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        if !self.fits(host.window) {
            self.autosave(host);
            return if key == Key::Esc { Next::Back } else { Next::Stay };
        }
        onward(self.0.key(key, host))
    }

    fn arrival_effect(&self) -> Option<Effect> {
        self.0.arrival_effect()
    }

    fn paste(&mut self, text: &str, host: &mut Host) -> Next<Place> {
        onward(self.0.paste(text, host))
    }

    fn unsaved_text(&self) -> Option<String> {
        self.0.unsaved_text()
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        if self.fits(host.window) { onward(self.0.tick(host)) } else { Next::Stay }
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        match self.fits(console.window()) {
            true => self.0.draw(console, settings),
            false => ask_for_room(console, PAGE_SIZE),
        }
    }

    fn wants(&self) -> Wants {
        self.0.wants()
    }

    fn help(&self, settings: &Settings) -> Help {
        self.0.help(settings)
    }

    fn autosave(&mut self, host: &mut Host) {
        self.0.autosave(host);
    }
}
