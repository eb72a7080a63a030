//! What the importer took for what.

use crate::common::text::lang::{Lang, Text, text};
use crate::maze::stage_file::import::{End, Note};

pub const TRY_IMPORT: Text = text(
    "{0}. It looks like a maze from elsewhere: `gravity-maze import {1}` makes a stage of it",
    "{0}. 다른 곳의 미로 같습니다. `gravity-maze import {1}` 명령으로 스테이지로 바꿀 수 있습니다",
);
pub const MAZE_NUMBER: Text = text("mazes are counted from 1", "미로는 1부터 셉니다");
pub const WINNABLE: Text =
    text("winnable: par {0}, time {1} s", "깰 수 있음: 목표 회전 {0}번, 제한 시간 {1}초");
pub const UNWINNABLE: Text = text("unwinnable: {0}", "깰 수 없음: {0}");
pub const UNDECIDED: Text = text(
    "undecided: the solver ran out of budget",
    "판정 못 함: 너무 복잡해서 끝까지 따져 보지 못했습니다",
);

const ALREADY_A_STAGE: Text =
    text("this is a stage already, and is kept as it is", "이미 스테이지 파일이어서 그대로 둡니다");
const ONE_OF: Text = text(
    "this file has {1} mazes, and number {0} was taken; `import --maze N` takes another",
    "미로 {1}개 중 {0}번째를 골랐습니다. 다른 미로는 `import --maze N`으로 고릅니다",
);
const LINES: Text = text("maze: lines {0} to {1}", "미로: {0}~{1}번째 줄");
const BLOCKS: Text = text("walls: {0}", "벽: {0}");
const WIDE_BLOCKS: Text = text("walls: {0}, two columns to the cell", "벽: {0} (두 글자가 한 칸)");
const POSTS: Text =
    text("walls: posts and lines, round {0}×{1} rooms", "벽: 기둥과 선 (방 {0}×{1}개)");
const START: Text = text("start: {0}", "출발: {0}");
const GOAL: Text = text("goal: {0}", "도착: {0}");
const FIRST: Text = text("the first {0} of {1}", "{0} {1}개 중 첫 번째");
const NEAREST: Text = text("the nearest {0} of {1}", "{0} {1}개 중 가장 가까운 곳");
const FARTHEST: Text = text("the farthest {0} of {1}", "{0} {1}개 중 가장 먼 곳");
const GAP: Text = text("a gap in the border", "테두리가 뚫린 곳");
const FAR_END: Text = text("not marked, so a far end", "표시가 없어 멀리 떨어진 끝으로 정함");
const FLOOR: Text = text("also taken for floor: {0}", "길로 본 다른 글자: {0}");
const BORDER_ADDED: Text =
    text("border: a wall was added round it", "테두리: 바깥에 벽을 둘렀습니다");
const STRETCHED: Text = text(
    "stretched from {0}×{1} to {2}×{3}, to leave time for each turn",
    "돌릴 틈이 나도록 {0}×{1}에서 {2}×{3} 크기로 늘였습니다",
);

pub fn note(lang: Lang, note: &Note) -> String {
    match note {
        Note::AlreadyAStage => lang.say(ALREADY_A_STAGE).into(),
        Note::OneOf { number, count } => lang.fill(ONE_OF, &[number, count]),
        Note::Lines { first, last } => lang.fill(LINES, &[first, last]),
        Note::Blocks { walls, columns: 1 } => lang.fill(BLOCKS, &[&quoted(walls)]),
        Note::Blocks { walls, .. } => lang.fill(WIDE_BLOCKS, &[&quoted(walls)]),
        Note::Posts { across, down } => lang.fill(POSTS, &[across, down]),
        Note::Start(how) => lang.fill(START, &[&end(lang, *how)]),
        Note::Goal(how) => lang.fill(GOAL, &[&end(lang, *how)]),
        Note::Floor(symbols) => lang.fill(FLOOR, &[&quoted(symbols)]),
        Note::BorderAdded => lang.say(BORDER_ADDED).into(),
        Note::Stretched { from, to } => lang.fill(STRETCHED, &[&from.0, &from.1, &to.0, &to.1]),
    }
}

fn end(lang: Lang, end: End) -> String {
    match end {
        End::Mark(mark) => format!("`{mark}`"),
        End::FirstOf(mark, count) => lang.fill(FIRST, &[&format!("`{mark}`"), &count]),
        End::NearestOf(mark, count) => lang.fill(NEAREST, &[&format!("`{mark}`"), &count]),
        End::FarthestOf(mark, count) => lang.fill(FARTHEST, &[&format!("`{mark}`"), &count]),
        End::Gap => lang.say(GAP).into(),
        End::Far => lang.say(FAR_END).into(),
    }
}

fn quoted(symbols: &str) -> String {
    Vec::from_iter(symbols.chars().map(|symbol| format!("`{symbol}`"))).join(" ")
}
