//! What a run leaves in the records. It is saved at each change and not on the way out, because
//! Windows gives no time when its console is closed.

use std::cmp::Reverse;
use std::sync::Arc;

use super::mode::{Mode, puzzles};
use super::session::Session;
use crate::common::host::Host;
use crate::common::storage::home::Home;
use crate::common::utc::Date;
use crate::maze::rules::run::{Grade, LIVES, Run};
use crate::maze::rules::stage::Stage;
use crate::maze::saves::Saves;
use crate::maze::saves::journal::DayWin;
use crate::maze::saves::records::{Record, Records, SavedRun};
use crate::maze::saves::replay::Replay;
use crate::maze::saves::replays::save_replay;
use crate::maze::screens::scene::Scene;
use crate::maze::text::phrases::stage_name;

/// A cleared round, for its summary.
#[derive(Clone)]
pub struct Win {
    pub stage: Arc<Stage>,
    pub replay: Replay,
    /// Which of the run's rounds it was, from 0.
    pub round: u16,
    pub steps: u16,
    pub turns: u32,
    pub lives_lost: u8,
    pub par: Option<u32>,
    /// An undo forfeits the best time.
    pub is_timed: bool,
    /// The bests before this round.
    pub best_steps: Option<u16>,
    pub fewest_turns: Option<u32>,
}

/// Saves where the run stands.
pub fn save_run(session: &mut Session, saves: &mut Saves, home: &mut Home) {
    let unfinished = (!session.is_finished()).then(|| session.run.clone());
    save_standing(session, unfinished, Vec::new(), saves, home);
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
    let (steps, turns, speed) = (round.steps, round.rotations, scene.slowest);
    let win = Win {
        stage: Arc::clone(stage),
        replay: Replay { stage: Arc::clone(stage), moves: moves.clone(), speed },
        round: session.run.round - 1,
        steps,
        turns,
        lives_lost: session.run.scores.last().copied().flatten().unwrap_or_default().lives_lost,
        par,
        is_timed: !scene.is_undone,
        best_steps: match session.mode {
            Mode::Daily(date) => saves.records.daily_steps(date),
            _ => saves.records.best_steps(&id).map(|(steps, _)| steps),
        },
        fewest_turns: saves.records.fewest_turns(&id).map(|(turns, _)| turns),
    };

    session.speed = session.speed.min(speed);
    let bests = match session.mode {
        _ if !session.sets_records() => Vec::new(),
        Mode::Daily(date) => {
            save_daily_win(date, &session.run, &win, saves, &mut host.home);
            vec![Record::Daily { date: date.to_string(), steps, turns, speed }]
        }
        Mode::Endless => vec![Record::Depth {
            depth: session.run.round,
            seed: session.seed,
            speed: session.speed,
        }],
        _ => {
            let (name, moves) = (name.into(), moves.to_string());
            let time = Record::Time { stage: id.clone(), name, par, steps, speed, moves };
            [Record::Turns { stage: id, turns, speed }]
                .into_iter()
                .chain(win.is_timed.then_some(time))
                .collect()
        }
    };
    let unfinished = (!session.is_finished()).then(|| session.run.clone());
    save_standing(session, unfinished, bests, saves, &mut host.home);
    if let Mode::Puzzle(number) = session.mode {
        session.next_puzzle = next_unsolved(number, &saves.records);
    }
    if session.mode != Mode::PlayTest {
        save_replay(&mut host.home, &win.replay, name, (host.now)());
    }
    win
}

/// The run is lost. If it can be taken up again, this gives the round.
pub fn save_defeat(session: &mut Session, saves: &mut Saves, home: &mut Home) -> Option<u16> {
    let furthest = match &session.mode {
        Mode::Campaign => Some(saves.records.furthest_round()),
        Mode::Series(series) => {
            Some(saves.journal.series.get(&series.id).map_or(0, |held| held.furthest))
        }
        _ => None,
    };
    let round = furthest
        .zip(session.mode.rounds())
        .map(|(furthest, rounds)| session.run.round.max(furthest).min(rounds - 1));
    // Round 1 for grade D is worse than a new run.
    let round = round.filter(|&round| round > 0);
    save_standing(
        session,
        round.map(|round| session.run.continued_at(round)),
        Vec::new(),
        saves,
        home,
    );
    round.filter(|_| session.is_saved)
}

/// Counts an attempt at a Daily as it starts, so that quitting does not take it back.
pub fn count_attempt(session: &Session, saves: &mut Saves, home: &mut Home) {
    if let Mode::Daily(date) = session.mode
        && !saves.days_won().contains(&date)
    {
        saves.journal.change(home, |journal| {
            let day = journal.days.entry(date).or_default();
            day.attempts = day.attempts.saturating_add(1);
        });
    }
}

/// Every earlier attempt that day is graded as a life lost.
fn save_daily_win(date: Date, run: &Run, win: &Win, saves: &mut Saves, home: &mut Home) {
    if saves.days_won().contains(&date) {
        return;
    }
    saves.journal.change(home, |journal| {
        let day = journal.days.entry(date).or_default();
        let lives = (u32::from(LIVES) + 1).saturating_sub(day.attempts.max(1)) as u8;
        let grade = Run { lives, continued: lives == 0, ..run.clone() }.grade().unwrap_or(Grade::D);
        day.win.get_or_insert(DayWin { steps: win.steps, turns: win.turns, par: win.par, grade });
    });
}

/// The first after this one, going round.
fn next_unsolved(number: usize, records: &Records) -> Option<usize> {
    let is_unsolved = |puzzle: &Stage| records.fewest_turns(&puzzle.draft.fingerprint()).is_none();
    let unsolved = puzzles().enumerate().filter(|(_, puzzle)| is_unsolved(puzzle));
    unsolved.map(|(other, _)| other).min_by_key(|&other| other < number)
}

/// Saves `run` as what CONTINUE takes up, and the bests with it.
fn save_standing(
    session: &mut Session,
    run: Option<Run>,
    mut bests: Vec<Record>,
    saves: &mut Saves,
    home: &mut Home,
) {
    let Some(id) = session.mode.saved_as().map(String::from) else {
        return saves.keep(home, bests);
    };
    session.is_saved = may_replace(session, saves.saved_run(&id));
    let (round, speed) = (session.run.round, session.speed);
    let saved =
        session.is_saved.then(|| run.map(|run| SavedRun { run, speed, seed: session.seed }));
    let furthest = (session.sets_records() && !session.is_finished() && round > 0).then_some(round);
    let grade = session.run.grade().filter(|_| session.is_finished());
    match session.mode {
        Mode::Campaign => {
            bests.extend(saved.clone().map(|saved| Record::Campaign { saved }));
            bests.extend(furthest.map(|round| Record::Furthest { round }));
            bests.extend(grade.map(|grade| Record::Grade { grade, speed }));
        }
        Mode::Endless => bests.extend(saved.clone().map(|saved| Record::Endless { saved })),
        _ => {}
    }
    saves.keep(home, bests);

    let is_series = matches!(session.mode, Mode::Series(_));
    let is_news = session.is_saved && saves.journal.last_played.as_ref() != Some(&id);
    if is_series || is_news {
        saves.journal.change(home, |journal| {
            if is_series {
                let held = journal.series.entry(id.clone()).or_default();
                held.saved = saved.unwrap_or(held.saved.take());
                held.furthest = held.furthest.max(furthest.unwrap_or(0));
                let bests = held.best.into_iter().chain(grade.map(|grade| (grade, speed)));
                held.best = bests.min_by_key(|&(grade, speed)| (grade, Reverse(speed)));
            }
            journal.last_played = is_news.then_some(id).or(journal.last_played.take());
        });
    }
}

/// A slip on the menu, a stray `0` or a grader's cheating must not cost somebody their run: only
/// honest play takes the place of honest play.
fn may_replace(session: &Session, held: Option<&SavedRun>) -> bool {
    let is_honest_play = |run: &Run| !run.cheated && *run != Run::starting_at(0);
    let is_ours = session.is_saved && !session.run.cheated;
    is_ours || is_honest_play(&session.run) || !held.is_some_and(|held| is_honest_play(&held.run))
}
