//! What `?` says on the maze's screens.

use crate::common::text::lang::{Text, text};

pub const CHEAT: (&str, Text) = ("0", text("skip the round (the cheat)", "라운드 건너뛰기(치트)"));
pub const SKIP_STORY: (&str, Text) = ("Tab", text("skip the story", "이야기 건너뛰기"));
pub const AGAIN: (&str, Text) = ("R Bksp", text("play it again", "한 번 더 하기"));
pub const SAVE_COPY: (&str, Text) = ("C F", text("save that as a file", "복사한 것을 파일로 저장"));
pub const TABS: (&str, Text) = ("← →", text("another page", "다른 분류"));
pub const PLAY: (&str, Text) = ("Enter", text("play", "도전"));
pub const PRACTISE: (&str, Text) = ("P", text("practise", "연습"));
pub const EDIT: (&str, Text) =
    ("E", text("edit it, or a copy of a built-in one", "고치기(내장 스테이지는 사본으로)"));
pub const WATCH: (&str, Text) = ("Enter", text("watch a replay", "리플레이 보기"));
pub const CHANGE: (&str, Text) = ("← → Enter", text("change", "바꾸기"));
pub const UNDO: (&str, Text) = ("U", text("undo a key", "한 수 무르기"));

pub const HOW_TO_PLAY: Text = text(
    "You never move the pill. You turn the maze, and the pill falls.",
    "약은 움직일 수 없습니다. 미로를 돌리면 아래로 떨어질 뿐입니다.",
);
pub const TURN_LEFT: Text = text("turn anticlockwise", "반시계 방향으로 돌리기");
pub const TURN_RIGHT: Text = text("turn clockwise", "시계 방향으로 돌리기");
pub const USE_BOMB: Text = text("bomb the walls beside you", "옆의 금 간 벽 폭파");
pub const USE_FREEZE: Text = text("freeze the arrows for 4 s", "NPC 정지(4초)");
pub const HELP: Text = text("help", "도움말");

pub const BLUE: Text = text("the blue pill: you", "파란약");
pub const EXIT: Text = text("the exit, to the patient", "환자에게 가는 출구");
pub const RED: Text = text("keep it from you and the exit", "빨간약: 닿아도, 나가도 실패");
pub const BOMB: Text = text("a bomb: fall on it to take it", "폭탄: 지나가면 줍기");
pub const CRACKED: Text = text("cracked: a bomb breaks it", "금 간 벽: 폭탄으로 부수기");
pub const ARROW: Text = text("an arrow: it hurts", "화살표: 닿으면 실패");
pub const FROZEN: Text = text("a frozen arrow: harmless", "멈춘 화살표: 닿아도 안전");
pub const SPECIAL: Text = text("hurts, and nothing freezes it", "특수 NPC: 정지가 안 통함");
pub const LANDING: Text = text("where the pill will land", "약이 떨어질 자리");
pub const DESTINATION: Text = text("where a turn would leave it", "돌리면 약이 멈출 자리");
pub const WARNING: Text = text("wait: danger is coming", "곧 위험하니 기다리기");
pub const LAMP: Text = text("turn now", "지금 돌리기");
