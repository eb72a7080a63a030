//! A moment's wait while the day's puzzle is made.

use std::sync::Arc;

use super::{Page, Source};
use crate::common::console::key::Key;
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::job::Job;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::{BACK, Help};
use crate::common::utc::Date;
use crate::maze::generator::puzzle::generate;
use crate::maze::puzzle::{daily, text};
use crate::maze::rules::stage::Stage;
use crate::maze::screens::place::Place;

pub struct Making {
    date: Date,
    puzzle: Job<Option<Arc<Stage>>>,
}

impl Making {
    pub fn new(date: Date) -> Making {
        let (seed, level) = (date.digits().into(), daily::level(date));
        Making {
            date,
            puzzle: Job::start(move |cancel| generate(seed, level, cancel).map(Arc::new)),
        }
    }
}

impl Screen<Place> for Making {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        if key == Key::Esc { Next::Back } else { Next::Stay }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        let Some(Some(stage)) = self.puzzle.result() else { return Next::Stay };
        Next::Become(Page::Play(Source::Daily(self.date), Arc::clone(stage)).into())
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let row = console.window().middle(console.window().width, 1);
        console.centered(row, row.y, Color::Grey, console.say(text::MAKING));
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(true)
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(text::PUZZLE).about(text::DAILY_RULES).keys([BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
