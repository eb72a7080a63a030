//! Words that are made from a stage or a number.

use super::rounds;
use crate::common::text::lang::Lang;
use crate::maze::rules::header::Header;
use crate::maze::rules::stage::STEPS_PER_SECOND;

/// Steps as the timer counts them: `12.3 s`.
pub fn seconds(lang: Lang, steps: impl Into<u64>) -> String {
    let (steps, per_second) = (steps.into(), u64::from(STEPS_PER_SECOND));
    lang.fill(rounds::SECONDS, &[&(steps / per_second), &(steps % per_second)])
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
