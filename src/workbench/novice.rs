//! A simulated player, who knows the way but has human hands. `docs/difficulty.md` has its results.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use crate::common::dice::Dice;
use crate::maze::rules::moves::{Move, Moves};
use crate::maze::rules::player::move_player;
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::rules::stage::Stage;
use crate::maze::rules::step::step;
use crate::maze::solver::{Budget, Pace, Verdict, solve, solve_from};

/// Steps with no key pressed, between leaving the line and having a new one.
const HESITATION: RangeInclusive<usize> = 5..=8;

/// How a number of attempts ended. Each attempt is one life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub cleared: u32,
    pub hit_npc: u32,
    /// The red pill met the blue one or reached the exit.
    pub lost_to_red: u32,
    /// Out of time, or alive with no win left.
    pub stranded: u32,
    /// The solver could not say how to go on.
    pub undecided: u32,
}

impl Tally {
    /// An attempt with no outcome is undecided.
    pub fn count(&mut self, outcome: Option<Outcome>) {
        match outcome {
            Some(Outcome::Cleared) => self.cleared += 1,
            Some(Outcome::HitNpc) => self.hit_npc += 1,
            Some(Outcome::HitRed | Outcome::RedEscaped) => self.lost_to_red += 1,
            Some(Outcome::TimeOver | Outcome::Playing) => self.stranded += 1,
            None => self.undecided += 1,
        }
    }
}

struct Novice<'a> {
    stage: &'a Stage,
    dice: Dice,
    /// Attempts stray in the same few ways, so most plans are asked for many times.
    plans: HashMap<Round, Verdict>,
}

/// Plays the stage that many times from its start. A seed always gives the same tally.
pub fn trial(stage: &Stage, seed: u64, attempts: u32) -> Tally {
    let opening = solve(stage, Pace::Quick, Budget::FULL, &AtomicBool::new(false));
    let dice = Dice::seeded(seed);
    let mut novice = Novice { stage, dice, plans: HashMap::new() };
    let mut tally = Tally::default();
    for _ in 0..attempts {
        tally.count(novice.attempt(opening.clone()));
    }
    tally
}

impl Novice<'_> {
    /// The outcome when the round ended or could no longer be won, unless the solver gave up.
    fn attempt(&mut self, mut plan: Verdict) -> Option<Outcome> {
        let mut round = Round::new(self.stage);
        loop {
            match plan {
                Verdict::Winnable(line) => self.follow(&line.moves, &mut round),
                Verdict::Unwinnable(_) => return Some(round.outcome),
                Verdict::Unknown => return None,
            }
            let ready_at = u32::from(round.steps) + self.dice.within(HESITATION) as u32;
            wait_until(self.stage, &mut round, ready_at);
            if round.is_over() {
                return Some(round.outcome);
            }
            plan = self.plan_from(round);
        }
    }

    /// Aims each key at its step in the line. It looks one step before the key is due, and stops
    /// if the round is not as the line has it. So a slip that a rest absorbs goes unnoticed.
    fn follow(&mut self, line: &Moves, round: &mut Round) {
        let mut meant = *round;
        let mut due = u32::from(round.steps);
        for &next in line.list() {
            match next {
                Move::Wait(steps) => due += steps,
                Move::Press(action) => {
                    wait_until(self.stage, &mut meant, due.saturating_sub(1));
                    wait_until(self.stage, round, due.saturating_sub(1));
                    if *round != meant {
                        return;
                    }
                    wait_until(self.stage, &mut meant, due);
                    move_player(self.stage, &mut meant, action);
                    wait_until(self.stage, round, due.saturating_add_signed(slip(&mut self.dice)));
                    move_player(self.stage, round, action);
                }
            }
        }
    }

    fn plan_from(&mut self, round: Round) -> Verdict {
        let never = AtomicBool::new(false);
        let think = || solve_from(self.stage, &round, 0, Pace::Quick, Budget::BESIDE_PLAY, &never);
        self.plans.entry(round).or_insert_with(think).clone()
    }
}

/// One key in four comes a step early or a step late.
fn slip(dice: &mut Dice) -> i32 {
    match dice.within(1..=8) {
        1 => -1,
        2 => 1,
        _ => 0,
    }
}

fn wait_until(stage: &Stage, round: &mut Round, steps: u32) {
    while u32::from(round.steps) < steps && !round.is_over() {
        step(stage, round);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(file: &str) -> Tally {
        trial(&Stage::read(file.as_bytes()).expect("a sound stage").0, 1, 400)
    }

    #[test]
    fn one_key_in_four_slips_and_as_often_early_as_late() {
        let mut dice = Dice::seeded(1);
        let slips: Vec<i32> = (0..8000).map(|_| slip(&mut dice)).collect();
        for way in [-1, 1] {
            let count = slips.iter().filter(|&&slip| slip == way).count();
            assert!((900..1100).contains(&count), "{count} slips of {way}");
        }
    }

    #[test]
    fn a_missed_door_is_tried_again() {
        let shaft = "#####\n#B###\n#.###\n#.###\n#.###\n#..E#\n#.###\n#.###\n#.###\n#####";
        assert_eq!(tally(shaft), Tally { cleared: 400, ..Tally::default() });
    }

    #[test]
    fn a_door_with_one_chance_is_missed_one_time_in_four() {
        // An NPC with a lane of one cell stands at each end of the shaft.
        let shaft = "#####\n#8###\n#B###\n#.###\n#.###\n#..E#\n#2###\n#####";
        let Tally { cleared, .. } = tally(shaft);
        assert!((270..330).contains(&cleared), "{cleared} of 400");
    }

    #[test]
    fn a_stage_with_no_win_strands_every_attempt() {
        assert_eq!(tally("#####\n#B#E#\n#####"), Tally { stranded: 400, ..Tally::default() });
    }
}
