//! A moment's wait while the solver finds a line to be watched.

use std::sync::Arc;

use super::legend::maze_help;
use super::place::Place;
use crate::common::console::key::Key;
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::job::Job;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::{BACK, Help};
use crate::common::ui::page;
use crate::maze::puzzle::hint;
use crate::maze::rules::stage::Stage;
use crate::maze::run::hint::at_best_pace;
use crate::maze::saves::replay::Replay;
use crate::maze::solver::{self, Budget, Pace, Verdict, solve};
use crate::maze::text::rounds;

pub struct Solving {
    stage: Arc<Stage>,
    verdict: Job<Verdict>,
}

impl Solving {
    pub fn new(stage: Arc<Stage>) -> Solving {
        let same = Arc::clone(&stage);
        let verdict = Job::start(move |cancelled| match same.is_puzzle() {
            true => solve(&same, Pace::Rest, hint::BUDGET, cancelled),
            false => at_best_pace(|pace| solve(&same, pace, Budget::BESIDE_PLAY, cancelled)),
        });
        Solving { stage, verdict }
    }
}

impl Screen<Place> for Solving {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        if matches!(key, Key::Esc | Key::Enter) { Next::Back } else { Next::Stay }
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        let Some(Verdict::Winnable(line)) = self.verdict.result() else { return Next::Stay };
        let (stage, moves) = (Arc::clone(&self.stage), line.moves.clone());
        Next::Become(Place::Playback(
            Replay { stage, moves, speed: host.settings.speed, player: Default::default() },
            rounds::SOLVERS_LINE,
        ))
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let words = match self.verdict.result() {
            Some(Verdict::Unwinnable(reason)) => solver::reason(console.lang, reason),
            Some(Verdict::Unknown) => console.say(rounds::HINT_UNKNOWN).into(),
            None | Some(Verdict::Winnable(_)) => console.say(rounds::THINKING).into(),
        };
        let middle = console.page().middle(56, 3);
        for (line, y) in console.glyphs.wrap(&words, middle.width).iter().zip(middle.y..) {
            console.centered(middle, y, Color::Grey, line);
        }
        page::keys(console, rounds::ESC_BACK);
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(self.verdict.result().is_none())
    }

    fn help(&self, _: &Settings) -> Help {
        maze_help(rounds::SOLVERS_LINE).keys([BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
