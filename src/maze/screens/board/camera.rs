//! A maze as sprites, and the part of it that is in view.

use std::f32::consts::FRAC_PI_2;

use super::enlarged::draw_enlarged;
use crate::common::console::{Area, Console};
use crate::common::settings::Look;
use crate::maze::rules::draft::Draft;
use crate::maze::rules::geometry::Pos;
use crate::maze::screens::scene::SWING_TICKS;
use crate::maze::screens::sprites::{self, FLOOR, Sprite};

/// A maze in the rotation that is shown.
pub struct SpriteGrid {
    pub width: i32,
    pub height: i32,
    sprites: Vec<Sprite>,
}

/// Where a maze's top left cell falls on the screen, which may be outside the area.
#[derive(Clone, Copy)]
pub struct Camera {
    pub area: Area,
    pub x: i32,
    pub y: i32,
    zoom: i32,
}

impl SpriteGrid {
    pub fn new(width: usize, height: usize, sprites: Vec<Sprite>) -> SpriteGrid {
        SpriteGrid { width: width as i32, height: height as i32, sprites }
    }

    /// A stage as its file has it.
    pub fn of_draft(draft: &Draft) -> SpriteGrid {
        let tiles = draft.tiles().map(|(_, tile)| sprites::tile(tile, &draft.header));
        SpriteGrid::new(draft.width(), draft.height(), tiles.collect())
    }

    pub fn in_look(mut self, look: Look) -> SpriteGrid {
        self.sprites.iter_mut().for_each(|sprite| *sprite = sprite.in_look(look));
        self
    }

    /// Each column and row, with its sprite.
    pub fn cells(&self) -> impl Iterator<Item = ((i32, i32), Sprite)> {
        let place = |index| (index % self.width, index / self.width);
        self.sprites.iter().zip(0..).map(move |(&sprite, index)| (place(index), sprite))
    }

    fn at(&mut self, at: Pos) -> &mut Sprite {
        &mut self.sprites[usize::from(at.y) * self.width as usize + usize::from(at.x)]
    }

    pub fn put(&mut self, at: Pos, sprite: Sprite) {
        *self.at(at) = sprite;
    }

    /// For hints, which must not hide anything that matters.
    pub fn put_on_floor(&mut self, at: Pos, sprite: Sprite) {
        if self.at(at).is_floor() {
            self.put(at, sprite);
        }
    }
}

impl Camera {
    /// Centres a maze that fits. One that does not is scrolled to keep `focus` in the middle.
    pub fn on(area: Area, size: (i32, i32), focus: Pos) -> Camera {
        Camera::zoomed(area, size, focus, 1)
    }

    pub fn zoomed(area: Area, (width, height): (i32, i32), focus: Pos, zoom: i32) -> Camera {
        let offset = |room: i32, cells: i32, focus: u8| match cells * zoom <= room {
            true => (room - cells * zoom) / 2,
            false => (room / 2 - i32::from(focus) * zoom).clamp(room - cells * zoom, 0),
        };
        let x = area.x + 2 * offset(area.width / 2, width, focus.x);
        Camera { area, x, y: area.y + offset(area.height, height, focus.y), zoom }
    }

    pub fn screen_place(self, at: Pos) -> (i32, i32) {
        self.place((at.x.into(), at.y.into()))
    }

    fn place(self, (column, row): (i32, i32)) -> (i32, i32) {
        (self.x + 2 * column * self.zoom, self.y + row * self.zoom)
    }

    pub fn cell_under(self, x: i32, y: i32) -> (i32, i32) {
        ((x - self.x).div_euclid(2 * self.zoom), (y - self.y).div_euclid(self.zoom))
    }

    /// Draws the maze `swing` ticks before it has finished turning clockwise about `pivot`,
    /// which is counted in half cells.
    pub fn draw(self, console: &mut Console, maze: &SpriteGrid, pivot: (i32, i32), swing: i8) {
        let turned = turning(pivot, -FRAC_PI_2 * f32::from(swing) / f32::from(SWING_TICKS + 1));
        for (cell, sprite) in maze.cells().filter(|&(_, sprite)| sprite != FLOOR) {
            let (x, y) = self.place(turned(cell));
            let (right, bottom) = (x + 2 * self.zoom - 1, y + self.zoom - 1);
            if self.area.contains(x, y) && self.area.contains(right, bottom) {
                draw_enlarged(console, sprite, x, y, self.zoom);
            }
        }
    }
}

/// Turns a cell by three shears. Each slides whole rows or columns, so no two cells ever meet and
/// no wall has a hole in it.
fn turning(pivot: (i32, i32), angle: f32) -> impl Fn((i32, i32)) -> (i32, i32) {
    let (across, down) = (-(angle / 2.0).tan(), angle.sin());
    let slide =
        |by: f32, line: i32, pivot: i32| (by * (2 * line - pivot) as f32 / 2.0).round() as i32;
    move |(column, row)| {
        let column = column + slide(across, row, pivot.1);
        let row = row + slide(down, column, pivot.0);
        (column + slide(across, row, pivot.1), row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_lost_or_doubled_in_any_frame_of_a_turn() {
        let (mut console, area) = (Console::new(), Area::sized(50, 22));
        let maze = SpriteGrid::new(11, 11, vec![sprites::BOMB; 121]);
        for swing in -2..=2 {
            console.clear(area);
            Camera::on(area, (11, 11), Pos::default()).draw(&mut console, &maze, (10, 10), swing);
            assert_eq!(console.text().matches('δ').count(), 121, "{}", console.text());
        }
    }

    #[test]
    fn a_quarter_turn_by_shears_is_the_quarter_turn_of_the_rules() {
        for at in [Pos::new(0, 0), Pos::new(7, 2), Pos::new(10, 9)] {
            let Pos { x, y } = at.turned(11, 11, 1);
            let sheared = turning((10, 10), FRAC_PI_2)((at.x.into(), at.y.into()));
            assert_eq!(sheared, (x.into(), y.into()));
        }
    }
}
