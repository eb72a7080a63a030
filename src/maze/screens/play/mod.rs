//! A round being played: READY, the round itself, the pause menu and how it ends. It turns keys
//! and ticks into [`Order`]s, which the loop carries out.

mod keys;
mod messages;
mod practice;
mod view;

pub use messages::how_it_ended;
use practice::Practice;

use std::mem;
use std::sync::Arc;

use super::place::Place;
use super::scene::Scene;
use super::tutorial::is_stranded;
use crate::common::job::Job;
use crate::common::screen::{Next, Wants};
use crate::common::settings::Speed;
use crate::common::text::lang::Text;
use crate::common::ui::menu::Menu;
use crate::maze::rules::cues::Guidance;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::player::Action;
use crate::maze::rules::round::Event;
use crate::maze::rules::stage::Stage;
use crate::maze::run::flow::Defeat;
use crate::maze::run::mode::Mode;
use crate::maze::run::progress::{Win, best_time};
use crate::maze::run::session::Session;
use crate::maze::saves::records::{Records, Timing};
use crate::maze::solver::{Budget, Pace, Verdict, solve, solve_from};
use crate::maze::text::lessons;

/// How long the last moment of a round stays on the screen, unless Enter moves it on.
const WIN_TICKS: u8 = 20;
const LOSS_TICKS: u8 = 100;

pub enum Order {
    Nothing,
    Press(Action),
    Step,
    /// The attempt is given up, from the pause menu.
    GiveUp,
    Retry,
    Cheat,
    /// Slow speed is switched on or off.
    Slow,
    Go(Box<Next<Place>>),
}

fn go(next: Next<Place>) -> Order {
    Order::Go(Box::new(next))
}

pub enum Phase {
    /// READY, or time held still in practice. Enter or a game key starts the clock.
    Held,
    Running,
    Won(Win),
    /// The moment of a loss, with the defeat if the run is over too.
    Lost(Option<Defeat>),
    Over(Defeat),
}

pub struct Play {
    pub session: Session,
    pub scene: Scene,
    pub phase: Phase,
    /// Since the last step, or since the round ended.
    ticks: u8,
    pause: Option<Menu>,
    /// The choice under GAME OVER or TIME OVER.
    pub after_defeat: Menu,
    /// Whether the clock has run since the last READY.
    has_begun: bool,
    /// Whether the player has left to practise or to watch since the loop last asked.
    has_taken_aid: bool,
    /// Why the last attempt ended.
    last_failure: Option<Text>,
    /// For a stage whose file gives no par.
    par_search: Option<Job<Verdict>>,
    /// Whether the round could still be won when the last bomb or freeze had been spent.
    dead_end_check: Option<Job<Verdict>>,
    practice: Option<Practice>,
    best: Option<Timing>,
}

impl Play {
    pub fn new(session: Session, stage: Arc<Stage>, records: &Records) -> Play {
        let par_search = stage.header().par.is_none().then(|| {
            let stage = Arc::clone(&stage);
            Job::start(move |cancelled| solve(&stage, Pace::Quick, Budget::BESIDE_PLAY, cancelled))
        });
        let mut play = Play {
            best: best_time(&session.mode, &stage, records),
            practice: session
                .mode
                .is_practice()
                .then(|| Practice::new(&stage, session.rival.as_deref(), records)),
            session: session.with_story(),
            scene: Scene::new(stage),
            phase: Phase::Held,
            ticks: 0,
            pause: None,
            after_defeat: Menu::default(),
            has_begun: false,
            has_taken_aid: false,
            last_failure: None,
            par_search,
            dead_end_check: None,
        };
        play.hold();
        play
    }

    pub fn par(&self) -> Option<u32> {
        match self.par_search.as_ref().and_then(Job::result) {
            Some(Verdict::Winnable(line)) => Some(line.rotations),
            _ => self.scene.stage.header().par,
        }
    }

    fn is_dead_end(&self) -> bool {
        matches!(self.dead_end_check.as_ref().and_then(Job::result), Some(Verdict::Unwinnable(_)))
    }

    /// Nobody should come back to a clock that is already running.
    pub fn interrupt(&mut self) {
        if matches!(self.phase, Phase::Running) {
            self.pause.get_or_insert_default();
        }
    }

    pub fn wants(&self, speed: Speed) -> Wants {
        let is_busy =
            self.scene.is_animating() || self.practice.as_ref().is_some_and(Practice::is_thinking);
        let is_running = matches!(self.phase, Phase::Running) && self.pause.is_none();
        let next_step = is_running.then(|| speed.ticks_per_step().saturating_sub(self.ticks));
        let decision = match self.phase {
            Phase::Over(_) => Some(0),
            _ if self.pause.is_some() => Some(1),
            // Starting its clock spends an attempt.
            Phase::Held if matches!(self.session.mode, Mode::Daily(_)) => Some(2),
            _ => None,
        };
        Wants { tick: if is_busy { Some(1) } else { next_step }, decision, ..Wants::NOTHING }
    }

    /// A win has moved the run on already, but the round that was won is still on the screen.
    fn round_in_view(&self) -> u16 {
        if let Phase::Won(win) = &self.phase { win.round } else { self.session.run.round }
    }

    pub fn tick(&mut self, speed: Speed) -> Order {
        self.scene.animate();
        if self.pause.is_some() {
            return Order::Nothing;
        }
        self.practice_tick();
        let due = match self.phase {
            Phase::Running if self.is_stranded() => {
                self.last_failure = Some(lessons::STRANDED);
                return Order::Retry;
            }
            Phase::Running => speed.ticks_per_step(),
            Phase::Won(_) => WIN_TICKS,
            // The side effect stays until it has been read.
            Phase::Lost(_) if self.scene.shows_side_effect() => return Order::Nothing,
            Phase::Lost(_) if self.practice.is_none() => LOSS_TICKS,
            Phase::Lost(_) | Phase::Held | Phase::Over(_) => return Order::Nothing,
        };
        self.ticks = (self.ticks + 1) % due;
        match self.phase {
            _ if self.ticks > 0 => Order::Nothing,
            Phase::Running => {
                self.scene.slowest = self.scene.slowest.min(speed);
                Order::Step
            }
            _ => self.leave_last_moment(),
        }
    }

    /// Says so once for each attempt, as it starts. Practising or watching is one too.
    pub fn starts_attempt(&mut self) -> bool {
        let starts_clock =
            matches!(self.phase, Phase::Running) && !mem::replace(&mut self.has_begun, true);
        mem::take(&mut self.has_taken_aid) || starts_clock
    }

    fn is_stranded(&self) -> bool {
        self.session.mode == Mode::Tutorial && is_stranded(&self.scene.stage, &self.scene.round)
    }

    /// Follows `move_player`.
    pub fn pressed(&mut self, action: Action, event: Option<Event>) {
        self.phase = Phase::Running;
        self.practice.iter_mut().for_each(Practice::forget_hint);
        self.scene.pressed(action, event);
        if event == Some(Event::WallBroken) {
            self.check_for_dead_end();
        }
    }

    /// Follows `step`.
    pub fn stepped(&mut self, event: Option<Event>, was_frozen: bool) {
        self.scene.stepped(event);
        if was_frozen && self.scene.round.frozen_for == 0 && !self.scene.round.is_over() {
            self.check_for_dead_end();
        }
    }

    /// Follows `set_maze`.
    pub fn get_ready(&mut self) {
        self.scene.start_over();
        self.has_begun = false;
        self.hold();
    }

    /// Nobody should have to wait out the clock on a round that is already lost.
    fn check_for_dead_end(&mut self) {
        if !self.is_dead_end() {
            // Only `any` pace proves that nobody could win from here.
            let (stage, round) = (Arc::clone(&self.scene.stage), self.scene.round);
            self.dead_end_check = Some(Job::start(move |cancelled| {
                solve_from(&stage, &round, 0, Pace::Any, Budget::BESIDE_PLAY, cancelled)
            }));
        }
    }

    fn leave_last_moment(&mut self) -> Order {
        match &self.phase {
            Phase::Won(win) => {
                go(Next::Become(Place::Summary(self.session.clone(), Box::new(win.clone()))))
            }
            &Phase::Lost(Some(defeat)) => {
                self.phase = Phase::Over(defeat);
                Order::Nothing
            }
            _ => {
                self.last_failure = messages::how_it_ended(&self.scene);
                Order::Retry
            }
        }
    }

    fn go_back_to(&mut self, moves: Moves) {
        self.scene.go_back_to(moves);
        self.hold();
    }

    fn hold(&mut self) {
        self.practice.iter_mut().for_each(Practice::forget_hint);
        (self.phase, self.ticks, self.dead_end_check) = (Phase::Held, 0, None);
        if self.session.needs_cues() {
            self.scene.early_guidance = self.scene.early_guidance.max(Guidance::Cues);
        }
    }
}
