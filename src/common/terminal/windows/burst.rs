//! The Windows console hands a paste over as keys. What gives it away is that they come at once.

use crate::common::console::key::Key;
use crate::common::terminal::input::{Input, LONGEST_PASTE, Report};

/// Fewer might be a fast typist's, met after a stall. A key that is held repeats only itself.
const FEWEST_KEYS: usize = 8;
const FEWEST_KINDS: usize = 3;

fn character(report: &Report) -> Option<char> {
    match report {
        Report::Input(Input::Key(Key::Char(typed))) => Some(*typed),
        Report::Input(Input::Key(Key::Enter)) => Some('\n'),
        Report::Input(Input::Key(Key::Tab)) => Some('\t'),
        _ => None,
    }
}

/// Whether reports that were all waiting at once begin with a paste.
pub fn is_paste(burst: &[Report]) -> bool {
    let mut kinds = Vec::new();
    burst.iter().map_while(character).enumerate().any(|(earlier, character)| {
        if !kinds.contains(&character) {
            kinds.push(character);
        }
        earlier + 1 >= FEWEST_KEYS && kinds.len() >= FEWEST_KINDS
    })
}

/// One paste of all the text in a burst, and then whatever else was in it.
pub fn as_paste(burst: Vec<Report>) -> Vec<Report> {
    let mut text = String::new();
    for character in burst.iter().filter_map(character) {
        if text.len() + character.len_utf8() > LONGEST_PASTE {
            break;
        }
        text.push(character);
    }
    let others = burst.into_iter().filter(|report| character(report).is_none());
    [Report::paste(&text)].into_iter().chain(others).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn burst(typed: &str) -> Vec<Report> {
        let report = |c| match c {
            '\r' => Report::key(Key::Enter),
            '\x03' => Report::control('c'),
            _ => Report::key(Key::Char(c)),
        };
        typed.chars().map(report).collect()
    }

    #[test]
    fn the_smallest_maze_is_a_paste_but_a_word_or_a_held_key_is_not() {
        assert!(is_paste(&burst("#####\r#B.E#\r#####")));
        assert!(!is_paste(&burst("Maze\r")) && !is_paste(&burst(&"0".repeat(99))));
    }

    #[test]
    fn ctrl_c_behind_a_paste_is_still_heard() {
        let reports = as_paste(burst("two\rlines\x03"));
        assert_eq!(reports, [Report::paste("two\nlines"), Report::Input(Input::Interrupt)]);
    }
}
