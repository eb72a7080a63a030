//! What the mouse does. Its left button works with the brush, and its right with floor.

use super::command::{Command, Tool};
use super::easel::Hand;
use super::{Editor, Mode, panel};
use crate::common::console::Area;
use crate::common::console::key::{Mouse, MouseAct};
use crate::common::host::Host;
use crate::common::screen::Next;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Pos;
use crate::maze::screens::place::Place;

impl Editor {
    /// The cell nearest to the pointer, and whether the pointer is on it.
    fn pointed_at(&self, mouse: Mouse, window: Area) -> (Pos, bool) {
        let (layout, camera) = self.layout(window);
        let (x, y) = camera.cell_under(mouse.x, mouse.y);
        let at = self.easel.within(x, y);
        (at, layout.maze.contains(mouse.x, mouse.y) && (x, y) == (at.x.into(), at.y.into()))
    }

    fn tile_of(&self, mouse: Mouse) -> Tile {
        if mouse.is_right_button { Tile::Floor } else { self.easel.brush }
    }

    pub(super) fn click(&mut self, mouse: Mouse, host: &mut Host) -> Next<Place> {
        let (at, is_on_maze) = self.pointed_at(mouse, host.window);
        self.held_tile = is_on_maze.then(|| self.tile_of(mouse));
        let Some(tile) = self.held_tile else { return self.click_panel(mouse, host) };
        let easel = &mut self.easel;
        easel.cursor = at;
        match (&easel.hand, self.mouse_tool) {
            (Hand::Pasting(_), _) => {
                if mouse.is_right_button {
                    easel.erase()
                } else {
                    easel.paint(tile)
                }
                self.held_tile = None;
            }
            // A tool that a key took up goes before the one that was clicked.
            (Hand::Line(_), _) | (Hand::Free, Tool::Line) => easel.hand = Hand::Line(at),
            (Hand::Box(_), _) | (Hand::Free, Tool::Box) => easel.hand = Hand::Box(at),
            (Hand::Selecting(_), _) | (Hand::Free, Tool::Select) => {
                easel.hand = Hand::Selecting(at)
            }
            (Hand::Typing(_), _) => easel.start_typing(),
            (Hand::Filling, _) | (_, Tool::Fill) => {
                easel.hand = Hand::Filling;
                easel.paint(tile);
                self.held_tile = None;
            }
            _ => easel.paint_cell(tile),
        }
        Next::Stay
    }

    fn click_panel(&mut self, mouse: Mouse, host: &mut Host) -> Next<Place> {
        let area = self.layout(host.window).0.panel;
        let is_hit = |area: &Area| area.contains(mouse.x, mouse.y);
        if let Some((_, tile)) = panel::swatches(area).find(|(swatch, _)| is_hit(swatch)) {
            self.easel.brush = tile;
        }
        match panel::buttons(area).find(|(place, _)| is_hit(place)).map(|(_, hit)| hit.command) {
            None => {}
            Some(Command::Use(Tool::Fill)) if self.easel.selection().is_some() => {
                self.easel.paint(self.easel.brush)
            }
            Some(Command::Use(tool)) => (self.mouse_tool, self.easel.hand) = (tool, Hand::Free),
            Some(command) => return self.obey(command, host),
        }
        Next::Stay
    }

    /// All but a press.
    pub(super) fn follow_mouse(&mut self, mouse: Mouse, window: Area) {
        if !matches!(self.mode, Mode::Drawing) {
            return;
        }
        let ((at, is_on_maze), easel) = (self.pointed_at(mouse, window), &mut self.easel);
        match (&easel.hand, self.held_tile) {
            (Hand::Pasting(_), _) if is_on_maze => easel.cursor = at,
            (Hand::Line(_) | Hand::Box(_), Some(tile)) => {
                easel.cursor = at;
                if mouse.act == MouseAct::Release {
                    easel.paint(tile);
                }
            }
            (Hand::Selecting(_), Some(_)) => easel.cursor = at,
            (Hand::Free | Hand::Pen, Some(tile))
                if is_on_maze && self.mouse_tool == Tool::Brush =>
            {
                easel.drag(at, tile)
            }
            _ => {}
        }
        if mouse.act == MouseAct::Release {
            self.held_tile = None;
        }
    }
}
