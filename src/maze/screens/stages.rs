//! The STAGES menu: any stage, to play or to practise.

use std::path::PathBuf;
use std::sync::Arc;

use super::context::Context;
use super::page::{self, Row};
use super::session::Mode;
use super::{Next, flow, sprites};
use crate::common::console::key::Key;
use crate::common::console::menu::Menu;
use crate::common::console::picture::{letter, picture};
use crate::common::console::{Area, Color, Console};
use crate::common::fault::Problem;
use crate::common::lang::Text;
use crate::common::{fault_words, files};
use crate::maze::catalog;
use crate::maze::editor::Editor;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::open::open_stage;
use crate::maze::text::{menus, rounds};

const TABS: [Text; 4] = [menus::CAMPAIGN, menus::PUZZLES, menus::CLASSIC, menus::MINE];
const MINE: usize = 3;
const PREVIEW: usize = 30;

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

    fn row(&self, context: &Context) -> Row {
        let Ok((stage, id)) = &self.stage else {
            return columns([self.file_name(), "?".into(), String::new(), String::new()]);
        };
        let (records, par) = (&context.store.records, stage.header().par);
        let against_par =
            |(turns, _)| format!("{}{turns}", if Some(turns) <= par { "★" } else { "" });
        let cells = [
            Some(context.stage_name(stage.header()).into()),
            par.map(|par| par.to_string()),
            records.fewest_turns(id).map(against_par),
            records.best_steps(id).map(|(steps, _)| context.seconds(steps)),
        ];
        columns(cells.map(|cell| cell.unwrap_or_else(|| "-".into())))
    }

    fn remark(&self, context: &Context) -> (Color, String) {
        let records = &context.store.records;
        match self.stage.as_ref().map(|(_, id)| (records.best_steps(id), records.fewest_turns(id)))
        {
            Err(problem) => {
                (Color::Red, fault_words::problem(context.lang(), &self.file_name(), problem))
            }
            Ok((Some((steps, timed_at)), Some((turns, turned_at)))) => {
                let [timed_at, turned_at] =
                    [timed_at, turned_at].map(|speed| context.speed_name(speed));
                (
                    Color::White,
                    context.fill(
                        menus::BESTS,
                        &[&context.seconds(steps), &timed_at, &turns, &turned_at],
                    ),
                )
            }
            Ok(_) => (Color::Grey, context.say(menus::NO_BEST_YET).into()),
        }
    }
}

fn columns(cells: [String; 4]) -> Row {
    cells.into_iter().zip([22, -4, -5, -8]).collect()
}

impl Stages {
    pub fn new(context: &Context) -> Stages {
        let mut stages = Stages { tab: 0, entries: Vec::new(), menu: Menu::default() };
        stages.refresh(context);
        stages
    }

    /// Reads the shelf again: the editor may have changed it.
    pub fn refresh(&mut self, context: &Context) {
        let own = |path: PathBuf| {
            let stage = open_stage(&path).map(|(stage, _)| stage);
            Entry::new(Some(path), stage)
        };
        let shelves: &[&str] =
            [&["campaign", "tutorial"][..], &["puzzles"], &["classic"], &[]][self.tab];
        let built_in = shelves.iter().flat_map(|shelf| catalog::shelf(shelf));
        self.entries = built_in.map(|built_in| Entry::new(None, Ok(built_in.stage()))).collect();
        if self.tab == MINE {
            self.entries.extend(context.store.own_stages().into_iter().map(own));
        }
    }

    pub fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if let Some(tab) = page::turn_tab(key, self.tab, TABS.len()) {
            (self.tab, self.menu) = (tab, Menu::default());
            self.refresh(context);
        }
        self.menu.steer(key, self.entries.len());
        let mut begin =
            |mode, stage| Next::Open(flow::begin_stage(mode, Arc::clone(stage), context));
        match (key.struck(), self.entries.get(self.menu.selected)) {
            (Key::Esc, _) => Next::Back,
            (Key::Enter, Some(Entry { stage: Ok((stage, _)), .. })) => begin(Mode::Picked, stage),
            (Key::Char('p' | ' '), Some(Entry { stage: Ok((stage, _)), .. })) => {
                begin(Mode::Practice, stage)
            }
            // If the editor cannot open it either, the remark already says why.
            (Key::Enter | Key::Char('e'), Some(Entry { path: Some(path), .. })) => {
                Editor::open(path, context).map_or(Next::Stay, Next::Open)
            }
            _ => Next::Stay,
        }
    }

    pub fn draw(&self, console: &mut Console, context: &Context) {
        page::heading(console, context, menus::STAGES, &TABS, self.tab);
        page::keys(
            console,
            context,
            if self.tab == MINE { menus::OWN_STAGES_KEYS } else { menus::STAGES_KEYS },
        );
        let body = page::body(context);
        let Some(selected) = self.entries.get(self.menu.selected) else {
            return console.centered(
                body,
                body.y + 4,
                Color::Grey,
                context.say(menus::NO_OWN_STAGES),
            );
        };
        let captions = [rounds::STAGE, rounds::PAR, rounds::TURNS, rounds::TIME]
            .map(|caption| context.say(caption).into());
        page::table(console, body, self.menu, &columns(captions), self.entries.len(), |item| {
            self.entries[item].row(context)
        });
        let (color, remark) = selected.remark(context);
        page::remark(console, context, color, &remark);
        if let (Ok((stage, _)), 78..) = (&selected.stage, body.width) {
            picture(
                console,
                Area { x: body.x + 47, width: PREVIEW as i32, ..body },
                &preview(stage),
            );
        }
    }
}

/// The stage as pixel art, as large as fits.
fn preview(stage: &Stage) -> String {
    let draft = &stage.draft;
    let longest = draft.width().max(draft.height());
    let (zoom, skip) = ((PREVIEW / longest).clamp(1, 3), longest.div_ceil(PREVIEW));
    let pixel = |tile: Tile| {
        let ink = sprites::tile(tile, stage.header()).ink;
        letter(if tile == Tile::Bomb { ink.fore } else { ink.back }).to_string().repeat(zoom)
    };
    let line = |row: &Vec<Tile>| {
        (row.iter().copied().step_by(skip).map(pixel).collect::<String>() + "\n").repeat(zoom)
    };
    // Pixels come in pairs, one above the other; an empty row completes an odd one.
    draft.rows.iter().step_by(skip).map(line).collect::<String>() + &".".repeat(PREVIEW)
}
