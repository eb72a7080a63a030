//! The RECORDS screen: bests for runs and for stages, and the replays.

use std::collections::BTreeMap;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::legend::maze_help;
use super::place::Place;
use super::share::{COPY, RACE, copy};
use crate::common::console::key::Key;
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::listed::Dial;
use crate::common::settings::{Settings, Speed};
use crate::common::storage::files;
use crate::common::text::fault_words;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::help::{BACK, CHOOSE, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page::{self, Row};
use crate::maze::catalog;
use crate::maze::run::mode::Mode;
use crate::maze::saves::open::open_replay;
use crate::maze::saves::parcel::Parcel;
use crate::maze::saves::records::{Record, Records};
use crate::maze::saves::replay::Replay;
use crate::maze::saves::{Saves, journal};
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{help, menus, rounds, sharing};

const TABS: [Text; 3] = [menus::RUNS, menus::STAGES, menus::REPLAYS];
const RUNS: usize = 0;
const REPLAYS: usize = 2;

pub struct RecordBook {
    tab: usize,
    menu: Menu,
    /// Each tab's captions and rows.
    pages: [(Row, Vec<Row>); 3],
    replays: Vec<PathBuf>,
    /// The replays whose files have been read for their rows.
    described: BTreeSet<usize>,
    /// Why the chosen replay would not open.
    trouble: String,
}

impl RecordBook {
    pub fn new(saves: &Saves, replays: Vec<PathBuf>, lang: Lang) -> RecordBook {
        let captions = [menus::WHEN_UTC, rounds::STAGE, rounds::TIME, rounds::TURNS];
        let replay_page = (
            replay_row(captions.map(|caption| lang.say(caption).into())),
            vec![Row::new(); replays.len()],
        );
        let pages = [runs(saves, lang), stages(&saves.records, lang), replay_page];
        // Opens where there is something to see.
        let tab = pages.iter().position(|(_, rows)| !rows.is_empty()).unwrap_or(0);
        let mut book = RecordBook {
            tab,
            menu: Menu::default(),
            pages,
            replays,
            described: BTreeSet::new(),
            trouble: String::new(),
        };
        book.describe_replays(lang);
        book
    }

    /// Only those that may be in view, so that thousands of replays open as fast as one.
    fn describe_replays(&mut self, lang: Lang) {
        const MOST_IN_VIEW: i32 = 48;
        for item in
            self.menu.visible(self.replays.len(), MOST_IN_VIEW).filter(|_| self.tab == REPLAYS)
        {
            if self.described.insert(item) {
                self.pages[REPLAYS].1[item] = describe_replay(&self.replays[item], lang);
            }
        }
    }
}

impl Screen<Place> for RecordBook {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        self.trouble.clear();
        if let Some(tab) = page::turn_tab(host.settings.keys.or_arrow(key), self.tab, TABS.len()) {
            (self.tab, self.menu) = (tab, Menu::default());
        }
        let chosen = self.menu.steer(key, self.pages[self.tab].1.len());
        self.describe_replays(host.lang());
        let is_wanted = chosen.is_some() || [COPY, RACE].contains(&key.struck());
        if let Some(path) =
            self.replays.get(self.menu.selected).filter(|_| is_wanted && self.tab == REPLAYS)
        {
            match open_replay(path) {
                Ok(replay) => {
                    return match key.struck() {
                        COPY => copy(&Parcel::Replay(replay)),
                        RACE => Next::Open(Place::race(
                            Mode::Shared,
                            Arc::clone(&replay.stage),
                            &replay,
                        )),
                        _ => Next::Open(Place::Playback(replay, rounds::REPLAY)),
                    };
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
        maze_help(menus::RECORDS).keys([
            help::TABS,
            CHOOSE,
            help::WATCH,
            sharing::RACE_KEY,
            sharing::COPY_KEY,
            BACK,
        ])
    }

    fn autosave(&mut self, _: &mut Host) {}
}

fn runs(saves: &Saves, lang: Lang) -> (Row, Vec<Row>) {
    let row =
        |name: String, best: String, speed: &str| vec![(name, 23), (best, 34), (speed.into(), 8)];
    let named = |name: Text, best, speed: Option<&Speed>| {
        row(lang.say(name).into(), best, speed.map_or("", |&speed| lang.say(speed.label())))
    };
    let (mut bests, mut days) = (Vec::new(), Vec::new());
    for record in saves.records.all() {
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
    for (id, series) in &saves.journal.series {
        let name = if id == journal::CLASSIC {
            lang.say(menus::CLASSIC).into()
        } else {
            files::name(Path::new(id))
        };
        bests.extend(match series.best {
            Some((grade, speed)) => Some(row(
                name,
                lang.fill(menus::BEST_GRADE, &[&format!("{grade:?}")]),
                lang.say(speed.label()),
            )),
            None => (series.furthest > 0).then(|| {
                row(name, lang.fill(menus::FURTHEST, &[&(u32::from(series.furthest) + 1)]), "")
            }),
        });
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
        from_files.remove(&id);
        cleared.push((id, (stage_name(lang, header).into(), header.par)));
    }
    // A puzzle that was solved with an undo has turns and no time.
    let describe = |(id, (name, par)): (String, (String, Option<u32>))| {
        let (time, turns) = (records.best_steps(&id), records.fewest_turns(&id));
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
        (time.is_some() || turns.is_some())
            .then(|| row(cells.map(|cell| cell.unwrap_or("-".into()))))
    };
    let captions =
        [rounds::STAGE, rounds::TIME, rounds::SPEED, rounds::TURNS, rounds::PAR, rounds::SPEED];
    let rows = cleared.into_iter().chain(from_files).filter_map(describe).collect();
    (row(captions.map(|caption| lang.say(caption).into())), rows)
}

fn replay_row(cells: [String; 4]) -> Row {
    cells.into_iter().zip([16, 22, -8, -5]).collect()
}

fn describe_replay(path: &Path, lang: Lang) -> Row {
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
