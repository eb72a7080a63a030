//! A sitting at one of the game's modes, and what it leaves in the records.

use std::rc::Rc;

use rand::RngExt;

use super::context::Context;
use super::scene::Scene;
use crate::common::job::Job;
use crate::common::settings::Speed;
use crate::maze::catalog;
use crate::maze::generator::{self, LEVELS};
use crate::maze::rules::run::Run;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::records::{Record, SavedRun, Shelf};
use crate::maze::text::{menus, rounds};

const DAILY_LEVEL: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Tutorial,
    Campaign,
    Endless,
    /// With its date.
    Daily(String),
    /// One stage, from the command line.
    Single,
    /// One stage, from the STAGES menu.
    Picked,
    Practice,
    /// Practice, from the editor.
    PlayTest,
}

pub type MazeInMaking = Rc<Job<Option<Stage>>>;

#[derive(Clone)]
pub struct Session {
    pub mode: Mode,
    pub run: Run,
    pub seed: u64,
    /// The slowest that any of the run was played at.
    speed: Speed,
    /// Whether the saved run on the title is this one.
    is_saved: bool,
    /// Endless makes the next round's maze while this one is played.
    upcoming: Option<(u16, MazeInMaking)>,
}

pub fn campaign_rounds() -> u16 {
    catalog::shelf("campaign").count() as u16
}

impl Mode {
    pub fn is_practice(&self) -> bool {
        matches!(self, Mode::Practice | Mode::PlayTest)
    }

    pub fn has_lives(&self) -> bool {
        *self != Mode::Tutorial && !self.is_practice()
    }

    pub fn is_generated(&self) -> bool {
        matches!(self, Mode::Endless | Mode::Daily(_))
    }
}

impl Session {
    pub fn new(mode: Mode, context: &mut Context) -> Session {
        let seed = match &mode {
            Mode::Daily(date) => date.replace('-', "").parse().unwrap_or_default(),
            // Short enough to tell a friend.
            Mode::Endless => {
                context.endless_seed.unwrap_or_else(|| context.rng.random_range(0..1_000_000))
            }
            _ => 0,
        };
        let saved = SavedRun { run: Run::starting_at(0), speed: Speed::Fast, seed };
        Session { is_saved: false, ..Session::resumed(mode, saved) }
    }

    pub fn resumed(mode: Mode, SavedRun { run, speed, seed }: SavedRun) -> Session {
        Session { mode, run, seed, speed, is_saved: true, upcoming: None }
    }

    pub fn is_finished(&self) -> bool {
        match self.mode {
            Mode::Campaign => self.run.round >= campaign_rounds(),
            Mode::Endless => false,
            _ => self.run.round > 0,
        }
    }

    pub fn sets_records(&self) -> bool {
        self.mode.has_lives() && !self.run.cheated
    }

    fn level(&self, round: u16) -> u8 {
        match self.mode {
            Mode::Endless => round.saturating_add(1).min((*LEVELS.end()).into()) as u8,
            _ => DAILY_LEVEL,
        }
    }

    fn start_making(&self, round: u16) -> MazeInMaking {
        let (seed, level) = (self.seed.wrapping_add(round.into()), self.level(round));
        Rc::new(Job::start(move |cancelled| generator::generate(seed, level, cancelled)))
    }

    /// This round's maze, which may have been started a round ago.
    pub fn take_maze(&mut self) -> MazeInMaking {
        let made_ahead = self.upcoming.take().filter(|&(round, _)| round == self.run.round);
        made_ahead.map_or_else(|| self.start_making(self.run.round), |(_, maze)| maze)
    }

    pub fn make_next_maze(&mut self) {
        let next = self.run.round.saturating_add(1);
        self.upcoming = (self.mode == Mode::Endless).then(|| (next, self.start_making(next)));
    }

    pub fn heading(&self, context: &Context) -> String {
        let number = u32::from(self.run.round) + 1;
        match &self.mode {
            Mode::Tutorial => context.say(menus::TUTORIAL).into(),
            Mode::Campaign => context.fill(rounds::ROUND_OF, &[&number, &campaign_rounds()]),
            Mode::Endless => {
                context.fill(rounds::ENDLESS_MAZE, &[&number, &self.level(self.run.round)])
            }
            Mode::Daily(date) => context.fill(rounds::DAILY_OF, &[date]),
            Mode::Single | Mode::Picked => context.say(rounds::STAGE).into(),
            Mode::Practice => context.say(rounds::PRACTICE).into(),
            Mode::PlayTest => context.say(rounds::PLAY_TEST).into(),
        }
    }

    /// Saves where the run stands. That is done at each change and not on the way out, because
    /// Windows gives no time when its console is closed.
    pub fn save(&mut self, context: &mut Context) {
        let records = self.standing(context);
        context.store.keep(records);
    }

    /// Saves a cleared round's bests and where the run now stands, in one write.
    pub fn save_win(&mut self, context: &mut Context, scene: &Scene, par: Option<u32>) {
        let Scene { stage, round, moves, .. } = scene;
        self.speed = self.speed.min(context.store.settings.speed());
        let (steps, turns, speed) = (round.steps, round.rotations, context.store.settings.speed());
        let mut records = self.standing(context);
        match self.mode.clone() {
            _ if !self.sets_records() => {}
            Mode::Daily(date) => records.push(Record::Daily { date, steps, turns, speed }),
            Mode::Endless => records.push(Record::Depth {
                depth: self.run.round,
                seed: self.seed,
                speed: self.speed,
            }),
            _ => {
                let (name, stage) =
                    (context.stage_name(stage.header()).into(), stage.draft.fingerprint());
                records.push(Record::Turns { stage: stage.clone(), turns, speed });
                records.push(Record::Time {
                    stage,
                    name,
                    par,
                    steps,
                    speed,
                    moves: moves.to_string(),
                });
            }
        }
        if self.mode == Mode::Campaign && self.is_finished() {
            records
                .extend(self.run.grade().map(|grade| Record::Grade { grade, speed: self.speed }));
        }
        context.store.keep(records);
    }

    /// The run is lost. A campaign can be taken up again; this gives the round, if so.
    pub fn save_defeat(&mut self, context: &mut Context) -> Option<u16> {
        let round =
            self.run.round.max(context.store.records.furthest_round()).min(campaign_rounds() - 1);
        let second_chance = (self.mode == Mode::Campaign).then(|| self.run.continued_at(round));
        let record = self.as_saved(context, second_chance);
        context.store.keep(record);
        (self.is_saved && self.mode == Mode::Campaign).then_some(round)
    }

    fn standing(&mut self, context: &Context) -> Vec<Record> {
        let unfinished = (!self.is_finished()).then(|| self.run.clone());
        let is_progress =
            self.mode == Mode::Campaign && self.sets_records() && unfinished.is_some();
        let furthest = (is_progress && self.run.round > 0)
            .then_some(Record::Furthest { round: self.run.round });
        furthest.into_iter().chain(self.as_saved(context, unfinished)).collect()
    }

    /// A slip on the menu, or a grader's cheating, must not replace somebody's saved run: a new
    /// run takes its place only by honest play.
    fn as_saved(&mut self, context: &Context, run: Option<Run>) -> Option<Record> {
        let saved = run.map(|run| SavedRun { run, speed: self.speed, seed: self.seed });
        let (shelf, record) = match self.mode {
            Mode::Campaign => (Shelf::Campaign, Record::Campaign { saved }),
            Mode::Endless => (Shelf::Endless, Record::Endless { saved }),
            _ => return None,
        };
        let has_been_played = !self.run.cheated && self.run != Run::starting_at(0);
        let held = context.store.records.saved_run(&shelf);
        self.is_saved |= has_been_played || held.is_none_or(|held| held.run.cheated);
        self.is_saved.then_some(record)
    }
}
