//! The pattern editor's words.

use crate::common::text::lang::{Text, text};

pub use super::menus::EDITOR;

pub const ABOUT: Text = text(
    "Mark the cells that she attacks, as if she faced right. On the other board, o is the place that matches her own.",
    "오른쪽을 보고 섰을 때 공격할 칸을 표시하세요. 건너편 판의 o는 자기 칸과 같은 자리입니다.",
);
pub const NEAR: Text = text("Her own board", "자기 판");
pub const ACROSS: Text = text("The other board", "건너편 판");
pub const NAME: Text = text("Name", "이름");
pub const CLASS: Text = text("Class", "직업");
pub const FORCE: Text = text("Force", "위력");
pub const SINGLE: Text = text("Single", "단일");
pub const LOOK: Text = text("Look", "모습");
pub const UNKNOWN_LOOK: Text = text("{0}? no such look", "{0}? 없는 모습");
pub const NEW_FILE: Text = text(
    "There is no roster in this file yet, so it starts as a copy of the sixteen.",
    "이 파일에는 아직 명단이 없어, 열여섯 명을 복사해 시작합니다.",
);
pub const FARTHEST_ONLY: Text = text("yes: the farthest only", "예: 가장 먼 적 하나만");
pub const EVERYONE: Text = text("no: all in her reach", "아니요: 닿는 적 모두");
pub const ADD: Text = text("Add", "추가");
pub const COPY: Text = text("Copy", "복제");
pub const REMOVE: Text = text("Remove", "삭제");
pub const UNDO: Text = text("Undo", "되돌리기");
pub const REDO: Text = text("Redo", "재실행");
pub const TRY: Text = text("Try her", "시험");
pub const SAVE: Text = text("Save", "저장");
pub const NOT_YET_SAVED: Text = text("{0} (unsaved)", "{0} (저장 안 됨)");

pub const HER_OWN_CELL: Text = text("That is where she stands.", "자기가 서 있는 칸입니다.");
pub const LAST_FIGHTER: Text =
    text("A roster needs one fighter.", "명단에는 투사가 하나는 있어야 합니다.");
pub const NAME_TAKEN: Text =
    text("Another fighter has that name.", "같은 이름의 투사가 이미 있습니다.");
pub const BAD_FORCE: Text = text("Force is from 1 to 100.", "위력은 1부터 100까지입니다.");
pub const NOTHING_TO_UNDO: Text = text("Nothing to undo.", "되돌릴 것이 없습니다.");
pub const NOTHING_TO_REDO: Text = text("Nothing to redo.", "다시 실행할 것이 없습니다.");

pub const UNSAVED: Text =
    text("The roster has unsaved changes.", "명단에 저장하지 않은 내용이 있습니다.");
pub const SAVE_AND_LEAVE: Text = text("Save and leave", "저장하고 나가기");
pub const DISCARD_AND_LEAVE: Text = text("Discard them and leave", "버리고 나가기");
pub const KEEP_EDITING: Text = text("Keep editing", "계속 편집");
pub const CHANGED_ELSEWHERE: Text = text(
    "This roster has been changed elsewhere since you opened it.",
    "이 명단을 연 뒤에 다른 곳에서 내용이 바뀌었습니다.",
);
pub const REPLACE: Text =
    text("Replace it (the other is kept beside it)", "덮어쓰기 (바뀐 파일은 옆에 보관)");
pub const RECOVERY_FOUND: Text = text(
    "A recovery copy holds unsaved work on this roster.",
    "이 명단의 저장하지 않은 작업이 복구 사본에 있습니다.",
);
pub const RECOVER: Text = text("Recover it", "복구하기");
pub const DISCARD: Text = text("Discard it", "버리기");

pub const DRAWING_KEYS: Text = text(
    "Arrows, Space or click: cells   Tab fighter   + - force   ? help   Esc leave",
    "방향키, Space, 클릭: 칸   Tab 투사   + - 위력   ? 도움말   Esc 나가기",
);
pub const TYPING_KEYS: Text =
    text("Enter accept   Ctrl+U clear   Esc cancel", "Enter 확인   Ctrl+U 지우기   Esc 취소");
pub const KEYS: [(&str, Text); 12] = [
    ("← ↑ ↓ →", text("move over both grids", "두 격자 위에서 움직이기")),
    ("Space", text("mark a cell, or clear it", "칸 표시하기, 지우기")),
    (
        "Mouse",
        text(
            "click or drag over cells; click a name or a button",
            "칸을 누르거나 끌기, 이름과 단추 누르기",
        ),
    ),
    ("Tab PgUp", text("the next fighter, the one before", "다음 투사, 이전 투사")),
    (
        "N C S",
        text("her name, class, and whether she strikes only one", "이름, 직업, 단일 공격 여부"),
    ),
    (
        "F + -",
        text(
            "her force: the per cent of her power that she strikes with",
            "위력: 힘의 몇 퍼센트로 공격하는지",
        ),
    ),
    ("L K", text("her look: the next, the one before", "모습: 다음, 이전")),
    ("A D X", text("add, copy, remove a fighter", "투사 추가, 복제, 삭제")),
    ("U Y", text("undo, redo", "되돌리기, 다시 실행")),
    ("T", text("try her in a match", "바로 경기에서 시험하기")),
    (
        "W Ctrl+S",
        text("save; free matches then use this roster", "저장 (자유 경기에서 이 명단을 씁니다)"),
    ),
    ("Esc", text("leave", "나가기")),
];
