//! The figures of `data/pictures.txt`, and the few things that are done to them to make them move.

use std::sync::LazyLock;

use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::sheet::{self, Entry};
use crate::common::ui::picture::{color, pixels};
use crate::side::laboratory::rules::catalog::Class;

/// No picture is taller, in lines of the screen.
pub const TALLEST: i32 = 9;
/// On a narrower stage the figures stand closer together, down to a point.
const USUAL_STAGE: i32 = 78;
const NARROWEST_STAGE: i32 = 56;

static PICTURES: LazyLock<Vec<Picture>> = LazyLock::new(|| {
    sheet::read(include_str!("../data/pictures.txt")).iter().map(Picture::read).collect()
});

pub struct Picture {
    id: &'static str,
    pixels: String,
    lines: String,
    ink: u8,
}

/// A picture as it is to be drawn now. Colours are letters of the pixel art.
#[derive(Clone, Copy)]
pub struct Figure {
    pub picture: &'static Picture,
    pub coat: u8,
    /// The place of its middle: see [`column`].
    pub x: i32,
    /// In half lines.
    pub lift: i32,
    /// In percent: a figure that falls is squashed.
    pub height: usize,
    /// One colour for all of it.
    pub tint: Option<u8>,
}

impl Picture {
    fn read(entry: &Entry) -> Picture {
        let ink = entry.value("ink").as_bytes()[0];
        Picture { id: entry.id, pixels: entry.art("pixels"), lines: entry.art("lines"), ink }
    }
}

pub fn figure(id: &str, x: i32) -> Figure {
    let picture = PICTURES.iter().find(|picture| picture.id == id);
    let picture = picture.unwrap_or_else(|| panic!("there is no picture of `{id}`"));
    Figure { picture, coat: b'W', x, lift: 0, height: 100, tint: None }
}

pub fn hero(pose: &str, class: Class, x: i32) -> Figure {
    Figure { coat: class.calling().coat.as_bytes()[0], ..figure(pose, x) }
}

/// The hero and the office plant, as one piece of pixel art.
pub fn poster() -> String {
    let [hero, plant] = ["hero", "flytrap"].map(|id| figure(id, 0).picture.pixels.lines());
    hero.zip(plant).map(|(hero, plant)| format!("{}.{plant}\n", hero.replace('X', "C"))).collect()
}

fn has_pixels(console: &Console) -> bool {
    console.has_color && console.glyphs == Glyphs::Narrow
}

/// Pixels are doubled where there is room.
pub fn zoom(console: &Console, area: Area) -> i32 {
    if has_pixels(console) && area.height > 2 * TALLEST && area.width >= 150 { 2 } else { 1 }
}

/// The column of a place, which is given from the middle of a stage of the usual width.
pub fn column(console: &Console, area: Area, x: i32) -> i32 {
    let width = area.width.clamp(NARROWEST_STAGE, USUAL_STAGE * zoom(console, area));
    area.x + area.width / 2 + x * width / USUAL_STAGE
}

impl Figure {
    /// Stands it on the area's last row. What falls outside the area is left out.
    pub fn draw(self, console: &mut Console, area: Area) {
        let is_pixels = has_pixels(console);
        let (art, blank, per_line) = match is_pixels {
            true => (&self.picture.pixels, b'.', 2),
            false => (&self.picture.lines, b' ', 1),
        };
        let zoom = zoom(console, area);
        let rows = Vec::from_iter(art.lines().map(str::as_bytes));
        let width = rows.iter().map(|row| row.len() as i32).max().unwrap_or(0) * zoom;
        let tall = (rows.len() * zoom as usize * self.height).div_ceil(100);
        let (left, lift) =
            (column(console, area, self.x) - width / 2, self.lift * zoom * per_line / 2);

        // `up` counts the art's rows from the floor.
        let mark = |x: i32, up: i32| {
            let up = usize::try_from(up - lift).ok().filter(|&up| up < tall);
            let row = up.map(|up| rows[rows.len() - 1 - up * rows.len() / tall]);
            row.and_then(|row| row.get(((x - left) / zoom) as usize)).copied().unwrap_or(blank)
        };
        for (y, line) in
            (area.y..=area.last_row()).rev().zip(0..(tall as i32 + lift + 1) / per_line)
        {
            let halves =
                |x| [line * per_line + per_line - 1, line * per_line].map(|up| mark(x, up));
            let shown = left.max(area.x)..(left + width).min(area.x + area.width);
            let mut inked = shown.filter(|&x| halves(x) != [blank; 2]);
            let Some(first) = inked.next() else { continue };
            // From its first mark to its last, nothing behind a figure shows through.
            for x in first..=inked.next_back().unwrap_or(first) {
                let glyph = if is_pixels { ' ' } else { halves(x)[0].into() };
                gotoxy_c(
                    console,
                    x,
                    y,
                    self.paint(self.picture.ink),
                    glyph.encode_utf8(&mut [0; 4]),
                );
                if is_pixels {
                    let [upper, lower] = halves(x).map(|pixel| self.paint(pixel));
                    pixels(console, x, y, upper, lower);
                }
            }
        }
    }

    fn paint(self, letter: u8) -> Color {
        color(match (letter, self.tint) {
            (b'.', _) => letter,
            (_, Some(tint)) => tint,
            (b'X', None) => self.coat,
            _ => letter,
        })
    }
}
