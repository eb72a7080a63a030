//! A round being played: READY, the round itself, the pause menu and how it ends.

mod messages;
mod practice;
mod view;

use std::sync::Arc;

use super::banner::{Ending, Fate};
use super::context::Context;
use super::scene::Scene;
use super::session::{Mode, Session};
use super::summary::Summary;
use super::{Next, Screen, controls, flow, tutorial};
use crate::common::console::key::Key;
use crate::common::console::menu::Menu;
use crate::common::job::Job;
use crate::common::lang::Text;
use crate::common::settings::keys::{CHEAT, Command};
use crate::maze::rules::player::Action;
use crate::maze::rules::round::{Event, Outcome};
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{Budget, Pace, Verdict, solve, solve_from};
use crate::maze::text::lessons;
use practice::Practice;

/// How long the last moment of a round stays on the screen, unless Enter moves it on.
const WIN_TICKS: u8 = 20;
const LOSS_TICKS: u8 = 100;

enum Phase {
    /// READY, or time held still in practice. Enter or a game key starts the clock.
    Held,
    Running,
    Won(Summary),
    /// With the ending, if the run is over too.
    Lost(Option<Ending>),
}

pub struct Play {
    session: Session,
    scene: Scene,
    phase: Phase,
    /// Since the last step, or since the round ended.
    ticks: u8,
    pause: Option<Menu>,
    /// Why the last attempt ended.
    setback: Option<Text>,
    /// For a stage whose file gives no par.
    par_search: Option<Job<Verdict>>,
    /// Whether the round could still be won when the last bomb or freeze had been spent.
    doom_check: Option<Job<Verdict>>,
    practice: Option<Practice>,
}

impl Play {
    pub fn new(session: Session, stage: Arc<Stage>, context: &Context) -> Play {
        let par_search = stage.header().par.is_none().then(|| {
            let stage = Arc::clone(&stage);
            Job::start(move |cancelled| solve(&stage, Pace::Quick, Budget::BESIDE_PLAY, cancelled))
        });
        Play {
            practice: session.mode.is_practice().then(|| Practice::new(&stage, context)),
            session,
            scene: Scene::new(stage),
            phase: Phase::Held,
            ticks: 0,
            pause: None,
            setback: None,
            par_search,
            doom_check: None,
        }
    }

    fn par(&self) -> Option<u32> {
        match self.par_search.as_ref().and_then(Job::result) {
            Some(Verdict::Winnable(line)) => Some(line.rotations),
            _ => self.scene.stage.header().par,
        }
    }

    fn is_doomed(&self) -> bool {
        matches!(self.doom_check.as_ref().and_then(Job::result), Some(Verdict::Unwinnable(_)))
    }

    /// Nobody should come back to a clock that is already running.
    pub fn interrupt(&mut self) {
        if matches!(self.phase, Phase::Running) {
            self.pause.get_or_insert_default();
        }
    }

    /// Ticks until the screen next changes by itself, if it will.
    pub fn next_change(&self, context: &Context) -> Option<u8> {
        match self.phase {
            _ if self.scene.is_animating()
                || self.practice.as_ref().is_some_and(Practice::is_thinking) =>
            {
                Some(1)
            }
            Phase::Running if self.pause.is_none() => {
                Some(context.store.settings.speed().ticks_per_step().saturating_sub(self.ticks))
            }
            _ => None,
        }
    }

    pub fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let command = context.store.settings.keys.command(key);
        match (&self.phase, key.struck()) {
            (Phase::Won(summary), CHEAT) => return summary.key(key, context),
            (Phase::Lost(Some(_)), CHEAT) => return self.move_on(),
            (_, CHEAT) => return flow::skip_round(self.session.clone(), context),
            (_, Key::Esc) if self.session.mode == Mode::PlayTest => return Next::Back,
            _ if self.pause.is_some() => return self.pause_key(key, command, context),
            _ => {}
        }
        if !matches!(self.phase, Phase::Won(_)) && self.practice_key(key, command) {
            return Next::Stay;
        }
        match (&self.phase, command) {
            (Phase::Held, _) if key == Key::Enter => self.phase = Phase::Running,
            (Phase::Won(_) | Phase::Lost(_), _) if key == Key::Enter => return self.move_on(),
            (Phase::Won(_) | Phase::Lost(Some(_)), Some(Command::Pause)) => return self.move_on(),
            (Phase::Lost(None), Some(Command::Pause)) if self.practice.is_none() => {
                self.restart();
                self.pause = Some(Menu::default());
            }
            (_, Some(Command::Pause)) => self.pause = Some(Menu::default()),
            (Phase::Held | Phase::Running, Some(command)) => {
                controls::action(command).into_iter().for_each(|action| self.act(action, context))
            }
            _ => {}
        }
        Next::Stay
    }

    fn pause_key(&mut self, key: Key, command: Option<Command>, context: &mut Context) -> Next {
        const RESUME: usize = 0;
        const RETRY: usize = 1;
        let chosen = self.pause.get_or_insert_default().steer(key, 3);
        match chosen.or((command == Some(Command::Pause)).then_some(RESUME)) {
            None => return Next::Stay,
            Some(RESUME) => {}
            Some(RETRY) => {
                self.session.run.count(&self.scene.stage, &self.scene.round);
                if let Some(ending) = self.lose_life(context) {
                    return Next::Become(Screen::Ending(ending));
                }
                self.restart();
                self.setback = None;
            }
            Some(_) => return Next::Back,
        }
        self.pause = None;
        Next::Stay
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.phase = Phase::Running;
        self.practice.iter_mut().for_each(Practice::forget_hint);
        let event = self.scene.press(action);
        context.hear(event);
        if event == Some(Event::WallBroken) {
            self.check_for_doom();
        }
    }

    /// Nobody should have to wait out the clock on a round that is already lost.
    fn check_for_doom(&mut self) {
        if !self.is_doomed() {
            // Only `any` pace proves that nobody could win from here.
            let (stage, round) = (Arc::clone(&self.scene.stage), self.scene.round);
            self.doom_check = Some(Job::start(move |cancelled| {
                solve_from(&stage, &round, 0, Pace::Any, Budget::BESIDE_PLAY, cancelled)
            }));
        }
    }

    pub fn tick(&mut self, context: &mut Context) -> Next {
        self.scene.animate();
        if self.pause.is_some() {
            return Next::Stay;
        }
        if let Some(screen) = self.practice_tick(context) {
            return Next::Open(screen);
        }
        let due = match self.phase {
            Phase::Running => context.store.settings.speed().ticks_per_step(),
            Phase::Won(_) => WIN_TICKS,
            Phase::Lost(_) if self.practice.is_none() => LOSS_TICKS,
            Phase::Lost(_) | Phase::Held => return Next::Stay,
        };
        self.ticks += 1;
        if self.ticks < due {
            return Next::Stay;
        }
        self.ticks = 0;
        match self.phase {
            Phase::Running => self.step(context),
            _ => return self.move_on(),
        }
        Next::Stay
    }

    fn step(&mut self, context: &mut Context) {
        let is_thawing = self.scene.round.frozen_for == 1;
        context.hear(self.scene.step());
        let Scene { stage, round, .. } = &self.scene;
        if !round.is_over() {
            if self.session.mode == Mode::Tutorial && tutorial::is_stranded(stage, round) {
                self.restart();
                self.setback = Some(lessons::STRANDED);
            } else if is_thawing {
                self.check_for_doom();
            }
            return;
        }
        self.session.run.count(stage, round);
        self.phase = match round.outcome {
            Outcome::Cleared => {
                Phase::Won(Summary::of_win(self.session.clone(), &self.scene, self.par(), context))
            }
            Outcome::TimeOver if self.session.mode.has_lives() => {
                Phase::Lost(Some(Ending::lost(self.session.clone(), Fate::TimeOver, context)))
            }
            _ => Phase::Lost(self.lose_life(context)),
        };
    }

    /// Gives the ending if that was the last one.
    fn lose_life(&mut self, context: &mut Context) -> Option<Ending> {
        if !self.session.mode.has_lives() {
            return None;
        }
        self.session.run.lose_life();
        if self.session.run.lives == 0 {
            return Some(Ending::lost(self.session.clone(), Fate::GameOver, context));
        }
        self.session.save(context);
        None
    }

    /// Leaves the round's last moment for whatever follows it.
    fn move_on(&mut self) -> Next {
        match &self.phase {
            Phase::Won(summary) => Next::Become(Screen::Summary(summary.clone())),
            Phase::Lost(Some(ending)) => Next::Become(Screen::Ending(ending.clone())),
            _ => {
                self.restart();
                Next::Stay
            }
        }
    }

    fn restart(&mut self) {
        self.setback = messages::how_it_ended(&self.scene);
        self.rewind_to(0);
    }

    fn rewind_to(&mut self, step: u16) {
        self.scene.rewind_to(step);
        self.practice.iter_mut().for_each(Practice::forget_hint);
        (self.phase, self.ticks, self.doom_check) = (Phase::Held, 0, None);
    }
}
