//! What is said of a time, beside the best.

use std::cmp::Ordering;

use crate::common::console::Color;
use crate::common::text::lang::Lang;
use crate::maze::saves::records::Timing;
use crate::maze::text::phrases::seconds;
use crate::maze::text::rounds;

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
