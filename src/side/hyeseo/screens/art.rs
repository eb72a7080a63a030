//! The pictures, the portraits, and the catalogue of how each thing looks on the map.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::common::console::Color;
use crate::common::text::lang::{Text, text};
use crate::common::text::sheet::{self, Entry};
use crate::common::ui::picture::{Gallery, Picture};

pub static PICTURES: LazyLock<Gallery> =
    LazyLock::new(|| Gallery::read(include_str!("../data/pictures.txt")));
pub static PORTRAITS: LazyLock<Gallery> =
    LazyLock::new(|| Gallery::read(include_str!("../data/portraits.txt")));

static LOOKS: LazyLock<HashMap<&str, Look>> = LazyLock::new(|| {
    let entries = sheet::read(include_str!("../data/looks.txt"));
    let sprites = Gallery::of_entries(&entries, |key| key != "body");
    let looks = entries.iter().filter(|entry| entry.id != "colors").enumerate();
    looks.map(|(order, entry)| (entry.id, Look::read(entry, order, &sprites))).collect()
});

/// How well she sees a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Lit,
    Dark,
    Remembered,
}

pub struct Look {
    pub name: Option<Text>,
    /// Its place in the help's legend, if it has one.
    legend: Option<usize>,
    /// Up to two columns, lit and in the dark.
    pub glyphs: [Text; 2],
    /// The rows of glyphs of something that covers several squares.
    pub body: Option<String>,
    pub fore: Color,
    pub back: Option<Color>,
    /// Its frames in the light. Those of floors and walls go from the flame outwards.
    lit: Vec<Picture>,
    dark: Picture,
    remembered: Picture,
}

pub fn look(key: &str) -> &'static Look {
    LOOKS.get(key).unwrap_or_else(|| panic!("there is no look [{key}]"))
}

pub fn legend() -> Vec<&'static Look> {
    let mut looks: Vec<_> = LOOKS.values().filter(|look| look.legend.is_some()).collect();
    looks.sort_by_key(|look| look.legend);
    looks
}

/// The grey that is so many steps, at most, above the darkest.
pub fn greyed(color: Color, darkest: u8, steps: u32) -> Color {
    let brightness = color.rgb().into_iter().max().map_or(0, u32::from);
    match color {
        Color::Black => color,
        _ => Color::numbered(darkest + (brightness * steps / 255) as u8),
    }
}

impl Look {
    fn read(entry: &Entry, order: usize, sprites: &Gallery) -> Look {
        let glyph = entry.value("glyph");
        let glyph = text(glyph, entry.get("glyph.ko").unwrap_or(glyph));
        let color = |number: &str| number.parse().ok().map(Color::numbered);
        let mut ink = entry.value("ink").split(' ').filter_map(color);
        let lit = sprites.frames(entry.id, "lit").to_vec();
        let faded = || lit[0].recolored(|color| greyed(color, 236, 12));
        let dark = sprites.find(entry.id, "dark").map_or_else(faded, |frames| frames[0].clone());
        // A strong colour keeps a little of itself, so that holes, vines, doors and ledges can still be told.
        let dimmed = |color: Color| match color.rgb().map(u32::from) {
            [red, _, blue] if blue > 200.max(red + 60) => Color::numbered(67),
            [red, _, blue] if blue > red + 60 => Color::Navy,
            [red, green, blue] if green > red.max(blue) + 30 => Color::Forest,
            [red, _, blue] if red > blue + 120 => Color::Umber,
            _ => greyed(color, 232, 13),
        };
        Look {
            name: entry.texts("name").pop(),
            legend: entry.get("legend").map(|_| order),
            glyphs: [glyph, entry.get("dark-glyph").map_or(glyph, |glyph| text(glyph, glyph))],
            body: entry.get("body").map(|_| entry.art("body")),
            fore: ink.next().unwrap_or_else(|| panic!("[{}]: `ink` is no colour", entry.id)),
            back: ink.next(),
            remembered: dark.recolored(dimmed),
            lit,
            dark,
        }
    }

    /// With fewer frames than that, it is the last.
    pub fn sprite(&self, shade: Shade, frame: usize) -> &Picture {
        match shade {
            Shade::Lit => &self.lit[frame.min(self.lit.len() - 1)],
            Shade::Dark => &self.dark,
            Shade::Remembered => &self.remembered,
        }
    }
}
