//! Block pictures. Each character of the art is a square pixel, so two fit in a cell.

use std::iter::repeat_n;

use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Color, Console, Ink, gotoxy_c};

/// How art spells each colour. A capital is the bright one of its pair.
#[rustfmt::skip]
const LETTERS: [(u8, Color); 19] = [
    (b'.', Color::Black),      (b'b', Color::DarkBlue), (b'g', Color::DarkGreen),
    (b'c', Color::DarkCyan),   (b'r', Color::DarkRed),  (b'm', Color::DarkMagenta),
    (b'y', Color::DarkYellow), (b'w', Color::Grey),     (b'k', Color::DarkGrey),
    (b'B', Color::Blue),       (b'G', Color::Green),    (b'C', Color::Cyan),
    (b'R', Color::Red),        (b'M', Color::Magenta),  (b'Y', Color::Yellow),
    (b'W', Color::White),      (b'O', Color::Orange),   (b'S', Color::Skin),
    (b'n', Color::Navy),
];

pub fn color(pixel: u8) -> Color {
    LETTERS.iter().find(|&&(letter, _)| letter == pixel).map_or(Color::Black, |&(_, color)| color)
}

/// Draws the art in the middle of the area. If the area is too low, the top is left out.
pub fn picture(console: &mut Console, area: Area, art: &str) {
    let rows: Vec<&[u8]> = art.lines().map(str::as_bytes).collect();
    let pairs = rows.as_chunks::<2>().0;
    let area = area.middle(rows[0].len() as i32, pairs.len() as i32);
    for ([upper, lower], y) in pairs.iter().rev().zip((area.y..=area.last_row()).rev()) {
        for ((&upper, &lower), x) in upper.iter().zip(*lower).zip(area.x..area.x + area.width) {
            // Without colour only the bright pixels show, or every picture would be a blot.
            let [upper, lower] = [upper, lower].map(|pixel| match pixel {
                _ if console.has_color => color(pixel),
                b'A'..=b'Z' | b'w' => Color::White,
                _ => Color::Black,
            });
            pixels(console, x, y, upper, lower);
        }
    }
}

/// The same art, with each pixel `zoom` times as wide and as high.
pub fn enlarged(art: &str, zoom: usize) -> String {
    let widened =
        |row: &str| row.chars().flat_map(|pixel| repeat_n(pixel, zoom)).collect::<String>();
    art.lines().map(|row| (widened(row) + "\n").repeat(zoom)).collect()
}

/// Draws the two pixels of one cell. Where there are no half blocks, punctuation stands in.
pub fn pixels(console: &mut Console, x: i32, y: i32, upper: Color, lower: Color) {
    let (ink, glyph) = match (upper, lower, console.glyphs) {
        (Color::Black, Color::Black, _) => return,
        _ if upper == lower => return block(console, x, y, upper),
        (Color::Black, _, Glyphs::Narrow) => (lower.into(), "▄"),
        (_, Color::Black, Glyphs::Narrow) => (upper.into(), "▀"),
        (Color::Black, ..) => (lower.into(), "o"),
        (_, Color::Black, _) => (upper.into(), "\""),
        (.., Glyphs::Narrow) if console.has_color => (upper.on(lower), "▀"),
        _ => return block(console, x, y, upper),
    };
    gotoxy_c(console, x, y, ink, glyph);
}

/// Fills one column of one row.
pub fn block(console: &mut Console, x: i32, y: i32, color: Color) {
    let glyph = if console.glyphs == Glyphs::Narrow { "█" } else { "#" };
    gotoxy_c(console, x, y, Ink { fore: color, back: color }, glyph);
}
