//! A patient on the screen: waiting, taking the blue pill, or suffering the red.

use super::scene::Scene;
use crate::common::console::{Area, Color, Console, speak_c};
use crate::common::ui::picture::{enlarged, picture};
use crate::maze::patients::{MOUTH, PICTURE, Patient};
use crate::maze::rules::round::Outcome;

/// The pill's flight, and then a moment to swallow it.
const FLIGHT_TICKS: u16 = 18;
const SWALLOWED_AT: u16 = FLIGHT_TICKS + 8;
const LETTERS_A_TICK: usize = 3;
const CAPSULE: [&str; 3] = [" BBWW ", "BBBWWW", " BBWW "];

/// The page, and how many times larger its picture is drawn. A large window has a larger page.
pub fn page_and_zoom(console: &Console) -> (Area, i32) {
    let (window, large) = (console.window(), (2 * PICTURE.0 + 2, 24 + PICTURE.1 / 2 + 4));
    match window.width >= large.0 && window.height >= large.1 {
        true => (window.middle(large.0, large.1), 2),
        false => (console.page(), 1),
    }
}

/// Draws the art at the top of the area, and gives the row below it.
pub fn portrait(console: &mut Console, area: Area, art: &str, zoom: i32) -> i32 {
    let height = PICTURE.1 / 2 * zoom;
    picture(console, Area { height, ..area }, &enlarged(art, zoom as usize));
    area.y + height
}

/// The middle of the patient's picture, if the area is high enough for it.
pub fn face(console: &mut Console, area: Area, scene: &Scene) {
    if area.height > PICTURE.1 / 2 {
        let margin = ((PICTURE.0 - area.width) / 2).max(0) as usize;
        let art = if scene.round.outcome == Outcome::Cleared {
            &scene.patient.well
        } else {
            &scene.patient.ill
        };
        let art: String =
            art.lines().flat_map(|row| [&row[margin..row.len() - margin], "\n"]).collect();
        portrait(console, Area { y: area.y + 1, ..area }, &art, 1);
    }
}

/// Up to three rows of text, typed in a column as wide as a picture.
pub fn caption(console: &mut Console, area: Area, y: i32, color: Color, line: &str, typed: usize) {
    let widest = console.glyphs.wrap(line, (area.width - 4).min(PICTURE.0));
    let width = widest.iter().map(|row| console.glyphs.width(row)).max().unwrap_or(0);
    speak_c(console, Area { y, height: 3, ..area.middle(width, 1) }, color, line, typed);
}

/// The blue pill being taken, tick by tick.
pub struct Dose {
    pub patient: Patient,
    pub ticks: u16,
}

impl Dose {
    /// How much of the patient's line has been typed.
    pub fn typed(&self) -> usize {
        usize::from(self.ticks.saturating_sub(SWALLOWED_AT)) * LETTERS_A_TICK
    }

    pub fn is_over(&self) -> bool {
        self.typed() > 3 * PICTURE.0 as usize
    }

    pub fn art(&self) -> String {
        match self.ticks {
            SWALLOWED_AT.. => self.patient.well.clone(),
            FLIGHT_TICKS.. => self.patient.ill.clone(),
            ticks => {
                // It is thrown from the top left corner, and falls as pills do.
                let (ticks, whole) = (i32::from(ticks) + 1, i32::from(FLIGHT_TICKS));
                let x = (MOUTH.0 - 2) * ticks / whole;
                let y = (MOUTH.1 - 1) * ticks * ticks / (whole * whole);
                with_capsule(&self.patient.ill, x as usize, y as usize)
            }
        }
    }
}

fn with_capsule(art: &str, x: usize, y: usize) -> String {
    let mut rows: Vec<Vec<char>> = art.lines().map(|row| row.chars().collect()).collect();
    for (row, capsule) in rows[y..].iter_mut().zip(CAPSULE) {
        let covered = row[x..].iter_mut().zip(capsule.chars());
        covered.filter(|&(_, new)| new != ' ').for_each(|(pixel, new)| *pixel = new);
    }
    rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
}

/// Covers a round that the red pill has escaped from, but for its message lines.
pub fn side_effect(console: &mut Console, whole: Area, scene: &Scene) {
    if !scene.shows_side_effect() {
        return;
    }
    let patient = &scene.patient;
    let zoom = if whole.width > 2 * PICTURE.0 && whole.height > PICTURE.1 + 8 { 2 } else { 1 };
    let between_lines = Area { y: whole.y + 1, height: whole.height - 2, ..whole };
    console.frame(between_lines, Color::Red);
    let area = between_lines.middle(whole.width, PICTURE.1 / 2 * zoom + 4);
    let y = portrait(console, area, &patient.poisoned, zoom);
    caption(console, area, y + 1, Color::White, console.say(patient.side_effect), usize::MAX);
}
