//! A sitting at one of the game's modes.

use std::rc::Rc;

use super::generating::Generating;
use super::mode::{Mode, campaign_rounds};
use crate::common::settings::Speed;
use crate::common::text::lang::Lang;
use crate::maze::catalog;
use crate::maze::generator::LEVELS;
use crate::maze::rules::run::Run;
use crate::maze::saves::records::SavedRun;
use crate::maze::screens::race::Rival;
use crate::maze::text::{menus, rounds, sharing};

const DAILY_LEVEL: u8 = 6;

#[derive(Clone)]
pub struct Session {
    pub mode: Mode,
    pub run: Run,
    pub seed: u64,
    /// The slowest that any of the run was played at.
    pub speed: Speed,
    /// Whether the saved run on the title is this one.
    pub is_saved: bool,
    /// The puzzle that a win offers.
    pub next_puzzle: Option<usize>,
    /// Whose ghost is being raced.
    pub rival: Option<Rc<Rival>>,
    /// Endless makes the next round's maze while this one is played.
    upcoming: Option<Generating>,
}

impl Session {
    pub fn new(mode: Mode, seed: u64) -> Session {
        let saved = SavedRun { run: Run::starting_at(0), speed: Speed::Fast, seed };
        Session { is_saved: false, ..Session::resumed(mode, saved) }
    }

    pub fn resumed(mode: Mode, SavedRun { run, speed, seed }: SavedRun) -> Session {
        Session {
            mode,
            run,
            seed,
            speed,
            is_saved: true,
            next_puzzle: None,
            rival: None,
            upcoming: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.mode.rounds().is_some_and(|rounds| self.run.round >= rounds)
    }

    pub fn sets_records(&self) -> bool {
        (self.mode.has_lives() || self.mode.is_puzzle()) && !self.run.cheated
    }

    /// Whether a cheat has parted this run from the honest one that CONTINUE still holds.
    pub fn has_honest_twin(&self) -> bool {
        self.run.cheated && !self.is_saved && self.mode.saved_as().is_some()
    }

    fn level(&self, round: u16) -> u8 {
        match self.mode {
            Mode::Endless => round.saturating_add(1).min((*LEVELS.end()).into()) as u8,
            _ => DAILY_LEVEL,
        }
    }

    /// This round's maze, which may have been started a round ago.
    pub fn take_maze(&mut self) -> Generating {
        let round = self.run.round;
        let made_ahead = self.upcoming.take().filter(|making| making.round == round);
        made_ahead.unwrap_or_else(|| Generating::start(self.seed, round, self.level(round)))
    }

    pub fn make_next_maze(&mut self) {
        let next = self.run.round.saturating_add(1);
        self.upcoming = (self.mode == Mode::Endless)
            .then(|| Generating::start(self.seed, next, self.level(next)));
    }

    pub fn heading(&self, lang: Lang) -> String {
        self.heading_of(self.run.round, lang)
    }

    pub fn heading_of(&self, round: u16, lang: Lang) -> String {
        let number = u32::from(round) + 1;
        match &self.mode {
            Mode::Tutorial => lang.say(menus::TUTORIAL).into(),
            Mode::Campaign => lang.fill(rounds::ROUND_OF, &[&number, &campaign_rounds()]),
            Mode::Endless => lang.fill(rounds::ENDLESS_MAZE, &[&number, &self.level(round)]),
            Mode::Series(series) => format!("{} {number} / {}", series.name, series.stages.len()),
            Mode::Puzzle(number) => {
                lang.fill(rounds::PUZZLE_OF, &[&(number + 1), &catalog::shelf("puzzles").count()])
            }
            Mode::Daily(date) => lang.fill(rounds::DAILY_OF, &[date]),
            Mode::Shared if self.rival.is_some() => lang.say(sharing::RACE_HEADING).into(),
            Mode::Single | Mode::Picked | Mode::Shared => lang.say(rounds::STAGE).into(),
            Mode::Practice => lang.say(rounds::PRACTICE).into(),
            Mode::PlayTest => lang.say(rounds::PLAY_TEST).into(),
        }
    }
}
