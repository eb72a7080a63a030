//! Pictures as strings, for the screens that have not yet moved to [`Picture`](super::Picture).

use std::iter::repeat_n;

use super::Palette;
use crate::common::console::{Area, Color, Console};

pub fn color(pixel: u8) -> Color {
    let frames = Palette::default().frames(&char::from(pixel).to_string());
    frames.ok().and_then(|frames| frames.first()?.get(0, 0)).unwrap_or(Color::Black)
}

pub fn picture(console: &mut Console, area: Area, art: &str) {
    Palette::default().picture(art).draw_centered(console, area);
}

pub fn enlarged(art: &str, zoom: usize) -> String {
    let widened =
        |row: &str| row.chars().flat_map(|pixel| repeat_n(pixel, zoom)).collect::<String>();
    art.lines().map(|row| (widened(row) + "\n").repeat(zoom)).collect()
}

pub fn pixels(console: &mut Console, x: i32, y: i32, upper: Color, lower: Color) {
    if [upper, lower] != [Color::Black; 2] {
        super::draw::paint(console, x, y, [Some(upper), Some(lower)]);
    }
}
