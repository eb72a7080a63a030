//! A whole maze in a small space: a pixel for each cell, or for each few.

use super::camera::{Camera, SpriteGrid};
use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::settings::Look;
use crate::common::ui::picture::Picture;
use crate::maze::rules::draft::Draft;
use crate::maze::rules::geometry::Pos;
use crate::maze::screens::sprites::{self, Shape, Sprite};

/// The stage in its own sprites if they fit the area, and otherwise its map.
pub fn thumbnail(console: &mut Console, area: Area, draft: &Draft, look: Look) {
    let maze = SpriteGrid::of_draft(draft);
    if maze.width <= area.width / 2 && maze.height <= area.height {
        let camera = Camera::on(area, (maze.width, maze.height), Pos::default());
        camera.draw(console, &maze.in_look(look), (0, 0), 0);
    } else {
        draw_map(console, area, &maze);
    }
}

pub fn draw_map(console: &mut Console, area: Area, maze: &SpriteGrid) {
    let longest = maze.width.max(maze.height);
    let size = longest.min(area.width).min(2 * area.height);
    let shrunk = |cell: i32| (cell * size).div_euclid(longest);
    let [width, height] = [maze.width, maze.height].map(|cells| shrunk(cells - 1) + 1);
    let area = area.middle(width, (height + 1) / 2);

    let mut pairs = vec![[sprites::FLOOR; 2]; (area.width * area.height) as usize];
    for ((column, row), sprite) in maze.cells() {
        let (x, y) = (shrunk(column), shrunk(row));
        let Some(pair) = pairs.get_mut((y / 2 * area.width + x) as usize) else { continue };
        let pixel = &mut pair[y as usize % 2];
        // Of several cells the first stands for all, unless a piece is on another.
        let is_first = shrunk(column - 1) < x && shrunk(row - 1) < y;
        if is_first || weight(sprite) > weight(*pixel).max(WALL_WEIGHT) {
            *pixel = sprite;
        }
    }
    for (pair, index) in pairs.into_iter().zip(0..) {
        draw_pair(console, area.x + index % area.width, area.y + index / area.width, pair);
    }
}

const WALL_WEIGHT: u8 = 1;
const LANDMARK_WEIGHT: u8 = 3;

/// Which of two things shows, where only one can.
fn weight(sprite: Sprite) -> u8 {
    match sprite {
        sprites::BLUE => LANDMARK_WEIGHT + 2,
        sprites::EXIT => LANDMARK_WEIGHT + 1,
        sprites::RED | sprites::CRASH => LANDMARK_WEIGHT,
        Sprite { shape: Shape::Mark(_), .. } => 0,
        Sprite { shape: Shape::Wall, .. } => WALL_WEIGHT,
        _ => WALL_WEIGHT + 1,
    }
}

/// A landmark keeps its glyph, so that the eye finds it. With no colour, so does every piece.
fn draw_pair(console: &mut Console, x: i32, y: i32, [upper, lower]: [Sprite; 2]) {
    let chief = if weight(lower) > weight(upper) { lower } else { upper };
    let has_pixels = console.has_color && console.glyphs.has_half_blocks();
    if weight(chief) >= if has_pixels { LANDMARK_WEIGHT } else { WALL_WEIGHT + 1 } {
        // A wide glyph would take its neighbour's place too.
        let is_wide = console.glyphs.width(&chief.glyph.to_string()) > 1;
        let stand_in = Glyphs::Ascii.stand_in(chief.glyph).filter(|_| is_wide);
        let glyph = stand_in.and_then(|ascii| ascii.chars().next()).unwrap_or(chief.glyph);
        return gotoxy_c(console, x, y, chief.as_shown(console).ink, &glyph.to_string());
    }
    let [upper, lower] = [upper, lower].map(|sprite| match sprite.shape {
        Shape::Mark(_) => None,
        _ if !console.has_color => Some(Color::White),
        Shape::Wall if !console.has_few_colors => Some(sprite.ink.fore),
        _ => Some(sprite.as_shown(console).color()),
    });
    Picture::from_fn(1, 2, |_, y| if y == 0 { upper } else { lower }).draw(console, x, y);
}
