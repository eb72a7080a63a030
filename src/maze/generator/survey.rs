//! Where an unhurried player can go, who presses no key until both pills are at rest. A survey
//! covers every cell at once and ignores the clock, so it is for stages that have no NPCs yet.

use std::hash::Hash;

use fnv::FnvHashSet;

use crate::maze::rules::geometry::Pos;
use crate::maze::rules::player::{Action, move_player};
use crate::maze::rules::round::{Event, Outcome, Round};
use crate::maze::rules::stage::Stage;
use crate::maze::rules::step::step;

/// With no NPCs there is nothing to freeze.
pub const KEYS: [Action; 3] = [Action::Left, Action::Right, Action::Bomb];

pub struct Sweep {
    /// Each cell that the blue pill can pass, with the fewest keys that take it there, nearest
    /// first. The list ends at the exit.
    pub reached: Vec<(Pos, usize)>,
    /// The fewest keys that clear the stage.
    pub route: Option<Vec<Action>>,
}

/// A position in which both pills are at rest.
struct Stop {
    round: Round,
    keys: usize,
    came_by: Option<(usize, Action)>,
}

pub fn survey(stage: &Stage, start: Round) -> Sweep {
    survey_within(stage, start, usize::MAX)
}

pub fn survey_within(stage: &Stage, start: Round, most_keys: usize) -> Sweep {
    let mut reached = Vec::new();
    let mut is_reached = vec![false; stage.draft.width() * stage.draft.height()];
    let mut stops = vec![Stop { round: start, keys: 0, came_by: None }];
    let mut seen = FnvHashSet::default();
    let mut next = 0;
    while let Some(&Stop { round: from, keys, .. }) = stops.get(next)
        && keys < most_keys
    {
        for key in KEYS {
            let (mut round, came_by) = (from, Some((next, key)));
            for passed in slide(stage, from, key) {
                round = passed;
                let at = round.upright(stage, round.blue);
                let index = usize::from(at.y) * stage.draft.width() + usize::from(at.x);
                if !std::mem::replace(&mut is_reached[index], true) {
                    reached.push((at, keys + 1));
                }
            }
            if round.outcome == Outcome::Cleared {
                return Sweep { reached, route: Some(keys_along(&stops, came_by)) };
            }
            if !round.is_over() && seen.insert(timeless(&round)) {
                stops.push(Stop { round, keys: keys + 1, came_by });
            }
        }
        next += 1;
    }
    Sweep { reached, route: None }
}

/// All that tells one stop from another.
pub fn timeless(round: &Round) -> impl Eq + Hash + use<> {
    (round.blue, round.turn, round.red, round.bombs_taken, round.walls_broken)
}

fn keys_along(stops: &[Stop], last: Option<(usize, Action)>) -> Vec<Action> {
    let backwards = std::iter::successors(last, |&(stop, _)| stops[stop].came_by);
    let mut keys = Vec::from_iter(backwards.map(|(_, key)| key));
    keys.reverse();
    keys
}

/// The position after a key, and after each step until the pills rest or the round ends. It is
/// empty if the key does nothing.
pub fn slide(stage: &Stage, mut round: Round, key: Action) -> impl Iterator<Item = Round> {
    let event = move_player(stage, &mut round, key);
    let acted = matches!(event, Some(Event::Turned { .. } | Event::WallBroken));
    std::iter::successors(acted.then_some(round), |before| {
        let mut after = *before;
        step(stage, &mut after);
        let changes = |round: &Round| (round.blue, round.red, round.outcome);
        (changes(&after) != changes(before)).then_some(after)
    })
}
