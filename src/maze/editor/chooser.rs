//! EDITOR on the title: one of the author's stages, a new one, or a copy of any other maze.

use std::path::{Path, PathBuf};

use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::job::Job;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::files;
use crate::common::text::fault::Problem;
use crate::common::text::lang::{Lang, Text};
use crate::common::text::{fault_words, key_value};
use crate::common::ui::help::{BACK, CHOOSE, Help, SELECT};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::maze::catalog::{self, BuiltIn};
use crate::maze::generator::{LEVELS, generate};
use crate::maze::rules::draft::Draft;
use crate::maze::rules::faults;
use crate::maze::saves::authored::{self, Opened};
use crate::maze::screens::board::thumbnail;
use crate::maze::screens::place::{Bookmark, Place};
use crate::maze::stage_file::import;
use crate::maze::text::phrases::stage_name;
use crate::maze::text::{editor, menus};

const TABS: [Text; 3] = [menus::MINE, editor::BUILT_IN, editor::GENERATED];
const LONGEST_NAME: usize = 22;
const LONGEST_PATH: usize = 1024;
const LONGEST_SEED: usize = 20;
/// Columns to the left of a built-in stage's picture.
const LIST_WIDTH: i32 = 36;

#[derive(Clone)]
enum Row {
    New,
    Own { address: PathBuf, has_unsaved_work: bool },
    File,
    BuiltIn(&'static BuiltIn),
    Level(u8),
}

pub struct Chooser {
    own: Vec<Row>,
    tab: usize,
    /// The stages of a pack that has been opened. They stand in for the tab's rows.
    pack: Option<Vec<Row>>,
    menu: Menu,
    /// The name, path or seed that the chosen row has asked for.
    typed: Option<String>,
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
        let stages = unsaved.iter().chain(saved).map(row);
        let mut chooser = Chooser {
            own: [Row::New].into_iter().chain(stages).chain([Row::File]).collect(),
            tab: bookmark.tab,
            pack: None,
            menu: Menu::default(),
            typed: None,
            making: None,
            trouble: String::new(),
        };
        chooser.menu.selected = bookmark.row.min(chooser.rows().len() - 1);
        chooser
    }

    fn rows(&self) -> Vec<Row> {
        match (&self.pack, self.tab) {
            (Some(stages), _) => stages.clone(),
            (_, 0) => self.own.clone(),
            (_, 1) => catalog::ALL.iter().map(Row::BuiltIn).collect(),
            _ => LEVELS.map(Row::Level).collect(),
        }
    }

    fn choose(&mut self, row: Row, host: &mut Host) -> Next<Place> {
        match (row, self.typed.take()) {
            (Row::Own { address, .. }, _) => return self.open(&address, host.lang()),
            (Row::BuiltIn(built_in), _) => return self.copy(built_in.stage().draft, host),
            (Row::New | Row::File, None) => self.typed = Some(String::new()),
            (Row::Level(_), None) => self.typed = Some(host.dice.below(1_000_000).to_string()),
            (Row::New, Some(name)) => {
                let path = authored::place_for_stage(&host.home, &name);
                return match authored::pack_at(&path) {
                    Some(_) => self.open(&path, host.lang()),
                    None => self.visit(authored::open_named(&path, &name), &path, host.lang()),
                };
            }
            // A file dragged onto a terminal comes in quotes.
            (Row::File, Some(path)) => match key_value::unquoted(path.trim()) {
                "" => {}
                path => return self.open(Path::new(path), host.lang()),
            },
            (Row::Level(level), Some(seed)) => match seed.trim().parse() {
                Ok(seed) => {
                    let make = move |cancelled: &_| Some(generate(seed, level, cancelled)?.draft);
                    self.making = Some(Job::start(make));
                }
                Err(_) => {
                    (self.typed, self.trouble) =
                        (Some(seed), host.lang().say(editor::BAD_SEED).into())
                }
            },
        }
        Next::Stay
    }

    /// A pack is listed, and a maze of another kind is imported.
    fn open(&mut self, address: &Path, lang: Lang) -> Next<Place> {
        if let Some(pack) = authored::pack_at(address) {
            let row =
                |index| Row::Own { address: pack.address(index).into(), has_unsaved_work: false };
            (self.pack, self.menu) =
                (Some((0..pack.entries.len()).map(row).collect()), Menu::default());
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
        let row = if self.pack.is_some() { 0 } else { self.menu.selected };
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

impl Row {
    /// What it asks for once it is chosen, and how long the answer may be.
    fn prompt(&self) -> (Text, usize) {
        match self {
            Row::File => (editor::PATH_IS, LONGEST_PATH),
            Row::Level(_) => (editor::SEED_IS, LONGEST_SEED),
            _ => (editor::NAME_IT, LONGEST_NAME),
        }
    }

    fn columns(&self, lang: Lang) -> page::Row {
        let whole = |words: String| vec![(words, 54)];
        match self {
            Row::New => whole(lang.say(editor::NEW_STAGE).into()),
            Row::File => whole(lang.say(editor::ANOTHER_FILE).into()),
            Row::Own { address, has_unsaved_work: false } => whole(files::name(address)),
            Row::Own { address, .. } => {
                vec![(files::name(address), 36), (lang.say(editor::HAS_UNSAVED_WORK).into(), 17)]
            }
            Row::BuiltIn(built_in) => {
                let shelf = lang.say(match built_in.name.split('/').next() {
                    Some("campaign") => menus::CAMPAIGN,
                    Some("puzzles") => menus::PUZZLES,
                    Some("classic") => menus::CLASSIC,
                    _ => menus::TUTORIAL,
                });
                vec![(stage_name(lang, built_in.stage().header()).into(), 22), (shelf.into(), 8)]
            }
            Row::Level(level) => whole(lang.fill(editor::LEVEL, &[level])),
        }
    }

    fn about(&self, lang: Lang) -> String {
        match self {
            Row::New => String::new(),
            Row::Own { address, .. } => address.display().to_string(),
            Row::File => lang.say(editor::ABOUT_FILE).into(),
            Row::BuiltIn(_) | Row::Level(_) => lang.say(editor::ABOUT_COPY).into(),
        }
    }
}

impl Screen<Place> for Chooser {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        self.trouble.clear();
        let mut rows = self.rows();
        match (&mut self.typed, key) {
            (_, Key::Esc) if self.making.is_some() => self.making = None,
            _ if self.making.is_some() => {}
            (Some(_), Key::Esc) => self.typed = None,
            (Some(_), Key::Enter) => {
                return self.choose(rows.swap_remove(self.menu.selected), host);
            }
            (Some(typed), _) => key.type_into(typed, rows[self.menu.selected].prompt().1),
            (None, Key::Esc) if self.pack.is_none() => return Next::Back,
            (None, Key::Esc) => (self.pack, self.menu) = (None, Menu::default()),
            (None, _) => {
                match page::turn_tab(host.settings.keys.or_arrow(key), self.tab, TABS.len()) {
                    Some(tab) => (self.tab, self.pack, self.menu) = (tab, None, Menu::default()),
                    None => {
                        if let Some(row) = self.menu.steer(key, rows.len()) {
                            return self.choose(rows.swap_remove(row), host);
                        }
                    }
                }
            }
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

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (lang, glyphs, rows) = (console.lang, console.glyphs, self.rows());
        let room = page::body(console).width - 5;
        page::heading(console, menus::EDITOR, &TABS, self.tab);
        page::table(console, page::body(console), self.menu, &Vec::new(), rows.len(), |row| {
            let Some(typed) = self.typed.as_ref().filter(|_| row == self.menu.selected) else {
                return rows[row].columns(lang);
            };
            let prompt = &lang.fill(rows[row].prompt().0, &[&rows[row].columns(lang)[0].0]);
            vec![(
                format!("{prompt}{}_", glyphs.tail(typed, room - 1 - glyphs.width(prompt))),
                room,
            )]
        });
        if let Row::BuiltIn(built_in) = rows[self.menu.selected] {
            let body = page::body(console);
            let beside = Area { x: body.x + LIST_WIDTH, width: body.width - LIST_WIDTH, ..body };
            thumbnail(console, beside, &built_in.stage().draft);
        }
        match self.trouble.as_str() {
            _ if self.making.is_some() => {
                page::remark(console, Color::White, lang.say(editor::MAKING))
            }
            "" => page::remark(console, Color::DarkGrey, &rows[self.menu.selected].about(lang)),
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
