//! The faces of the sixteen, the Steward and the Duke, from `data/portraits.txt`.

use std::sync::LazyLock;

use super::FRAME;
use crate::common::console::{Area, Color, Console};
use crate::common::ui::picture::{Gallery, Picture};
use crate::side::twelve::cast::{self, Mood};
use crate::side::twelve::rules::board::Side;

/// In cells.
pub const WIDTH: i32 = 24;
pub const HEIGHT: i32 = 10;
/// The ticks that [`Portrait::attacking`] takes.
pub const ATTACK_TICKS: u32 = 28;
/// Where the layers lie on the body.
const FACE: (i32, i32) = (5, 5);
const ARM: (i32, i32) = (14, 0);

static ART: LazyLock<Gallery> =
    LazyLock::new(|| Gallery::read(include_str!("../data/portraits.txt")));

/// The arm's frames, in the file's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Resting,
    DrawingBack,
    Striking,
}

#[derive(Clone, Copy)]
pub struct Portrait {
    pub who: usize,
    pub mood: Mood,
    pub pose: Pose,
    pub facing: Side,
    pub is_breathing_out: bool,
    pub is_blinking: bool,
    /// How much of her has turned to smoke, in per cent.
    pub smoke: u32,
    pub is_silhouette: bool,
}

impl Portrait {
    /// Each breathes and blinks at her own time.
    pub fn idle(who: usize, clock: u32) -> Portrait {
        let frame = (clock / FRAME + 5 * who as u32) % 18;
        Portrait {
            who,
            mood: Mood::Calm,
            pose: Pose::Resting,
            facing: Side::X,
            is_breathing_out: frame % 6 >= 3,
            is_blinking: frame == 13 && clock > 0,
            smoke: 0,
            is_silhouette: false,
        }
    }

    /// The attack, so many ticks in. It ends by idling.
    pub fn attacking(who: usize, age: u32) -> Portrait {
        let fierce = Portrait::idle(who, 0).mood(Mood::Angry);
        match age {
            ..10 => Portrait { pose: Pose::DrawingBack, ..fierce },
            10..ATTACK_TICKS => Portrait { pose: Pose::Striking, ..fierce },
            _ => Portrait::idle(who, age),
        }
    }

    pub fn mood(self, mood: Mood) -> Portrait {
        Portrait { mood, ..self }
    }

    pub fn facing(self, facing: Side) -> Portrait {
        Portrait { facing, ..self }
    }

    pub fn picture(self) -> Picture {
        let layer = |key, frame: usize| &ART.frames(cast::id(self.who), key)[frame];
        let blinks = self.is_blinking && self.mood == Mood::Calm;
        let face = if blinks { Mood::ALL.len() } else { self.mood as usize };
        let mut picture = layer("body", 0).cropped(0, 0, WIDTH, 2 * HEIGHT);
        picture.overlay(layer("face", face), FACE.0, FACE.1);
        picture.overlay(layer("arm", self.pose as usize), ARM.0, ARM.1);
        if self.is_breathing_out {
            picture = picture.cropped(0, -1, WIDTH, 2 * HEIGHT);
        }
        if self.facing == Side::O {
            picture = picture.flipped();
        }
        if self.is_silhouette {
            picture = picture.recolored(|_| Color::DarkGrey);
        }
        if self.smoke > 0 { picture.dissolved(self.smoke) } else { picture }
    }

    pub fn draw(mut self, console: &mut Console, x: i32, y: i32) {
        // With one pixel to a cell, her eyes would come and go with each breath.
        self.is_breathing_out &= console.glyphs.has_half_blocks();
        match self.picture() {
            dark if self.is_silhouette && !console.has_color => dark.recolored(|_| Color::White),
            picture => picture,
        }
        .draw(console, x, y);
    }

    /// In a frame whose corner is at the place.
    pub fn draw_framed(self, console: &mut Console, x: i32, y: i32, color: Color) {
        console.frame(Area { x, y, width: WIDTH + 2, height: HEIGHT + 2 }, color);
        self.draw(console, x + 1, y + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_has_her_own_face_in_every_mood_and_pose() {
        let mut seen = Vec::new();
        for who in 0..=cast::DUKE {
            let calm = Portrait::idle(who, 0);
            let poses = [Pose::DrawingBack, Pose::Striking].map(|pose| Portrait { pose, ..calm });
            let blinking = Portrait { is_blinking: true, ..calm };
            for portrait in
                Mood::ALL.map(|mood| calm.mood(mood)).into_iter().chain(poses).chain([blinking])
            {
                let picture = portrait.picture();
                assert_eq!((picture.width(), picture.rows()), (WIDTH, HEIGHT));
                assert!(!seen.contains(&picture), "{} {:?}", cast::id(who), portrait.mood);
                seen.push(picture);
            }
        }
    }
}
