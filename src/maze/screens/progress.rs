//! What a run leaves in the records. It is saved at each change and not on the way out, because
//! Windows gives no time when its console is closed.

use std::sync::Arc;

use super::mode::{Mode, campaign_rounds};
use super::scene::Scene;
use super::session::Session;
use crate::common::home::Home;
use crate::common::host::Host;
use crate::maze::rules::run::Run;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::Saves;
use crate::maze::saves::records::{Pigeonhole, Record, Records, SavedRun};
use crate::maze::saves::replay::Replay;
use crate::maze::saves::replays::keep_replay;
use crate::maze::text::phrases::stage_name;

/// A cleared round, for its summary.
#[derive(Clone)]
pub struct Win {
    pub stage: Arc<Stage>,
    /// Which of the run's rounds it was, from 0.
    pub round: u16,
    pub steps: u16,
    pub turns: u32,
    pub lives_lost: u8,
    pub par: Option<u32>,
    /// The bests before this round.
    pub best_steps: Option<u16>,
    pub fewest_turns: Option<u32>,
}

/// Saves where the run stands.
pub fn save_run(session: &mut Session, saves: &mut Saves, home: &mut Home) {
    saves.keep(home, standing(session, &saves.records));
}

/// Saves the round that the run has just left behind: its bests, its replay and where the run stands.
pub fn save_win(
    session: &mut Session,
    scene: &Scene,
    par: Option<u32>,
    saves: &mut Saves,
    host: &mut Host,
) -> Win {
    let Scene { stage, round, moves, .. } = scene;
    let (id, name) = (stage.draft.fingerprint(), stage_name(host.lang(), stage.header()));
    let (steps, turns, speed) = (round.steps, round.rotations, host.settings.speed);
    let win = Win {
        stage: Arc::clone(stage),
        round: session.run.round - 1,
        steps,
        turns,
        lives_lost: session.run.scores.last().copied().flatten().unwrap_or_default().lives_lost,
        par,
        best_steps: match session.mode {
            Mode::Daily(date) => saves.records.daily_steps(date),
            _ => saves.records.best_steps(&id).map(|(steps, _)| steps),
        },
        fewest_turns: saves.records.fewest_turns(&id).map(|(turns, _)| turns),
    };

    session.speed = session.speed.min(speed);
    let mut records = standing(session, &saves.records);
    match session.mode {
        _ if !session.sets_records() => {}
        Mode::Daily(date) => {
            records.push(Record::Daily { date: date.to_string(), steps, turns, speed })
        }
        Mode::Endless => records.push(Record::Depth {
            depth: session.run.round,
            seed: session.seed,
            speed: session.speed,
        }),
        _ => {
            let (name, moves) = (name.into(), moves.to_string());
            records.push(Record::Turns { stage: id.clone(), turns, speed });
            records.push(Record::Time { stage: id, name, par, steps, speed, moves });
        }
    }
    if session.mode == Mode::Campaign && session.is_finished() {
        records
            .extend(session.run.grade().map(|grade| Record::Grade { grade, speed: session.speed }));
    }
    saves.keep(&mut host.home, records);
    if session.mode != Mode::PlayTest {
        let replay = Replay { stage: Arc::clone(stage), moves: moves.clone(), speed };
        keep_replay(&mut host.home, &replay, name, (host.now)());
    }
    win
}

/// The run is lost. A campaign can be taken up again; this gives the round, if so.
pub fn save_defeat(session: &mut Session, saves: &mut Saves, home: &mut Home) -> Option<u16> {
    let round = session.run.round.max(saves.records.furthest_round()).min(campaign_rounds() - 1);
    let second_chance = (session.mode == Mode::Campaign).then(|| session.run.continued_at(round));
    saves.keep(home, as_saved(session, &saves.records, second_chance));
    (session.is_saved && session.mode == Mode::Campaign).then_some(round)
}

fn standing(session: &mut Session, records: &Records) -> Vec<Record> {
    let unfinished = (!session.is_finished()).then(|| session.run.clone());
    let is_progress =
        session.mode == Mode::Campaign && session.sets_records() && unfinished.is_some();
    let round = session.run.round;
    let furthest = (is_progress && round > 0).then_some(Record::Furthest { round });
    furthest.into_iter().chain(as_saved(session, records, unfinished)).collect()
}

/// A slip on the menu, or a grader's cheating, must not replace somebody's saved run: a new run
/// takes its place only by honest play.
fn as_saved(session: &mut Session, records: &Records, run: Option<Run>) -> Option<Record> {
    let saved = run.map(|run| SavedRun { run, speed: session.speed, seed: session.seed });
    let (hole, record) = match session.mode {
        Mode::Campaign => (Pigeonhole::Campaign, Record::Campaign { saved }),
        Mode::Endless => (Pigeonhole::Endless, Record::Endless { saved }),
        _ => return None,
    };
    let has_been_played = !session.run.cheated && session.run != Run::starting_at(0);
    session.is_saved |=
        has_been_played || records.saved_run(&hole).is_none_or(|held| held.run.cheated);
    session.is_saved.then_some(record)
}
