//! The whole maze at once, for finding the way about one that has to scroll.

use super::canvas::{Rect, is_unique};
use crate::common::console::{Area, Color, Console, Ink, gotoxy_c};
use crate::common::ui::picture::Picture;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::Pos;
use crate::maze::screens::sprites;

/// Where the map lies. A pixel is half a row high.
pub struct Overview {
    area: Area,
    /// Cells to a pixel's side.
    pub scale: i32,
}

impl Overview {
    pub fn of(draft: &Draft, room: Area) -> Overview {
        let (width, height) = (draft.width(), draft.height());
        let (columns, half_rows) = (room.width.max(1) as usize, 2 * room.height.max(1) as usize);
        let scale = width.div_ceil(columns).max(height.div_ceil(half_rows));
        let area = room.middle(width.div_ceil(scale) as i32, height.div_ceil(2 * scale) as i32);
        Overview { area, scale: scale as i32 }
    }

    pub fn cell_under(&self, x: i32, y: i32) -> Option<(i32, i32)> {
        let cell = ((x - self.area.x) * self.scale, (2 * (y - self.area.y) + 1) * self.scale);
        self.area.contains(x, y).then_some(cell)
    }

    pub fn draw(&self, console: &mut Console, draft: &Draft) {
        let last = Rect::whole(draft).last;
        let pixel = |x: i32, y: i32| {
            let first = Pos::new((x * self.scale) as usize, (y * self.scale) as usize);
            let end = |from: u8, last: u8| (from + self.scale as u8 - 1).min(last);
            let cells =
                Rect { first, last: Pos { x: end(first.x, last.x), y: end(first.y, last.y) } };
            color(&Vec::from_iter(cells.cells().map(|at| draft.tile(at))), draft)
        };
        let map = Picture::from_fn(self.area.width, 2 * self.area.height, pixel);
        map.draw(console, self.area.x, self.area.y);
        for (at, tile) in draft.tiles().filter(|&(_, tile)| is_unique(tile)) {
            self.mark(console, at, sprites::tile(tile, &draft.header).ink, tile.symbol());
        }
    }

    pub fn mark(&self, console: &mut Console, at: Pos, ink: Ink, sign: char) {
        let x = self.area.x + i32::from(at.x) / self.scale;
        let y = self.area.y + i32::from(at.y) / self.scale / 2;
        gotoxy_c(console, x, y, ink, &sign.to_string());
        console.focus = Some((x, y));
    }
}

/// A piece's own colour, or else the lighter the more wall there is, so that a thin one shows.
fn color(tiles: &[Tile], draft: &Draft) -> Option<Color> {
    let is_piece = |tile: &&Tile| !matches!(tile, Tile::Floor | Tile::Wall(_));
    if let Some(&piece) = tiles.iter().find(is_piece) {
        return Some(sprites::tile(piece, &draft.header).ink.back);
    }
    let walls = tiles.iter().filter(|tile| tile.is_solid()).count();
    (walls > 0).then(|| Color::DarkGrey.mixed(Color::Grey, (100 * walls / tiles.len()) as u32))
}
