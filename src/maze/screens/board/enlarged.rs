//! A sprite at twice its size or more.

use crate::common::console::{Color, Console, gotoxy_c};
use crate::common::ui::picture::Picture;
use crate::maze::rules::geometry::Heading;
use crate::maze::screens::pictures::PIECES;
use crate::maze::screens::sprites::{Art, Shape, Sprite};

/// What `X` and `x` are in the art.
const OWN_COLOR: Color = Color::numbered(223);
const OWN_SHADE: Color = Color::numbered(180);

/// Whether pieces are pictures at this size. Otherwise their glyphs are repeated.
pub fn has_pictures(console: &Console, zoom: i32) -> bool {
    zoom > 1 && console.has_color && console.glyphs.has_half_blocks()
}

/// Fills `zoom` rows and twice as many columns.
pub fn draw_enlarged(console: &mut Console, sprite: Sprite, x: i32, y: i32, zoom: i32) {
    let (shown, has_pictures) = (sprite.as_shown(console), has_pictures(console, zoom));
    let (middle_x, middle_y) = (x + zoom - 1, y + zoom / 2);
    match shown.shape {
        Shape::Wall if has_pictures => draw_tile(console, shown, x, y, zoom),
        Shape::Art(art) if has_pictures => draw_art(console, art, shown.color(), x, y, zoom),
        // A mark covers far more as a picture than as a glyph, so it is darker.
        Shape::Mark(Some(art)) if has_pictures && !console.has_few_colors => {
            draw_art(console, art, shown.color().mixed(Color::Black, 48), x, y, zoom)
        }
        Shape::Mark(_) => sprite.draw(console, middle_x, middle_y),
        Shape::Sign if has_pictures => {
            Picture::filled(2 * zoom, 2 * zoom, Some(shown.ink.back)).draw(console, x, y);
            sprite.draw(console, middle_x, middle_y);
        }
        _ => {
            for square in 0..zoom * zoom {
                sprite.draw(console, x + 2 * (square % zoom), y + square / zoom);
            }
        }
    }
}

fn draw_art(console: &mut Console, (name, facing): Art, own: Color, x: i32, y: i32, zoom: i32) {
    let own_shade = if console.has_few_colors { own } else { own.mixed(Color::Black, 35) };
    let art = &PIECES.frames(name, ["double", "triple", "quadruple"][zoom as usize - 2])[0];
    let last = 2 * zoom - 1;
    let picture = Picture::from_fn(2 * zoom, 2 * zoom, |x, y| {
        let pixel = match facing {
            Heading::Right => art.get(x, y),
            Heading::Left => art.get(last - x, y),
            Heading::Down => art.get(y, x),
            Heading::Up => art.get(last - y, x),
        };
        pixel.map(|color| match color {
            OWN_COLOR => own,
            OWN_SHADE => own_shade,
            _ => color,
        })
    });
    picture.draw(console, x, y);
}

/// A tile has a margin of one pixel. It is drawn in blanks where it can be, which cost the terminal
/// less than blocks, and walls are most of a maze.
fn draw_tile(console: &mut Console, Sprite { ink, .. }: Sprite, x: i32, y: i32, zoom: i32) {
    for row in 0..zoom {
        let (inside, glyph) = match row {
            0 => (ink, "▄"),
            _ if row == zoom - 1 => (ink, "▀"),
            _ => (ink.fore.on(ink.fore), " "),
        };
        gotoxy_c(console, x, y + row, ink, " ");
        console.repeat(inside, glyph, 2 * zoom - 2);
        console.print_c(ink, " ");
    }
}
