//! The Daily's puzzle: easy on Monday and hard on Sunday.

use super::saves::DayResult;
use super::text;
use crate::common::text::lang::Lang;
use crate::common::utc::Date;

/// From Sunday, as [`Date::weekday`] counts.
const LEVELS: [u8; 7] = [10, 2, 4, 5, 6, 7, 8];

/// Its seed is the date's digits.
pub fn level(date: Date) -> u8 {
    LEVELS[date.weekday() as usize]
}

/// Three lines that give nothing of the puzzle away.
pub fn share(lang: Lang, date: Date, result: DayResult, streak: usize) -> String {
    let told = match result.keys_told {
        0 => lang.say(text::UNTOLD).into(),
        keys => lang.fill(text::TOLD, &[&keys]),
    };
    lang.fill(text::SHARE, &[&date, &level(date), &result.turns, &result.par, &told, &streak])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_week_climbs_from_monday_to_sunday() {
        let monday: Date = "2026-12-21".parse().unwrap();
        assert_eq!(
            Vec::from_iter((0..8).map(|days| level(monday.plus(days)))),
            [2, 4, 5, 6, 7, 8, 10, 2]
        );
    }
}
