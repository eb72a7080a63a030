//! The editor as a screen: a drawing, its file, and the solver that watches over it.

mod canvas;
pub mod chooser;
mod command;
mod easel;
mod header_form;
mod keys;
mod mouse;
mod panel;
mod patch;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Pointing, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::document::Recovery;
use crate::common::storage::files;
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::Pos;
use crate::maze::saves::authored::{Opened, StageFile};
use crate::maze::screens::place::Place;
use crate::maze::text::{editor, menus};
use command::{BUTTONS, Tool};
use easel::{Easel, Hand};
use header_form::HeaderForm;
use verdict::Judge;

enum Mode {
    Drawing,
    /// With the size that has been typed so far.
    Resizing(String),
    Header(HeaderForm),
    Leaving(Menu),
    /// The first is on offer, and is shown.
    Recovering(Menu, Vec<Recovery<Draft>>),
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
}

impl Editor {
    pub fn new(opened: Opened, waiting: Vec<Recovery<Draft>>, lang: Lang) -> Editor {
        let Opened { file, draft, warnings, is_copy } = opened;
        let name = files::name(&file.work.path);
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
            mode: Mode::offering(waiting),
            mouse_tool: Tool::Brush,
            held_tile: None,
            shows_line: false,
            remark,
        }
    }

    fn is_unsaved(&self) -> bool {
        self.easel.draft != self.saved
    }

    /// Says whether it worked.
    fn save(&mut self, host: &mut Host) -> bool {
        let mut draft = self.easel.draft.clone();
        draft.header.par = draft.header.par.or(self.judge.line().map(|line| line.rotations));
        let saved = self.file.save(host, &draft);
        if saved.is_ok() {
            self.saved = self.easel.draft.clone();
        }
        let is_saved = saved.is_ok();
        self.remark = saved.unwrap_or_else(|why| why);
        is_saved
    }
}

impl Mode {
    fn offering(waiting: Vec<Recovery<Draft>>) -> Mode {
        if waiting.is_empty() { Mode::Drawing } else { Mode::Recovering(Menu::default(), waiting) }
    }
}

impl Screen<Place> for Editor {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let next = self.take_key(key, host);
        if let Some(objection) = self.easel.objection.take() {
            self.remark = host.lang().say(objection).into();
        }
        self.judge.look_at(&self.easel.draft);
        next
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        self.judge.tick();
        let (draft, is_unsaved) = (&self.easel.draft, self.is_unsaved());
        self.file.work.tick(host, || is_unsaved.then(|| draft.to_string()));
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        self.show(console);
    }

    fn wants(&self) -> Wants {
        let is_typing = matches!(&self.mode, Mode::Header(form) if form.is_typing());
        let is_pasting = matches!(self.easel.hand, Hand::Pasting(_));
        let mouse = if is_pasting { Pointing::Hover } else { Pointing::Clicks };
        Wants { tick: Some(verdict::SOLVE_AFTER), mouse, ..Wants::NOTHING }.text_if(is_typing)
    }

    fn help(&self, _: &Settings) -> Help {
        if matches!(self.mode, Mode::Header(_)) {
            return Help::new(editor::HEADER).keys(editor::HEADER_HELP);
        }
        let commands = BUTTONS.iter().map(|button| (button.key_name(), button.help));
        Help::new(menus::EDITOR).about(editor::ABOUT).keys(editor::PAINTING_HELP).keys(commands)
    }

    fn unsaved_text(&self) -> Option<String> {
        self.file.work.last_resort.clone()
    }

    fn autosave(&mut self, host: &mut Host) {
        let unsaved = self.is_unsaved().then(|| self.easel.draft.to_string());
        self.file.work.autosave(host, unsaved);
    }
}
