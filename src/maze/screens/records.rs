//! The RECORDS screen: bests for runs and for stages, and the replays.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::place::Place;
use crate::common::console::key::Key;
use crate::common::console::menu::Menu;
use crate::common::console::page::{self, Row};
use crate::common::console::{Color, Console};
use crate::common::help::{BACK, CHOOSE, Help};
use crate::common::host::Host;
use crate::common::lang::{Lang, Text};
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::listed::Dial;
use crate::common::settings::{Settings, Speed};
use crate::common::{fault_words, files};
use crate::maze::catalog;
use crate::maze::saves::open::open_replay;
use crate::maze::saves::records::{Record, Records};
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{help, menus, rounds};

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
    pub fn new(records: &Records, replays: Vec<PathBuf>, lang: Lang) -> RecordBook {
        let pages = [runs(records, lang), stages(records, lang), replay_list(lang, &replays)];
        // Opens where there is something to see.
        let tab = pages.iter().position(|(_, rows)| !rows.is_empty()).unwrap_or(0);
        RecordBook { tab, menu: Menu::default(), pages, replays, trouble: String::new() }
    }
}

impl Screen<Place> for RecordBook {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        self.trouble.clear();
        if let Some(tab) = page::turn_tab(key, self.tab, TABS.len()) {
            (self.tab, self.menu) = (tab, Menu::default());
        }
        let chosen = self.menu.steer(key, self.pages[self.tab].1.len());
        if let Some(path) = chosen.filter(|_| self.tab == REPLAYS).map(|item| &self.replays[item]) {
            match open_replay(path) {
                Ok(replay) => {
                    return Next::Open(Place::Playback(replay, rounds::REPLAY));
                }
                Err(problem) => {
                    let name = files::name(path);
                    self.trouble = fault_words::problem(host.lang(), &name, &problem);
                }
            }
        }
        if key == Key::Esc { Next::Back } else { Next::Stay }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        page::heading(console, menus::RECORDS, &TABS, self.tab);
        let (body, (captions, rows)) = (page::body(console), &self.pages[self.tab]);
        if rows.is_empty() {
            let nothing = if self.tab == RUNS { menus::NO_RUNS_YET } else { menus::NOTHING_YET };
            console.centered(body, body.y + 4, Color::Grey, console.say(nothing));
        } else {
            page::table(console, body, self.menu, captions, rows.len(), |item| rows[item].clone());
        }
        match self.replays.get(self.menu.selected).and_then(|replay| replay.parent()) {
            Some(folder) if self.tab == REPLAYS && self.trouble.is_empty() => {
                page::remark(console, Color::DarkGrey, &folder.display().to_string());
            }
            _ => page::remark(console, Color::Red, &self.trouble),
        }
        page::keys(
            console,
            if self.tab == REPLAYS { menus::REPLAYS_KEYS } else { menus::RECORDS_KEYS },
        );
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(menus::RECORDS).keys([help::TABS, CHOOSE, help::WATCH, BACK])
    }

    fn keep(&mut self, _: &mut Host) {}
}

fn runs(records: &Records, lang: Lang) -> (Row, Vec<Row>) {
    let row =
        |name: String, best: String, speed: &str| vec![(name, 23), (best, 34), (speed.into(), 8)];
    let named = |name: Text, best, speed: Option<&Speed>| {
        row(lang.say(name).into(), best, speed.map_or("", |&speed| lang.say(speed.label())))
    };
    let (mut bests, mut days) = (Vec::new(), Vec::new());
    for record in records.all() {
        match record {
            Record::Grade { grade, speed } => {
                bests.push(named(
                    menus::CAMPAIGN,
                    lang.fill(menus::BEST_GRADE, &[&format!("{grade:?}")]),
                    Some(speed),
                ));
            }
            &Record::Furthest { round } => {
                bests.push(named(
                    menus::CAMPAIGN,
                    lang.fill(menus::FURTHEST, &[&(u32::from(round) + 1)]),
                    None,
                ));
            }
            Record::Depth { depth, seed, speed } => {
                bests.push(named(
                    menus::ENDLESS,
                    lang.fill(menus::BEST_DEPTH, &[depth, seed]),
                    Some(speed),
                ));
            }
            Record::Daily { date, steps, turns, speed } => {
                let best = lang.fill(menus::DAILY_BEST, &[&seconds(lang, *steps), turns]);
                days.push(row(lang.fill(rounds::DAILY_OF, &[date]), best, lang.say(speed.label())));
            }
            _ => {}
        }
    }
    bests.extend(days.into_iter().rev());
    (row(String::new(), String::new(), lang.say(rounds::SPEED)), bests)
}

/// Built-in stages in their own order, then those from files.
fn stages(records: &Records, lang: Lang) -> (Row, Vec<Row>) {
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
            from_files.remove(&id).map(|_| (id, (stage_name(lang, header).into(), header.par))),
        );
    }
    let describe = |(id, (name, par)): (String, (String, Option<u32>))| {
        let (steps, timed_at) = records.best_steps(&id)?;
        let (turns, turned_at) = records.fewest_turns(&id).unzip();
        let number = |number: Option<u32>| number.map_or("-".into(), |number| number.to_string());
        let star = if turns.is_some() && turns <= par { "★" } else { "" };
        let [timed_at, turned_at] =
            [timed_at, turned_at.unwrap_or(timed_at)].map(|speed| lang.say(speed.label()).into());
        Some(row([
            name,
            seconds(lang, steps),
            timed_at,
            format!("{star}{}", number(turns)),
            number(par),
            turned_at,
        ]))
    };
    let captions =
        [rounds::STAGE, rounds::TIME, rounds::SPEED, rounds::TURNS, rounds::PAR, rounds::SPEED];
    let rows = cleared.into_iter().chain(from_files).filter_map(describe).collect();
    (row(captions.map(|caption| lang.say(caption).into())), rows)
}

/// From the files' names alone, so that thousands of replays open as fast as one.
fn replay_list(lang: Lang, replays: &[PathBuf]) -> (Row, Vec<Row>) {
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
    (row(lang.say(menus::WHEN_UTC).into(), lang.say(rounds::STAGE)), rows)
}
