//! What each line of the log sounds like.

use crate::common::sound::Sound;
use crate::common::sound::synth::{Note, Voice, phrase, slide};
use crate::side::laboratory::journey::Line;
use crate::side::laboratory::rules::event::{Event, Side};
use crate::side::laboratory::story::Scene;

const fn sound(name: &'static str, notes: fn() -> Vec<Note>) -> Sound {
    Sound { name, notes }
}

pub const TUNE: Sound =
    sound("lab-tune", || phrase(&[57, 60, 64, 63, 0, 57, 60, 65, 64, 0, 56, 57], 0.22, 0.6, 0.2));
pub const COIN: Sound = sound("lab-coin", || phrase(&[83, 88], 0.07, 0.25, 0.2));
pub const REFUSED: Sound =
    sound("lab-refused", || vec![slide(Voice::Buzz, 43.0, 41.0, 0.15, 0.15)]);
const SHOT: Sound = sound("lab-shot", || vec![slide(Voice::Noise, 115.0, 75.0, 0.14, 0.25)]);
const SKILL: Sound = sound("lab-skill", || {
    vec![
        slide(Voice::Buzz, 60.0, 84.0, 0.25, 0.12),
        after(0.2, slide(Voice::Noise, 105.0, 60.0, 0.35, 0.3)),
    ]
});
const STRUCK: Sound =
    sound("lab-struck", || vec![after(0.2, slide(Voice::Noise, 80.0, 50.0, 0.2, 0.35))]);
const GROWL: Sound = sound("lab-growl", || vec![slide(Voice::Buzz, 33.0, 40.0, 0.5, 0.18)]);
const ROAR: Sound = sound("lab-roar", || {
    vec![slide(Voice::Buzz, 38.0, 26.0, 1.5, 0.25), slide(Voice::Noise, 75.0, 50.0, 1.5, 0.2)]
});
const SIREN: Sound = sound("lab-siren", || {
    [0.0, 0.75, 1.5].map(|start| after(start, slide(Voice::Buzz, 67.0, 81.0, 0.75, 0.14))).into()
});
const GULP: Sound = sound("lab-gulp", || phrase(&[67, 71, 74], 0.05, 0.15, 0.2));
const LEVEL: Sound = sound("lab-level", || phrase(&[69, 73, 76, 81], 0.09, 0.4, 0.22));
const ESCAPE: Sound =
    sound("lab-escape", || phrase(&[57, 61, 64, 69, 0, 66, 69, 73, 0, 76, 0, 81], 0.2, 0.9, 0.2));
const PERK: Sound = sound("lab-perk", || phrase(&[76, 81, 85], 0.07, 0.35, 0.2));
const DOOR: Sound = sound("lab-door", || vec![slide(Voice::Buzz, 48.0, 58.0, 0.35, 0.08)]);
const OVERKILL: Sound =
    sound("lab-overkill", || vec![after(0.5, slide(Voice::Buzz, 84.0, 36.0, 2.0, 0.1))]);
const DEFEAT: Sound = sound("lab-defeat", || phrase(&[64, 63, 60, 57], 0.3, 0.8, 0.22));

fn after(start: f32, mut note: Note) -> Note {
    note.start = start;
    note
}

pub fn of(line: Line) -> Option<Sound> {
    Some(match line {
        Line::Story(Scene::Siren, 1) => SIREN,
        Line::Story(Scene::Ending, 2) => ESCAPE,
        Line::Story(Scene::Nest, _) => GROWL,
        Line::Overkill(_) => OVERKILL,
        Line::Event(event, _) => match event {
            Event::Monster { boss: true, .. } | Event::Relapse { .. } => ROAR,
            Event::Monster { .. } | Event::WindUp => GROWL,
            Event::Blow { by: Side::Hero, .. } | Event::Miss => SHOT,
            Event::Blow { .. } | Event::Poison { .. } | Event::Shock { .. } | Event::Decoyed => {
                STRUCK
            }
            Event::Skill { .. } => SKILL,
            Event::Item { .. } => GULP,
            Event::Reward { .. } | Event::Prize { .. } => COIN,
            Event::Perk { .. } => PERK,
            Event::Door { .. } => DOOR,
            Event::Theft { .. } => REFUSED,
            Event::Level { .. } | Event::End { won: true } => LEVEL,
            Event::End { won: false } => DEFEAT,
            _ => return None,
        },
        _ => return None,
    })
}
