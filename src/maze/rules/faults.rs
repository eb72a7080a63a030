//! The maze's limits, and what can be wrong with a stage, moves or a replay.

use crate::common::text::fault::{Fault, Limit};
use crate::common::text::lang::{Text, text};

pub const COLUMNS: Limit = Limit::count(100, text("columns", "가로 칸"));
pub const ROWS: Limit = Limit::count(100, text("rows", "세로 칸"));
pub const NPCS: Limit = Limit::count(32, text("NPCs", "NPC"));
pub const BOMBS: Limit = Limit::count(16, text("bombs", "폭탄"));
pub const CRACKED_WALLS: Limit = Limit::count(128, text("cracked walls", "금 간 벽"));
pub const STAGE_BYTES: Limit = Limit::kib(256, text("a stage file", "스테이지 파일"));
pub const PACK_STAGES: Limit = Limit::count(5000, text("stages", "스테이지"));
pub const PACK_LINES: Limit = Limit::count(500_000, text("lines", "줄"));
pub const PACK_BYTES: Limit = Limit::kib(8 * 1024, text("a pack", "묶음"));
pub const MOVES_BYTES: Limit = Limit::kib(1024, text("moves", "수순"));
pub const REPLAY_BYTES: Limit = Limit::kib(2048, text("a replay", "리플레이"));
pub const RECORDS_BYTES: Limit = Limit::kib(16 * 1024, text("a records file", "기록 파일"));

pub const TEXT_AFTER_MAZE: Fault = Fault::plain(text(
    "text below the maze is ignored; start it with `;` to make it a comment",
    "미로 아래의 글은 무시합니다. 주석이면 `;`로 시작하세요",
));
pub const NO_MAZE: Fault = Fault::plain(text(
    "there is no maze; draw one with a border of #, a B and an E",
    "미로가 없습니다. #로 테두리를 두르고 B와 E를 넣으세요",
));
pub const OPEN_BORDER: Fault = Fault::plain(text(
    "the border has a gap here; make it a wall (#)",
    "테두리가 뚫려 있습니다. 벽(#)으로 막으세요",
));
pub const NOT_A_REPLAY: Fault = Fault::plain(text(
    "this is not a replay, which starts with a `replay: 1` line; give a file from the replays folder",
    "리플레이가 아닙니다(`replay: 1` 줄로 시작해야 합니다). replays 폴더의 파일을 쓰세요",
));
pub const REPLAY_DIFFERS: Fault = Fault::plain(text(
    "the replay is damaged: these moves do not clear its stage as recorded; use a whole copy",
    "리플레이가 손상되었습니다. 이 수순으로는 기록대로 깨지지 않습니다. 온전한 파일을 쓰세요",
));

pub const NO_BLUE: Fault = Fault::plain(text(
    "the maze has no blue pill (B); add one",
    "미로에 파란약(B) 칸이 없습니다. 하나 넣으세요",
));
pub const NO_EXIT: Fault = Fault::plain(text(
    "the maze has no exit (E); add one",
    "미로에 출구(E) 칸이 없습니다. 하나 넣으세요",
));
pub const SECOND_BLUE: Fault = Fault::plain(text(
    "this is a second blue pill (B); keep only one",
    "파란약(B) 칸이 둘입니다. 하나만 남기세요",
));
pub const SECOND_RED: Fault = Fault::plain(text(
    "this is a second red pill (R); keep only one",
    "빨간약(R) 칸이 둘입니다. 하나만 남기세요",
));
pub const SECOND_EXIT: Fault = Fault::plain(text(
    "this is a second exit (E); keep only one",
    "출구(E) 칸이 둘입니다. 하나만 남기세요",
));

const UNKNOWN_CELL: Text = text(
    "{0} is not a cell; use # + = ~ & % . B E R * ^ v < > 8 2 4 6 or a space",
    "{0}: 칸이 아닙니다. # + = ~ & % . B E R * ^ v < > 8 2 4 6 또는 공백을 쓰세요",
);
const UNKNOWN_MOVE: Text = text(
    "{0} is not a move; use L, R, B, N or a number of steps",
    "{0}: 수가 아닙니다. L, R, B, N 또는 걸음 수를 쓰세요",
);
const UNEVEN_ROW: Text = text(
    "this row is {0} cells wide and the others are {1}; make every row as wide, with a wall at each end",
    "이 줄은 {0}칸인데 다른 줄은 {1}칸입니다. 양 끝을 벽으로 하고 너비를 맞추세요",
);

pub fn unknown_cell(symbol: char) -> Fault {
    Fault::Character(UNKNOWN_CELL, symbol)
}

pub fn unknown_move(symbol: char) -> Fault {
    Fault::Character(UNKNOWN_MOVE, symbol)
}

pub fn uneven_row(width: usize, expected: usize) -> Fault {
    Fault::Other(UNEVEN_ROW, vec![width.to_string(), expected.to_string()])
}
