//! Block pictures. Each character of the art is a square pixel, so two fit in a cell.

use super::glyphs::Glyphs;
use super::{Area, Color, Console, Ink, gotoxy_c};

/// How art spells each colour. A capital is the bright one of its pair.
#[rustfmt::skip]
const LETTERS: [(u8, Color); 16] = [
    (b'.', Color::Black),      (b'b', Color::DarkBlue), (b'g', Color::DarkGreen),
    (b'c', Color::DarkCyan),   (b'r', Color::DarkRed),  (b'm', Color::DarkMagenta),
    (b'y', Color::DarkYellow), (b'w', Color::Grey),     (b'k', Color::DarkGrey),
    (b'B', Color::Blue),       (b'G', Color::Green),    (b'C', Color::Cyan),
    (b'R', Color::Red),        (b'M', Color::Magenta),  (b'Y', Color::Yellow),
    (b'W', Color::White),
];

pub fn letter(color: Color) -> char {
    LETTERS[color as usize].0.into()
}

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
            pixels(console, x, y, upper, lower);
        }
    }
}

fn pixels(console: &mut Console, x: i32, y: i32, upper: u8, lower: u8) {
    // Without colour only the bright pixels show, or every picture would be a blot.
    let shown = |pixel: u8| match pixel {
        _ if console.has_color => color(pixel),
        b'A'..=b'Z' | b'w' => Color::White,
        _ => Color::Black,
    };
    match (shown(upper), shown(lower)) {
        (Color::Black, Color::Black) => {}
        (Color::Black, lower) if console.glyphs == Glyphs::Narrow => {
            gotoxy_c(console, x, y, lower, "▄")
        }
        (upper, lower) if upper != lower && console.glyphs == Glyphs::Narrow => {
            gotoxy_c(console, x, y, upper.on(lower), "▀");
        }
        (Color::Black, color) | (color, _) => block(console, x, y, color),
    }
}

/// Fills one column of one row.
pub fn block(console: &mut Console, x: i32, y: i32, color: Color) {
    let glyph = if console.glyphs == Glyphs::Narrow { "█" } else { "#" };
    gotoxy_c(console, x, y, Ink { fore: color, back: color }, glyph);
}
