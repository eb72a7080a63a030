//! The pictures of `data/art/`, standing on a stage. Without colour or half blocks they are line drawings.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::sheet;
use crate::common::ui::picture::{Gallery, Palette, Picture};
use crate::side::laboratory::rules::catalog::{Class, Wing};

/// No figure is taller, in lines of the screen.
pub const TALLEST: i32 = 9;
/// Places are given for a stage of the usual width. The figures close up or spread out from there.
const USUAL_STAGE: i32 = 78;
const NARROWEST_STAGE: i32 = 56;
const WIDEST_STAGE: i32 = 92;

static ART: LazyLock<BTreeMap<&str, Art>> = LazyLock::new(|| {
    let files = [
        include_str!("../data/art/heroes.txt"),
        include_str!("../data/art/monsters.txt"),
        include_str!("../data/art/places.txt"),
        include_str!("../data/art/icons.txt"),
    ];
    let mut art = BTreeMap::new();
    for entries in files.map(sheet::read) {
        let gallery = Gallery::of_entries(&entries, |key| key == "art");
        for entry in entries.iter().filter(|entry| entry.id != "colors") {
            let ink = Palette::default().picture(entry.value("ink")).get(0, 0);
            let (pixels, lines) = (gallery.picture(entry.id).clone(), entry.art("lines"));
            art.insert(entry.id, Art { pixels, lines, ink: ink.unwrap_or(Color::Grey) });
        }
    }
    art
});

pub struct Art {
    pixels: Picture,
    lines: String,
    ink: Color,
}

/// A picture as it is to be drawn now.
#[derive(Clone, Copy)]
pub struct Figure {
    pub art: &'static Art,
    /// The place of its middle: see [`column`].
    pub x: i32,
    /// In half lines.
    pub lift: i32,
    /// In percent: a figure that falls is squashed.
    pub height: i32,
    pub tint: Option<Color>,
}

pub fn figure(id: &str, x: i32) -> Figure {
    let art = ART.get(id).unwrap_or_else(|| panic!("there is no picture of `{id}`"));
    Figure { art, x, lift: 0, height: 100, tint: None }
}

#[derive(Clone, Copy)]
pub enum Pose {
    Aiming,
    Walking,
    Unarmed,
    Lying,
}

pub fn hero(class: Class, pose: Pose, x: i32) -> Figure {
    let suffix = ["", "-walking", "-unarmed", "-lying"][pose as usize];
    figure(&format!("{}{suffix}", class.id), x)
}

/// A hero and the office plant.
pub fn poster() -> Picture {
    let mut poster = Picture::filled(40, 2 * TALLEST, None);
    poster.overlay(&ART["survivor"].pixels, -2, 0);
    poster.overlay(&ART["flytrap"].pixels, 19, 0);
    poster
}

pub fn has_pixels(console: &Console) -> bool {
    console.has_color && console.glyphs.has_half_blocks()
}

/// Pixels are doubled where there is room.
pub fn zoom(console: &Console, area: Area) -> i32 {
    if has_pixels(console) && area.height > 2 * TALLEST && area.width >= 150 { 2 } else { 1 }
}

/// The column of a place, which is given from the middle of the stage.
pub fn column(console: &Console, area: Area, x: i32) -> i32 {
    let width = area.width.clamp(NARROWEST_STAGE, WIDEST_STAGE * zoom(console, area));
    area.x + area.width / 2 + x * width / USUAL_STAGE
}

/// Fills the area with a wing's wall and floor, `scrolled` so many places to the left.
pub fn backdrop(console: &mut Console, area: Area, wing: Wing, scrolled: i32) {
    // Sixteen colours have none quiet enough to stand behind the figures.
    if has_pixels(console) && !console.has_few_colors {
        return tile(console, area, wing.id, scrolled);
    }
    let x = (USUAL_STAGE / 2 - scrolled).rem_euclid(super::stage::ROOM) - USUAL_STAGE / 2;
    figure(wing.id, x).draw_lines(console, area);
}

/// The morning outside, with the sun in the middle.
pub fn dawn(console: &mut Console, area: Area) {
    let scrolled = (ART["dawn"].pixels.width() - area.width / zoom(console, area)) / 2;
    match has_pixels(console) {
        true => tile(console, area, "dawn", scrolled),
        false => figure("dawn", 0).draw_lines(console, area),
    }
}

/// Repeats a picture from side to side along the bottom of the area. Its top row goes on upwards.
fn tile(console: &mut Console, area: Area, id: &str, scrolled: i32) {
    let (tile, zoom, height) = (&ART[id].pixels, zoom(console, area), 2 * area.height);
    let pixel = |x: i32, y: i32| {
        let row = tile.height() - 1 - (height - 1 - y) / zoom;
        tile.get((x / zoom + scrolled).rem_euclid(tile.width()), row.max(0))
    };
    Picture::from_fn(area.width, height, pixel).draw(console, area.x, area.y);
}

impl Figure {
    /// Stands it on the area's last row. What falls outside the area is left out.
    pub fn draw(self, console: &mut Console, area: Area) {
        if !has_pixels(console) {
            return self.draw_lines(console, area);
        }
        let (zoom, mut picture) = (zoom(console, area), Cow::Borrowed(&self.art.pixels));
        if let Some(tint) = self.tint {
            picture = Cow::Owned(picture.recolored(|_| tint));
        }
        let (width, height) = (picture.width() * zoom, picture.height() * zoom * self.height / 100);
        if (width, height) != (picture.width(), picture.height()) {
            picture = Cow::Owned(picture.resized(width, height));
        }
        let top = 2 * (area.last_row() + 1) - height - self.lift * zoom;
        picture.draw_within(console, area, column(console, area, self.x) - width / 2, top);
    }

    /// A squashed drawing shows only its last rows.
    fn draw_lines(self, console: &mut Console, area: Area) {
        let lines = &self.art.lines;
        let width = lines.lines().map(str::len).max().unwrap_or(0) as i32;
        let left = column(console, area, self.x) - width / 2;
        let shown = (lines.lines().count() * self.height as usize).div_ceil(100);
        let rows = (area.y..=area.last_row() - self.lift / 2).rev();
        for (line, y) in lines.lines().rev().take(shown).zip(rows) {
            let marks = line.chars().zip(left..).skip_while(|&(mark, _)| mark == ' ');
            for (mark, x) in marks.filter(|&(_, x)| area.contains(x, y)) {
                let ink = self.tint.unwrap_or(self.art.ink);
                gotoxy_c(console, x, y, ink, mark.encode_utf8(&mut [0; 4]));
            }
        }
    }
}
