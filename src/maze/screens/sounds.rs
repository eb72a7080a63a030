//! What the maze sounds like.

use crate::common::sound::synth::{Note, Voice, phrase, slide};
use crate::common::sound::{CHIME, Sound, Sounds};
use crate::maze::rules::round::{Event, Outcome};

pub const TUNE: Sound = Sound { name: "tune", notes: tune };
const TURN: Sound =
    Sound { name: "turn", notes: || vec![slide(Voice::Bell, 62.0, 74.0, 0.08, 0.25)] };
const LAND: Sound =
    Sound { name: "land", notes: || vec![slide(Voice::Bell, 52.0, 40.0, 0.07, 0.35)] };
const BOMB: Sound = Sound {
    name: "bomb",
    notes: || {
        vec![slide(Voice::Noise, 105.0, 60.0, 0.4, 0.35), slide(Voice::Bell, 45.0, 26.0, 0.35, 0.4)]
    },
};
const FREEZE: Sound =
    Sound { name: "freeze", notes: || phrase(&[100, 95, 98, 93, 88], 0.05, 0.22, 0.15) };
const HIT: Sound = Sound {
    name: "hit",
    notes: || {
        vec![slide(Voice::Buzz, 62.0, 36.0, 0.45, 0.2), slide(Voice::Noise, 110.0, 90.0, 0.1, 0.25)]
    },
};
const CLEAR: Sound =
    Sound { name: "clear", notes: || phrase(&[74, 78, 81, 86, 0, 81, 90], 0.08, 0.35, 0.22) };

/// A waltz that keeps tumbling downstairs and climbing back.
fn tune() -> Vec<Note> {
    #[rustfmt::skip]
    const MELODY: [u8; 48] = [
        81, 0, 77, 74, 69, 0,   70, 74, 77, 82, 0, 0,   79, 0, 76, 72, 67, 0,   69, 72, 77, 81, 0, 0,
        82, 81, 79, 74, 70, 0,  81, 79, 77, 74, 69, 0,  76, 77, 79, 73, 76, 0,  74, 0, 0, 86, 0, 0,
    ];
    #[rustfmt::skip]
    const BASS: [u8; 24] = [
        50, 57, 62,  46, 53, 58,  48, 55, 60,  41, 53, 57,
        43, 55, 58,  50, 57, 62,  45, 55, 61,  50, 57, 0,
    ];
    let mut notes = phrase(&MELODY, 0.16, 0.5, 0.22);
    notes.extend(phrase(&BASS, 0.32, 0.6, 0.15));
    notes
}

/// Sounds what the rules reported.
pub fn hear(sounds: &mut Sounds, event: Option<Event>) {
    sounds.play(match event {
        Some(Event::Turned { .. }) => TURN,
        Some(Event::Landed) => LAND,
        Some(Event::BombTaken) => CHIME,
        Some(Event::WallBroken) => BOMB,
        Some(Event::Froze) => FREEZE,
        Some(Event::Ended(Outcome::Cleared)) => CLEAR,
        Some(Event::Ended(_)) => HIT,
        _ => return,
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::sound::synth::assert_clean;

    #[test]
    fn every_sound_is_clean_and_only_the_tune_is_long() {
        for sound in [TURN, LAND, CHIME, BOMB, FREEZE, HIT, CLEAR] {
            assert!(assert_clean(sound) < 1.0, "{sound:?}");
        }
        assert_clean(TUNE);
    }
}
