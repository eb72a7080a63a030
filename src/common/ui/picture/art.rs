//! Art as it is written: a letter for each pixel, `.` for none, and frames side by side.
//!
//! ```text
//! [colors]
//! colors: k=16 s=223
//! [nurse]
//! colors: h=130
//! art:
//! | .hh. .hh.
//! | skks ssss
//! ```
//!
//! `[colors]` is for the whole file. Art is the project's own, so a fault in it panics, and each
//! game has a test that reads all of its art.

use super::{Picture, Pixel};
use crate::common::console::Color;
use crate::common::text::sheet::{self, Entry};

/// The letters that need no naming. A capital is the bright one of its pair.
#[rustfmt::skip]
const USUAL: [(char, Color); 18] = [
    ('b', Color::DarkBlue), ('g', Color::DarkGreen),   ('c', Color::DarkCyan),
    ('r', Color::DarkRed),  ('m', Color::DarkMagenta), ('y', Color::DarkYellow),
    ('w', Color::Grey),     ('k', Color::DarkGrey),    ('n', Color::Navy),
    ('B', Color::Blue),     ('G', Color::Green),       ('C', Color::Cyan),
    ('R', Color::Red),      ('M', Color::Magenta),     ('Y', Color::Yellow),
    ('W', Color::White),    ('O', Color::Orange),      ('S', Color::Skin),
];

/// The colour that each letter stands for. The last word on a letter holds.
#[derive(Clone, Debug)]
pub struct Palette(Vec<(char, Color)>);

/// Every picture of a file, parsed once.
pub struct Gallery(Vec<(&'static str, &'static str, Vec<Picture>)>);

impl Default for Palette {
    fn default() -> Palette {
        Palette(USUAL.into())
    }
}

impl Palette {
    /// With more letters, written as `h=130 s=223`.
    pub fn with(&self, letters: &str) -> Palette {
        let letter = |word: &str| {
            let (letter, number) = word.split_once('=')?;
            let number = number.parse().ok().filter(|&number| number >= 16)?;
            Some((letter.parse().ok()?, Color::numbered(number)))
        };
        let named = letters.split_whitespace().map(|word| {
            letter(word).unwrap_or_else(|| panic!("`{word}` is not a letter and 16 to 255"))
        });
        Palette(self.0.iter().copied().chain(named).collect())
    }

    /// With the letters of an entry's `colors` lines.
    pub fn with_entry(&self, entry: &Entry) -> Palette {
        entry.all("colors").fold(self.clone(), |palette, letters| palette.with(letters))
    }

    /// The art's frames, from left to right, or what is wrong with it.
    pub fn frames(&self, art: &str) -> Result<Vec<Picture>, String> {
        let mut frames = Vec::new();
        for (line, number) in art.lines().zip(1..) {
            let rows: Vec<&str> = line.split_whitespace().collect();
            if number == 1 {
                let empty = |row: &&str| Picture::filled(row.chars().count() as i32, 0, None);
                frames = rows.iter().map(empty).collect();
            }
            let widths = rows.iter().map(|row| row.chars().count() as i32);
            if !widths.eq(frames.iter().map(Picture::width)) {
                return Err(format!("row {number} is not as wide as the first"));
            }
            for (frame, row) in frames.iter_mut().zip(rows) {
                frame.height += 1;
                for letter in row.chars() {
                    let unknown = || format!("`{letter}` in row {number} is no colour");
                    frame.pixels.push(self.pixel(letter).ok_or_else(unknown)?);
                }
            }
        }
        Ok(frames)
    }

    /// The first frame.
    #[track_caller]
    pub fn picture(&self, art: &str) -> Picture {
        self.frames(art).unwrap_or_else(|fault| panic!("{fault}:\n{art}")).swap_remove(0)
    }

    fn pixel(&self, letter: char) -> Option<Pixel> {
        let named = self.0.iter().rfind(|&&(known, _)| known == letter);
        named.map(|&(_, color)| Some(color)).or((letter == '.').then_some(None))
    }
}

impl Gallery {
    /// Every key that has `|` rows under it is a picture.
    pub fn read(file: &'static str) -> Gallery {
        Gallery::of_entries(&sheet::read(file), |_| true)
    }

    /// For a file that also has rows of other things, such as maps.
    pub fn of_entries(entries: &[Entry], is_art: impl Fn(&str) -> bool) -> Gallery {
        let shared = entries.iter().filter(|entry| entry.id == "colors");
        let shared = shared.fold(Palette::default(), |palette, entry| palette.with_entry(entry));
        let mut pictures = Vec::new();
        for entry in entries {
            let palette = shared.with_entry(entry);
            for key in entry.keys_with_rows().filter(|key| is_art(key)) {
                let frames = palette.frames(&entry.art(key));
                let frames = frames.unwrap_or_else(|fault| panic!("[{}] {key}: {fault}", entry.id));
                pictures.push((entry.id, key, frames));
            }
        }
        Gallery(pictures)
    }

    pub fn find(&self, id: &str, key: &str) -> Option<&[Picture]> {
        self.0.iter().find(|found| (found.0, found.1) == (id, key)).map(|found| &found.2[..])
    }

    #[track_caller]
    pub fn frames(&self, id: &str, key: &str) -> &[Picture] {
        self.find(id, key).unwrap_or_else(|| panic!("[{id}] has no picture `{key}`"))
    }

    /// The first frame of the entry's `art`.
    #[track_caller]
    pub fn picture(&self, id: &str) -> &Picture {
        &self.frames(id, "art")[0]
    }
}
