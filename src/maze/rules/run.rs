//! A run: three lives over a row of rounds, and the grade at its end.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::stage::{STEPS_PER_SECOND, Stage};

pub const LIVES: u8 = 3;

/// What one round cost, over all its attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub steps: u32,
    pub turns: u32,
    pub lives_lost: u8,
    /// The round's time limit, in seconds.
    pub limit: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// The round in play, from 0.
    pub round: u16,
    pub lives: u8,
    pub cheated: bool,
    /// Taken up again after GAME OVER or TIME OVER.
    pub continued: bool,
    /// The round in play, so far.
    pub score: Score,
    /// One for each earlier round; `None` if it was skipped.
    pub scores: Vec<Option<Score>>,
}

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    S,
    A,
    B,
    C,
    D,
}

impl Run {
    pub fn starting_at(round: u16) -> Run {
        let scores = vec![None; usize::from(round)];
        Run {
            round,
            lives: LIVES,
            cheated: false,
            continued: false,
            score: Score::default(),
            scores,
        }
    }

    /// What CONTINUE offers once this run is lost: fresh lives at `round`, for grade D.
    pub fn continued_at(&self, round: u16) -> Run {
        let mut scores = self.scores.clone();
        scores.resize(usize::from(round), None);
        Run { cheated: self.cheated, continued: true, scores, ..Run::starting_at(round) }
    }

    /// Counts an attempt's time and turns, however it ended.
    pub fn count(&mut self, stage: &Stage, attempt: &Round) {
        self.score.steps = self.score.steps.saturating_add(attempt.steps.into());
        self.score.turns = self.score.turns.saturating_add(attempt.rotations);
        self.score.limit = stage.header().time;
    }

    pub fn lose_life(&mut self) {
        self.lives = self.lives.saturating_sub(1);
        self.score.lives_lost = self.score.lives_lost.saturating_add(1);
    }

    pub fn total(&self, part: fn(&Score) -> u32) -> u64 {
        self.scores.iter().flatten().map(|score| u64::from(part(score))).sum()
    }

    /// A run that cheated has no grade.
    pub fn grade(&self) -> Option<Grade> {
        let per_second = u64::from(STEPS_PER_SECOND);
        let spent = self.total(|score| score.steps) + self.total(|score| score.turns) * per_second;
        let slow = spent > self.total(|score| score.limit.into()) * per_second;
        match (LIVES.saturating_sub(self.lives), slow) {
            _ if self.cheated => None,
            _ if self.continued => Some(Grade::D),
            (0, _) => Some(Grade::S),
            (1, false) => Some(Grade::A),
            (1, true) => Some(Grade::B),
            (_, false) => Some(Grade::C),
            (_, true) => Some(Grade::D),
        }
    }
}

/// Files the round's score and moves on to the next round.
pub fn stage_plus(run: &mut Run) {
    run.scores.push(Some(std::mem::take(&mut run.score)));
    run.round = run.round.saturating_add(1);
}

/// Skips the round, which costs the run its grade and its records.
pub fn cheat(run: &mut Run) {
    run.cheated = true;
    stage_plus(run);
    run.scores.pop();
    run.scores.push(None);
}
