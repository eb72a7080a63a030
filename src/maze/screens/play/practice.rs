//! Practice: rewinding, hints and the ghost.

use std::sync::Arc;

use super::{Order, Phase, Play, go};
use crate::common::console::key::Key;
use crate::common::job::Job;
use crate::common::screen::Next;
use crate::maze::controls::Command;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::stage::Stage;
use crate::maze::run::hint::{Hint, find_hint};
use crate::maze::run::race::Rival;
use crate::maze::saves::records::Records;
use crate::maze::screens::place::Place;

/// A tap goes back far enough to matter. A held key repeats so fast that it goes a step at a time.
const TAP_STEPS: u16 = 5;
const REPEAT_TICKS: u8 = 3;

pub struct Practice {
    pub best: Option<Moves>,
    pub shows_ghost: bool,
    hint: Option<Job<Hint>>,
    /// Time stops once for each hint, at the moment to press.
    has_stopped_for_hint: bool,
    ticks_since_rewind: u8,
}

impl Practice {
    /// The ghost is a rival's if there is one, and otherwise the player's best.
    pub fn new(stage: &Stage, rival: Option<&Rival>, records: &Records) -> Practice {
        let own = || records.best_moves(&stage.draft.fingerprint());
        let best = rival.map(|rival| rival.moves.clone()).or_else(own);
        Practice {
            best,
            shows_ghost: true,
            hint: None,
            has_stopped_for_hint: false,
            ticks_since_rewind: u8::MAX,
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()?.result()
    }

    pub fn is_thinking(&self) -> bool {
        self.hint.is_some() && self.hint().is_none()
    }

    pub fn forget_hint(&mut self) {
        (self.hint, self.has_stopped_for_hint) = (None, false);
    }
}

impl Play {
    /// `None` if the key is not one of practice's.
    pub(super) fn practice_key(&mut self, key: Key, command: Option<Command>) -> Option<Order> {
        let practice = self.practice.as_mut()?;
        let (stage, round) = (Arc::clone(&self.scene.stage), self.scene.round);
        match (command, practice.hint()) {
            (None, Some(&Hint::Lost(Some(step)))) if key == Key::Enter => {
                self.go_back_to(self.scene.moves.up_to_step(step))
            }
            (None, _) if key.struck() == Key::Char('u') => {
                self.go_back_to(self.scene.moves.before_last_key().unwrap_or_default())
            }
            (Some(Command::Ghost), _) => practice.shows_ghost = !practice.shows_ghost,
            (Some(Command::Rewind), _) => {
                let is_held = std::mem::take(&mut practice.ticks_since_rewind) <= REPEAT_TICKS;
                let step = round.steps.saturating_sub(if is_held { 1 } else { TAP_STEPS });
                self.go_back_to(self.scene.moves.up_to_step(step));
            }
            (Some(Command::Hint), _) => {
                let moves = self.scene.moves.clone();
                practice.forget_hint();
                practice.hint =
                    Some(Job::start(move |cancelled| find_hint(&stage, &round, &moves, cancelled)));
                self.stop_clock();
            }
            (Some(Command::Watch), _) => {
                self.stop_clock();
                return Some(go(Next::Open(Place::Solution(stage))));
            }
            _ => return None,
        }
        Some(Order::Nothing)
    }

    fn stop_clock(&mut self) {
        if matches!(self.phase, Phase::Running) {
            self.phase = Phase::Held;
        }
    }

    pub(super) fn practice_tick(&mut self) {
        let Some(practice) = &mut self.practice else { return };
        practice.ticks_since_rewind = practice.ticks_since_rewind.saturating_add(1);
        let steps = self.scene.round.steps;
        match practice.hint() {
            Some(&Hint::Press { step, .. }) if step < steps => practice.forget_hint(),
            Some(&Hint::Press { step, .. }) if step == steps && !practice.has_stopped_for_hint => {
                practice.has_stopped_for_hint = true;
                self.phase = Phase::Held;
            }
            _ => {}
        }
    }
}
