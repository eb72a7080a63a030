//! What a run leaves in the records. It is saved at each change and not on the way out, because
//! Windows gives no time when its console is closed.

use std::cmp::Reverse;
use std::mem;

use super::mode::Mode;
use super::series::Series;
use super::session::Session;
use crate::common::host::Host;
use crate::common::settings::Speed;
use crate::common::storage::home::Home;
use crate::common::utc::Date;
use crate::maze::rules::round::Round;
use crate::maze::rules::run::{Grade, LIVES, Run};
use crate::maze::rules::stage::Stage;
use crate::maze::saves::Saves;
use crate::maze::saves::journal::{BestRun, DayWin, Journal};
use crate::maze::saves::records::{Record, Records, SavedRun, Timing};
use crate::maze::saves::replay::Replay;
use crate::maze::saves::replays::save_replay;
use crate::maze::text::phrases::stage_name;

/// A cleared round, for its summary.
#[derive(Clone)]
pub struct Win {
    pub replay: Replay,
    /// Which of the run's rounds it was, from 0.
    pub round: u16,
    pub steps: u16,
    pub turns: u32,
    pub lives_lost: u8,
    pub par: Option<u32>,
    /// The bests before this round.
    pub best_time: Option<Timing>,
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
    replay: Replay,
    par: Option<u32>,
    saves: &mut Saves,
    host: &mut Host,
) -> Win {
    let replay = Replay { player: host.settings.player, ..replay };
    let Replay { stage, moves, speed, .. } = replay.clone();
    let (id, name) = (stage.draft.fingerprint(), stage_name(host.lang(), stage.header()));
    let Round { steps, rotations: turns, .. } = moves.play(&stage);
    let win = Win {
        replay,
        round: session.run.round - 1,
        steps,
        turns,
        lives_lost: session.run.scores.last().copied().flatten().unwrap_or_default().lives_lost,
        par,
        best_time: best_time(&session.mode, &stage, &saves.records),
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
            vec![Record::Turns { stage: id, turns, speed }, time]
        }
    };
    let unfinished = (!session.is_finished()).then(|| session.run.clone());
    save_standing(session, unfinished, bests, saves, &mut host.home);
    save_splits(session, saves, &mut host.home);
    if session.mode != Mode::PlayTest {
        save_replay(&mut host.home, &win.replay, name, (host.now)());
    }
    win
}

/// The time to beat on a stage. A Daily's belongs to its day.
pub fn best_time(mode: &Mode, stage: &Stage, records: &Records) -> Option<Timing> {
    let best = match *mode {
        Mode::Daily(date) => records.daily_steps(date),
        _ => records.best_steps(&stage.draft.fingerprint()),
    };
    best.map(|(steps, speed)| Timing::new(steps, speed))
}

/// Notes the best run for the summary, and takes its place if this one is over and has beaten it.
fn save_splits(session: &mut Session, saves: &mut Saves, home: &mut Home) {
    let (Some(name), Some(splits)) = (session.mode.saved_as(), session.splits()) else { return };
    let edition = session.mode.edition();
    session.best_run = saves.journal.best_run(name, edition).cloned();
    if session.is_finished() {
        let this = BestRun { edition: edition.into(), splits, speed: session.speed };
        saves.journal.change(home, |journal| {
            if journal.best_run(name, edition).is_none_or(|best| this.total().beats(best.total())) {
                journal.best_runs.insert(name.into(), this);
            }
        });
    }
}

/// Says whether it had been shown before. Nothing is written until the player goes on from it.
pub fn note_story_shown(stage: &Stage, saves: &mut Saves) -> bool {
    !saves.stories_shown.insert(stage.draft.fingerprint()) || has_read_story(stage, saves)
}

fn has_read_story(stage: &Stage, saves: &Saves) -> bool {
    let id = stage.draft.fingerprint();
    saves.journal.stories_read.contains(&id) || saves.records.fewest_turns(&id).is_some()
}

pub fn save_story_read(stage: &Stage, saves: &mut Saves, home: &mut Home) {
    if !has_read_story(stage, saves) {
        let id = stage.draft.fingerprint();
        saves.journal.change(home, |journal| _ = journal.stories_read.insert(id));
    }
}

/// The run is lost. If it can be taken up again, this gives the round.
pub fn save_defeat(session: &mut Session, saves: &mut Saves, home: &mut Home) -> Option<u16> {
    let furthest = match &session.mode {
        Mode::Campaign => Some(saves.records.furthest_round()),
        Mode::Series(series) => {
            let held = saves.journal.series.get(&series.id).filter(|_| !series.is_reordered);
            Some(held.map_or(0, |held| held.furthest_in(&series.edition)))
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
    round.filter(|_| session.is_saved && saves.is_saved())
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
    match &session.mode {
        Mode::Campaign => {
            bests.extend(saved.map(|saved| Record::Campaign { saved }));
            bests.extend(furthest.map(|round| Record::Furthest { round }));
            bests.extend(grade.map(|grade| Record::Grade { grade, speed }));
        }
        Mode::Series(series) => {
            saved.into_iter().for_each(|saved| save_series_run(series, saved, saves, home));
            save_series_bests(series, furthest, grade.map(|grade| (grade, speed)), saves, home);
        }
        _ => bests.extend(saved.map(|saved| Record::Endless { saved })),
    }
    saves.keep(home, bests);
    if session.is_saved && saves.journal.last_played.as_ref() != Some(&id) {
        saves.journal.change(home, |journal| journal.last_played = Some(id));
    }
}

fn save_series_run(series: &Series, saved: Option<SavedRun>, saves: &mut Saves, home: &mut Home) {
    let (id, trail) =
        (series.id.clone(), saved.as_ref().map(|saved| series.trail(saved.run.round)));
    let replace = move |journal: &mut Journal, (saved, trail)| {
        let held = journal.series.entry(id.clone()).or_default();
        (mem::replace(&mut held.saved, saved), mem::replace(&mut held.trail, trail))
    };
    saves.journal.keep_parts(home, replace, (saved, trail));
}

fn save_series_bests(
    series: &Series,
    furthest: Option<u16>,
    grade: Option<(Grade, Speed)>,
    saves: &mut Saves,
    home: &mut Home,
) {
    saves.journal.change(home, |journal| {
        let held = journal.series.entry(series.id.clone()).or_default();
        let is_further = |&round: &u16| round > held.furthest_in(&series.edition);
        if let Some(round) = furthest.filter(is_further).filter(|_| !series.is_reordered) {
            (held.furthest, held.furthest_in) = (round, Some(series.edition.clone()));
        }
        let grades = held.best.into_iter().chain(grade);
        held.best = grades.min_by_key(|&(grade, speed)| (grade, Reverse(speed)));
    });
}

/// A slip on the menu, a stray `0` or a grader's cheating must not cost somebody their run: only
/// honest play takes the place of honest play.
fn may_replace(session: &Session, held: Option<&SavedRun>) -> bool {
    let is_honest_play = |run: &Run| !run.cheated && *run != Run::starting_at(0);
    let is_ours = session.is_saved && !session.run.cheated;
    is_ours || is_honest_play(&session.run) || !held.is_some_and(|held| is_honest_play(&held.run))
}
