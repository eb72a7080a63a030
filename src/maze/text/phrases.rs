//! Words that are made from a stage or a number.

use std::cmp::Ordering;

use super::rounds;
use crate::common::console::Color;
use crate::common::text::lang::Lang;
use crate::maze::rules::header::Header;
use crate::maze::rules::stage::STEPS_PER_SECOND;
use crate::maze::saves::records::Timing;

/// Steps as the timer counts them: `12.3 s`.
pub fn seconds(lang: Lang, steps: impl Into<u64>) -> String {
    let (steps, per_second) = (steps.into(), u64::from(STEPS_PER_SECOND));
    lang.fill(rounds::SECONDS, &[&(steps / per_second), &(steps % per_second)])
}

/// `counts` is whether the time can take the best's place.
pub fn against_best(lang: Lang, time: Timing, best: Timing, counts: bool) -> (Color, String) {
    let (color, words) = match (time.steps.cmp(&best.steps), time.beats(best)) {
        (Ordering::Equal, _) => (Color::Yellow, rounds::LEVEL_WITH_BEST),
        _ if !counts => (Color::Grey, rounds::BEST_IS),
        (Ordering::Less, true) => {
            return (Color::Green, lang.fill(rounds::NEW_BEST_BY, &[&gap(lang, time, best)]));
        }
        (Ordering::Less, false) => (Color::Grey, rounds::SLOW_SETS_NO_BEST),
        (Ordering::Greater, true) => (Color::Green, rounds::FIRST_AT_FULL_SPEED),
        (Ordering::Greater, false) => (Color::Grey, rounds::OFF_THE_BEST),
    };
    (color, lang.fill(words, &[&seconds(lang, best.steps), &gap(lang, time, best)]))
}

/// A run against the best one, at the same round.
pub fn ahead_or_behind(lang: Lang, run: Timing, best: Timing) -> (Color, String) {
    let (color, words) = match run.steps.cmp(&best.steps) {
        Ordering::Less => (Color::Green, rounds::AHEAD),
        Ordering::Equal => (Color::Yellow, rounds::LEVEL_WITH_BEST),
        Ordering::Greater => (Color::Red, rounds::BEHIND),
    };
    (color, lang.fill(words, &[&gap(lang, run, best)]))
}

fn gap(lang: Lang, one: Timing, other: Timing) -> String {
    seconds(lang, one.steps.abs_diff(other.steps))
}

pub fn stage_name(lang: Lang, header: &Header) -> &str {
    match either(lang, &header.name, &header.name_ko).as_str() {
        "" => lang.say(rounds::UNTITLED),
        name => name,
    }
}

pub fn stage_story(lang: Lang, header: &Header) -> String {
    either(lang, &header.story, &header.story_ko).join("\n")
}

/// A stage may be written in one language only.
fn either<'a, T: PartialEq + Default>(lang: Lang, english: &'a T, korean: &'a T) -> &'a T {
    let (own, other) = if lang == Lang::Korean { (korean, english) } else { (english, korean) };
    if *own == T::default() { other } else { own }
}
