//! One of the game's modes, being played.

use std::rc::Rc;

use super::generating::Generating;
use super::mode::{Mode, campaign_rounds, tutorial};
use super::race::Rival;
use crate::common::settings::Speed;
use crate::common::text::lang::Lang;
use crate::maze::generator::LEVELS;
use crate::maze::rules::run::{LIVES, Run};
use crate::maze::saves::Saves;
use crate::maze::saves::journal::BestRun;
use crate::maze::saves::records::{SavedRun, Timing};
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
    /// Whose ghost is being raced.
    pub rival: Option<Rc<Rival>>,
    /// The best that this run was up against when it last cleared a round.
    pub best_run: Option<BestRun>,
    /// Whether the coming round opens on its board.
    pub skips_story: bool,
    /// Whether the coming round is the first in a pack that is not as the run left it.
    pub pack_has_changed: bool,
    /// Endless makes the next round's maze while this one is played.
    pub(super) upcoming: Option<Generating>,
}

impl Session {
    pub fn new(mode: Mode, seed: u64) -> Session {
        let saved = SavedRun { run: Run::starting_at(0), speed: Speed::Fast, seed };
        Session { is_saved: false, ..Session::of_saved(mode, saved) }
    }

    /// The saved run of this mode, if there is one and it has a round left to play.
    pub fn resume(mode: &Mode, saves: &Saves) -> Option<Session> {
        let saved = saves.saved_run(mode.saved_as()?)?.clone();
        let Mode::Series(series) = mode else {
            return Some(Session::of_saved(mode.clone(), saved));
        };
        let trail = saves.journal.series.get(&series.id)?.trail.clone();
        let trail = trail.unwrap_or_else(|| series.likely_trail(&saved.run, &saves.records));
        let (series, run) = series.rejoined(&saved.run, &trail)?;
        let pack_has_changed = series.edition != trail.edition && saved.run.round > 0;
        let mode = Mode::Series(Rc::new(series));
        Some(Session { pack_has_changed, ..Session::of_saved(mode, SavedRun { run, ..saved }) })
    }

    /// The same, if it is worth offering in place of a new run.
    pub fn resume_honest(mode: &Mode, saves: &Saves) -> Option<Session> {
        Session::resume(mode, saves).filter(|session| {
            !session.run.cheated && (session.run.round > 0 || session.pack_has_changed)
        })
    }

    fn of_saved(mode: Mode, SavedRun { run, speed, seed }: SavedRun) -> Session {
        Session {
            mode,
            run,
            seed,
            speed,
            is_saved: true,
            rival: None,
            best_run: None,
            skips_story: false,
            pack_has_changed: false,
            upcoming: None,
        }
    }

    pub fn without_story(self) -> Session {
        Session { skips_story: true, ..self }
    }

    pub fn with_story(self) -> Session {
        Session { skips_story: false, ..self }
    }

    pub fn tells_story(&self) -> bool {
        !self.skips_story && !self.mode.is_practice()
    }

    pub fn is_finished(&self) -> bool {
        self.mode.rounds().is_some_and(|rounds| self.run.round >= rounds)
    }

    pub fn sets_records(&self) -> bool {
        self.mode.has_lives() && !self.run.cheated
    }

    /// The steps that each round so far took, lost lives included, if the run can set a best time.
    pub fn splits(&self) -> Option<Vec<u32>> {
        let is_reordered = matches!(&self.mode, Mode::Series(series) if series.is_reordered);
        let is_timed = self.mode.has_splits() && !self.run.continued && !is_reordered;
        let splits = self.run.scores.iter().map(|score| Some(score.as_ref()?.steps));
        splits.collect::<Option<_>>().filter(|_| is_timed)
    }

    /// The run's time so far, and that of the best run at the same point.
    pub fn timings(&self) -> Option<(Timing, Option<Timing>)> {
        let splits = self.splits()?;
        let best = self.best_run.as_ref().map(|best| best.after(splits.len()));
        Some((Timing::of_splits(&splits, self.speed), best))
    }

    /// Past the early rounds the cues are put away, until the player shows a need for them.
    pub fn needs_cues(&self) -> bool {
        self.run.lives < LIVES || self.run.continued || self.mode.is_practice()
    }

    /// Whether a cheat has parted this run from the honest one that CONTINUE still holds.
    pub fn honest_run_waits(&self) -> bool {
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
            Mode::Tutorial => {
                format!("{} {number} / {}", lang.say(menus::TUTORIAL), tutorial().count())
            }
            Mode::Campaign => lang.fill(rounds::ROUND_OF, &[&number, &campaign_rounds()]),
            Mode::Endless => lang.fill(rounds::ENDLESS_MAZE, &[&number, &self.level(round)]),
            Mode::Series(series) => format!("{} {number} / {}", series.name, series.stages.len()),
            Mode::Daily(date) => lang.fill(rounds::DAILY_OF, &[date]),
            Mode::Shared if self.rival.is_some() => lang.say(sharing::RACE_HEADING).into(),
            Mode::Single | Mode::Picked | Mode::Shared => lang.say(rounds::STAGE).into(),
            Mode::Practice => lang.say(rounds::PRACTICE).into(),
            Mode::PlayTest => lang.say(rounds::PLAY_TEST).into(),
        }
    }
}
