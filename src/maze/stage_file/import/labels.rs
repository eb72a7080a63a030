//! Numbers down the side of a maze, and words in its rooms.

use super::strokes::stands;

/// Fewer numbers than this could count up by chance, in a maze of digits.
const FEWEST_NUMBERS: usize = 4;
const WORDS: [(&str, &str); 5] =
    [("start", "S"), ("end", "E"), ("exit", "E"), ("goal", "G"), ("finish", "G")];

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
