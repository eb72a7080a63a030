//! The sounds, all in one five-note scale.

use crate::common::sound::Sound;
use crate::common::sound::synth::{Voice, phrase, slide};
use crate::side::hyeseo::rules::event::Event;
use crate::side::hyeseo::rules::illness::Effect;

const LULLABY: [u8; 24] =
    [69, 0, 72, 74, 76, 0, 74, 72, 69, 0, 67, 0, 64, 0, 67, 69, 72, 0, 69, 67, 69, 0, 0, 57];

pub const TUNE: Sound = Sound { name: "hyeseo-tune", notes: || phrase(&LULLABY, 0.34, 0.9, 0.18) };
const STAIRS: Sound =
    Sound { name: "hyeseo-stairs", notes: || phrase(&[57, 64, 69], 0.25, 0.9, 0.2) };
const FLAME: Sound = Sound { name: "hyeseo-flame", notes: || phrase(&[81], 0.1, 0.2, 0.2) };
const GIFT: Sound = Sound { name: "hyeseo-gift", notes: || phrase(&[76, 81], 0.09, 0.3, 0.2) };
const EASE: Sound =
    Sound { name: "hyeseo-ease", notes: || vec![slide(Voice::Bell, 72.0, 79.0, 0.14, 0.22)] };
const CURE: Sound = Sound { name: "hyeseo-cure", notes: || phrase(&[72, 76, 81], 0.07, 0.3, 0.2) };
const LEVEL: Sound =
    Sound { name: "hyeseo-level", notes: || phrase(&[69, 72, 76, 81, 84], 0.08, 0.35, 0.18) };
const WAKE: Sound =
    Sound { name: "hyeseo-wake", notes: || vec![slide(Voice::Buzz, 38.0, 45.0, 0.25, 0.18)] };
const HURT: Sound =
    Sound { name: "hyeseo-hurt", notes: || vec![slide(Voice::Noise, 84.0, 55.0, 0.15, 0.22)] };
const SNUFF: Sound =
    Sound { name: "hyeseo-snuff", notes: || vec![slide(Voice::Noise, 96.0, 70.0, 0.3, 0.14)] };
const FALL: Sound =
    Sound { name: "hyeseo-fall", notes: || phrase(&[69, 64, 60, 52], 0.2, 0.6, 0.2) };

/// One move makes one sound: that of its weightiest event.
pub fn of(events: &[Event]) -> Option<Sound> {
    let weighed = |event: &Event| match event {
        Event::Fell { .. } => Some((9, FALL)),
        Event::Arrived => Some((8, STAIRS)),
        Event::Levelled => Some((7, LEVEL)),
        Event::Suffered(_, Effect::Snuff) => Some((6, SNUFF)),
        Event::Struck(..) | Event::Fed(..) | Event::Spilled(..) => Some((6, HURT)),
        Event::Cured(_) => Some((5, CURE)),
        Event::Eased { .. } | Event::Shoved(_) => Some((4, EASE)),
        Event::Woke { .. } => Some((3, WAKE)),
        Event::Told(_) | Event::Used(_) => Some((2, GIFT)),
        Event::ShiftedCandle | Event::Worked(_) => Some((1, FLAME)),
        _ => None,
    };
    events.iter().filter_map(weighed).max_by_key(|&(weight, _)| weight).map(|(_, sound)| sound)
}

#[test]
fn no_sound_clicks_or_clips() {
    for sound in [TUNE, STAIRS, FLAME, GIFT, EASE, CURE, LEVEL, WAKE, HURT, SNUFF, FALL] {
        crate::common::sound::synth::assert_clean(sound);
    }
}
