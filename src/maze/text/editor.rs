//! The editor.

use crate::common::lang::{Text, text};

pub const NEW_STAGE: Text = text("New stage...", "새 스테이지...");
pub const NAME_IT: Text = text("Name: ", "이름: ");
pub const HAS_UNSAVED_WORK: Text = text("unsaved work", "저장 안 한 작업");
pub const CHOOSER_KEYS: Text =
    text("↑ ↓ choose   Enter open   Esc back", "↑ ↓ 고르기   Enter 열기   Esc 뒤로");
pub const NAMING_KEYS: Text =
    text("Type a name   Enter start   Esc cancel", "이름 입력   Enter 시작   Esc 취소");

pub const WINNABLE: Text = text("winnable: par {0}, in {1}", "깰 수 있음: 기준 {0}회전, {1}");
pub const UNWINNABLE: Text = text("unwinnable: {0}", "깰 수 없음: {0}");
pub const UNKNOWN: Text =
    text("unknown: the solver's budget ran out", "알 수 없음: 풀이기의 한도를 넘었습니다");
pub const CHECKING: Text = text("checking...", "확인 중...");
pub const UNFINISHED: Text = text("unfinished: {0}", "미완성: {0}");

pub const SAVED: Text = text("Saved: {0}", "저장했습니다: {0}");
pub const SAVED_OVER_OTHER: Text = text(
    "Saved. The file had changed meanwhile; that version is kept as {0}",
    "저장했습니다. 그사이 바뀐 파일은 여기 두었습니다: {0}",
);
pub const NOT_SAVED: Text = text("Not saved: {0}", "저장하지 못했습니다: {0}");
pub const CHANGED: Text = text("(unsaved)", "(저장 안 함)");
pub const BORDER_IS_WALL: Text = text(
    "The border can only be wall. S changes the size.",
    "테두리에는 벽만 놓을 수 있습니다. 크기는 S로 바꿉니다.",
);
pub const NOTHING_TO_UNDO: Text = text("Nothing to undo.", "되돌릴 것이 없습니다.");
pub const NOTHING_TO_REDO: Text = text("Nothing to redo.", "다시 실행할 것이 없습니다.");
pub const FINISH_FIRST: Text = text(
    "An unfinished stage cannot be played yet.",
    "미완성 스테이지는 아직 플레이할 수 없습니다.",
);
pub const PEN_IS_DOWN: Text = text(
    "The pen is down: moving paints. Enter lifts it.",
    "펜을 내렸습니다. 움직이면 칠해집니다. Enter로 올립니다.",
);
pub const RESIZING: Text = text(
    "Size: the arrows move the right and bottom edges. Enter ends.",
    "크기: 방향키로 오른쪽과 아래 가장자리를 옮깁니다. Enter로 마칩니다.",
);
pub const PALETTE: Text = text("Type a cell, or click", "문자를 치거나 클릭");

pub const KEYS: [(&str, Text); 9] = [
    ("Space", text("paint (Enter: pen)", "칠하기(Enter: 펜)")),
    ("Tab", text("next brush", "다음 붓")),
    ("Del", text("erase", "지우기")),
    ("U Y", text("undo, redo", "되돌리기, 다시")),
    ("S", text("size", "크기")),
    ("H", text("name, story, time", "이름, 이야기, 시간")),
    ("T", text("play-test", "시험 플레이")),
    ("W", text("save (or Ctrl+S)", "저장(또는 Ctrl+S)")),
    ("Esc", text("leave", "나가기")),
];

pub const WALL: Text = text("wall", "벽");
pub const SCENERY: Text = text("scenery wall", "장식 벽");
pub const FLOOR: Text = text("floor", "바닥");
pub const CRACKED: Text = text("cracked wall", "금 간 벽");
pub const BOMB: Text = text("bomb", "폭탄");
pub const BLUE: Text = text("blue pill", "파란 알약");
pub const RED: Text = text("red pill", "빨간 알약");
pub const EXIT: Text = text("exit", "출구");
pub const ARROW: Text = text("arrow", "화살표");
pub const SPECIAL: Text = text("⊙, never frozen", "얼지 않는 ⊙");

pub const HEADER: Text = text("HEADER", "머리글");
pub const HEADER_KEYS: Text = text(
    "↑ ↓ choose   Enter change   Del remove   Esc back",
    "↑ ↓ 고르기   Enter 바꾸기   Del 지우기   Esc 뒤로",
);
pub const TYPING_KEYS: Text =
    text("Enter keep   Ctrl+U clear   Esc cancel", "Enter 확인   Ctrl+U 비우기   Esc 취소");
pub const ADD_A_LINE: Text = text("(add a line)", "(줄 추가)");
pub const ABOUT_NAME: Text =
    text("Shown on the panel and in the menus.", "패널과 메뉴에 나옵니다.");
pub const ABOUT_STORY: Text = text(
    "Typed out before the round, a paragraph to each line.",
    "라운드 전에 한 줄이 한 문단씩 나옵니다.",
);
pub const ABOUT_TIME: Text = text("Seconds, 5 to 3600.", "초 단위, 5부터 3600까지.");
pub const ABOUT_FREEZES: Text = text(
    "How often the player may freeze the arrows, 0 to 9.",
    "화살표를 얼릴 수 있는 횟수, 0부터 9까지.",
);
pub const ABOUT_NPC_EVERY: Text = text(
    "Steps to each NPC move, 1 (fastest) to 10.",
    "NPC가 한 칸 가는 걸음 수, 1(가장 빠름)부터 10까지.",
);
pub const ABOUT_WALLS: Text = text("The colour of the walls: {0}.", "벽의 색: {0}.");

pub const LEAVE_SAVED: Text = text("Leave the editor?", "편집기를 나갈까요?");
pub const LEAVE_UNSAVED: Text = text("There is unsaved work.", "저장하지 않은 작업이 있습니다.");
pub const KEEP_EDITING: Text = text("Keep editing", "계속 편집");
pub const LEAVE: Text = text("Leave", "나가기");
pub const SAVE_AND_LEAVE: Text = text("Save and leave", "저장하고 나가기");
pub const DISCARD_AND_LEAVE: Text = text("Discard it and leave", "버리고 나가기");
pub const RECOVERY_FOUND: Text = text(
    "A recovery copy holds unsaved work on this stage.",
    "이 스테이지의 저장하지 않은 작업이 복구 사본에 있습니다.",
);
pub const RECOVER: Text = text("Recover it", "복구하기");
pub const DISCARD: Text = text("Discard it", "버리기");
