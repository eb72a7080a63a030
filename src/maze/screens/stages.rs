//! The STAGES menu: any stage, to play or to practise.

use std::path::PathBuf;
use std::sync::Arc;

use super::board::thumbnail;
use super::mode::Mode;
use super::place::{Bookmark, Place};
use crate::common::console::key::Key;
use crate::common::console::menu::Menu;
use crate::common::console::page::{self, Row};
use crate::common::console::{Area, Color, Console};
use crate::common::fault::Problem;
use crate::common::help::{BACK, CHOOSE, Help};
use crate::common::home::Home;
use crate::common::host::Host;
use crate::common::lang::{Lang, Text};
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::listed::Dial;
use crate::common::{fault_words, files};
use crate::maze::catalog;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::authored::{self, own_stages};
use crate::maze::saves::open::open_stage;
use crate::maze::saves::records::Records;
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{help, menus, rounds};

const TABS: [Text; 4] = [menus::CAMPAIGN, menus::PUZZLES, menus::CLASSIC, menus::MINE];
const MINE: usize = 3;
const PREVIEW: i32 = 30;

struct Entry {
    /// Only the author's own stages have one.
    path: Option<PathBuf>,
    /// With its fingerprint.
    stage: Result<(Arc<Stage>, String), Problem>,
}

pub struct Stages {
    tab: usize,
    entries: Vec<Entry>,
    menu: Menu,
    records: Records,
}

impl Entry {
    fn new(path: Option<PathBuf>, stage: Result<Stage, Problem>) -> Entry {
        let stage = stage.map(|stage| {
            let id = stage.draft.fingerprint();
            (Arc::new(stage), id)
        });
        Entry { path, stage }
    }

    fn file_name(&self) -> String {
        self.path.as_deref().map(files::name).unwrap_or_default()
    }

    fn row(&self, records: &Records, lang: Lang) -> Row {
        let Ok((stage, id)) = &self.stage else {
            return columns([self.file_name(), "?".into(), String::new(), String::new()]);
        };
        let par = stage.header().par;
        let against_par =
            |(turns, _)| format!("{}{turns}", if Some(turns) <= par { "★" } else { "" });
        let cells = [
            Some(stage_name(lang, stage.header()).into()),
            par.map(|par| par.to_string()),
            records.fewest_turns(id).map(against_par),
            records.best_steps(id).map(|(steps, _)| seconds(lang, steps)),
        ];
        columns(cells.map(|cell| cell.unwrap_or_else(|| "-".into())))
    }

    fn remark(&self, records: &Records, lang: Lang) -> (Color, String) {
        match self.stage.as_ref().map(|(_, id)| (records.best_steps(id), records.fewest_turns(id)))
        {
            Err(problem) => (Color::Red, fault_words::problem(lang, &self.file_name(), problem)),
            Ok((Some((steps, timed_at)), Some((turns, turned_at)))) => {
                let [timed_at, turned_at] =
                    [timed_at, turned_at].map(|speed| lang.say(speed.label()));
                (
                    Color::White,
                    lang.fill(
                        menus::BESTS,
                        &[&seconds(lang, steps), &timed_at, &turns, &turned_at],
                    ),
                )
            }
            Ok(_) => (Color::Grey, lang.say(menus::NO_BEST_YET).into()),
        }
    }
}

fn columns(cells: [String; 4]) -> Row {
    cells.into_iter().zip([22, -4, -5, -8]).collect()
}

impl Stages {
    pub fn new(Bookmark { tab, row }: Bookmark, records: &Records, home: &mut Home) -> Stages {
        let mut stages = Stages {
            tab,
            entries: Vec::new(),
            menu: Menu { selected: row },
            records: records.clone(),
        };
        stages.read_shelf(home);
        stages
    }

    fn read_shelf(&mut self, home: &mut Home) {
        let own = |path: PathBuf| {
            let stage = open_stage(&path).map(|(stage, _)| stage);
            Entry::new(Some(path), stage)
        };
        let shelves: &[&str] =
            [&["campaign", "tutorial"][..], &["puzzles"], &["classic"], &[]][self.tab];
        let built_in = shelves.iter().flat_map(|shelf| catalog::shelf(shelf));
        self.entries = built_in.map(|built_in| Entry::new(None, Ok(built_in.stage()))).collect();
        if self.tab == MINE {
            self.entries.extend(own_stages(home).into_iter().map(own));
        }
    }
}

impl Screen<Place> for Stages {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        if let Some(tab) = page::turn_tab(host.settings.keys.or_arrow(key), self.tab, TABS.len()) {
            (self.tab, self.menu) = (tab, Menu::default());
            self.read_shelf(&mut host.home);
        }
        self.menu.steer(key, self.entries.len());
        let back = Bookmark { tab: self.tab, row: self.menu.selected };
        let visit = |to| Next::Visit { to, back: Place::Stages(back) };
        let begin = |mode, stage| visit(Place::stage(mode, Arc::clone(stage)));
        match (key.struck(), self.entries.get(self.menu.selected)) {
            (Key::Esc, _) => Next::Back,
            (Key::Enter, Some(Entry { stage: Ok((stage, _)), .. })) => begin(Mode::Picked, stage),
            (Key::Char('p' | ' '), Some(Entry { stage: Ok((stage, _)), .. })) => {
                begin(Mode::Practice, stage)
            }
            // If the editor cannot open it either, the remark already says why.
            (Key::Enter | Key::Char('e'), Some(Entry { path: Some(path), .. })) => {
                authored::open(path)
                    .map_or(Next::Stay, |opened| visit(Place::Editor(Box::new(opened))))
            }
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        page::heading(console, menus::STAGES, &TABS, self.tab);
        page::keys(
            console,
            if self.tab == MINE { menus::OWN_STAGES_KEYS } else { menus::STAGES_KEYS },
        );
        let (body, lang) = (page::body(console), console.lang);
        let Some(selected) = self.entries.get(self.menu.selected) else {
            return console.centered(
                body,
                body.y + 4,
                Color::Grey,
                console.say(menus::NO_OWN_STAGES),
            );
        };
        let captions = [rounds::STAGE, rounds::PAR, rounds::TURNS, rounds::TIME]
            .map(|caption| console.say(caption).into());
        page::table(console, body, self.menu, &columns(captions), self.entries.len(), |item| {
            self.entries[item].row(&self.records, lang)
        });
        let (color, remark) = selected.remark(&self.records, lang);
        page::remark(console, color, &remark);
        if let (Ok((stage, _)), 78..) = (&selected.stage, body.width) {
            thumbnail(console, Area { x: body.x + 47, width: PREVIEW, ..body }, &stage.draft);
        }
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(menus::STAGES).keys([
            help::TABS,
            CHOOSE,
            help::PLAY,
            help::PRACTISE,
            help::EDIT,
            BACK,
        ])
    }

    fn keep(&mut self, _: &mut Host) {}
}
