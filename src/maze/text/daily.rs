//! The Daily's calendar.

use crate::common::text::lang::{Text, text};

pub const TABS: [Text; 2] = [text("MAZE", "미로"), text("PUZZLE", "퍼즐")];
pub const UNSOLVED: Text = text("Not solved yet", "아직 못 푼 날");
pub const WEEKDAYS: Text = text("Su Mo Tu We Th Fr Sa", "일 월 화 수 목 금 토");
pub const TODAY: Text = text("{0}, today", "{0} 오늘");
pub const THAT_DAY: Text = text("{0}", "{0}");
pub const UNTRIED: Text = text("Not played yet", "아직 도전 전");
pub const NOT_YET: Text = text("Tried, not cleared", "도전했지만 아직 못 깬 날");
pub const TRIED: Text = text("Attempts so far: {0}", "지금까지 {0}번 도전");
pub const CLEARED: Text = text("Cleared", "깬 날");
pub const WON: Text = text("GRADE {0}, attempt {1}", "{1}번 만에 {0}등급");
pub const BEST: Text = text("Best time {0}", "최고 기록 {0}");
pub const STREAK: Text = text("Streak: {0}", "{0}일 연속");
pub const DAY_IS_UTC: Text = text("The day is UTC.", "날짜는 UTC 기준");
pub const NEXT_IN: Text = text("Next in {0} h {1} min", "새 문제까지 {0}시간 {1}분");
pub const RULES: Text = text(
    "One maze a day, the same for everyone. Every attempt counts, and only the first can earn S. A day that you missed can still be played.",
    "하루에 하나, 모두가 같은 미로를 풉니다. 도전할 때마다 횟수가 쌓이고, S등급은 첫 도전에서만 나옵니다. 놓친 날의 미로도 풀 수 있습니다.",
);
pub const SHARE: Text = text(
    "Gravity Maze Daily {0}: grade {1}\nAttempt {2}, {3}, {4} turns{5}, streak {6}\ngravity-maze daily --date {0}",
    "중력 미로 {0}: {1}등급\n{2}번 만에 {3}, 회전 {4}번{5}, {6}일 연속\ngravity-maze daily --date {0}",
);
pub const AGAINST_PAR: Text = text(" (par {0})", "(목표 {0}번)");
pub const KEYS: Text = text(
    "Enter play   Tab maze, puzzle   ← → ↑ ↓ day   ? help   Esc back",
    "Enter 도전   Tab 미로, 퍼즐   ← → ↑ ↓ 날짜   ? 도움말   Esc 뒤로",
);
pub const KEYS_WHEN_WON: Text = text(
    "C copy   Enter again   Tab maze, puzzle   ← → day   ? help   Esc back",
    "C 복사   Enter 다시   Tab 미로, 퍼즐   ← → 날짜   ? 도움말   Esc 뒤로",
);
pub const HELP: [(&str, Text); 6] = [
    ("Tab", text("the maze or the puzzle", "미로, 퍼즐 바꾸기")),
    ("Enter", text("play that day", "그날의 문제 풀기")),
    ("← → ↑ ↓", text("another day", "다른 날")),
    ("PgUp PgDn", text("another month", "다른 달")),
    ("End", text("today", "오늘로")),
    ("C", text("copy the result", "결과 복사")),
];
