//! The rows of each tab of RECORDS.

use std::collections::BTreeMap;
use std::path::Path;

use crate::common::settings::Speed;
use crate::common::settings::listed::Dial;
use crate::common::storage::files;
use crate::common::text::lang::Lang;
use crate::common::ui::page::Row;
use crate::maze::catalog;
use crate::maze::puzzle::book::BOOK;
use crate::maze::saves::journal::BestRun;
use crate::maze::saves::open::open_replay;
use crate::maze::saves::records::{Record, Records};
use crate::maze::saves::replay::Replay;
use crate::maze::saves::{Saves, journal};
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{menus, rounds};

pub struct Table {
    pub captions: Row,
    /// Each with what is said below the table while it is selected.
    pub rows: Vec<(Row, String)>,
}

pub fn runs(saves: &Saves, lang: Lang) -> Table {
    let cells = |name: &str, best: String, speed: &str| {
        vec![(name.into(), 23), (best, 34), (speed.into(), 8)]
    };
    let row = |name: &str, best, speed: Option<Speed>| {
        (cells(name, best, speed.map_or("", |speed| lang.say(speed.label()))), String::new())
    };
    let graded = |name: &str, (grade, speed)| {
        row(name, lang.fill(menus::BEST_GRADE, &[&format!("{grade:?}")]), Some(speed))
    };
    let reached = |name: &str, round: u16| {
        row(name, lang.fill(menus::FURTHEST, &[&(u32::from(round) + 1)]), None)
    };
    let timed = |name: &str, id: &str| {
        let best = saves.journal.best_runs.get(id)?;
        let total = lang.fill(menus::BEST_TOTAL, &[&seconds(lang, best.total().steps)]);
        Some((row(name, total, Some(best.speed)).0, splits(best, lang)))
    };

    let campaign = lang.say(menus::CAMPAIGN);
    let (mut rows, mut days) = (Vec::from_iter(timed(campaign, journal::CAMPAIGN)), Vec::new());
    for record in saves.records.all() {
        match *record {
            Record::Grade { grade, speed } => rows.push(graded(campaign, (grade, speed))),
            Record::Furthest { round } => rows.push(reached(campaign, round)),
            Record::Depth { depth, seed, speed } => {
                let best = lang.fill(menus::BEST_DEPTH, &[&depth, &seed]);
                rows.push(row(lang.say(menus::ENDLESS), best, Some(speed)));
            }
            Record::Daily { ref date, steps, turns, speed } => {
                let best = lang.fill(menus::DAILY_BEST, &[&seconds(lang, steps), &turns]);
                days.push(row(&lang.fill(rounds::DAILY_OF, &[date]), best, Some(speed)));
            }
            _ => {}
        }
    }
    for (id, series) in &saves.journal.series {
        let is_classic = id == journal::CLASSIC;
        let name =
            if is_classic { lang.say(menus::CLASSIC).into() } else { files::name(Path::new(id)) };
        rows.extend(timed(&name, id));
        rows.extend(match series.best {
            Some(best) => Some(graded(&name, best)),
            None => (series.furthest > 0).then(|| reached(&name, series.furthest)),
        });
    }
    rows.extend(days.into_iter().rev());
    Table { captions: cells("", String::new(), lang.say(rounds::SPEED)), rows }
}

fn splits(best: &BestRun, lang: Lang) -> String {
    let times = Vec::from_iter(best.splits.iter().map(|&steps| seconds(lang, steps)));
    lang.fill(menus::SPLITS, &[&times.join(" · ")])
}

/// Built-in stages in their own order, then those from files.
pub fn stages(records: &Records, lang: Lang) -> Table {
    let row = |cells: [String; 6]| cells.into_iter().zip([24, -9, 8, -6, -5, 8]).collect();
    let mut from_files = BTreeMap::new();
    for record in records.all() {
        if let Record::Time { stage, name, par, .. } = record {
            from_files.insert(stage.clone(), (name.clone(), *par));
        }
    }
    let mut cleared = Vec::new();
    for stage in catalog::ALL.iter().map(catalog::BuiltIn::stage) {
        let (id, header) = (stage.draft.fingerprint(), stage.header());
        from_files.remove(&id);
        cleared.push((id, (stage_name(lang, header).into(), header.par)));
    }
    let describe = |(id, (name, par)): (String, (String, Option<u32>))| {
        let (time, turns) = (records.best_steps(&id), records.fewest_turns(&id));
        let is_cleared = time.is_some() || turns.is_some();
        // Version 1.1 let a puzzle be won by turns in mid-fall, and the book knows which were.
        let is_in_book = BOOK.find(&id).is_some();
        let turns = turns.filter(|_| !is_in_book);
        let remark = if is_in_book { lang.say(menus::TURNS_ARE_IN_THE_BOOK) } else { "" };
        let speed = |speed: Speed| lang.say(speed.label()).to_string();
        let starred = |turns| format!("{}{turns}", if Some(turns) <= par { "★" } else { "" });
        let cells = [
            Some(name),
            time.map(|(steps, _)| seconds(lang, steps)),
            time.map(|(_, at)| speed(at)),
            turns.map(|(turns, _)| starred(turns)),
            par.map(|par| par.to_string()),
            turns.map(|(_, at)| speed(at)),
        ];
        is_cleared.then(|| (row(cells.map(|cell| cell.unwrap_or("-".into()))), remark.into()))
    };
    let captions =
        [rounds::STAGE, rounds::TIME, rounds::SPEED, rounds::TURNS, rounds::PAR, rounds::SPEED];
    let rows = cleared.into_iter().chain(from_files).filter_map(describe);
    let captions = row(captions.map(|caption| lang.say(caption).into()));
    Table { captions, rows: rows.collect() }
}

/// Its rows are blank until they are described.
pub fn replays(count: usize, lang: Lang) -> Table {
    let captions = [menus::WHEN_UTC, rounds::STAGE, rounds::TIME, rounds::TURNS];
    let captions = replay_row(captions.map(|caption| lang.say(caption).into()));
    Table { captions, rows: vec![Default::default(); count] }
}

fn replay_row(cells: [String; 4]) -> Row {
    cells.into_iter().zip([16, 22, -8, -5]).collect()
}

pub fn describe_replay(path: &Path, lang: Lang) -> Row {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let when = match *stem.splitn(5, '-').collect::<Vec<_>>() {
        [year, month, day, time, _] if time.len() == 6 && time.is_ascii() => {
            format!("{year}-{month}-{day} {}:{}", &time[..2], &time[2..4])
        }
        _ => String::new(),
    };
    let Ok(Replay { stage, moves, .. }) = open_replay(path) else {
        return replay_row([when, files::name(path), "?".into(), "?".into()]);
    };
    let (name, round) = (stage_name(lang, stage.header()).into(), moves.play(&stage));
    replay_row([when, name, seconds(lang, round.steps), round.rotations.to_string()])
}
