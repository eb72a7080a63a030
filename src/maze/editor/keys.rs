//! What the editor's keys and the mouse do.

use std::sync::Arc;

use super::header_form::{HeaderForm, Reply};
use super::{Editor, Mode, document, view};
use crate::common::console::key::{Key, Mouse};
use crate::common::console::menu::Menu;
use crate::common::lang::Text;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::screens::context::Context;
use crate::maze::screens::{Next, flow, session};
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

    pub fn key(&mut self, key: Key, context: &mut Context) -> Next {
        self.remark.clear();
        let ways_to_leave = self.ways_to_leave();
        match &mut self.mode {
            Mode::Painting => return self.painting_key(key, context),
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
                    return self.leave(way, context);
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
                self.keep_recovery(context);
            }
        }
        Next::Stay
    }

    fn leave(&mut self, way: Text, context: &mut Context) -> Next {
        self.mode = Mode::Painting;
        if way == editor::KEEP_EDITING || (way == editor::SAVE_AND_LEAVE && !self.save(context)) {
            return Next::Stay;
        }
        context.store.drop_recovery(&self.path);
        Next::Back
    }

    fn painting_key(&mut self, key: Key, context: &mut Context) -> Next {
        let is_stroke = matches!(key, Key::Mouse(Mouse { is_drag: true, .. }))
            || (self.is_pen_down && heading(key).is_some());
        self.is_mid_stroke &= is_stroke;
        match key.struck() {
            Key::Mouse(mouse) => self.click(mouse, context),
            Key::Up => self.walk(0, -1, context),
            Key::Right => self.walk(1, 0, context),
            Key::Down => self.walk(0, 1, context),
            Key::Left => self.walk(-1, 0, context),
            Key::Char(' ') => self.paint(self.brush, context),
            Key::Enter if self.is_pen_down => self.is_pen_down = false,
            Key::Enter => {
                self.is_pen_down = true;
                self.paint(self.brush, context);
            }
            Key::Delete | Key::Backspace => self.paint(Tile::Floor, context),
            Key::Tab => self.change_brush(1),
            Key::BackTab => self.change_brush(Tile::SYMBOLS.len() - 1),
            Key::Char('u') => {
                self.travel(document::Document::undo, editor::NOTHING_TO_UNDO, context)
            }
            Key::Char('y') | Key::Control('y') => {
                self.travel(document::Document::redo, editor::NOTHING_TO_REDO, context)
            }
            Key::Char('s') => self.mode = Mode::Resizing,
            Key::Char('h') => self.mode = Mode::Header(HeaderForm::default()),
            Key::Char('w') | Key::Control('s') => _ = self.save(context),
            Key::Char('t') => match &self.stage {
                Ok(stage) => {
                    self.keep_recovery(context);
                    return Next::Open(flow::begin_stage(
                        session::Mode::PlayTest,
                        Arc::clone(stage),
                        context,
                    ));
                }
                Err(_) => self.remark = context.say(editor::FINISH_FIRST).into(),
            },
            Key::Esc => self.mode = Mode::Leaving(Menu::default()),
            Key::Char(symbol) => {
                if let Some(tile) = Tile::from_symbol(symbol) {
                    self.brush = tile;
                    self.paint(tile, context);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn walk(&mut self, right: i32, down: i32, context: &Context) {
        self.move_cursor(right, down);
        self.focus = self.cursor;
        if self.is_pen_down {
            self.paint(self.brush, context);
        }
    }

    fn paint(&mut self, tile: Tile, context: &Context) {
        let at = self.cursor;
        if self.document.draft.on_border(at) && !matches!(tile, Tile::Wall(_)) {
            self.remark = context.say(editor::BORDER_IS_WALL).into();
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
        context: &Context,
    ) {
        match through_history(&mut self.document) {
            true => self.after_change(),
            false => self.remark = context.say(at_its_end).into(),
        }
    }

    fn click(&mut self, mouse: Mouse, context: &Context) {
        let (layout, camera) = self.layout(context);
        if let Some((_, tile)) = view::palette(layout.panel)
            .find(|(swatch, _)| swatch.contains(mouse.x, mouse.y) && !mouse.is_drag)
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
        self.cursor = if mouse.is_drag { from } else { to };
        loop {
            self.move_cursor(
                (x - i32::from(self.cursor.x)).signum(),
                (y - i32::from(self.cursor.y)).signum(),
            );
            self.paint(if mouse.is_right_button { Tile::Floor } else { self.brush }, context);
            if self.cursor == to {
                return;
            }
        }
    }
}
