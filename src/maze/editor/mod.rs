//! The editor: opening and saving a stage, and the solver that watches over it.

pub mod chooser;
mod document;
mod header_form;
mod keys;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::console::menu::Menu;
use crate::common::fault::Fault;
use crate::common::help::Help;
use crate::common::home::Home;
use crate::common::host::Host;
use crate::common::job::Job;
use crate::common::lang::Lang;
use crate::common::notepad::printable;
use crate::common::screen::{Next, Pointing, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::{fault_words, files};
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::faults;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::authored::{self, Opened};
use crate::maze::screens::place::Place;
use crate::maze::solver::{Budget, Pace, Verdict, solve};
use crate::maze::text::{editor, menus};
use document::Document;
use header_form::HeaderForm;

/// Ticks of rest after a change before the solver starts, and before the recovery copy is written.
const SOLVE_AFTER: u8 = 4;
const COPY_AFTER: u8 = 40;

enum Mode {
    Painting,
    Resizing,
    Header(HeaderForm),
    Leaving(Menu),
    Recovering(Menu, Box<Draft>),
}

pub struct Editor {
    path: PathBuf,
    /// The file as it was last read or written, if it exists.
    on_disk: Option<Vec<u8>>,
    saved: Draft,
    document: Document,
    mode: Mode,
    cursor: Pos,
    /// The middle of the view. It follows the keys but not the mouse, which it would run from.
    focus: Pos,
    brush: Tile,
    is_pen_down: bool,
    /// Whether this stroke of the mouse or the pen has painted anything yet.
    is_mid_stroke: bool,
    /// What the last key had to say.
    remark: String,
    stage: Result<Arc<Stage>, (Pos, Fault)>,
    verdict: Option<Job<Verdict>>,
    ticks_at_rest: u8,
}

impl Editor {
    pub fn new(
        Opened { path, on_disk, read, name_if_new, recovery }: Opened,
        lang: Lang,
    ) -> Editor {
        let (saved, warnings) =
            read.unwrap_or_else(|| (document::blank(&printable(&name_if_new)), Vec::new()));
        let mode = match recovery {
            Some(copy) if copy.to_string() != saved.to_string() => {
                Mode::Recovering(Menu::default(), Box::new(copy))
            }
            _ => Mode::Painting,
        };
        let name = files::name(&path);
        let remark = warnings.first().map(|warning| fault_words::problem(lang, &name, warning));
        let cursor = Pos::new(saved.width() / 2, saved.height() / 2);
        Editor {
            stage: Stage::build(saved.clone()).map(Arc::new),
            document: Document::new(saved.clone()),
            remark: remark.unwrap_or_default(),
            path,
            on_disk,
            saved,
            mode,
            cursor,
            focus: cursor,
            brush: Tile::WALL,
            is_pen_down: false,
            is_mid_stroke: false,
            verdict: None,
            ticks_at_rest: 0,
        }
    }

    fn is_unsaved(&self) -> bool {
        self.document.draft != self.saved
    }

    fn edit(&mut self, joins: bool, change: impl FnOnce(&mut Draft)) -> bool {
        let has_changed = self.document.edit(joins, change);
        if has_changed {
            self.after_change();
        }
        has_changed
    }

    fn after_change(&mut self) {
        let draft = &self.document.draft;
        self.stage = Stage::build(draft.clone()).map(Arc::new);
        (self.verdict, self.ticks_at_rest) = (None, 0);
        self.move_cursor(0, 0);
    }

    fn move_cursor(&mut self, right: i32, down: i32) {
        let within = |at: u8, by: i32, length: usize| {
            (i32::from(at) + by).clamp(0, length as i32 - 1) as usize
        };
        let draft = &self.document.draft;
        self.cursor = Pos::new(
            within(self.cursor.x, right, draft.width()),
            within(self.cursor.y, down, draft.height()),
        );
    }

    fn keep_recovery(&self, home: &mut Home) {
        match self.mode {
            Mode::Recovering(..) => {}
            _ if self.is_unsaved() => {
                authored::keep_recovery(home, &self.path, &self.document.draft)
            }
            _ => authored::drop_recovery(home, &self.path),
        }
    }

    /// Says whether it worked.
    fn save(&mut self, home: &mut Home, lang: Lang) -> bool {
        let mut draft = self.document.draft.clone();
        if let Some(Verdict::Winnable(line)) = self.verdict.as_ref().and_then(Job::result) {
            draft.header.par.get_or_insert(line.rotations);
        }
        let text = draft.to_string();
        let saved = match text.len() > faults::STAGE_BYTES.most {
            true => Err(fault_words::fault(lang, &Fault::Past(faults::STAGE_BYTES))),
            false => authored::save_stage(home, &self.path, self.on_disk.as_deref(), &text)
                .map_err(|error| error.to_string()),
        };
        self.remark = match &saved {
            Ok(None) => lang.fill(editor::SAVED, &[&self.path.display()]),
            Ok(Some(aside)) => lang.fill(editor::SAVED_OVER_OTHER, &[&files::name(aside)]),
            Err(why) => lang.fill(editor::NOT_SAVED, &[why]),
        };
        if saved.is_ok() {
            (self.on_disk, self.saved) = (Some(text.into_bytes()), self.document.draft.clone());
        }
        saved.is_ok()
    }
}

impl Screen<Place> for Editor {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        self.take_key(key, host)
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        self.ticks_at_rest = self.ticks_at_rest.saturating_add(1);
        if let (SOLVE_AFTER, Ok(stage)) = (self.ticks_at_rest, &self.stage) {
            let stage = Arc::clone(stage);
            self.verdict = Some(Job::start(move |cancelled| {
                solve(&stage, Pace::Quick, Budget::BESIDE_PLAY, cancelled)
            }));
        }
        // Kept as the author goes, because not every end comes with a signal to act on.
        if self.ticks_at_rest == COPY_AFTER {
            self.keep_recovery(&mut host.home);
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        self.show(console);
    }

    fn wants(&self) -> Wants {
        let is_typing = matches!(&self.mode, Mode::Header(form) if form.is_typing());
        Wants { tick: Some(SOLVE_AFTER), mouse: Pointing::Clicks, ..Wants::NOTHING }
            .text_if(is_typing)
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(menus::EDITOR).keys(editor::KEYS)
    }

    fn keep(&mut self, host: &mut Host) {
        self.keep_recovery(&mut host.home);
    }
}
