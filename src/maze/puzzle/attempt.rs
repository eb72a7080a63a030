//! A puzzle in play, and its rule: a key acts only when neither pill can fall. It is a rule of
//! input, so the moves that come of it are ordinary moves, at rest pace.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::maze::rules::gravity::is_at_rest;
use crate::maze::rules::moves::{Move, Moves};
use crate::maze::rules::periods::Periods;
use crate::maze::rules::player::{Action, KEY_GAP, move_player};
use crate::maze::rules::round::{Event, Round};
use crate::maze::rules::stage::Stage;
use crate::maze::rules::step::step;

/// No kept position has a longer wait, so a damaged one cannot keep the game busy.
const LONGEST_WAIT: u32 = 1 << 20;

pub struct Attempt {
    pub stage: Arc<Stage>,
    /// Its `steps` stay at 0, since there is no countdown.
    pub round: Round,
    played: Vec<Played>,
    undone: Vec<Played>,
    /// Keys that came while a pill was falling.
    waiting: VecDeque<Action>,
    steps_since_key: u32,
    /// The first moment since the last key that the NPCs can come round to again, and when it was.
    lap_start: Option<(Round, u32)>,
    periods: Periods,
}

/// A key that did something, and the moment that it was pressed in.
#[derive(Clone, Copy)]
struct Played {
    before: Round,
    steps_before: u32,
    key: Action,
}

/// A key that has acted, or else a step that has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Happening {
    pub key: Option<Action>,
    pub event: Option<Event>,
}

impl Attempt {
    pub fn new(stage: Arc<Stage>) -> Attempt {
        Attempt {
            round: Round::new(&stage),
            periods: Periods::of_all(&stage),
            stage,
            played: Vec::new(),
            undone: Vec::new(),
            waiting: VecDeque::new(),
            steps_since_key: 0,
            lap_start: None,
        }
    }

    /// Plays the moves as far as they keep the rule.
    pub fn resumed(stage: Arc<Stage>, moves: &Moves) -> Attempt {
        let mut attempt = Attempt::new(stage);
        for &next in moves.list() {
            match next {
                Move::Press(key) if attempt.may_press() => _ = attempt.act(key),
                Move::Wait(steps @ ..=LONGEST_WAIT) => attempt.wait(steps),
                _ => break,
            }
        }
        attempt
    }

    pub fn may_press(&self) -> bool {
        !self.round.is_over()
            && self.steps_since_key >= KEY_GAP.into()
            && is_at_rest(&self.stage, &self.round)
    }

    /// Whether the last key, or the start, has still to be played out.
    pub fn is_falling(&self) -> bool {
        !self.round.is_over() && !self.may_press()
    }

    /// Whether nothing is under way that the player began.
    pub fn is_between_keys(&self) -> bool {
        self.may_press() || !self.has_begun()
    }

    /// Whether a step would change anything.
    pub fn is_moving(&self) -> bool {
        self.is_falling() || (self.stage.has_npcs() && !self.round.is_over())
    }

    /// The key acts in its turn, through [`Attempt::next_key`].
    pub fn press(&mut self, key: Action) {
        self.waiting.extend((!self.round.is_over()).then_some(key));
    }

    pub fn keys_waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Acts on the key that has waited longest, if the rule allows it now.
    pub fn next_key(&mut self) -> Option<Happening> {
        let key = self.may_press().then(|| self.waiting.pop_front())??;
        let happening = self.act(key);
        if happening.event.is_some_and(Event::is_a_move) {
            self.undone.clear();
        }
        Some(happening)
    }

    fn act(&mut self, key: Action) -> Happening {
        let played = Played { before: self.round, steps_before: self.steps_since_key, key };
        let event = move_player(&self.stage, &mut self.round, key);
        if event.is_some_and(Event::is_a_move) {
            self.played.push(played);
            (self.steps_since_key, self.lap_start) = (0, None);
        }
        Happening { key: Some(key), event }
    }

    pub fn step(&mut self) -> Happening {
        let event = step(&self.stage, &mut self.round);
        self.round.steps = 0;
        self.periods.wrap(&mut self.round);
        self.steps_since_key += 1;
        // Whole laps of the NPCs are forgotten, so that time spent thinking is in no replay.
        match self.lap_start {
            _ if self.round.is_over() => self.waiting.clear(),
            Some((round, steps)) if round == self.round => self.steps_since_key = steps,
            None if self.may_press() && self.round.frozen_for == 0 => {
                self.lap_start = Some((self.round, self.steps_since_key));
            }
            _ => {}
        }
        Happening { key: None, event }
    }

    pub fn wait(&mut self, steps: u32) {
        for _ in 0..steps {
            if self.round.is_over() {
                break;
            }
            self.step();
        }
    }

    /// Says whether there was a key to take back.
    pub fn undo(&mut self) -> bool {
        let last = self.played.pop();
        self.undone.extend(last);
        match last {
            Some(last) => self.go_to(last.before, last.steps_before),
            None => self.go_to(Round::new(&self.stage), 0),
        }
        last.is_some()
    }

    /// Says whether there was a key to play again.
    pub fn redo(&mut self) -> bool {
        let Some(next) = self.undone.pop() else { return false };
        self.go_to(next.before, next.steps_before);
        self.act(next.key);
        true
    }

    /// Takes every key back, so they can all be redone.
    pub fn restart(&mut self) {
        while self.undo() {}
    }

    fn go_to(&mut self, round: Round, steps_since_key: u32) {
        (self.round, self.steps_since_key, self.lap_start) = (round, steps_since_key, None);
        self.waiting.clear();
    }

    pub fn has_begun(&self) -> bool {
        !self.played.is_empty()
    }

    /// The position before each key, oldest first.
    pub fn history(&self) -> Vec<Round> {
        self.played.iter().map(|played| played.before).collect()
    }

    /// Up to and including the last key.
    pub fn keys(&self) -> Moves {
        let mut moves = Moves::default();
        for played in &self.played {
            moves.wait(played.steps_before);
            moves.press(played.key);
        }
        moves
    }

    /// Up to this moment.
    pub fn moves(&self) -> Moves {
        let mut moves = self.keys();
        moves.wait(self.steps_since_key);
        moves
    }
}

/// Whether every key in the moves that does something is pressed when neither pill can fall.
pub fn keeps_the_rule(stage: &Stage, moves: &Moves) -> bool {
    let mut round = Round::new(stage);
    moves.list().iter().all(|&next| match next {
        Move::Press(key) => {
            let was_at_rest = is_at_rest(stage, &round);
            !move_player(stage, &mut round, key).is_some_and(Event::is_a_move) || was_at_rest
        }
        Move::Wait(steps) => {
            (0..steps.min(stage.step_limit().into())).for_each(|_| _ = step(stage, &mut round));
            true
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::dice::Dice;
    use crate::maze::catalog::find;
    use crate::maze::rules::round::Outcome;
    use crate::maze::solver::Pace;

    fn attempt(name: &str) -> Attempt {
        Attempt::new(Arc::new(find(name).unwrap().stage()))
    }

    fn play_out(attempt: &mut Attempt) {
        while attempt.keys_waiting() > 0 || attempt.is_falling() {
            attempt.next_key().unwrap_or_else(|| attempt.step());
        }
    }

    #[test]
    fn keys_that_come_all_at_once_act_in_order_and_at_rest() {
        let mut attempt = attempt("next-door");
        for letter in "RRLLRRRRLLRRLL".chars() {
            attempt.press(Action::ALL.into_iter().find(|key| key.letter() == letter).unwrap());
        }
        play_out(&mut attempt);
        assert_eq!((attempt.round.outcome, attempt.round.rotations), (Outcome::Cleared, 14));
        assert!(Pace::Rest.allows(&attempt.stage, &attempt.moves()));
    }

    #[test]
    fn any_play_is_ordinary_moves_and_can_be_undone_redone_and_resumed() {
        let mut dice = Dice::seeded(1);
        for name in ["second-opinion", "triage", "one-way", "petty-cash"] {
            let mut attempt = attempt(name);
            let place = |round: Round| (round.blue, round.red, round.walls_broken, round.outcome);
            for _ in 0..150 {
                match dice.below(4) {
                    _ if attempt.round.is_over() => _ = attempt.undo(),
                    0 => attempt.wait(dice.below(12) as u32),
                    _ => attempt.press(dice.pick(&Action::ALL)),
                }
                play_out(&mut attempt);
                let (stage, moves) = (Arc::clone(&attempt.stage), attempt.moves());
                assert_eq!(place(moves.play(&stage)), place(attempt.round), "{name} {moves}");
                assert!(Pace::Rest.allows(&stage, &moves) && keeps_the_rule(&stage, &moves));
                assert_eq!(Attempt::resumed(stage, &moves).round, attempt.round);
            }
            let keys = attempt.keys();
            attempt.restart();
            assert_eq!(attempt.round, Round::new(&attempt.stage));
            while attempt.keys() != keys {
                assert!(attempt.redo());
            }
        }
    }

    #[test]
    fn there_is_no_countdown_and_hours_of_thought_are_in_no_replay() {
        let mut attempt = attempt("one-way");
        attempt.wait(100_000);
        assert!(attempt.may_press());
        assert!(attempt.moves().play(&attempt.stage).steps < 100);
    }

    #[test]
    fn undo_has_no_limit() {
        let mut attempt = attempt("long-way-round");
        for _ in 0..2_000 {
            attempt.press(Action::Right);
            attempt.press(Action::Left);
        }
        play_out(&mut attempt);
        assert_eq!((0..).take_while(|_| attempt.undo()).count(), 4_000);
    }
}
