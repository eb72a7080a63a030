//! What is wrong with a file, and how to mend it.

use std::fmt::Display;

use super::fault::{Fault, Limit, Problem};
use super::key_value::printable;
use super::lang::{Lang, Text, text};

const NOT_TEXT: Text = text(
    "this is not a text file in a known encoding; save it as plain text in UTF-8",
    "읽을 수 있는 인코딩의 텍스트 파일이 아닙니다. UTF-8 일반 텍스트로 저장하세요",
);
const LATER_VERSION: Text = text(
    "this is format version {0}, later than the version {1} that this game knows; update the game",
    "형식 버전 {0}의 파일인데 이 게임은 버전 {1}까지만 압니다. 게임을 업데이트하세요",
);
const BAD_NUMBER: Text = text(
    "`{0}` cannot be \"{1}\"; give a whole number from {2} to {3}",
    "`{0}`에 \"{1}\" 값은 쓸 수 없습니다. {2}부터 {3}까지의 정수를 쓰세요",
);
const BAD_CHOICE: Text = text(
    "`{0}` cannot be \"{1}\"; give one of: {2}",
    "`{0}`에 \"{1}\" 값은 쓸 수 없습니다. 다음 중 하나를 쓰세요: {2}",
);
const REPEATED_KEY: Text = text(
    "`{0}` has another value on line {1}; remove one of the two",
    "{1}번째 줄에 `{0}` 값이 다르게 적혀 있습니다. 둘 중 하나를 지우세요",
);
const MISSING_KEY: Text = text(
    "the `{0}` line is missing; use a whole copy of the file",
    "`{0}` 줄이 없습니다. 온전한 파일을 쓰세요",
);
const UNKNOWN_KEY: Text = text(
    "unknown key `{0}` is ignored; the keys are: {1}",
    "알 수 없는 키 `{0}`: 무시합니다. 쓸 수 있는 키: {1}",
);
const NOT_A_PAIR: Text = text(
    "this line is not `key: value`; give it a key, or start it with `;` to make it a comment",
    "`키: 값` 꼴이 아닙니다. 키를 붙이거나, 주석이면 `;`로 시작하세요",
);
const PAST_COUNT: Text =
    text("past the limit of {0} {1}; remove some", "한도를 넘었습니다({1} 최대 {0}). 줄이세요");
const PAST_SIZE: Text = text(
    "larger than the limit of {0} for {1}; shorten it",
    "{1} 크기 한도 {0}를 넘었습니다. 줄이세요",
);

/// `file:line:column: the cause; the mend`
pub fn problem(lang: Lang, file: &dyn Display, problem: &Problem) -> String {
    match &problem.fault {
        placeless if problem.line == 0 => format!("{file}: {}", fault(lang, placeless)),
        other => format!("{file}:{}:{}: {}", problem.line, problem.column, fault(lang, other)),
    }
}

pub fn fault(lang: Lang, fault: &Fault) -> String {
    match fault {
        Fault::Unreadable(why) => why.clone(),
        Fault::Past(limit) => past(lang, *limit),
        Fault::NotText => lang.say(NOT_TEXT).into(),
        Fault::LaterVersion { found, known } => lang.fill(LATER_VERSION, &[found, known]),
        Fault::BadValue { key, value, allowed } => match allowed.split_once("..") {
            Some((least, most)) => lang.fill(BAD_NUMBER, &[key, &excerpt(value), &least, &most]),
            None => lang.fill(BAD_CHOICE, &[key, &excerpt(value), allowed]),
        },
        Fault::RepeatedKey { key, first_line } => lang.fill(REPEATED_KEY, &[key, first_line]),
        Fault::MissingKey(key) => lang.fill(MISSING_KEY, &[key]),
        Fault::UnknownKey { key, known } => lang.fill(UNKNOWN_KEY, &[&excerpt(key), known]),
        Fault::NotAPair => lang.say(NOT_A_PAIR).into(),
        Fault::Character(words, symbol) => lang.fill(*words, &[&character(lang, *symbol)]),
        Fault::Other(words, values) => {
            lang.fill(*words, &values.iter().map(|value| value as _).collect::<Vec<_>>())
        }
    }
}

fn past(lang: Lang, Limit { most, of, is_size }: Limit) -> String {
    match most >> 10 {
        _ if !is_size => lang.fill(PAST_COUNT, &[&most, &lang.say(of)]),
        kib @ ..1024 => lang.fill(PAST_SIZE, &[&format!("{kib} KiB"), &lang.say(of)]),
        kib => lang.fill(PAST_SIZE, &[&format!("{} MiB", kib >> 10), &lang.say(of)]),
    }
}

/// Names a character, even one that cannot be seen.
fn character(lang: Lang, symbol: char) -> String {
    match symbol {
        '\t' => lang.say(const { text("a tab", "탭") }).into(),
        _ if printable(&symbol.to_string()).is_empty() => format!("U+{:04X}", symbol as u32),
        _ => format!("`{symbol}`"),
    }
}

fn excerpt(quoted: &str) -> String {
    const LONGEST: usize = 40;
    let quoted = printable(quoted);
    match quoted.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &quoted[..end]),
        None => quoted,
    }
}
