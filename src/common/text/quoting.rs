//! The marks that an e-mail or a chat puts round the text that it carries.

use super::key_value;

const QUOTES: [char; 2] = ['>', '＞'];
const FENCE: &str = "```";

/// The text with blanks for those marks, so that all else keeps its line and column.
pub fn blanked(text: &str) -> String {
    let blank = |(taken, line): (usize, &str)| format!("{}{line}\n", " ".repeat(taken));
    lines(text).into_iter().map(blank).collect()
}

/// Each line without those marks, after the number of characters that were taken from its start.
pub fn lines(text: &str) -> Vec<(usize, &str)> {
    let whole: Vec<&str> = text.lines().collect();
    let mut lines = whole.clone();
    let filled: Vec<usize> =
        (0..whole.len()).filter(|&at| !key_value::trim(whole[at]).is_empty()).collect();
    let is_quoted = |&at: &usize| key_value::trim(whole[at]).starts_with(QUOTES);
    for run in filled.chunk_by(|one, next| is_quoted(one) && is_quoted(next)) {
        // One `>` alone may be an arrow in a maze.
        if run.len() > 1 || whole[run[0]].starts_with(">>> ") {
            run.iter().for_each(|&at| lines[at] = unquoted(whole[at]));
        }
    }
    let mut is_fenced = false;
    lines.iter_mut().for_each(|line| *line = unfenced(line, &mut is_fenced));
    let with_count = |(line, whole)| (key_value::column_of(line, whole) - 1, line);
    lines.into_iter().zip(whole).map(with_count).collect()
}

fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix(QUOTES) {
        line = rest;
    }
    line.strip_prefix([' ', '\u{a0}']).unwrap_or(line)
}

/// A fence on a line of its own is left there, as a comment. `is_open` is whether one that shared
/// its line is yet to be closed; until then even a comment or a `key: value` may end in one.
fn unfenced<'a>(mut line: &'a str, is_open: &mut bool) -> &'a str {
    let trimmed = key_value::trim(line);
    if trimmed.starts_with(FENCE) {
        let rest = trimmed.trim_start_matches('`');
        *is_open = !rest.trim().chars().all(char::is_alphabetic);
        line = if *is_open { rest } else { return line };
    } else if let Some(code) = trimmed.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')) {
        return code;
    }
    let is_prose = key_value::is_comment(line) || key_value::pair(line).is_some();
    if line.trim_end().ends_with(FENCE) && (*is_open || !is_prose) {
        *is_open = false;
        line = line.trim_end().trim_end_matches('`');
    }
    line
}
