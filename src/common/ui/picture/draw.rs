//! Puts pixels into cells. What is already there shows through where a picture is transparent.

use super::{Picture, Pixel};
use crate::common::console::{Area, Color, Console, gotoxy_c};

impl Picture {
    /// With its corner at the cell.
    pub fn draw(&self, console: &mut Console, x: i32, y: i32) {
        self.draw_within(console, console.window(), x, 2 * y);
    }

    /// In the middle of the area. If the area is too low, the top is left out.
    pub fn draw_centered(&self, console: &mut Console, area: Area) {
        let room = area.middle(self.width, self.rows());
        let x = area.x + (area.width - self.width) / 2;
        self.draw_within(console, room, x, 2 * (room.last_row() + 1 - self.rows()));
    }

    /// With its corner at a column and a half row. What falls outside the area is left out.
    pub fn draw_within(&self, console: &mut Console, area: Area, left: i32, half_row: i32) {
        let last_row = (half_row + self.height - 1).div_euclid(2).min(area.last_row());
        for y in half_row.div_euclid(2).max(area.y)..=last_row {
            for x in left.max(area.x)..(left + self.width).min(area.x + area.width) {
                let halves = [0, 1].map(|half| self.get(x - left, 2 * y + half - half_row));
                if halves != [None; 2] {
                    paint(console, x, y, halves);
                }
            }
        }
    }
}

/// Fills one cell.
pub fn block(console: &mut Console, x: i32, y: i32, color: Color) {
    let glyph = if console.glyphs.has_half_blocks() { "█" } else { "#" };
    gotoxy_c(console, x, y, color.on(color), glyph);
}

/// Where there are no half blocks, punctuation stands in.
fn paint(console: &mut Console, x: i32, y: i32, halves: [Pixel; 2]) {
    let behind = halves_at(console, x, y);
    let [upper, lower] = [0, 1].map(|half| match halves[half] {
        None => behind[half],
        Some(color) if console.has_color => color,
        // Without colour only the light pixels show, or every picture would be a blot.
        Some(color) if color.is_light() => Color::White,
        Some(_) => Color::Black,
    });
    let (ink, glyph) = match (upper, lower, console.glyphs.has_half_blocks()) {
        (Color::Black, Color::Black, _) => (upper.into(), " "),
        _ if upper == lower => return block(console, x, y, upper),
        (Color::Black, _, true) => (lower.into(), "▄"),
        (_, Color::Black, true) => (upper.into(), "▀"),
        (.., true) if console.has_color => (upper.on(lower), "▀"),
        (Color::Black, ..) => (lower.into(), "o"),
        (_, Color::Black, _) => (upper.into(), "\""),
        _ => return block(console, x, y, halves[0].map_or(lower, |_| upper)),
    };
    gotoxy_c(console, x, y, ink, glyph);
}

fn halves_at(console: &Console, x: i32, y: i32) -> [Color; 2] {
    let cell = console.cell(x, y);
    let (fore, back) = (cell.ink.fore, cell.ink.back);
    match cell.glyph {
        '█' => [fore; 2],
        '▀' => [fore, back],
        '▄' => [back, fore],
        _ => [back; 2],
    }
}
