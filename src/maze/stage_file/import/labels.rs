//! What is written round a maze: its title, numbers down its side, and words in its rooms.

use std::ops::{Range, RangeInclusive};

use super::faults::ROW_OUT_OF_ORDER;
use super::picture::{has_word, is_fence};
use super::strokes::stands;
use crate::common::text::fault::Problem;
use crate::common::text::key_value;

/// Fewer numbers than this could count up by chance, in a maze of digits.
const FEWEST_NUMBERS: usize = 4;
const LONGEST_TITLE: usize = 40;
const WORDS: [(&str, &str); 5] =
    [("start", "S"), ("end", "E"), ("exit", "E"), ("goal", "G"), ("finish", "G")];

/// The first words on these lines, if they stand alone and do not look like a program, a sentence
/// or a file's header. Lines that touch the maze before are that maze's.
pub fn title(text: &str, lines: Range<usize>) -> String {
    let is_worded = |line: &&str| line.contains(char::is_alphabetic) && !is_fence(line);
    let above = text.lines().take(lines.end).skip(lines.start);
    let above = above.skip_while(|line| lines.start > 0 && !line.trim().is_empty());
    let mut above = above.skip_while(|line| !is_worded(line));
    let (line, next) = (above.next().unwrap_or_default(), above.next().filter(is_worded));
    let is_name = |key| ["name", "title"].contains(&key_value::bare(key).as_str());
    if let Some(pair) = key_value::pair(line).filter(|pair| is_name(pair.key)) {
        return key_value::printable(key_value::unquoted(pair.value));
    }
    let words = key_value::printable(line.trim_matches(|c| " \t#=*/;,-".contains(c)));
    // A header has several numbers, but `3 by 3` is how a person writes.
    let joined = words.replace(" by ", "");
    let numbers = joined.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let is_title = (next.is_none() || line.starts_with("# "))
        && has_word(&Vec::from_iter(words.chars()))
        && !words.starts_with(char::is_lowercase)
        && words.chars().all(|c| c.is_alphanumeric() || " '’-!?#&,".contains(c))
        && (words.chars().count() <= LONGEST_TITLE && numbers.count() <= 1);
    if is_title { words } else { String::new() }
}

/// Rows that are assigned one by one, as in `maze[3] = ...`, must count up.
pub fn check_row_order(text: &str, lines: RangeInclusive<usize>) -> Result<(), Problem> {
    let index = |(line, number): (&str, usize)| {
        let (_, index) = line.split_once('=')?.0.trim_end().strip_suffix(']')?.split_once('[')?;
        lines.contains(&number).then_some((index.trim().parse::<u8>().ok()?, number))
    };
    let rows = Vec::from_iter(text.lines().zip(1..).filter_map(index));
    let gap = rows.windows(2).find(|pair| pair[1].0.checked_sub(pair[0].0) != Some(1));
    gap.map_or(Ok(()), |pair| Err(ROW_OUT_OF_ORDER.at(pair[1].1, 1)))
}

/// The text with blanks for the numbers of its rows, and of its columns above them.
pub fn without_numbering(text: &str) -> String {
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    let count_up = |one: &String, next: &String| {
        numbered(one).zip(numbered(next)).is_some_and(|(one, next)| one.0 + 1 == next.0)
    };
    let runs = Vec::from_iter(lines.chunk_by(count_up).map(<[_]>::len));
    let mut first = 0;
    for length in runs {
        if length >= FEWEST_NUMBERS {
            for line in &mut lines[first..first + length] {
                let taken = numbered(line).map_or(0, |(_, taken)| taken);
                line.replace_range(..taken, &" ".repeat(taken));
            }
            lines[..first].iter_mut().rev().take(1).filter(is_ruler).for_each(String::clear);
        }
        first += length;
    }
    lines.join("\n")
}

/// The number that a line opens with, and the bytes that it takes with what parts it from the rest.
fn numbered(line: &str) -> Option<(u32, usize)> {
    let (number, rest) = line.trim_start().split_once([' ', '\t', ',', ';', ':'])?;
    Some((number.parse::<u16>().ok()?.into(), line.len() - rest.len()))
}

fn is_ruler(line: &&mut String) -> bool {
    line.replace([' ', '\t', ',', ';'], "").trim_start_matches('0').starts_with("123")
}

/// The letter that stands for `START` and the like.
pub fn letter_for(word: &str) -> Option<&'static str> {
    WORDS.iter().find(|(known, _)| word.eq_ignore_ascii_case(known)).map(|&(_, letter)| letter)
}

/// The line with a letter for each such word that has an upright wall on either side.
pub fn with_letters(line: &str) -> String {
    let Some((first, last)) = line.find(stands).zip(line.rfind(stands)) else { return line.into() };
    let inside = Vec::from_iter(line[first..last].chars());
    let runs = inside.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic());
    let shorten = |run: String| {
        letter_for(&run).map_or(run.clone(), |letter| format!("{letter:^0$}", run.len()))
    };
    let inside: String = runs.map(String::from_iter).map(shorten).collect();
    [&line[..first], &inside, &line[last..]].concat()
}
