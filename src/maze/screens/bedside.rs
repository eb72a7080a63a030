//! A patient on the screen: waiting, taking the blue pill, or suffering the red.

use super::board::Layout;
use super::pictures::SCENES;
use super::scene::Scene;
use crate::common::console::{Area, Color, Console};
use crate::common::settings::TextSpeed;
use crate::common::text::lang::Lang;
use crate::common::ui::picture::Picture;
use crate::common::ui::typewriter::Typewriter;
use crate::maze::patients::{MOUTH, PICTURE, Patient};
use crate::maze::rules::round::Outcome;
use crate::maze::text::board;

/// The pill's flight, and then a moment to swallow it.
const FLIGHT_TICKS: u16 = 18;
const SWALLOWED_AT: u16 = FLIGHT_TICKS + 8;

/// The page, and how many times larger its picture is drawn. A large window has a larger page.
pub fn page_and_zoom(window: Area) -> (Area, i32) {
    match window.width >= 2 * PICTURE.0 && window.height >= 30 {
        true => (window.middle(2 * PICTURE.0, 36), 2),
        false => (window.page(), 1),
    }
}

/// Draws the art at the top of the area, and gives the row below it.
pub fn portrait(console: &mut Console, area: Area, art: &Picture, zoom: i32) -> i32 {
    let art = art.scaled(zoom);
    art.draw_centered(console, Area { height: art.rows(), ..area });
    area.y + art.rows()
}

/// The middle of the patient's picture, if the area is high enough for it.
pub fn face(console: &mut Console, area: Area, scene: &Scene) {
    let art = match scene.round.outcome {
        Outcome::Cleared => &scene.patient.well,
        _ if scene.shows_side_effect() => &scene.patient.poisoned,
        _ => &scene.patient.ill,
    };
    if area.height >= art.rows() {
        art.draw_centered(console, area.middle(22, area.height));
    }
}

pub fn npc_count(lang: Lang, scene: &Scene) -> Option<String> {
    match scene.stage.grids[0].lanes.len() {
        0 => None,
        1 => Some(lang.say(board::ONE_NPC).into()),
        count => Some(lang.fill(board::NPCS, &[&count])),
    }
}

/// Who is waiting, and how many NPCs are in the way.
pub fn patient_line(lang: Lang, scene: &Scene) -> String {
    let name = lang.say(scene.patient.name);
    npc_count(lang, scene).map_or(name.into(), |npcs| format!("{name} · {npcs}"))
}

/// A patient's line, typed in a column no wider than the picture. Gives the row below it.
pub fn caption(console: &mut Console, area: Area, line: &str, typewriter: Typewriter) -> i32 {
    let (width, height) = if area.width >= 2 * PICTURE.0 { (100, 2) } else { (PICTURE.0, 3) };
    let rows = console.glyphs.wrap(line, width.min(area.width - 4));
    let widest = rows.iter().map(|row| console.glyphs.width(row)).max().unwrap_or(0);
    typewriter.draw(console, Area { height, ..area }.middle(widest, height), Color::White, line);
    area.y + height
}

/// The blue pill being taken, tick by tick.
pub struct Dose {
    pub patient: &'static Patient,
    ticks: u16,
    pub typewriter: Typewriter,
}

impl Dose {
    /// A cure that has been seen before is not typed out again.
    pub fn new(patient: &'static Patient, is_first: bool) -> Dose {
        let typewriter = if is_first { Typewriter::default() } else { Typewriter::FINISHED };
        Dose { patient, ticks: 0, typewriter }
    }

    pub fn tick(&mut self, speed: TextSpeed) {
        match self.ticks {
            SWALLOWED_AT => self.typewriter.tick(speed),
            _ => self.ticks += 1,
        }
    }

    pub fn is_moving(&self, lang: Lang) -> bool {
        self.ticks < SWALLOWED_AT || self.typewriter.is_typing(lang.say(self.patient.cure))
    }

    pub fn picture(&self) -> Picture {
        let Patient { ill, well, .. } = self.patient;
        let mut picture = if self.ticks < SWALLOWED_AT { ill } else { well }.clone();
        if self.ticks < FLIGHT_TICKS {
            // It is thrown from the top left corner, and falls as pills do.
            let (ticks, whole) = (i32::from(self.ticks) + 1, i32::from(FLIGHT_TICKS));
            let x = (MOUTH.0 - 2) * ticks / whole;
            let y = (MOUTH.1 - 1) * ticks * ticks / (whole * whole);
            picture.overlay(SCENES.picture("capsule"), x, y);
        }
        picture
    }
}

/// Covers a round that the red pill has escaped from, but for its messages.
pub fn side_effect(console: &mut Console, layout: Layout, scene: &Scene) {
    if !scene.shows_side_effect() {
        return;
    }
    let covered = if layout.has_message_lines() { layout.whole.inset(0, 1) } else { layout.maze };
    let zoom = if covered.width > 2 * PICTURE.0 && covered.height > PICTURE.1 + 6 { 2 } else { 1 };
    console.frame(covered, Color::Red);
    let area = covered.middle(covered.width, PICTURE.1 / 2 * zoom + 4);
    let y = portrait(console, area.inset(1, 0), &scene.patient.poisoned, zoom) + 1;
    let line = console.say(scene.patient.side_effect);
    caption(console, Area { y, ..area }, line, Typewriter::FINISHED);
}
