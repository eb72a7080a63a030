//! The sunrise at the end of a run.

use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Color, Console};
use crate::common::ui::letters::{self, block_letters};
use crate::common::ui::picture::{enlarged, picture};

/// In pixels.
pub const SIZE: (i32, i32) = (80, 24);
pub const RISING_TICKS: u16 = 80;
/// From the right edge, and from the top once it has risen.
const SUN: (i32, i32) = (16, 11);
const SUN_RADIUS: f32 = 8.5;
/// From the sun outwards.
const SKY: &[u8] = b"OOOMMmmbbbbnnn";
/// `-` is where the sky shows through, and `T` spells the title.
const FOREGROUND: &str = include_str!("pictures/sunrise.txt");

/// Draws the view `ticks` after the first light, with the grade on the risen sun.
pub fn sunrise(console: &mut Console, area: Area, zoom: i32, ticks: u16, grade: &str) {
    let (width, is_whole) = (area.width / zoom, area.height >= SIZE.1 / 2 * zoom);
    // Its strokes are half a row thick.
    let has_title = is_whole && console.glyphs == Glyphs::Narrow;
    let night = 1.0 - f32::from(ticks) / f32::from(RISING_TICKS);
    let pixel = |fore: char, x: i32, y: i32| match (fore, sky(x - (width - SUN.0), y, night)) {
        ('T', _) if has_title => 'W',
        // With no colour the sky stays dark, so that the sun shows.
        ('-' | 'T', sky) if sky == 'Y' || console.has_color => sky,
        ('-' | 'T', _) => '.',
        _ => fore,
    };
    let mut art = String::new();
    for (row, y) in FOREGROUND.lines().zip(0..) {
        art.extend(row.chars().zip(0..width).map(|(fore, x)| pixel(fore, x, y)).chain(['\n']));
    }
    picture(console, area, &enlarged(&art, zoom as usize));

    if is_whole && ticks == RISING_TICKS && console.has_color {
        let (x, y) = (area.x + (width - SUN.0) * zoom, area.y + SUN.1 * zoom / 2);
        let sun = Area { x: x - 5, y: y - letters::HEIGHT / 2, width: 10, height: letters::HEIGHT };
        block_letters(console, sun, grade, 2, [Color::Orange; 2]);
    }
}

/// The colour of a pixel that is `across` from the sun. `night` falls from 1 to 0.
fn sky(across: i32, y: i32, night: f32) -> char {
    let (across, down) = (across as f32 + 0.5, (y - SUN.1) as f32 + 0.5 - night * 2.0 * SUN_RADIUS);
    // The glow lies along the horizon, so it reaches further across than up.
    let band = (across / 2.6).hypot((SIZE.1 - 5 - y).max(0) as f32) / 2.6 + night * 8.0;
    match across.hypot(down) {
        ..SUN_RADIUS => 'Y',
        _ => SKY[(band as usize).min(SKY.len() - 1)].into(),
    }
}
