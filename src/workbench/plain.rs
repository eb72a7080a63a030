//! Plain exhaustive search: the yardstick for the solver in its tests and its benchmark. It shares
//! nothing with the solver but the rules, not even the reckoning of pace.

use std::collections::{HashSet, VecDeque};

use crate::maze::rules::gravity::fall;
use crate::maze::rules::player::{Action, move_player};
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::rules::stage::Stage;
use crate::maze::rules::step::step;
use crate::maze::solver::Pace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Won { turns: u32 },
    NoWin,
    GaveUp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    BreadthFirst,
    FewestTurnsFirst,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    round: Round,
    /// Steps until the last key, and the blue pill's last move, are long enough ago.
    after_key: u8,
    after_move: u8,
}

pub fn plain_search(
    stage: &Stage,
    round: &Round,
    first_key_after: u8,
    pace: Pace,
    order: Order,
    most_states: usize,
) -> Answer {
    let mut seen = HashSet::new();
    let round = Round { rotations: 0, ..*round };
    let mut queue = VecDeque::from([State { round, after_key: first_key_after, after_move: 0 }]);
    while let Some(state) = queue.pop_front() {
        let turns = state.round.rotations;
        if state.round.outcome == Outcome::Cleared {
            return Answer::Won { turns };
        }
        if state.round.is_over()
            || !seen.insert(State { round: Round { rotations: 0, ..state.round }, ..state })
        {
            continue;
        }
        if seen.len() > most_states {
            return Answer::GaveUp;
        }
        let mut pills = state.round.red.into_iter().chain([state.round.blue]);
        let must_land =
            pace == Pace::Rest && pills.any(|at| fall(stage, &state.round, at).is_some());
        let may_press = state.after_key == 0 && state.after_move == 0 && !must_land;
        let keys = Action::ALL.into_iter().filter(|_| may_press);
        for key in keys.map(Some).chain([None]) {
            let next = after(stage, state, key, pace);
            match order == Order::FewestTurnsFirst && next.round.rotations == turns {
                true => queue.push_front(next),
                false => queue.push_back(next),
            }
        }
    }
    Answer::NoWin
}

/// After a key, or else a step.
fn after(stage: &Stage, state: State, key: Option<Action>, pace: Pace) -> State {
    let mut round = state.round;
    if let Some(action) = key {
        move_player(stage, &mut round, action);
        return State { round, after_key: if pace == Pace::Any { 0 } else { 3 }, ..state };
    }
    step(stage, &mut round);
    let is_unsteady = pace == Pace::Steady && round.blue != state.round.blue;
    let after_move = if is_unsteady { 3 } else { state.after_move.saturating_sub(1) };
    State { round, after_key: state.after_key.saturating_sub(1), after_move }
}
