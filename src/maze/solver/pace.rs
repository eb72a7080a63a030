//! How soon one key may follow another.

use crate::maze::rules::gravity::is_at_rest;
use crate::maze::rules::moves::Move;
use crate::maze::rules::player::{Action, KEY_GAP, move_player};
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;
use crate::maze::rules::step::step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// As `Quick`, and only when neither pill can fall. Puzzles are played so.
    Rest,
    /// As `Quick`, and only once the blue pill has lain still for three steps.
    Steady,
    /// Three steps or more after the last key, or the start.
    Quick,
    /// Whenever the rules allow.
    Any,
}

/// A round, and the steps that must pass before its next key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub round: Round,
    pub wait: u8,
}

impl Pace {
    /// The pace that a stage's par is counted at.
    pub fn of(stage: &Stage) -> Pace {
        if stage.is_puzzle() { Pace::Rest } else { Pace::Quick }
    }

    /// The fewest steps from one key to the next.
    pub fn gap(self) -> u8 {
        match self {
            Pace::Rest | Pace::Steady | Pace::Quick => KEY_GAP,
            Pace::Any => 0,
        }
    }

    /// Whether the moves, played from the start, press no key too soon.
    #[cfg(any(test, feature = "workbench"))]
    pub fn allows(self, stage: &Stage, moves: &crate::maze::rules::moves::Moves) -> bool {
        let start = Position { round: Round::new(stage), wait: self.gap() };
        start.follow(stage, self, moves.list(), |_| {}).is_some()
    }
}

impl Position {
    #[inline]
    pub fn may_press(&self, stage: &Stage, pace: Pace) -> bool {
        self.wait == 0 && (pace != Pace::Rest || is_at_rest(stage, &self.round))
    }

    pub fn press(&mut self, stage: &Stage, pace: Pace, action: Action) {
        move_player(stage, &mut self.round, action);
        self.wait = pace.gap();
    }

    pub fn step(&mut self, stage: &Stage, pace: Pace) {
        let before = self.round.blue;
        step(stage, &mut self.round);
        self.wait = self.wait.saturating_sub(1);
        if pace == Pace::Steady && self.round.blue != before {
            self.wait = self.wait.max(pace.gap());
        }
    }

    /// Where the moves lead, unless one breaks the pace. `visit` sees each position on the way.
    pub fn follow(
        mut self,
        stage: &Stage,
        pace: Pace,
        moves: &[Move],
        mut visit: impl FnMut(&Position),
    ) -> Option<Position> {
        visit(&self);
        for &next in moves {
            for _ in 0..if let Move::Wait(steps) = next { steps } else { 1 } {
                match next {
                    _ if self.round.is_over() => return Some(self),
                    Move::Press(_) if !self.may_press(stage, pace) => return None,
                    Move::Press(action) => self.press(stage, pace, action),
                    Move::Wait(_) => self.step(stage, pace),
                }
                visit(&self);
            }
        }
        Some(self)
    }
}
