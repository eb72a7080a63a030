//! The RECORDS screen: bests for runs and for stages, and the replays.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::page::{self, Row};
use super::playback::Playback;
use super::{Next, Screen};
use crate::common::console::key::Key;
use crate::common::console::menu::Menu;
use crate::common::console::{Color, Console};
use crate::common::lang::Text;
use crate::common::settings::Speed;
use crate::common::{fault_words, files};
use crate::maze::catalog;
use crate::maze::saves::open::open_replay;
use crate::maze::saves::records::Record;
use crate::maze::text::{menus, rounds};

const TABS: [Text; 3] = [menus::RUNS, menus::STAGES, menus::REPLAYS];
const RUNS: usize = 0;
const REPLAYS: usize = 2;

pub struct RecordBook {
    tab: usize,
    menu: Menu,
    /// Each tab's captions and rows.
    pages: [(Row, Vec<Row>); 3],
    replays: Vec<PathBuf>,
    /// Why the chosen replay would not open.
    trouble: String,
}

impl RecordBook {
    pub fn new(context: &Context) -> RecordBook {
        let replays = context.store.replays();
        let pages = [runs(context), stages(context), replay_list(context, &replays)];
        // Opens where there is something to see.
        let tab = pages.iter().position(|(_, rows)| !rows.is_empty()).unwrap_or(0);
        RecordBook { tab, menu: Menu::default(), pages, replays, trouble: String::new() }
    }

    pub fn key(&mut self, key: Key, context: &Context) -> Next {
        self.trouble.clear();
        if let Some(tab) = page::turn_tab(key, self.tab, TABS.len()) {
            (self.tab, self.menu) = (tab, Menu::default());
        }
        let chosen = self.menu.steer(key, self.pages[self.tab].1.len());
        if let Some(path) = chosen.filter(|_| self.tab == REPLAYS).map(|item| &self.replays[item]) {
            match open_replay(path) {
                Ok(replay) => {
                    return Next::Open(Screen::Playback(Playback::new(replay, rounds::REPLAY)));
                }
                Err(problem) => {
                    let name = files::name(path);
                    self.trouble = fault_words::problem(context.lang(), &name, &problem);
                }
            }
        }
        if key == Key::Esc { Next::Back } else { Next::Stay }
    }

    pub fn draw(&self, console: &mut Console, context: &Context) {
        page::heading(console, context, menus::RECORDS, &TABS, self.tab);
        let (body, (captions, rows)) = (page::body(context), &self.pages[self.tab]);
        if rows.is_empty() {
            let nothing = if self.tab == RUNS { menus::NO_RUNS_YET } else { menus::NOTHING_YET };
            console.centered(body, body.y + 4, Color::Grey, context.say(nothing));
        } else {
            page::table(console, body, self.menu, captions, rows.len(), |item| rows[item].clone());
        }
        match self.replays.get(self.menu.selected).and_then(|replay| replay.parent()) {
            Some(folder) if self.tab == REPLAYS && self.trouble.is_empty() => {
                page::remark(console, context, Color::DarkGrey, &folder.display().to_string());
            }
            _ => page::remark(console, context, Color::Red, &self.trouble),
        }
        page::keys(
            console,
            context,
            if self.tab == REPLAYS { menus::REPLAYS_KEYS } else { menus::RECORDS_KEYS },
        );
    }
}

fn runs(context: &Context) -> (Row, Vec<Row>) {
    let row =
        |name: String, best: String, speed: &str| vec![(name, 23), (best, 34), (speed.into(), 8)];
    let named = |name: Text, best, speed: Option<&Speed>| {
        row(context.say(name).into(), best, speed.map_or("", |&speed| context.speed_name(speed)))
    };
    let (mut bests, mut days) = (Vec::new(), Vec::new());
    for record in context.store.records.all() {
        match record {
            Record::Grade { grade, speed } => {
                bests.push(named(
                    menus::CAMPAIGN,
                    context.fill(menus::BEST_GRADE, &[&format!("{grade:?}")]),
                    Some(speed),
                ));
            }
            &Record::Furthest { round } => {
                bests.push(named(
                    menus::CAMPAIGN,
                    context.fill(menus::FURTHEST, &[&(u32::from(round) + 1)]),
                    None,
                ));
            }
            Record::Depth { depth, seed, speed } => {
                bests.push(named(
                    menus::ENDLESS,
                    context.fill(menus::BEST_DEPTH, &[depth, seed]),
                    Some(speed),
                ));
            }
            Record::Daily { date, steps, turns, speed } => {
                let best = context.fill(menus::DAILY_BEST, &[&context.seconds(*steps), turns]);
                days.push(row(
                    context.fill(rounds::DAILY_OF, &[date]),
                    best,
                    context.speed_name(*speed),
                ));
            }
            _ => {}
        }
    }
    bests.extend(days.into_iter().rev());
    (row(String::new(), String::new(), context.say(rounds::SPEED)), bests)
}

/// Built-in stages in their own order, then those from files.
fn stages(context: &Context) -> (Row, Vec<Row>) {
    let records = &context.store.records;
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
        cleared.extend(
            from_files.remove(&id).map(|_| (id, (context.stage_name(header).into(), header.par))),
        );
    }
    let describe = |(id, (name, par)): (String, (String, Option<u32>))| {
        let (steps, timed_at) = records.best_steps(&id)?;
        let (turns, turned_at) = records.fewest_turns(&id).unzip();
        let number = |number: Option<u32>| number.map_or("-".into(), |number| number.to_string());
        let star = if turns.is_some() && turns <= par { "★" } else { "" };
        let [timed_at, turned_at] =
            [timed_at, turned_at.unwrap_or(timed_at)].map(|speed| context.speed_name(speed).into());
        Some(row([
            name,
            context.seconds(steps),
            timed_at,
            format!("{star}{}", number(turns)),
            number(par),
            turned_at,
        ]))
    };
    let captions =
        [rounds::STAGE, rounds::TIME, rounds::SPEED, rounds::TURNS, rounds::PAR, rounds::SPEED];
    let rows = cleared.into_iter().chain(from_files).filter_map(describe).collect();
    (row(captions.map(|caption| context.say(caption).into())), rows)
}

/// From the files' names alone, so that thousands of replays open as fast as one.
fn replay_list(context: &Context, replays: &[PathBuf]) -> (Row, Vec<Row>) {
    let row = |when: String, name: &str| vec![(when, 18), (name.into(), 50)];
    let describe = |path: &Path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        match *stem.splitn(5, '-').collect::<Vec<_>>() {
            [year, month, day, time, name] if time.len() == 6 && time.is_ascii() => row(
                format!("{year}-{month}-{day} {}:{}", &time[..2], &time[2..4]),
                &name.replace('-', " "),
            ),
            _ => row(String::new(), &stem),
        }
    };
    let rows = replays.iter().map(|path| describe(path)).collect();
    (row(context.say(menus::WHEN_UTC).into(), context.say(rounds::STAGE)), rows)
}
