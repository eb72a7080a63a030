//! What the editor's keys do.

use std::mem;
use std::sync::Arc;

use super::command::{Command, Tool};
use super::easel::Hand;
use super::header_form::{HeaderForm, Reply};
use super::overview::Overview;
use super::questions::Question;
use super::{Editor, Mode, canvas};
use crate::common::console::Area;
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::host::Host;
use crate::common::screen::{Effect, Next, Screen};
use crate::common::ui::text_field::TextField;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Heading;
use crate::maze::rules::stage::Stage;
use crate::maze::run::mode;
use crate::maze::saves::authored::{Target, file_stem};
use crate::maze::screens::place::Place;
use crate::maze::text::editor;
use crate::maze::text::phrases::stage_name;

const STEPS: [Key; 4] = [Key::Up, Key::Right, Key::Down, Key::Left];
const LEAPS: [Key; 4] = [Key::PageUp, Key::End, Key::PageDown, Key::Home];
/// As in `100×100`.
const LONGEST_SIZE: usize = 7;

fn heading(keys: [Key; 4], key: Key) -> Option<Heading> {
    keys.iter().position(|&one| one == key).map(|index| Heading::CLOCKWISE[index])
}

impl Editor {
    pub(super) fn take_key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let is_moving = heading(STEPS, key).or(heading(LEAPS, key)).is_some();
        match key {
            Key::Mouse(Mouse { act: MouseAct::Press, .. }) => self.easel.is_mid_stroke = false,
            Key::Mouse(mouse) => {
                self.follow_mouse(mouse, host.window);
                return Next::Stay;
            }
            _ => self.easel.is_mid_stroke &= is_moving && self.easel.hand == Hand::Pen,
        }
        self.remark.clear();
        match &mut self.mode {
            Mode::Drawing => return self.drawing_key(key.struck(), host),
            Mode::Overview => self.overview_key(key.struck(), host.window),
            Mode::Resizing(_) => self.resizing_key(key.struck()),
            Mode::Header(form) => match form.key(key, &self.easel.draft.header) {
                Reply::Stay => {}
                Reply::Changed(header) => self.easel.edit(|draft| draft.header = header),
                Reply::Done => self.mode = Mode::Drawing,
            },
            Mode::Asking(_) => {
                if let Mode::Asking(question) = mem::replace(&mut self.mode, Mode::Drawing) {
                    return self.answer(question, key, host);
                }
            }
        }
        Next::Stay
    }

    fn drawing_key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        if let Key::Mouse(mouse) = key {
            return self.click(mouse, host);
        }
        let (easel, mut next) = (&mut self.easel, Next::Stay);
        let is_typing = matches!(easel.hand, Hand::Typing(_));
        match key {
            Key::Char(' ') if is_typing => easel.paint(Tile::Floor),
            Key::Char(' ') => easel.paint(easel.brush),
            Key::Backspace if is_typing => easel.untype(),
            Key::Delete | Key::Backspace => easel.erase(),
            Key::Char('!') => self.judge.trouble_spot().into_iter().for_each(|at| easel.jump(at)),
            Key::Tab => easel.change_brush(1),
            Key::BackTab => easel.change_brush(Tile::SYMBOLS.len() - 1),
            _ => {
                heading(STEPS, key).into_iter().for_each(|heading| easel.step(heading));
                heading(LEAPS, key).into_iter().for_each(|heading| easel.leap(heading));
            }
        }
        if let Key::Char(symbol @ '!'..) = key
            && let Some(tile) = Tile::from_symbol(symbol)
        {
            easel.brush = tile;
            easel.paint(tile);
        }
        if let Some(command) = Command::of(key) {
            next = self.obey(command, host);
        }
        self.focus = self.easel.cursor;
        next
    }

    pub(super) fn obey(&mut self, command: Command, host: &mut Host) -> Next<Place> {
        let (easel, lang) = (&mut self.easel, host.lang());
        match command {
            Command::Use(tool) => easel.take_up(tool),
            Command::Copy if easel.selection().is_none() => {
                let name = file_stem(stage_name(lang, &easel.draft.header));
                let text = self.draft_with_par().to_string();
                return Next::Stay.with(Effect::Copy { name, text });
            }
            Command::Copy | Command::Cut => {
                easel.copy(command == Command::Cut);
                self.remark = lang.say(editor::COPIED).into();
            }
            Command::Paste => easel.paste(),
            Command::Twist(twist) => easel.twist(twist),
            Command::Symmetry => easel.next_symmetry(),
            Command::Type if matches!(easel.hand, Hand::Typing(_)) => easel.hand = Hand::Free,
            Command::Type => easel.start_typing(),
            Command::Size => {
                (self.mode, easel.hand) =
                    (Mode::Resizing(TextField::new("", LONGEST_SIZE)), Hand::Free)
            }
            Command::Undo => easel.undo(),
            Command::Redo => easel.redo(),
            Command::Guide => self.shows_line = !self.shows_line,
            Command::Overview => self.mode = Mode::Overview,
            Command::Header => self.mode = Mode::Header(HeaderForm::default()),
            Command::Save => return self.save(&Target::WhereItWas, false, host),
            Command::Test => match Stage::build(self.draft_with_par()) {
                Ok(stage) => {
                    self.autosave(host);
                    return Next::Open(Place::stage(mode::Mode::PlayTest, Arc::new(stage)));
                }
                Err(_) => self.remark = lang.say(editor::FINISH_FIRST).into(),
            },
            Command::Leave
                if !matches!(easel.hand, Hand::Free | Hand::Pen)
                    || self.mouse_tool != Tool::Brush =>
            {
                (easel.hand, self.mouse_tool) = (Hand::Free, Tool::Brush);
            }
            Command::Leave => self.mode = Mode::Asking(Question::leave(self.is_unsaved(), lang)),
        }
        Next::Stay
    }

    fn overview_key(&mut self, key: Key, window: Area) {
        let overview = Overview::of(&self.easel.draft, self.layout(window).0.maze);
        let (x, y) = (i32::from(self.easel.cursor.x), i32::from(self.easel.cursor.y));
        // A row holds two pixels, so this is the least that always moves the mark.
        let stride = 2 * overview.scale;
        let clicked = |mouse: Mouse| overview.cell_under(mouse.x, mouse.y);
        let (x, y) = match key {
            Key::Up => (x, y - stride),
            Key::Right => (x + stride, y),
            Key::Down => (x, y + stride),
            Key::Left => (x - stride, y),
            _ => {
                self.mode = Mode::Drawing;
                if let Key::Mouse(mouse) = key { clicked(mouse).unwrap_or((x, y)) } else { (x, y) }
            }
        };
        self.easel.jump(self.easel.within(x, y));
        self.focus = self.easel.cursor;
    }

    fn resizing_key(&mut self, key: Key) {
        let Mode::Resizing(typed) = &mut self.mode else { return };
        let (width, height) = (self.easel.draft.width(), self.easel.draft.height());
        let sides = Vec::from_iter(typed.text().split('×').filter_map(|side| side.parse().ok()));
        let (width, height) = match (key, &sides[..]) {
            (Key::Up, _) => (width, height - 1),
            (Key::Right, _) => (width + 1, height),
            (Key::Down, _) => (width, height + 1),
            (Key::Left, _) => (width - 1, height),
            (Key::Char('0'..='9'), _) | (Key::Backspace, [_, ..]) => {
                typed.key(key);
                return;
            }
            (Key::Char(' ' | 'x' | '*' | ','), [_]) => {
                typed.key(Key::Char('×'));
                return;
            }
            (Key::Enter, &[side]) => (side, side),
            (Key::Enter, &[width, height]) => (width, height),
            _ => return self.mode = Mode::Drawing,
        };
        self.easel.edit(|draft| canvas::resize(draft, width, height));
        if key == Key::Enter {
            self.easel.cursor = canvas::middle(&self.easel.draft);
            self.focus = self.easel.cursor;
            self.mode = Mode::Drawing;
        }
    }
}
