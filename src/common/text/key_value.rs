//! `key: value` lines as people type them. Stages, replays and settings all read theirs here.

use unicode_normalization::UnicodeNormalization;

use super::fault::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub key_column: usize,
    pub value_column: usize,
}

/// Marks that an editor or a web page leaves behind and that take no room on a screen.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// The ASCII character that a full-width one, or an unusual space, stands for.
pub fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ if c.is_whitespace() && !c.is_control() => ' ',
        _ => c,
    }
}

/// Text with nothing in it that a terminal would act on, and with letters whole that macOS writes
/// in pieces.
pub fn printable(text: &str) -> String {
    let spaced = text.nfc().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !is_invisible(c)).collect::<String>().trim().into()
}

/// A key or a word reduced to what matters: `NPC_Every` and `npc-every` are the same.
pub fn bare(word: &str) -> String {
    bare_letters(word).collect()
}

/// For a comparison that can stop at the first difference.
pub fn bare_letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().map(plain).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// The column of `part`, which is a slice of `line`.
pub fn column_of(part: &str, line: &str) -> usize {
    line[..part.as_ptr() as usize - line.as_ptr() as usize].chars().count() + 1
}

/// A line that says nothing to the game: a comment, a `[section]`, a code fence or a ruled line.
pub fn is_comment(line: &str) -> bool {
    let line = trim(line);
    [";", "；", "//", "```", "---"].iter().any(|mark| line.starts_with(mark))
        || (line.starts_with('[') && line.ends_with(']'))
}

pub fn pair(line: &str) -> Option<Pair<'_>> {
    let (key, value) = line.split_once([':', '=', '：', '＝'])?;
    let (key, value) = (trim(key), trim(value));
    let starts_as_word = unquoted(key).starts_with(|c: char| c.is_alphabetic() || c == '_');
    starts_as_word.then(|| Pair::within(line, key, value))
}

/// `time 60`: a pair whose colon was forgotten. Only the caller knows if its key is one.
pub fn pair_without_colon(line: &str) -> Option<Pair<'_>> {
    let words = trim(line);
    let mut gaps = words.match_indices(char::is_whitespace).map(|(at, _)| words.split_at(at));
    let before_number =
        gaps.clone().take(2).find(|(_, rest)| trim(rest).starts_with(char::is_numeric));
    let (key, value) = before_number.or(gaps.next())?;
    Some(Pair::within(line, trim(key), trim(value)))
}

impl<'a> Pair<'a> {
    fn within(line: &'a str, key: &'a str, value: &'a str) -> Pair<'a> {
        Pair { key, value, key_column: column_of(key, line), value_column: column_of(value, line) }
    }
}

/// Parts `60 ; a minute` into its value and its comment.
pub fn split_comment(value: &str) -> (&str, &str) {
    let start = [";", "#", "//"].iter().filter_map(|mark| value.find(mark)).min();
    let (value, comment) = value.split_at(start.unwrap_or(value.len()));
    (trim(value), comment)
}

pub fn unquoted(value: &str) -> &str {
    let inside = |(open, close)| {
        let inside = value.strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains(close)).then_some(inside)
    };
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(value)
}

/// A whole number, also as `"60"`, `+60`, `60.0` or `1,200`. One too large for `u32` is `MAX`.
pub fn number(value: &str) -> Option<u32> {
    let value: String = trim(unquoted(value)).chars().map(plain).collect();
    let value = value.trim_start_matches('+').trim_end_matches(',');
    // `1.000` could be one or a thousand, so it is neither.
    let value = [".00", ".0"].iter().find_map(|zeros| value.strip_suffix(zeros)).unwrap_or(value);
    let digits = match value.split_once([',', ' ', '_']) {
        Some((thousands, rest)) if rest.len() == 3 => format!("{thousands}{rest}"),
        _ => value.into(),
    };
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}

/// A length of time: `90`, `90 s`, `90초`, `2 min` or `1:30`.
pub fn seconds(value: &str) -> Option<u32> {
    let value = unquoted(value);
    if let Some((minutes, seconds)) = value.split_once(':') {
        let seconds = number(seconds).filter(|&count| count < 60 && seconds.len() == 2)?;
        return Some(number(minutes)?.saturating_mul(60).saturating_add(seconds));
    }
    let (count, unit) = value.split_at(value.find(char::is_alphabetic).unwrap_or(value.len()));
    let unit = match unit.to_lowercase().as_str() {
        "" | "s" | "sec" | "secs" | "second" | "seconds" | "초" => 1,
        "m" | "min" | "mins" | "minute" | "minutes" | "분" => 60,
        _ => return None,
    };
    Some(number(count)?.saturating_mul(unit))
}

/// Which of `names` the value is.
pub fn choice(key: &'static str, value: &str, names: &[&str]) -> Result<usize, Fault> {
    let found = names.iter().position(|name| bare(name) == bare(value));
    found.ok_or_else(|| Fault::BadValue { key, value: value.into(), allowed: names.join(", ") })
}

pub fn check_version(value: &str, known: u32) -> Result<(), Fault> {
    match number(value) {
        Some(found) if found > known => Err(Fault::LaterVersion { found, known }),
        Some(1..) => Ok(()),
        _ => {
            Err(Fault::BadValue { key: "version", value: value.into(), allowed: known.to_string() })
        }
    }
}
