//! What the editor's keys and the mouse do.

use std::sync::Arc;

use super::header_form::{HeaderForm, Reply};
use super::{Editor, Mode, document, view};
use crate::common::console::Area;
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::console::menu::Menu;
use crate::common::host::Host;
use crate::common::lang::{Lang, Text};
use crate::common::screen::Next;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::saves::authored;
use crate::maze::screens::mode;
use crate::maze::screens::place::Place;
use crate::maze::text::editor;

fn heading(key: Key) -> Option<Heading> {
    let arrows = [Key::Up, Key::Right, Key::Down, Key::Left];
    arrows.iter().position(|&arrow| arrow == key).map(|index| Heading::CLOCKWISE[index])
}

impl Editor {
    pub(super) fn ways_to_leave(&self) -> &'static [Text] {
        match self.is_unsaved() {
            true => &[editor::KEEP_EDITING, editor::SAVE_AND_LEAVE, editor::DISCARD_AND_LEAVE],
            false => &[editor::KEEP_EDITING, editor::LEAVE],
        }
    }

    pub(super) fn take_key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        if matches!(key, Key::Mouse(Mouse { act: MouseAct::Release, .. })) {
            return Next::Stay;
        }
        self.remark.clear();
        let ways_to_leave = self.ways_to_leave();
        match &mut self.mode {
            Mode::Painting => return self.painting_key(key, host),
            Mode::Resizing => match heading(key) {
                Some(towards) => _ = self.edit(false, |draft| document::resize(draft, towards)),
                None => self.mode = Mode::Painting,
            },
            Mode::Header(form) => match form.key(key, &self.document.draft.header) {
                Reply::Stay => {}
                Reply::Changed(header) => _ = self.edit(false, |draft| draft.header = header),
                Reply::Done => self.mode = Mode::Painting,
            },
            Mode::Leaving(menu) => {
                let chosen = menu.steer(key, ways_to_leave.len()).map(|way| ways_to_leave[way]);
                if let Some(way) = chosen.or((key == Key::Esc).then_some(editor::KEEP_EDITING)) {
                    return self.leave(way, host);
                }
            }
            Mode::Recovering(menu, copy) => {
                // Esc recovers too: that can be undone, and discarding cannot.
                let Some(chosen) = menu.steer(key, 2).or((key == Key::Esc).then_some(0)) else {
                    return Next::Stay;
                };
                let copy = (**copy).clone();
                self.mode = Mode::Painting;
                if chosen == 0 {
                    self.edit(false, |draft| *draft = copy);
                }
                self.keep_recovery(&mut host.home);
            }
        }
        Next::Stay
    }

    fn leave(&mut self, way: Text, host: &mut Host) -> Next<Place> {
        self.mode = Mode::Painting;
        let lang = host.lang();
        if way == editor::KEEP_EDITING
            || (way == editor::SAVE_AND_LEAVE && !self.save(&mut host.home, lang))
        {
            return Next::Stay;
        }
        authored::drop_recovery(&host.home, &self.path);
        Next::Back
    }

    fn painting_key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let lang = host.lang();
        let is_stroke = matches!(key, Key::Mouse(Mouse { act: MouseAct::Drag, .. }))
            || (self.is_pen_down && heading(key).is_some());
        self.is_mid_stroke &= is_stroke;
        match key.struck() {
            Key::Mouse(mouse) => self.click(mouse, host.window, lang),
            Key::Up => self.walk(0, -1, lang),
            Key::Right => self.walk(1, 0, lang),
            Key::Down => self.walk(0, 1, lang),
            Key::Left => self.walk(-1, 0, lang),
            Key::Char(' ') => self.paint(self.brush, lang),
            Key::Enter if self.is_pen_down => self.is_pen_down = false,
            Key::Enter => {
                self.is_pen_down = true;
                self.paint(self.brush, lang);
            }
            Key::Delete | Key::Backspace => self.paint(Tile::Floor, lang),
            Key::Tab => self.change_brush(1),
            Key::BackTab => self.change_brush(Tile::SYMBOLS.len() - 1),
            Key::Char('u') => self.travel(document::Document::undo, editor::NOTHING_TO_UNDO, lang),
            Key::Char('y') | Key::Control('y') => {
                self.travel(document::Document::redo, editor::NOTHING_TO_REDO, lang)
            }
            Key::Char('s') => self.mode = Mode::Resizing,
            Key::Char('h') => self.mode = Mode::Header(HeaderForm::default()),
            Key::Char('w') | Key::Control('s') => _ = self.save(&mut host.home, lang),
            Key::Char('t') => match &self.stage {
                Ok(stage) => {
                    self.keep_recovery(&mut host.home);
                    return Next::Open(Place::stage(mode::Mode::PlayTest, Arc::clone(stage)));
                }
                Err(_) => self.remark = lang.say(editor::FINISH_FIRST).into(),
            },
            Key::Esc => self.mode = Mode::Leaving(Menu::default()),
            Key::Char(symbol) => {
                if let Some(tile) = Tile::from_symbol(symbol) {
                    self.brush = tile;
                    self.paint(tile, lang);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn walk(&mut self, right: i32, down: i32, lang: Lang) {
        self.move_cursor(right, down);
        self.focus = self.cursor;
        if self.is_pen_down {
            self.paint(self.brush, lang);
        }
    }

    fn paint(&mut self, tile: Tile, lang: Lang) {
        let at = self.cursor;
        if self.document.draft.on_border(at) && !matches!(tile, Tile::Wall(_)) {
            self.remark = lang.say(editor::BORDER_IS_WALL).into();
        } else {
            self.is_mid_stroke |=
                self.edit(self.is_mid_stroke, |draft| document::paint(draft, at, tile));
        }
    }

    fn change_brush(&mut self, onward: usize) {
        let now = Tile::SYMBOLS.iter().take_while(|&&(_, tile)| tile != self.brush).count();
        self.brush = Tile::SYMBOLS[(now + onward) % Tile::SYMBOLS.len()].1;
    }

    fn travel(
        &mut self,
        through_history: fn(&mut document::Document) -> bool,
        at_its_end: Text,
        lang: Lang,
    ) {
        match through_history(&mut self.document) {
            true => self.after_change(),
            false => self.remark = lang.say(at_its_end).into(),
        }
    }

    fn click(&mut self, mouse: Mouse, window: Area, lang: Lang) {
        let (layout, camera) = self.layout(window);
        if let Some((_, tile)) = view::palette(layout.panel)
            .find(|(swatch, _)| swatch.contains(mouse.x, mouse.y) && mouse.act == MouseAct::Press)
        {
            self.brush = tile;
        }
        let (x, y) = camera.cell_under(mouse.x, mouse.y);
        let draft = &self.document.draft;
        let is_on_maze =
            (0..draft.width() as i32).contains(&x) && (0..draft.height() as i32).contains(&y);
        if !is_on_maze || !layout.maze.contains(mouse.x, mouse.y) {
            return;
        }
        // A quick drag reports only some of the cells that it crosses.
        let (to, from) = (Pos::new(x as usize, y as usize), self.cursor);
        self.cursor = if mouse.act == MouseAct::Drag { from } else { to };
        loop {
            self.move_cursor(
                (x - i32::from(self.cursor.x)).signum(),
                (y - i32::from(self.cursor.y)).signum(),
            );
            self.paint(if mouse.is_right_button { Tile::Floor } else { self.brush }, lang);
            if self.cursor == to {
                return;
            }
        }
    }
}
