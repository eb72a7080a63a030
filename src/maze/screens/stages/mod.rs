//! The STAGES menu: any stage or pack, to play or to practise.

mod shelf;

use std::path::Path;

use super::board::thumbnail;
use super::legend::maze_help;
use super::panel::hearts;
use super::place::{Bookmark, Place};
use super::share::{COPY, copy, open_paste};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::home::Home;
use crate::common::text::lang::Lang;
use crate::common::ui::help::{BACK, CHOOSE, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page::{self, Row};
use crate::maze::rules::draft::Draft;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::saves::parcel::Parcel;
use crate::maze::saves::{Saves, authored};
use crate::maze::text::phrases::seconds;
use crate::maze::text::{help, menus, packs, rounds, sharing};
use shelf::{Listing, Shelf, columns, shelves};

/// A contest maze is 33 cells wide.
const PREVIEW: i32 = 33;
const LIST_WIDTH: i32 = 46;

pub struct Stages {
    shelves: Vec<Shelf>,
    tab: usize,
    /// A pack's first rows.
    runs: Vec<Start>,
    listings: Vec<Listing>,
    menu: Menu,
    saves: Saves,
}

/// A way into a pack's run.
enum Start {
    Continue(Mode, Box<Session>),
    New(Mode),
}

impl Stages {
    pub fn new(Bookmark { tab, row }: Bookmark, saves: &Saves, home: &mut Home) -> Stages {
        let mut stages = Stages::closed(saves, home);
        stages.turn_to(tab.min(stages.shelves.len() - 1));
        stages.menu.selected = row.min(stages.rows().saturating_sub(1));
        stages
    }

    /// Open at a pack's shelf.
    pub fn of_pack(pack: &Path, saves: &Saves, home: &mut Home) -> Stages {
        let mut stages = Stages::closed(saves, home);
        stages.turn_to(
            stages.shelves.iter().position(|shelf| shelf.pack() == Some(pack)).unwrap_or(0),
        );
        stages
    }

    fn closed(saves: &Saves, home: &mut Home) -> Stages {
        Stages {
            shelves: shelves(home, &saves.journal),
            tab: 0,
            runs: Vec::new(),
            listings: Vec::new(),
            menu: Menu::default(),
            saves: saves.clone(),
        }
    }

    fn turn_to(&mut self, tab: usize) {
        (self.tab, self.menu, self.listings) = (tab, Menu::default(), self.shelves[tab].listings());
        let drafts =
            self.listings.iter().filter_map(|listing| Some(listing.draft.as_ref().ok()?.0.clone()));
        let drafts = Some(Vec::from_iter(drafts)).filter(|drafts| !drafts.is_empty());
        self.runs.clear();
        if let (Some(pack), Some(drafts)) = (self.shelves[tab].pack(), drafts) {
            let mode = Mode::pack(pack, drafts);
            let saved = Session::resume_honest(&mode, &self.saves);
            self.runs.extend(saved.map(|saved| Start::Continue(mode.clone(), Box::new(saved))));
            self.runs.push(Start::New(mode));
        }
    }

    fn rows(&self) -> usize {
        self.runs.len() + self.listings.len()
    }

    fn listing(&self, row: usize) -> Option<&Listing> {
        self.listings.get(row.checked_sub(self.runs.len())?)
    }

    fn row(&self, row: usize, lang: Lang) -> Row {
        let words = match (self.listing(row), self.runs.get(row)) {
            (Some(listing), _) => return listing.row(&self.saves.records, lang),
            (None, Some(Start::Continue(_, saved))) => {
                lang.fill(packs::CONTINUE_AT, &[&(saved.run.round + 1), &hearts(saved.run.lives)])
            }
            (None, _) => lang.say(packs::PLAY_ALL).into(),
        };
        vec![(words, 42)]
    }

    fn about_run(&self, start: &Start, lang: Lang) -> (Color, String) {
        let (Start::Continue(mode, _) | Start::New(mode)) = start;
        let (journal, id) = (&self.saves.journal, mode.saved_as().unwrap_or_default());
        let mut about = match (start, journal.series.get(id).and_then(|held| held.best)) {
            (Start::Continue(_, saved), _) if saved.pack_has_changed => {
                return (Color::Yellow, lang.say(packs::HAS_CHANGED).into());
            }
            (_, Some((grade, _))) => lang.fill(packs::ABOUT_GRADED_RUN, &[&format!("{grade:?}")]),
            (_, None) => lang.say(packs::ABOUT_RUN).into(),
        };
        if let Some(best) = journal.best_run(id, mode.edition()) {
            let total = seconds(lang, best.total().steps);
            about = format!("{about} ({})", lang.fill(menus::BEST_TOTAL, &[&total]));
        }
        (Color::White, about)
    }

    /// The selected stage, or the one that the selected run would come to.
    fn preview(&self) -> Option<Draft> {
        let stage = match self.runs.get(self.menu.selected) {
            Some(Start::Continue(_, saved)) => saved.mode.stage(saved.run.round),
            Some(Start::New(mode)) => mode.stage(0),
            None => return Some(self.listing(self.menu.selected)?.draft.as_ref().ok()?.0.clone()),
        };
        Some(stage?.draft.clone())
    }

    /// A built-in stage opens as a copy. If the editor cannot open a file either, the remark
    /// already says why.
    fn edit(&self, home: &Home) -> Option<Place> {
        let listing = self.listing(self.menu.selected)?;
        let opened = match &listing.address {
            Some(address) => authored::open(address),
            None => authored::start_from(home, listing.draft.as_ref().ok()?.0.clone()),
        };
        opened.ok().map(|opened| Place::Editor(Box::new(opened)))
    }
}

impl Screen<Place> for Stages {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let arrow = host.settings.keys.or_arrow(key);
        if let Some(tab) = page::turn_tab(arrow, self.tab, self.shelves.len()) {
            self.turn_to(tab);
        }
        self.menu.steer(key, self.rows());
        let back = Place::Stages(Bookmark { tab: self.tab, row: self.menu.selected });
        let to = match (key.struck(), self.listing(self.menu.selected).and_then(Listing::stage)) {
            (Key::Esc, _) => return Next::Back,
            (COPY, Some(stage)) => return copy(&Parcel::Stage(stage)),
            (Key::Enter, None) if self.menu.selected < self.runs.len() => {
                // After a run, the pointer is on CONTINUE if there is one.
                let back = Place::Stages(Bookmark { tab: self.tab, row: 0 });
                let to = match &self.runs[self.menu.selected] {
                    Start::Continue(mode, _) => Place::Continue(mode.clone()),
                    Start::New(mode) => Place::Begin(mode.clone()),
                };
                return Next::Visit { to, back };
            }
            (Key::Enter, Some(stage)) => Some(Place::stage(Mode::Picked, stage)),
            (Key::Char('p' | ' '), Some(stage)) => Some(Place::stage(Mode::Practice, stage)),
            (Key::Enter | Key::Char('e'), _) => self.edit(&host.home),
            _ => None,
        };
        to.map_or(Next::Stay, |to| Next::Visit { to, back })
    }

    fn paste(&mut self, text: &str, host: &mut Host) -> Next<Place> {
        let back = Place::Stages(Bookmark { tab: self.tab, row: self.menu.selected });
        open_paste(text, host.lang(), back)
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        let (body, lang) = (page::body(console), console.lang);
        let tabs = Vec::from_iter(self.shelves.iter().map(|shelf| shelf.name(lang)));
        page::heading_with_names(console, menus::STAGES, &tabs, self.tab);
        page::keys(console, menus::STAGES_KEYS);
        if self.listings.is_empty() {
            for (words, y) in [menus::NO_OWN_STAGES, sharing::ABOUT_PASTE].into_iter().zip([4, 6]) {
                for (line, y) in
                    console.glyphs.wrap(lang.say(words), body.width).into_iter().zip(body.y + y..)
                {
                    console.centered(body, y, Color::Grey, line);
                }
            }
            return;
        }
        let counted = Vec::from_iter(self.listings.iter().filter(|listing| !listing.is_lesson));
        let cleared =
            counted.iter().filter(|listing| listing.is_cleared(&self.saves.records)).count();
        let [par, turns, time] =
            [rounds::PAR, rounds::TURNS, rounds::TIME].map(|caption| lang.say(caption).into());
        let captions =
            columns([lang.fill(packs::CLEARED_OF, &[&cleared, &counted.len()]), par, turns, time]);
        let list = Area { width: body.width.min(LIST_WIDTH), ..body };
        page::table(console, list, self.menu, &captions, self.rows(), |row| self.row(row, lang));

        let (color, remark) = match self.listing(self.menu.selected) {
            Some(listing) => listing.remark(&self.saves.records, lang),
            None => self.about_run(&self.runs[self.menu.selected], lang),
        };
        page::remark(console, color, &remark);
        let beside = Area { x: list.x + list.width, width: body.width + 1 - list.width, ..body };
        if let Some(draft) = self.preview().filter(|_| beside.width >= PREVIEW) {
            thumbnail(console, beside, &draft, settings.look);
        }
    }

    fn wants(&self) -> Wants {
        Wants { takes_paste: true, ..Wants::NOTHING }
    }

    fn help(&self, _: &Settings) -> Help {
        let keys =
            [help::TABS, CHOOSE, help::PLAY, help::PRACTISE, help::EDIT, sharing::COPY_KEY, BACK];
        maze_help(menus::STAGES).about(sharing::ABOUT_PASTE).about(packs::ABOUT_PACKS).keys(keys)
    }

    fn autosave(&mut self, _: &mut Host) {}
}
