//! Moves: keys and the steps between them, written `3R12L4B7`.

use std::fmt;

use super::player::{Action, move_player};
use super::round::Round;
use super::stage::Stage;
use super::step::step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Press(Action),
    Wait(u32),
}

/// No wait in it is empty or follows another, so equal play is equal text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(Vec<Move>);

impl Moves {
    pub fn press(&mut self, action: Action) {
        self.0.push(Move::Press(action));
    }

    pub fn wait(&mut self, steps: u32) {
        match self.0.last_mut() {
            _ if steps == 0 => {}
            Some(Move::Wait(earlier)) => *earlier = earlier.saturating_add(steps),
            _ => self.0.push(Move::Wait(steps)),
        }
    }

    pub fn list(&self) -> &[Move] {
        &self.0
    }

    /// The moves up to and including that step, without the keys that follow it.
    pub fn up_to_step(&self, last_step: u16) -> Moves {
        let mut kept = Moves::default();
        let mut steps_left = u32::from(last_step);
        for &next in &self.0 {
            match next {
                _ if steps_left == 0 => break,
                Move::Press(action) => kept.press(action),
                Move::Wait(steps) => {
                    kept.wait(steps.min(steps_left));
                    steps_left = steps_left.saturating_sub(steps);
                }
            }
        }
        kept
    }

    /// The moves that came before the last key, if there is one.
    pub fn before_last_key(&self) -> Option<Moves> {
        let last = self.0.iter().rposition(|next| matches!(next, Move::Press(_)))?;
        Some(Moves(self.0[..last].to_vec()))
    }

    /// The position that these moves lead to from `round`.
    pub fn play_from(&self, stage: &Stage, mut round: Round) -> Round {
        for &next in &self.0 {
            match next {
                Move::Press(action) => _ = move_player(stage, &mut round, action),
                Move::Wait(steps) => {
                    for _ in 0..steps {
                        if round.is_over() {
                            return round;
                        }
                        step(stage, &mut round);
                    }
                }
            }
        }
        round
    }

    pub fn play(&self, stage: &Stage) -> Round {
        self.play_from(stage, Round::new(stage))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|next| match next {
            Move::Press(action) => write!(out, "{}", action.letter()),
            Move::Wait(steps) => write!(out, "{steps}"),
        })
    }
}
