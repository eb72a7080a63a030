//! Moves: keys and the steps between them, written `3R12L4B7`.

use std::fmt;

use super::encoding;
use super::fault::{Fault, Limit, Problem};
use super::notepad;
use super::player::{Action, move_player};
use super::round::{Round, step};
use super::stage::Stage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Press(Action),
    Wait(u32),
}

/// No wait in it is empty or follows another, so equal play is equal text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(Vec<Move>);

impl Moves {
    pub fn read(file: &[u8]) -> Result<Moves, Problem> {
        Moves::parse(&encoding::decode(file, Limit::MovesBytes)?)
    }

    pub fn parse(text: &str) -> Result<Moves, Problem> {
        let mut moves = Moves::default();
        for (line, line_number) in text.lines().zip(1..) {
            let mut steps: u32 = 0;
            for (symbol, column) in line.chars().map(notepad::plain).zip(1..) {
                if let Some(digit) = symbol.to_digit(10) {
                    steps = steps.saturating_mul(10).saturating_add(digit);
                    continue;
                }
                moves.wait(std::mem::take(&mut steps));
                let is_its_key = |action: &Action| action.letter().eq_ignore_ascii_case(&symbol);
                match Action::ALL.into_iter().find(is_its_key) {
                    Some(action) => moves.press(action),
                    None if symbol.is_whitespace() || notepad::is_invisible(symbol) => {}
                    None => return Err(Fault::UnknownMove(symbol).at(line_number, column)),
                }
            }
            moves.wait(steps);
        }
        Ok(moves)
    }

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
