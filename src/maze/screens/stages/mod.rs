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
use crate::maze::run::mode::Mode;
use crate::maze::saves::journal::Journal;
use crate::maze::saves::parcel::Parcel;
use crate::maze::saves::records::{Records, SavedRun};
use crate::maze::saves::{Saves, authored};
use crate::maze::text::{help, menus, packs, rounds, sharing};
use shelf::{Book, Shelf, columns, shelves};

/// A contest maze is 33 cells wide.
const PREVIEW: i32 = 33;

pub struct Stages {
    shelves: Vec<Shelf>,
    tab: usize,
    /// A pack's first rows: the run that was left, if one was, and a new run.
    runs: Vec<Option<SavedRun>>,
    books: Vec<Book>,
    menu: Menu,
    records: Records,
    journal: Journal,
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
            books: Vec::new(),
            menu: Menu::default(),
            records: saves.records.clone(),
            journal: Journal::clone(&saves.journal),
        }
    }

    fn turn_to(&mut self, tab: usize) {
        (self.tab, self.menu, self.books) = (tab, Menu::default(), self.shelves[tab].books());
        let playable = self.books.iter().filter(|book| book.draft.is_ok()).count();
        self.runs = match self.shelves[tab].pack().filter(|_| playable > 0) {
            Some(pack) => {
                let saved = self.journal.run_in_pack(pack, playable).cloned();
                saved.into_iter().map(Some).chain([None]).collect()
            }
            None => Vec::new(),
        };
    }

    fn rows(&self) -> usize {
        self.runs.len() + self.books.len()
    }

    fn book(&self, row: usize) -> Option<&Book> {
        self.books.get(row.checked_sub(self.runs.len())?)
    }

    fn row(&self, row: usize, lang: Lang) -> Row {
        let words = match (self.book(row), self.runs.get(row)) {
            (Some(book), _) => return book.row(&self.records, lang),
            (None, Some(Some(SavedRun { run, .. }))) => {
                lang.fill(packs::CONTINUE_AT, &[&(run.round + 1), &hearts(run.lives)])
            }
            (None, _) => lang.say(packs::PLAY_ALL).into(),
        };
        vec![(words, 42)]
    }

    fn about_run(&self, lang: Lang) -> String {
        let held = self.shelves[self.tab].pack().and_then(|pack| self.journal.of_pack(pack));
        match held.and_then(|held| held.best) {
            Some((grade, _)) => lang.fill(packs::ABOUT_GRADED_RUN, &[&format!("{grade:?}")]),
            None => lang.say(packs::ABOUT_RUN).into(),
        }
    }

    fn start_run(&self) -> Option<Place> {
        let drafts = self.books.iter().filter_map(|book| Some(book.draft.as_ref().ok()?.0.clone()));
        let series = Mode::pack(self.shelves[self.tab].pack()?, drafts.collect());
        Some(Place::run(series, self.runs.get(self.menu.selected)?.clone()))
    }

    /// A built-in stage opens as a copy. If the editor cannot open a file either, the remark
    /// already says why.
    fn edit(&self, home: &Home) -> Option<Place> {
        let book = self.book(self.menu.selected)?;
        let opened = match &book.address {
            Some(address) => authored::open(address),
            None => authored::start_from(home, book.draft.as_ref().ok()?.0.clone()),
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
        let to = match (key.struck(), self.book(self.menu.selected).and_then(Book::stage)) {
            (Key::Esc, _) => return Next::Back,
            (COPY, Some(stage)) => return copy(&Parcel::Stage(stage)),
            (Key::Enter, None) if self.menu.selected < self.runs.len() => {
                // After a run, the pointer is on CONTINUE if there is one.
                let back = Place::Stages(Bookmark { tab: self.tab, row: 0 });
                return self.start_run().map_or(Next::Stay, |to| Next::Visit { to, back });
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

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (body, lang) = (page::body(console), console.lang);
        let tabs = Vec::from_iter(self.shelves.iter().map(|shelf| shelf.name(lang)));
        page::heading_with_names(console, menus::STAGES, &tabs, self.tab);
        page::keys(console, menus::STAGES_KEYS);
        if self.books.is_empty() {
            for (words, y) in [menus::NO_OWN_STAGES, sharing::ABOUT_PASTE].into_iter().zip([4, 6]) {
                for (line, y) in
                    console.glyphs.wrap(lang.say(words), body.width).into_iter().zip(body.y + y..)
                {
                    console.centered(body, y, Color::Grey, line);
                }
            }
            return;
        }
        let cleared = self.books.iter().filter(|book| book.is_cleared(&self.records)).count();
        let [par, turns, time] =
            [rounds::PAR, rounds::TURNS, rounds::TIME].map(|caption| lang.say(caption).into());
        let captions = columns([
            lang.fill(packs::CLEARED_OF, &[&cleared, &self.books.len()]),
            par,
            turns,
            time,
        ]);
        page::table(console, body, self.menu, &captions, self.rows(), |row| self.row(row, lang));

        let selected = self.book(self.menu.selected);
        let about = |book: &Book| book.remark(&self.records, lang);
        let (color, remark) = selected.map_or_else(|| (Color::White, self.about_run(lang)), about);
        page::remark(console, color, &remark);
        let round = self
            .runs
            .get(self.menu.selected)
            .and_then(Option::as_ref)
            .map_or(0, |saved| saved.run.round);
        let next = self.books.iter().filter(|book| book.draft.is_ok()).nth(round.into());
        if let (Some(Book { draft: Ok((draft, _)), .. }), 78..) = (selected.or(next), body.width) {
            thumbnail(
                console,
                Area { x: body.x + body.width + 1 - PREVIEW, width: PREVIEW, ..body },
                draft,
            );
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
