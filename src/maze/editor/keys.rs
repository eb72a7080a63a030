//! What the editor's keys do.

use std::mem;

use super::command::{Command, Tool};
use super::easel::Hand;
use super::header_form::{HeaderForm, Reply};
use super::{Editor, Mode, canvas};
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::host::Host;
use crate::common::screen::{Effect, Next, Screen};
use crate::common::text::lang::Text;
use crate::common::ui::menu::Menu;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Heading;
use crate::maze::run::mode;
use crate::maze::screens::place::Place;
use crate::maze::text::editor;

const STEPS: [Key; 4] = [Key::Up, Key::Right, Key::Down, Key::Left];
const LEAPS: [Key; 4] = [Key::PageUp, Key::End, Key::PageDown, Key::Home];
/// As in `64 64`.
const LONGEST_SIZE: usize = 5;

fn heading(keys: [Key; 4], key: Key) -> Option<Heading> {
    keys.iter().position(|&one| one == key).map(|index| Heading::CLOCKWISE[index])
}

impl Editor {
    pub(super) fn ways_to_leave(&self) -> &'static [Text] {
        match self.is_unsaved() {
            true => &[editor::KEEP_EDITING, editor::SAVE_AND_LEAVE, editor::DISCARD_AND_LEAVE],
            false => &[editor::KEEP_EDITING, editor::LEAVE],
        }
    }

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
        let ways_to_leave = self.ways_to_leave();
        match &mut self.mode {
            Mode::Drawing => return self.drawing_key(key.struck(), host),
            Mode::Resizing(_) => self.resizing_key(key.struck()),
            Mode::Header(form) => match form.key(key, &self.easel.draft.header) {
                Reply::Stay => {}
                Reply::Changed(header) => self.easel.edit(|draft| draft.header = header),
                Reply::Done => self.mode = Mode::Drawing,
            },
            Mode::Leaving(menu) => {
                let chosen = menu.steer(key, ways_to_leave.len()).map(|way| ways_to_leave[way]);
                if let Some(way) = chosen.or((key == Key::Esc).then_some(editor::KEEP_EDITING)) {
                    return self.leave(way, host);
                }
            }
            Mode::Recovering(menu, waiting) => {
                // Esc recovers too: that can be undone, and discarding cannot.
                match menu.steer(key, 2).or((key == Key::Esc).then_some(0)) {
                    None => {}
                    Some(0) => {
                        let work = self.file.work.recover(waiting.remove(0));
                        self.easel.edit(|draft| *draft = work);
                        self.mode = Mode::Drawing;
                    }
                    Some(_) => {
                        waiting.remove(0).discard();
                        self.mode = Mode::offering(mem::take(waiting));
                    }
                }
            }
        }
        Next::Stay
    }

    fn leave(&mut self, way: Text, host: &mut Host) -> Next<Place> {
        self.mode = Mode::Drawing;
        if way == editor::KEEP_EDITING || (way == editor::SAVE_AND_LEAVE && !self.save(host)) {
            return Next::Stay;
        }
        self.file.work.autosave(host, None);
        Next::Back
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
            Key::Backspace if is_typing => {
                easel.step(Heading::Left);
                easel.dab(Tile::Floor);
            }
            Key::Delete | Key::Backspace => easel.erase(),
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
                let text = easel.draft.to_string();
                return Next::Stay.with(Effect::Copy { name: "stage".into(), text });
            }
            Command::Copy | Command::Cut => {
                easel.copy(command == Command::Cut);
                self.remark = lang.say(editor::COPIED).into();
            }
            Command::Paste => easel.paste(),
            Command::Twist(twist) => easel.twist(twist),
            Command::Symmetry => easel.next_symmetry(),
            Command::Type if matches!(easel.hand, Hand::Typing(_)) => easel.hand = Hand::Free,
            Command::Type => easel.hand = Hand::Typing(easel.cursor),
            Command::Size => (self.mode, easel.hand) = (Mode::Resizing(String::new()), Hand::Free),
            Command::Undo => easel.undo(),
            Command::Redo => easel.redo(),
            Command::Guide => self.shows_line = !self.shows_line,
            Command::Header => self.mode = Mode::Header(HeaderForm::default()),
            Command::Save => _ = self.save(host),
            Command::Test => match self.judge.stage() {
                Some(stage) => {
                    self.autosave(host);
                    return Next::Open(Place::stage(mode::Mode::PlayTest, stage));
                }
                None => self.remark = lang.say(editor::FINISH_FIRST).into(),
            },
            Command::Leave
                if !matches!(easel.hand, Hand::Free | Hand::Pen)
                    || self.mouse_tool != Tool::Brush =>
            {
                (easel.hand, self.mouse_tool) = (Hand::Free, Tool::Brush);
            }
            Command::Leave => self.mode = Mode::Leaving(Menu::default()),
        }
        Next::Stay
    }

    fn resizing_key(&mut self, key: Key) {
        let Mode::Resizing(typed) = &mut self.mode else { return };
        let (width, height) = (self.easel.draft.width(), self.easel.draft.height());
        let sides = Vec::from_iter(typed.split('×').filter_map(|side| side.parse().ok()));
        let (width, height) = match (key, &sides[..]) {
            (Key::Up, _) => (width, height - 1),
            (Key::Right, _) => (width + 1, height),
            (Key::Down, _) => (width, height + 1),
            (Key::Left, _) => (width - 1, height),
            (Key::Char('0'..='9'), _) | (Key::Backspace, [_, ..]) => {
                return key.type_into(typed, LONGEST_SIZE);
            }
            (Key::Char(' ' | 'x' | '*' | ','), [_]) => {
                return Key::Char('×').type_into(typed, LONGEST_SIZE);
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
