//! The sunrise at the end of a run.

use super::pictures::SCENES;
use crate::common::console::{Area, Color, Console};
use crate::common::ui::letters::{self, block_letters};
use crate::common::ui::picture::Picture;

/// The least that holds the whole view.
pub const ROWS: i32 = 12;
pub const RISING_TICKS: u16 = 80;
/// In pixels from the right edge, and from the bottom once it has risen.
const SUN: (i32, i32) = (16, 13);
const SUN_RADIUS: f32 = 8.5;
/// From the sun outwards.
const SKY: [u8; 16] = [221, 215, 209, 210, 211, 175, 139, 97, 61, 61, 25, 25, 19, 18, 18, 17];

/// Fills the area with the view `ticks` after the first light, with the grade on the risen sun.
pub fn sunrise(console: &mut Console, area: Area, ticks: u16, grade: &str) {
    let zoom = (area.height / ROWS).min(area.width / 80).max(1);
    let (width, height) = (area.width / zoom, 2 * area.height / zoom);
    let (night, has_color) = (1.0 - f32::from(ticks) / f32::from(RISING_TICKS), console.has_color);
    let mut view = Picture::from_fn(width, height, |x, y| {
        // With no colour the sky stays dark, so that the sun shows.
        let color = sky(x - (width - SUN.0), height - y, night);
        (has_color || color == LIGHT).then_some(color)
    });
    let (land, title) = (SCENES.picture("dawn"), SCENES.picture("game-clear"));
    view.overlay(land, 0, height - land.height());
    view.overlay(&land.flipped(), land.width(), height - land.height());
    let is_whole = area.height >= ROWS;
    // Its strokes are half a row thick.
    if is_whole && console.glyphs.has_half_blocks() {
        let size = (width / (title.width() + 8)).min((height - land.height()) / 7).max(1);
        view.overlay(&title.scaled(size), 4 * size, size);
    }
    view.scaled(zoom).draw_centered(console, area);

    if is_whole && ticks == RISING_TICKS && has_color {
        let (x, y) = (area.x + (width - SUN.0) * zoom, area.y + (height - SUN.1) * zoom / 2);
        let sun = Area { x: x - 5, y: y - letters::HEIGHT / 2, width: 10, height: letters::HEIGHT };
        block_letters(console, sun, grade, 2, [Color::Orange; 2]);
    }
}

const LIGHT: Color = Color::numbered(229);

/// The colour of a pixel that is `across` from the sun and `up` from the bottom. `night` falls from
/// 1 to 0.
fn sky(across: i32, up: i32, night: f32) -> Color {
    let (across, down) =
        (across as f32 + 0.5, (SUN.1 - up) as f32 + 0.5 - night * 2.0 * SUN_RADIUS);
    // The glow lies along the horizon, so it reaches further across than up.
    let band = (across / 3.0).hypot((up - 5).max(0) as f32) / 2.2 + night * 10.0;
    match across.hypot(down) {
        ..SUN_RADIUS => LIGHT,
        _ => Color::numbered(SKY[(band as usize).min(SKY.len() - 1)]),
    }
}
