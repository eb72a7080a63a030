//! The RECORDS screen: bests for runs and for stages, and the replays.

mod tables;

use std::path::PathBuf;
use std::sync::Arc;

use super::legend::maze_help;
use super::place::Place;
use super::share::{COPY, RACE, copy};
use crate::common::console::key::Key;
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::files;
use crate::common::text::fault_words;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::help::{BACK, CHOOSE, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::maze::run::mode::Mode;
use crate::maze::saves::Saves;
use crate::maze::saves::open::open_replay;
use crate::maze::saves::parcel::Parcel;
use crate::maze::text::{help, menus, rounds, sharing};
use tables::Table;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Runs,
    Stages,
    Replays,
}

const TABS: [(Tab, Text); 3] =
    [(Tab::Runs, menus::RUNS), (Tab::Stages, menus::STAGES), (Tab::Replays, menus::REPLAYS)];

pub struct RecordBook {
    tab: Tab,
    menu: Menu,
    tables: [Table; TABS.len()],
    replays: Vec<PathBuf>,
    /// Why the chosen replay would not open.
    error: Option<String>,
}

impl RecordBook {
    pub fn new(saves: &Saves, replays: Vec<PathBuf>, lang: Lang) -> RecordBook {
        let tables = TABS.map(|(tab, _)| match tab {
            Tab::Runs => tables::runs(saves, lang),
            Tab::Stages => tables::stages(&saves.records, lang),
            Tab::Replays => tables::replays(replays.len(), lang),
        });
        // Opens where there is something to see.
        let (tab, _) = TABS[tables.iter().position(|table| !table.rows.is_empty()).unwrap_or(0)];
        let mut book = RecordBook { tab, menu: Menu::default(), tables, replays, error: None };
        book.describe_replays(lang);
        book
    }

    fn table(&self) -> &Table {
        &self.tables[self.tab as usize]
    }

    fn selected_replay(&self) -> Option<&PathBuf> {
        self.replays.get(self.menu.selected).filter(|_| self.tab == Tab::Replays)
    }

    /// Only those that may be in view, so that thousands of replays open as fast as one.
    fn describe_replays(&mut self, lang: Lang) {
        const MOST_IN_VIEW: i32 = 48;
        let in_view = self.menu.visible(self.replays.len(), MOST_IN_VIEW);
        for item in in_view.filter(|_| self.tab == Tab::Replays) {
            let (row, remark) = &mut self.tables[Tab::Replays as usize].rows[item];
            if row.is_empty() {
                let path = &self.replays[item];
                (*row, *remark) = (tables::describe_replay(path, lang), path.display().to_string());
            }
        }
    }
}

impl Screen<Place> for RecordBook {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        self.error = None;
        let arrow = host.settings.keys.or_arrow(key);
        if let Some(tab) = page::turn_tab(arrow, self.tab as usize, TABS.len()) {
            (self.tab, self.menu) = (TABS[tab].0, Menu::default());
        }
        self.menu.steer(key, self.table().rows.len());
        self.describe_replays(host.lang());
        let path = match (key.struck(), self.selected_replay()) {
            (Key::Esc, _) => return Next::Back,
            (Key::Enter | COPY | RACE, Some(path)) => path,
            _ => return Next::Stay,
        };
        match (open_replay(path), key.struck()) {
            (Ok(replay), COPY) => copy(&Parcel::Replay(replay)),
            (Ok(replay), RACE) => {
                Next::Open(Place::race(Mode::Shared, Arc::clone(&replay.stage), &replay))
            }
            (Ok(replay), _) => Next::Open(Place::Playback(replay, rounds::REPLAY)),
            (Err(problem), _) => {
                self.error = Some(fault_words::problem(host.lang(), &files::name(path), &problem));
                Next::Stay
            }
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        page::heading(console, menus::RECORDS, &TABS.map(|(_, name)| name), self.tab as usize);
        let (body, Table { captions, rows }) = (page::body(console), self.table());
        if let Some((_, remark)) = rows.get(self.menu.selected) {
            page::table(console, body, self.menu, captions, rows.len(), |item| {
                rows[item].0.clone()
            });
            let color = if self.error.is_some() { Color::Red } else { Color::Grey };
            page::remark(console, color, self.error.as_ref().unwrap_or(remark));
        } else {
            let nothing =
                if self.tab == Tab::Runs { menus::NO_RUNS_YET } else { menus::NOTHING_YET };
            console.centered(body, body.y + 4, Color::Grey, console.say(nothing));
        }
        let keys = if self.tab == Tab::Replays { menus::REPLAYS_KEYS } else { menus::RECORDS_KEYS };
        page::keys(console, keys);
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        let of_replays = [help::WATCH, sharing::RACE_KEY, sharing::COPY_KEY];
        maze_help(menus::RECORDS).keys([help::TABS, CHOOSE]).keys(of_replays).keys([BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
