//! What a stage owes to a player who is only human.

use std::iter::successors;

use fnv::FnvHashSet;

use super::survey::{KEYS, slide, survey, timeless};
use crate::maze::rules::player::Action;
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::rules::stage::Stage;
use crate::maze::rules::step::step;

/// Steps from seeing the pills land to the earliest next key.
const REACTION: usize = 3;
/// The most steps that a player must wait, somewhere safe, for the NPCs to leave a gap.
const PATIENCE: usize = 40;

/// Whether nothing can go wrong before the second key, whenever the first is pressed. The pills
/// start at rest, so it is enough to look at the two slides.
pub fn opens_safely(stage: &Stage) -> bool {
    [Action::Left, Action::Right].into_iter().all(|key| {
        slide(stage, Round::new(stage), key)
            .all(|round| !round.is_over() && !on_lane(stage, &round))
    })
}

/// Whether no wrong key leads somewhere that only a turn in mid-fall gets out of.
pub fn has_no_traps(stage: &Stage) -> bool {
    let (mut stops, mut seen) = (vec![Round::new(stage)], FnvHashSet::default());
    while let Some(stop) = stops.pop() {
        if survey(stage, stop).route.is_none() {
            return false;
        }
        let onward = KEYS.into_iter().filter_map(|key| slide(stage, stop, key).last());
        stops.extend(onward.filter(|next| !next.is_over() && seen.insert(timeless(next))));
    }
    true
}

/// Whether these keys clear the stage with no turn in mid-fall and no freeze, when each may come
/// on any of `window` steps in a row.
pub fn forgives(stage: &Stage, mut keys: &[Action], window: usize) -> bool {
    let mut round = wait(stage, Round::new(stage), REACTION);
    while !keys.is_empty() {
        let departures = successors(Some(round), |&round| Some(wait(stage, round, 1)));
        let set_off = |round| dash(stage, round, keys, window);
        let Some(arrival) = departures.take(PATIENCE).find_map(set_off) else { return false };
        (round, keys) = arrival;
    }
    round.outcome == Outcome::Cleared
}

/// Plays keys at every timing in the window, up to the next stop that is on no lane. Gives the
/// latest arrival, which earlier ones can safely wait for, and the keys that are left.
fn dash<'a>(
    stage: &Stage,
    start: Round,
    keys: &'a [Action],
    window: usize,
) -> Option<(Round, &'a [Action])> {
    let mut rounds = vec![start];
    for (pressed, &key) in keys.iter().enumerate() {
        let play = |round, late| {
            let round = wait(stage, round, late);
            wait(stage, slide(stage, round, key).last().unwrap_or(round), REACTION)
        };
        rounds = rounds
            .iter()
            .flat_map(|&round| (0..window).map(move |late| play(round, late)))
            .collect();
        if rounds.iter().any(|round| !matches!(round.outcome, Outcome::Playing | Outcome::Cleared))
        {
            return None;
        }
        rounds.sort_by_key(|round| round.steps);
        rounds.dedup();
        let latest = *rounds.last()?;
        if latest.is_over() || !on_lane(stage, &latest) {
            return Some((latest, &keys[pressed + 1..]));
        }
    }
    None
}

fn wait(stage: &Stage, mut round: Round, steps: usize) -> Round {
    (0..steps).for_each(|_| _ = step(stage, &mut round));
    round
}

fn on_lane(stage: &Stage, round: &Round) -> bool {
    round.grid(stage).lanes_through(round.blue).next().is_some()
}
