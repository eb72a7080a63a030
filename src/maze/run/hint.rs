//! What the solver can tell a player who is stuck.

use std::sync::atomic::AtomicBool;

use crate::maze::rules::geometry::Pos;
use crate::maze::rules::moves::{Move, Moves};
use crate::maze::rules::player::Action;
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{Budget, Pace, Verdict, solve_from};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// `at` is where the blue pill will be then, in the file's orientation.
    Press {
        action: Action,
        step: u16,
        at: Pos,
    },
    Coast,
    /// With the last step that could still be won from, if any could.
    Lost(Option<u16>),
    Unknown,
}

/// A line that a person can play, if there is one; and "unwinnable" only if nobody could win.
pub fn at_best_pace(solve: impl Fn(Pace) -> Verdict) -> Verdict {
    match solve(Pace::Quick) {
        winnable @ Verdict::Winnable(_) => winnable,
        _ => solve(Pace::Any),
    }
}

/// `moves` are those that led to `round`.
pub fn find_hint(stage: &Stage, round: &Round, moves: &Moves, cancelled: &AtomicBool) -> Hint {
    let verdict = |round: &Round| {
        at_best_pace(|pace| solve_from(stage, round, 0, pace, Budget::BESIDE_PLAY, cancelled))
    };
    match verdict(round) {
        Verdict::Winnable(line) => {
            let (wait, action) = match *line.moves.list() {
                [Move::Press(action), ..] => (0, action),
                [Move::Wait(steps), Move::Press(action), ..] => (steps as u16, action),
                _ => return Hint::Coast,
            };
            let then = line.moves.up_to_step(wait).play_from(stage, *round);
            Hint::Press { action, step: then.steps, at: then.upright(stage, then.blue) }
        }
        Verdict::Unwinnable(_) => {
            // Whatever came before a winnable position was winnable too, so halving finds the last.
            let steps: Vec<u16> = (0..=round.steps).collect();
            let could_win = |&step: &u16| {
                matches!(verdict(&moves.up_to_step(step).play(stage)), Verdict::Winnable(_))
            };
            Hint::Lost(steps[..steps.partition_point(could_win)].last().copied())
        }
        Verdict::Unknown => Hint::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workbench::samples::stage;

    fn hint_after(stage: &Stage, moves: &str) -> Hint {
        let moves = Moves::parse(moves).unwrap();
        find_hint(stage, &moves.play(stage), &moves, &AtomicBool::new(false))
    }

    #[test]
    fn a_hint_gives_the_next_key_and_where_to_press_it() {
        let stage = stage("#########\n#B......#\n####.####\n####E####\n#########");
        let at_the_gap = Hint::Press { action: Action::Left, step: 3, at: Pos::new(4, 1) };
        assert_eq!(hint_after(&stage, "R1"), at_the_gap);
        assert_eq!(hint_after(&stage, "R3L"), Hint::Coast);
    }

    #[test]
    fn a_wasted_bomb_is_traced_to_the_step_before_it() {
        let stage = stage("########\n#B*..%E#\n##%#####\n########");
        assert_eq!(hint_after(&stage, "R1L4B20"), Hint::Lost(Some(5)));
    }
}
