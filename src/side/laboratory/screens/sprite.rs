//! The figures of `data/pictures.txt`, and the few things that are done to them to make them move.

use std::sync::LazyLock;

use crate::common::console::glyphs::Glyphs;
use crate::common::console::picture::{color, picture};
use crate::common::console::{Area, Console, gotoxy_c};
use crate::common::sheet::{self, Entry};
use crate::side::laboratory::rules::catalog::Class;

/// No picture is taller, in lines of the screen.
pub const TALLEST: i32 = 9;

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
    /// Its middle, in columns from the middle of the area.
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

impl Figure {
    /// Stands it on the area's last row. What falls outside the area is left out.
    pub fn draw(self, console: &mut Console, area: Area) {
        let (is_pixels, zoom) = (has_pixels(console), zoom(console, area));
        let art = if is_pixels { &self.picture.pixels } else { &self.picture.lines };
        let rows = Vec::from_iter(art.lines().map(str::as_bytes));
        let width = rows.iter().map(|row| row.len() as i32).max().unwrap_or(0) * zoom;
        let left = area.x + area.width / 2 + self.x * zoom - width / 2;
        let shown = left.max(area.x)..(left + width).min(area.x + area.width);

        // Row `up` of the figure as it stands, counting from its feet.
        let tall = (rows.len() * zoom as usize * self.height).div_ceil(100) as i32;
        let mark = |x: i32, up: i32| {
            let up = usize::try_from(up).ok().filter(|&up| (up as i32) < tall)?;
            let row = rows[rows.len() - 1 - up * rows.len() / tall as usize];
            row.get(((x - left) / zoom) as usize).copied()
        };
        for (y, up) in (area.y..=area.last_row()).rev().zip(0..) {
            if is_pixels {
                let half = |up| {
                    let pixel = |x| self.paint(mark(x, up - self.lift * zoom).unwrap_or(b'.'));
                    String::from_iter(shown.clone().map(pixel).map(char::from))
                };
                let line = Area { x: shown.start, y, width: shown.len() as i32, height: 1 };
                if !shown.is_empty() && 2 * up < tall + self.lift * zoom {
                    picture(console, line, &format!("{}\n{}", half(2 * up + 1), half(2 * up)));
                }
                continue;
            }
            let ink = color(self.paint(self.picture.ink));
            for x in shown.clone() {
                if let Some(mark) = mark(x, up - self.lift / 2).filter(|&mark| mark != b' ') {
                    gotoxy_c(console, x, y, ink, char::from(mark).encode_utf8(&mut [0; 4]));
                }
            }
        }
    }

    fn paint(self, letter: u8) -> u8 {
        match (letter, self.tint) {
            (b'.', _) => letter,
            (_, Some(tint)) => tint,
            (b'X', None) => self.coat,
            _ => letter,
        }
    }
}
