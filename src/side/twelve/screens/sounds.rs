//! The game's sounds.

use crate::common::sound::Sound;
use crate::common::sound::synth::{Note, Voice, phrase, slide};

pub const TUNE: Sound = Sound { name: "twelve-tune", notes: tune };
pub const PLACE: Sound =
    Sound { name: "twelve-place", notes: || vec![slide(Voice::Bell, 55.0, 48.0, 0.09, 0.35)] };
pub const STRIKE: Sound =
    Sound { name: "twelve-strike", notes: || vec![slide(Voice::Noise, 105.0, 80.0, 0.09, 0.2)] };
pub const HEAVY_BLOW: Sound = Sound {
    name: "twelve-heavy-blow",
    notes: || {
        vec![slide(Voice::Noise, 110.0, 65.0, 0.2, 0.25), slide(Voice::Buzz, 50.0, 34.0, 0.2, 0.2)]
    },
};
pub const SMOKE: Sound =
    Sound { name: "twelve-smoke", notes: || vec![slide(Voice::Noise, 85.0, 125.0, 0.45, 0.16)] };
pub const HEAL: Sound = Sound { name: "twelve-heal", notes: || phrase(&[81, 88], 0.07, 0.2, 0.2) };
pub const REVIVE: Sound =
    Sound { name: "twelve-revive", notes: || phrase(&[69, 76, 81, 85], 0.07, 0.3, 0.2) };
pub const REFUSAL: Sound =
    Sound { name: "twelve-refusal", notes: || vec![slide(Voice::Buzz, 43.0, 41.0, 0.1, 0.18)] };
pub const VICTORY: Sound = Sound {
    name: "twelve-victory",
    notes: || phrase(&[62, 66, 69, 74, 0, 73, 74], 0.11, 0.45, 0.22),
};
pub const SETBACK: Sound =
    Sound { name: "twelve-setback", notes: || phrase(&[65, 64, 62, 57], 0.2, 0.5, 0.22) };
pub const RATTLE: Sound = Sound {
    name: "twelve-rattle",
    notes: || phrase(&[50, 57, 52, 59, 53, 60, 55, 62], 0.11, 0.1, 0.25),
};

/// Camilla's wedding tune: twelve notes, over four that come too late.
fn tune() -> Vec<Note> {
    let air = [69, 74, 77, 76, 0, 74, 72, 69, 70, 69, 0, 67, 73, 0, 74];
    let bass = [0, 50, 0, 0, 0, 53, 0, 0, 0, 55, 0, 0, 0, 45];
    phrase(&air, 0.34, 0.8, 0.2).into_iter().chain(phrase(&bass, 0.34, 1.3, 0.16)).collect()
}

#[cfg(test)]
#[test]
fn every_sound_is_clean() {
    let all =
        [TUNE, PLACE, STRIKE, HEAVY_BLOW, SMOKE, HEAL, REVIVE, REFUSAL, VICTORY, SETBACK, RATTLE];
    for sound in all {
        assert!(crate::common::sound::synth::assert_clean(sound) < 6.0);
    }
}
