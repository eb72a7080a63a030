//! EDITOR on the title: one of the author's stages, a new one, or a copy of any other maze.

mod rows;

use std::path::{Path, PathBuf};

use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::job::Job;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::files;
use crate::common::text::fault::Problem;
use crate::common::text::lang::Lang;
use crate::common::text::{fault_words, key_value};
use crate::common::ui::help::{BACK, CHOOSE, Help, SELECT};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::text_field::TextField;
use crate::maze::generator::{generate, puzzle};
use crate::maze::rules::draft::Draft;
use crate::maze::rules::faults;
use crate::maze::rules::header::Kind;
use crate::maze::saves::authored::{self, Opened};
use crate::maze::screens::board::thumbnail;
use crate::maze::screens::place::{Bookmark, Place};
use crate::maze::stage_file::import;
use crate::maze::text::{editor, menus};
use rows::{List, Row};

/// Columns to the left of a stage's picture.
const LIST_WIDTH: i32 = 40;

pub struct Chooser {
    own: Vec<Row>,
    tab: usize,
    /// Never empty.
    rows: Vec<Row>,
    /// While a pack's stages are listed, the row that it was opened from.
    pack_row: Option<usize>,
    menu: Menu,
    preview: Option<Draft>,
    /// The name, path or seed that the chosen row has asked for.
    typed: Option<TextField>,
    making: Option<Job<Option<Draft>>>,
    trouble: String,
}

impl Chooser {
    pub fn new(bookmark: Bookmark, unsaved: Vec<PathBuf>, own: Vec<PathBuf>) -> Chooser {
        let saved = own.iter().filter(|path| !unsaved.contains(path));
        let row = |address: &PathBuf| Row::Own {
            address: address.clone(),
            has_unsaved_work: unsaved.contains(address),
        };
        let mut chooser = Chooser {
            own: unsaved.iter().chain(saved).map(row).collect(),
            tab: 0,
            rows: Vec::new(),
            pack_row: None,
            menu: Menu::default(),
            preview: None,
            typed: None,
            making: None,
            trouble: String::new(),
        };
        chooser.open_tab(bookmark);
        chooser
    }

    fn open_tab(&mut self, Bookmark { tab, row }: Bookmark) {
        (self.tab, self.pack_row) = (tab, None);
        self.list(List::ALL[tab].rows(&self.own), row);
    }

    fn list(&mut self, rows: Vec<Row>, selected: usize) {
        (self.menu.selected, self.rows) = (selected.min(rows.len() - 1), rows);
        self.preview = self.selected().preview();
    }

    fn selected(&self) -> &Row {
        &self.rows[self.menu.selected]
    }

    fn list_key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let turned = page::turn_tab(host.settings.keys.or_arrow(key), self.tab, List::ALL.len());
        match (key, turned, self.pack_row) {
            (Key::Esc, _, None) => return Next::Back,
            (Key::Esc, _, Some(row)) => self.open_tab(Bookmark { tab: self.tab, row }),
            (_, Some(tab), _) => self.open_tab(Bookmark { tab, row: 0 }),
            _ => {
                let before = self.menu.selected;
                if let Some(row) = self.menu.pick(key, &self.rows).cloned() {
                    return self.choose(row, host);
                }
                if self.menu.selected != before {
                    self.preview = self.selected().preview();
                }
            }
        }
        Next::Stay
    }

    fn choose(&mut self, row: Row, host: &mut Host) -> Next<Place> {
        let (lang, field) = (host.lang(), self.typed.take());
        let longest = row.prompt(lang).1;
        match (row, field.as_ref().map(|field| field.text().trim())) {
            (Row::Own { address, .. } | Row::InPack { address, .. }, _) => {
                return self.open(&address, lang);
            }
            (Row::BuiltIn { draft, .. }, _) => return self.copy(draft, host),
            (Row::New | Row::File, None) => self.typed = Some(TextField::new("", longest)),
            (Row::Level(..), None) => {
                self.typed = Some(TextField::new(host.dice.below(1_000_000).to_string(), longest))
            }
            (Row::New, Some(name)) => {
                let path = authored::place_for_stage(&host.home, name);
                return match authored::pack_at(&path) {
                    Some(_) => self.open(&path, lang),
                    None => self.visit(authored::open_named(&path, name), &path, lang),
                };
            }
            // A file dragged onto a terminal comes in quotes.
            (Row::File, Some(path)) => match key_value::unquoted(path) {
                "" => {}
                path => return self.open(Path::new(path), lang),
            },
            (Row::Level(kind, level), Some(seed)) => match seed.parse() {
                Ok(seed) => {
                    let make = move |cancelled: &_| match kind {
                        Kind::Maze => Some(generate(seed, level, cancelled)?.draft),
                        Kind::Puzzle => Some(puzzle::generate(seed, level, cancelled)?.draft),
                    };
                    self.making = Some(Job::start(make));
                }
                Err(_) => (self.typed, self.trouble) = (field, lang.say(editor::BAD_SEED).into()),
            },
        }
        Next::Stay
    }

    /// A pack is listed, and a maze of another kind is imported.
    fn open(&mut self, address: &Path, lang: Lang) -> Next<Place> {
        if let Some(pack) = authored::pack_at(address) {
            self.pack_row = self.pack_row.or(Some(self.menu.selected));
            self.list(rows::of_pack(&pack), 0);
            return Next::Stay;
        }
        let opened = authored::open(address);
        let file = files::read(address, faults::STAGE_BYTES).unwrap_or_default();
        if opened.is_err()
            && let Some(sketch) = import::foreign(&file)
        {
            self.making = Some(Job::start(|cancelled| {
                Some(import::tune(sketch, cancelled).stage.draft.clone())
            }));
            return Next::Stay;
        }
        self.visit(opened, address, lang)
    }

    fn copy(&mut self, draft: Draft, host: &Host) -> Next<Place> {
        let place = authored::place_for_stage(&host.home, &draft.header.name);
        self.visit(authored::start_from(&host.home, draft), &place, host.lang())
    }

    fn visit(&mut self, opened: Result<Opened, Problem>, path: &Path, lang: Lang) -> Next<Place> {
        let row = self.pack_row.unwrap_or(self.menu.selected);
        match opened {
            Ok(opened) => Next::Visit {
                to: Place::Editor(Box::new(opened)),
                back: Place::Chooser(Bookmark { tab: self.tab, row }),
            },
            Err(problem) => {
                self.trouble = fault_words::problem(lang, &files::name(path), &problem);
                Next::Stay
            }
        }
    }
}

impl Screen<Place> for Chooser {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        self.trouble.clear();
        match (&mut self.typed, key) {
            (_, Key::Esc) if self.making.is_some() => self.making = None,
            _ if self.making.is_some() => {}
            (Some(_), Key::Esc) => self.typed = None,
            (Some(_), Key::Enter) => return self.choose(self.selected().clone(), host),
            (Some(field), _) => _ = field.key(key),
            (None, _) => return self.list_key(key, host),
        }
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        let Some(made) = self.making.as_ref().and_then(Job::result).cloned() else {
            return Next::Stay;
        };
        self.making = None;
        made.map_or(Next::Stay, |draft| self.copy(draft, host))
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        let (lang, glyphs, body) = (console.lang, console.glyphs, page::body(console));
        page::heading(console, menus::EDITOR, &List::ALL.map(List::name), self.tab);
        let list = Area { width: LIST_WIDTH, ..body };
        page::table(console, list, self.menu, &Vec::new(), self.rows.len(), |row| {
            let (name, note) = self.rows[row].label(lang);
            let note_width = glyphs.width(note);
            vec![(name, LIST_WIDTH - 6 - note_width), (note.into(), note_width)]
        });
        if let (Some(field), Some((x, y))) = (&self.typed, console.focus) {
            let prompt = self.selected().prompt(lang).0;
            let (x, room) = (x + 2, body.width - 5);
            gotoxy_c(console, x, y, Color::Yellow, &" ".repeat(room as usize));
            gotoxy_c(console, x, y, Color::Yellow, &prompt);
            let taken = glyphs.width(&prompt);
            field.draw(console, x + taken, y, room - taken, Color::Yellow);
            // A click on another row would be taken for Enter.
            console.hotspots.clear();
        } else if let Some(draft) = &self.preview {
            let beside = Area { x: body.x + LIST_WIDTH, width: body.width - LIST_WIDTH, ..body };
            thumbnail(console, beside, draft, settings.look);
        }
        match self.trouble.as_str() {
            _ if self.making.is_some() => {
                page::remark(console, Color::White, lang.say(editor::MAKING))
            }
            "" => page::remark(console, Color::DarkGrey, &self.selected().about(lang)),
            trouble => page::remark(console, Color::Red, trouble),
        }
        page::keys(
            console,
            if self.typed.is_some() { editor::NAMING_KEYS } else { editor::CHOOSER_KEYS },
        );
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(self.making.is_some()).text_if(self.typed.is_some())
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(menus::EDITOR).keys([CHOOSE, ("← →", editor::OTHER_LISTS), SELECT, BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
