//! What is wrong with a file, and how to mend it.

use std::fmt::Display;

use super::{Lang, Text, text};
use crate::maze::fault::{Fault, Limit, Piece, Problem};
use crate::maze::notepad::printable;

const NOT_TEXT: Text = text(
    "this is not a text file; save it as plain text",
    "텍스트 파일이 아닙니다. 일반 텍스트로 저장하세요",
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
const TEXT_AFTER_MAZE: Text = text(
    "text below the maze is ignored; start it with `;` to make it a comment",
    "미로 아래의 글은 무시합니다. 주석이면 `;`로 시작하세요",
);
const NO_MAZE: Text = text(
    "there is no maze; draw one with a border of #, a B and an E",
    "미로가 없습니다. #로 테두리를 두르고 B와 E를 넣으세요",
);
const UNKNOWN_CELL: Text = text(
    "{0} is not a cell; use # + = ~ & % . B E R * ^ v < > 8 2 4 6 or a space",
    "{0}: 칸이 아닙니다. # + = ~ & % . B E R * ^ v < > 8 2 4 6 또는 공백을 쓰세요",
);
const UNEVEN_ROW: Text = text(
    "this row is {0} cells wide and the others are {1}; make every row as wide, with a wall at each end",
    "이 줄은 {0}칸인데 다른 줄은 {1}칸입니다. 양 끝을 벽으로 하고 너비를 맞추세요",
);
const OPEN_BORDER: Text = text(
    "the border has a gap here; make it a wall (#)",
    "테두리가 뚫려 있습니다. 벽(#)으로 막으세요",
);
const MISSING: Text =
    text("the maze has no {0}; add one", "미로에 {0} 칸이 없습니다. 하나 넣으세요");
const SECOND: Text =
    text("this is a second {0}; keep only one", "{0} 칸이 둘입니다. 하나만 남기세요");
const UNKNOWN_MOVE: Text = text(
    "{0} is not a move; use L, R, B, N or a number of steps",
    "{0}: 수가 아닙니다. L, R, B, N 또는 걸음 수를 쓰세요",
);
const NOT_A_REPLAY: Text = text(
    "this is not a replay, which starts with a `replay: 1` line; give a file from the replays folder",
    "리플레이가 아닙니다(`replay: 1` 줄로 시작해야 합니다). replays 폴더의 파일을 쓰세요",
);
const REPLAY_DIFFERS: Text = text(
    "the replay is damaged: these moves do not clear its stage as recorded; use a whole copy",
    "리플레이가 손상되었습니다. 이 수순으로는 기록대로 깨지지 않습니다. 온전한 파일을 쓰세요",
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
        Fault::Unreadable(why) => format!("{file}: {why}"),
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
        Fault::TextAfterMaze => lang.say(TEXT_AFTER_MAZE).into(),
        Fault::NoMaze => lang.say(NO_MAZE).into(),
        Fault::UnknownCell(symbol) => lang.fill(UNKNOWN_CELL, &[&character(lang, *symbol)]),
        Fault::UnevenRow { width, expected } => lang.fill(UNEVEN_ROW, &[width, expected]),
        Fault::OpenBorder => lang.say(OPEN_BORDER).into(),
        Fault::Missing(which) => lang.fill(MISSING, &[&lang.say(piece(*which))]),
        Fault::Second(which) => lang.fill(SECOND, &[&lang.say(piece(*which))]),
        Fault::UnknownMove(symbol) => lang.fill(UNKNOWN_MOVE, &[&character(lang, *symbol)]),
        Fault::NotAReplay => lang.say(NOT_A_REPLAY).into(),
        Fault::ReplayDiffers => lang.say(REPLAY_DIFFERS).into(),
    }
}

fn past(lang: Lang, limit: Limit) -> String {
    let size = match limit.most() >> 10 {
        kib @ ..1024 => format!("{kib} KiB"),
        kib => format!("{} MiB", kib >> 10),
    };
    let count = |things| lang.fill(PAST_COUNT, &[&limit.most(), &lang.say(things)]);
    let bytes = |file| lang.fill(PAST_SIZE, &[&size, &lang.say(file)]);
    match limit {
        Limit::Columns => count(const { text("columns", "가로 칸") }),
        Limit::Rows => count(const { text("rows", "세로 칸") }),
        Limit::Npcs => count(const { text("NPCs", "NPC") }),
        Limit::Bombs => count(const { text("bombs", "폭탄") }),
        Limit::CrackedWalls => count(const { text("cracked walls", "금 간 벽") }),
        Limit::StageBytes => bytes(const { text("a stage file", "스테이지 파일") }),
        Limit::MovesBytes => bytes(const { text("moves", "수순") }),
        Limit::ReplayBytes => bytes(const { text("a replay", "리플레이") }),
        Limit::SettingsBytes => bytes(const { text("a settings file", "설정 파일") }),
        Limit::RecordsBytes => bytes(const { text("a records file", "기록 파일") }),
    }
}

fn piece(piece: Piece) -> Text {
    match piece {
        Piece::Blue => const { text("blue pill (B)", "파란 알약(B)") },
        Piece::Red => const { text("red pill (R)", "빨간 알약(R)") },
        Piece::Exit => const { text("exit (E)", "출구(E)") },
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
