//! The sunrise at the end of a run, as pixel art.

/// In pixels.
pub const SIZE: (i32, i32) = (80, 24);
pub const SUN: (i32, i32) = (64, 11);
pub const RISING_TICKS: u16 = 80;
const SUN_RADIUS: f32 = 8.5;
/// From the sun outwards.
const SKY: &[u8] = b"OOOOOMMmmbbbnn";

/// The view `ticks` after the first light. With no colour the sky stays dark, so that the sun shows.
pub fn sunrise(ticks: u16, has_color: bool) -> String {
    let night = 1.0 - f32::from(ticks.min(RISING_TICKS)) / f32::from(RISING_TICKS);
    let sun_y = SUN.1 as f32 + night * 2.0 * SUN_RADIUS;
    let sky = |x: i32, y: i32| {
        let (across, down) = ((x - SUN.0) as f32 + 0.5, y as f32 - sun_y + 0.5);
        // The glow lies along the horizon, so it reaches further across than up.
        let band = (across / 2.6).hypot((SIZE.1 - 5 - y).max(0) as f32) / 2.6 + night * 8.0;
        match across.hypot(down) {
            ..SUN_RADIUS => 'Y',
            _ if has_color => SKY[(band as usize).min(SKY.len() - 1)].into(),
            _ => '.',
        }
    };
    // `-` is where the sky shows through.
    let rows = include_str!("pictures/sunrise.txt").lines().zip(0..).map(|(row, y)| {
        let pixels =
            row.chars().zip(0..).map(|(pixel, x)| if pixel == '-' { sky(x, y) } else { pixel });
        pixels.chain(['\n']).collect::<String>()
    });
    rows.collect()
}
