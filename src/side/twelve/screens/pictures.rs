//! Portraits and places, from `data/portraits.txt` and `data/places.txt`.

use std::sync::LazyLock;

use super::widgets::{area, frame, on_page};
use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Color, Console};
use crate::common::text::sheet::{self, Entry};
use crate::common::ui::picture::picture;
pub use crate::side::twelve::cast::{STEWARD, likeness};
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::rules::duel::split_mix;

pub const WIDTH: i32 = 24;
pub const HEIGHT: i32 = 10;
/// The ticks that a frame of the idle clip lasts at least.
pub const FRAME: u32 = 6;

/// The frames of a portrait, in the file's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Resting,
    Breathing,
    Blinking,
    DrawingBack,
    Striking,
}

#[derive(Clone, Copy)]
pub struct Portrait {
    pub who: usize,
    pub pose: Pose,
    pub facing: Side,
    /// How much of her has turned to smoke, in per cent.
    pub smoke: u32,
    pub is_silhouette: bool,
}

static PORTRAITS: LazyLock<Vec<String>> = LazyLock::new(|| {
    sheet::read(include_str!("../data/portraits.txt")).iter().map(|of| of.art("frames")).collect()
});
static PLACES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| sheet::read(include_str!("../data/places.txt")));

pub fn place(console: &mut Console, area: Area, id: &str) {
    let entry = PLACES.iter().find(|entry| entry.id == id);
    let art = entry.unwrap_or_else(|| panic!("there is no picture of `{id}`")).art("art");
    picture(console, on_page(console, area), &art);
}

impl Portrait {
    /// Each breathes and blinks at her own time.
    pub fn idle(who: usize, clock: u32) -> Portrait {
        let pose = match (clock / FRAME + 5 * who as u32) % 24 {
            9 => Pose::Blinking,
            frame if frame % 8 >= 4 => Pose::Breathing,
            _ => Pose::Resting,
        };
        Portrait { who, pose, facing: Side::X, smoke: 0, is_silhouette: false }
    }

    /// The attack clip, so many ticks in. It ends by idling.
    pub fn attacking(who: usize, age: u32) -> Portrait {
        let idle = Portrait::idle(who, age);
        match age {
            ..10 => Portrait { pose: Pose::DrawingBack, ..idle },
            10..28 => Portrait { pose: Pose::Striking, ..idle },
            _ => idle,
        }
    }

    pub fn facing(self, facing: Side) -> Portrait {
        Portrait { facing, ..self }
    }

    pub fn draw(self, console: &mut Console, x: i32, y: i32) {
        let shown = on_page(console, area(x, y, WIDTH, HEIGHT));
        let mut art = self.art(console.has_color);
        if console.glyphs != Glyphs::Narrow {
            // With one pixel to a cell, her black eyes would lose to the skin below them.
            art = art.lines().step_by(2).flat_map(|row| [row, "\n", row, "\n"]).collect();
        }
        picture(console, shown, &art);
    }

    /// In a frame whose corner is at the place.
    pub fn draw_framed(self, console: &mut Console, x: i32, y: i32, color: Color) {
        frame(console, area(x, y, WIDTH + 2, HEIGHT + 2), color);
        self.draw(console, x + 1, y + 1);
    }

    pub fn art(self, has_color: bool) -> String {
        let frames = PORTRAITS[self.who].lines();
        let rows: Vec<_> =
            frames.filter_map(|row| row.split(' ').nth(self.pose as usize)).collect();
        let pixel = |x: usize, y: usize| {
            let column = if self.facing == Side::X { x } else { WIDTH as usize - 1 - x };
            let at = |y: usize| rows.get(y).map_or('.', |row| row.as_bytes()[column].into());
            // Each pixel has its moment to turn grey. Then it rises, and then it is gone.
            let moment = (split_mix(0, (y * 100 + x) as u64) % 35) as u32;
            match (self.smoke.saturating_sub(moment), at(y)) {
                (0, '.') => '.',
                (0, _) if self.is_silhouette => {
                    if has_color {
                        'k'
                    } else {
                        'w'
                    }
                }
                // Without colour only bright pixels show, and brown is skin, hair and wood.
                (0, 'y') if !has_color => 'w',
                (0, color) => color,
                (age, _) if age > 60 || at(y + age as usize / 8) == '.' => '.',
                (age, _) => {
                    if age < 30 {
                        'w'
                    } else {
                        'k'
                    }
                }
            }
        };
        let row = |y| (0..WIDTH as usize).map(move |x| pixel(x, y)).chain(['\n']);
        (0..rows.len()).flat_map(row).collect()
    }
}
