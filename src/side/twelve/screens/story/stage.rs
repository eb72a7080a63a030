//! The picture above the words: a place, whoever stands in it, and the face of whoever speaks.

use super::places::place;
use crate::common::console::{Area, Color, Console};
use crate::common::ui::page;
use crate::common::ui::picture::Picture;
use crate::side::twelve::cast::Mood;
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::screens::portraits::{self, Portrait};
use crate::side::twelve::screens::{FRAME, sprites};
use crate::side::twelve::story::traitors;

/// Ticks that one place takes to give way to the next, and the four to turn to smoke.
const WIPE: u32 = 24;
const SMOKE: u32 = 96;
/// Ticks that a frame of fire lasts.
const FLICKER: u32 = 2 * FRAME;
/// The middle of the gate and the sand before it, in a place's pixels.
const GATE: (i32, i32) = (72, 41);
/// The row of a place that a low stage is centred on.
const FOCUS: i32 = 26;
const GHOSTLY: (Color, u32) = (Color::numbered(152), 45);

/// Where the parts of a story page go. The stage grows with the window until it shows a whole place.
pub struct Layout {
    pub whole: Area,
    pub stage: Area,
    pub speech: Area,
}

#[derive(Clone, Default)]
pub struct Shot {
    pub place: &'static str,
    pub face: Option<(usize, Mood)>,
    pub survivor: Option<usize>,
    /// Those who pass the bowls, in a place that has a crowd.
    pub crowd: Vec<usize>,
    /// If the four are on stage, how much of them is smoke, in per cent.
    pub four: Option<u32>,
    /// The four have been seen for what they are.
    pub shows_ghosts: bool,
    /// The `place` and `four` of the line before, which this shot moves on from.
    pub before: Option<(&'static str, Option<u32>)>,
}

impl Layout {
    pub fn of(console: &Console) -> Layout {
        const SPEECH_ROWS: i32 = 7;
        const LONGEST_LINE: i32 = 96;
        let page = page::area(console);
        let rows = (page.height - SPEECH_ROWS - 2).min(place("gate").frames[0].rows());
        let whole = page.middle(page.width, rows + SPEECH_ROWS + 2);
        let stage = Area { y: whole.y + 1, height: rows, ..whole };
        let below = Area { y: stage.y + rows, height: SPEECH_ROWS, ..whole };
        Layout { whole, stage, speech: below.middle(LONGEST_LINE, SPEECH_ROWS) }
    }
}

impl Shot {
    /// Whether it still changes with every tick, so many ticks after it came.
    pub fn is_moving(&self, age: u32) -> bool {
        self.before.is_some_and(|(place, four)| {
            (place != self.place && age < WIPE) || (four != self.four && age < SMOKE)
        })
    }

    pub fn draw(&self, console: &mut Console, stage: Area, age: u32, clock: u32) {
        let mut scenery = self.scenery(self.place, clock);
        if let Some((before, _)) =
            self.before.filter(|(place, _)| *place != self.place && age < WIPE)
        {
            scenery = wiped(&self.scenery(before, clock), &scenery, age);
        }
        // The lights go down on the four, unless there is a fire to watch.
        if self.four.is_some() && !place(self.place).has_crowd {
            scenery = scenery.tinted(Color::Black, 60);
        }
        let left = stage.x - (scenery.width() - stage.width) / 2;
        let spare = (scenery.height() - 2 * stage.height).max(0);
        let top = 2 * stage.y - (FOCUS - stage.height).clamp(0, spare);
        scenery.draw_within(console, stage, left, top);
        if let Some(smoke) = self.four {
            self.draw_four(console, stage, smoke, age, clock);
        } else if let Some((who, mood)) = self.face {
            let face = self.portrait(Portrait::idle(who, clock).mood(mood), who);
            let (width, height) = (portraits::WIDTH + 2, portraits::HEIGHT + 2);
            let frame = Area { y: stage.y + stage.height - height, width, height, ..stage };
            console.frame(frame, Color::Grey);
            face.draw(console, frame.x + 1, frame.y + 1);
        }
    }

    fn scenery(&self, id: &str, clock: u32) -> Picture {
        let place = place(id);
        let beat = (clock / FLICKER) as usize;
        let mut scenery = place.frames[beat % place.frames.len()].clone();
        let mut stand = |figure: &Picture, (x, y): (i32, i32)| {
            scenery.overlay(figure, x - figure.width() / 2, y - figure.height());
        };
        if let Some((her, feet)) = self.survivor.zip(place.feet) {
            stand(sprites::standing(her), feet);
        }
        let has_crowd = place.has_crowd && self.four.is_none();
        for (&her, nth) in self.crowd.iter().zip(0..).filter(|_| has_crowd) {
            // Two lines face the gate, and bob as the bowls go by for as long as it burns.
            let (figure, away) = (sprites::standing(her), 10 + nth / 2 * 8);
            let y = GATE.1 - ((nth as usize / 2 + beat) % place.frames.len()) as i32;
            match nth % 2 {
                0 => stand(figure, (GATE.0 - away, y)),
                _ => stand(&figure.flipped(), (GATE.0 + away, y)),
            }
        }
        scenery
    }

    fn portrait(&self, portrait: Portrait, who: usize) -> Picture {
        match self.shows_ghosts && traitors().contains(&who) {
            true => portrait.picture().tinted(GHOSTLY.0, GHOSTLY.1),
            false => portrait.picture(),
        }
    }

    fn draw_four(&self, console: &mut Console, stage: Area, to: u32, age: u32, clock: u32) {
        // Ghosts who come on stage gather out of nothing.
        let entrance = if self.shows_ghosts { 100 } else { to };
        let from = self.before.map_or(to, |(_, four)| four.unwrap_or(entrance));
        let gone = age.min(SMOKE);
        let smoke = (from * (SMOKE - gone) + to * gone) / SMOKE;
        let room = (stage.width / 4).min(26);
        for (who, nth) in traitors().into_iter().zip(0..) {
            let facing = if nth < 2 { Side::X } else { Side::O };
            let face =
                self.portrait(Portrait::idle(who, clock).mood(Mood::Sad).facing(facing), who);
            let middle = stage.x + stage.width / 2 + (2 * nth - 3) * room / 2;
            let floor = 2 * (stage.y + stage.height);
            let thread = thread(2 * stage.height, smoke, clock / FRAME + 2 * nth as u32);
            thread.draw_within(console, stage, middle - 2, 2 * stage.y);
            // Her smoke needs room to rise into.
            let face = face.cropped(0, -8, face.width(), face.height() + 8);
            // A portrait has her arm on the side that she faces.
            let body = if facing == Side::X { 9 } else { face.width() - 9 };
            let (left, top) = (middle - body, floor - face.height());
            face.dissolved(smoke).draw_within(console, stage, left, top);
        }
    }
}

/// The new place comes down over the old with a ragged edge, so a fire is seen to sink.
fn wiped(old: &Picture, new: &Picture, age: u32) -> Picture {
    let edge = (age * (new.height() as u32 + 6) / WIPE) as i32;
    Picture::from_fn(new.width(), new.height(), |x, y| {
        if y + (x * x + 3 * x * y) % 7 < edge { new.get(x, y) } else { old.get(x, y) }
    })
}

/// A wavering thread of smoke, which rises as she goes.
fn thread(height: i32, smoke: u32, beat: u32) -> Picture {
    const WAVE: [i32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 1, 1];
    let top = height - height * smoke.saturating_sub(30) as i32 / 70;
    Picture::from_fn(5, height, |x, y| {
        let at = WAVE[(y as usize + beat as usize) % WAVE.len()];
        (y >= top && (at..=at + 1).contains(&x)).then_some(Color::Grey)
    })
}
