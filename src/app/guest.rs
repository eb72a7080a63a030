//! Lets a side game stand in the maze's pile of screens.

use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::help::Help;
use crate::common::host::Host;
use crate::common::screen::{Next, Nowhere, Screen, Wants};
use crate::common::settings::Settings;
use crate::maze::screens::place::Place;

pub struct Guest(pub Box<dyn Screen>);

fn onward(next: Next<Nowhere>) -> Next<Place> {
    match next {
        Next::Stay => Next::Stay,
        Next::Back => Next::Back,
    }
}

impl Screen<Place> for Guest {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        onward(self.0.key(key, host))
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        onward(self.0.tick(host))
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        self.0.draw(console, settings);
    }

    fn wants(&self) -> Wants {
        self.0.wants()
    }

    fn help(&self, settings: &Settings) -> Help {
        self.0.help(settings)
    }

    fn keep(&mut self, host: &mut Host) {
        self.0.keep(host);
    }
}
