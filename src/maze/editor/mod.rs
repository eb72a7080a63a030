//! The editor as a screen: a drawing, its file, and the solver that watches over it.

mod canvas;
pub mod chooser;
mod command;
mod easel;
mod header_form;
mod keys;
mod mouse;
mod overview;
mod panel;
mod patch;
mod questions;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Pointing, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::document::{Recovery, TICKS_A_COPY};
use crate::common::storage::files;
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::common::ui::help::Help;
use crate::common::ui::text_field::TextField;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::Pos;
use crate::maze::saves::authored::{Opened, StageFile};
use crate::maze::screens::place::Place;
use crate::maze::text::{editor, menus};
use command::{BUTTONS, Tool};
use easel::{Easel, Hand};
use header_form::HeaderForm;
use questions::Question;
use verdict::Judge;

enum Mode {
    Drawing,
    /// The cursor moves on a map of the whole, and the hand keeps what it holds.
    Overview,
    /// With the size that has been typed so far.
    Resizing(TextField),
    Header(HeaderForm),
    Asking(Question),
}

pub struct Editor {
    file: StageFile,
    saved: Draft,
    easel: Easel,
    judge: Judge,
    mode: Mode,
    /// The middle of the view. It follows the keys but not the mouse, which it would run from.
    focus: Pos,
    mouse_tool: Tool,
    /// What the mouse paints with, while a button that went down on the maze is still down.
    held_tile: Option<Tile>,
    shows_line: bool,
    /// What the last key had to say.
    remark: String,
    /// Until the recovery copy has caught up with the last key.
    ticks_to_settle: u8,
}

impl Editor {
    pub fn new(opened: Opened, waiting: Vec<Recovery<Draft>>, lang: Lang) -> Editor {
        let Opened { file, draft, warnings, is_copy } = opened;
        let name = files::name(&file.document.path);
        let remark = match warnings.first() {
            Some(warning) => fault_words::problem(lang, &name, warning),
            None if is_copy => lang.say(editor::IS_A_COPY).into(),
            None => String::new(),
        };
        let easel = Easel::new(draft.clone());
        Editor {
            file,
            judge: Judge::new(&draft),
            saved: draft,
            focus: easel.cursor,
            easel,
            mode: Question::recover(waiting, lang).map_or(Mode::Drawing, Mode::Asking),
            mouse_tool: Tool::Brush,
            held_tile: None,
            shows_line: false,
            remark,
            ticks_to_settle: 0,
        }
    }

    fn is_unsaved(&self) -> bool {
        self.easel.draft != self.saved
    }

    /// The stage as it leaves the editor, for a file, the clipboard or a play-test.
    fn draft_with_par(&self) -> Draft {
        let mut draft = self.easel.draft.clone();
        draft.header.par = draft.header.par.or(self.judge.par());
        draft
    }
}

impl Screen<Place> for Editor {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let next = self.take_key(key, host);
        self.ticks_to_settle = TICKS_A_COPY;
        if let Some(objection) = self.easel.objection.take() {
            self.remark = host.lang().say(objection).into();
        }
        self.judge.look_at(&self.easel.draft);
        next
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        self.judge.tick();
        self.ticks_to_settle = self.ticks_to_settle.saturating_sub(1);
        let (draft, is_unsaved) = (&self.easel.draft, self.is_unsaved());
        self.file.document.tick(host, || is_unsaved.then(|| draft.to_string()));
        Next::Stay
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        self.show(console, settings.look);
    }

    fn wants(&self) -> Wants {
        let is_typing = matches!(&self.mode, Mode::Header(form) if form.is_typing());
        let is_pasting = matches!(self.easel.hand, Hand::Pasting(_));
        let (mouse, decision) = match &self.mode {
            Mode::Asking(question) => (Pointing::No, Some(question.number())),
            Mode::Header(_) => (Pointing::No, None),
            _ if is_pasting => (Pointing::Hover, None),
            _ => (Pointing::Clicks, None),
        };
        // Unsaved work looks in on its recovery copy, which another editor may have taken.
        let is_copying = self.ticks_to_settle > 0 || self.is_unsaved();
        let tick = self.judge.is_busy().then_some(verdict::SOLVE_AFTER);
        let tick = tick.or(is_copying.then_some(TICKS_A_COPY / 4));
        Wants { tick, mouse, decision, ..Wants::NOTHING }.text_if(is_typing)
    }

    fn help(&self, _: &Settings) -> Help {
        if matches!(self.mode, Mode::Header(_)) {
            return Help::new(editor::HEADER).keys(editor::HEADER_HELP);
        }
        let commands = BUTTONS.iter().map(|button| (button.key_name(), button.help));
        Help::new(menus::EDITOR).about(editor::ABOUT).keys(editor::PAINTING_HELP).keys(commands)
    }

    fn unsaved_text(&self) -> Option<String> {
        self.file.document.last_resort.clone()
    }

    fn autosave(&mut self, host: &mut Host) {
        let unsaved = self.is_unsaved().then(|| self.easel.draft.to_string());
        self.file.document.autosave(host, unsaved);
    }
}
