//! A sprite at twice its size or more.

use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Color, Console, gotoxy_c};
use crate::maze::rules::geometry::Heading;
use crate::maze::screens::sprites::{Shape, Sprite};

/// Indexed by a bit for each quarter that is filled, in reading order.
const QUARTERS: [char; 15] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟'];

/// Fills `zoom` rows and twice as many columns. Shapes need colour and narrow blocks, and without
/// them the sprite is repeated.
pub fn draw_enlarged(console: &mut Console, sprite: Sprite, x: i32, y: i32, zoom: i32) {
    let has_shapes = zoom > 1 && console.has_color && console.glyphs == Glyphs::Narrow;
    match sprite.as_shown(console).shape {
        Shape::Mark => sprite.draw(console, x + zoom - 1, y + zoom / 2),
        Shape::Wall | Shape::Disc | Shape::Pointer(_) if has_shapes => {
            draw_shape(console, sprite, x, y, zoom)
        }
        _ => {
            for square in 0..zoom * zoom {
                sprite.draw(console, x + 2 * (square % zoom), y + square / zoom);
            }
        }
    }
}

fn draw_shape(console: &mut Console, sprite: Sprite, x: i32, y: i32, zoom: i32) {
    let Sprite { glyph, ink, shape } = sprite;
    let (inside, outside) = match shape {
        Shape::Wall => (ink.fore, ink.back),
        _ => (ink.back, Color::Black),
    };
    let size = 2 * zoom;
    for (column, row) in (0..size * zoom).map(|cell| (cell % size, cell / size)) {
        let is_covered = |quarter: &i32| {
            let across = (2 * column + quarter % 2) as f32 + 0.5;
            let down = (2 * row + quarter / 2) as f32 + 0.5;
            covers(shape, across / size as f32 - 1.0, down / zoom as f32 - 1.0, zoom)
        };
        let quarters: usize = (0..4).filter(is_covered).map(|quarter| 1 << quarter).sum();
        // Blanks cost the terminal less than blocks.
        let (ink, block) = match quarters {
            15 => (inside.on(inside), ' '),
            _ => (inside.on(outside), QUARTERS[quarters]),
        };
        gotoxy_c(console, x + column, y + row, ink, block.encode_utf8(&mut [0; 4]));
    }
    // The glyph goes as near the middle as it can, on a pointer's thick end.
    let (column, row) = match shape {
        Shape::Wall => return,
        Shape::Pointer(Heading::Left | Heading::Up) => (zoom, zoom / 2),
        _ => (zoom - 1, (zoom - 1) / 2),
    };
    gotoxy_c(console, x + column, y + row, ink, glyph.encode_utf8(&mut [0; 4]));
}

/// Whether a shape has this point. Its centre is at 0, and its cell's edges at 1 and -1.
fn covers(shape: Shape, across: f32, down: f32, zoom: i32) -> bool {
    match shape {
        // A tile has a margin of one column, which is half a row.
        Shape::Wall => across.abs().max(down.abs()) < 1.0 - 1.0 / zoom as f32,
        Shape::Disc => across.hypot(down) < 1.0,
        Shape::Pointer(heading) => {
            let sides = [(-down, across), (across, down), (down, across), (-across, down)];
            let (ahead, aside) = sides[heading as usize];
            ahead + 1.3 * aside.abs() < 1.1
        }
        Shape::Pattern | Shape::Mark => true,
    }
}
