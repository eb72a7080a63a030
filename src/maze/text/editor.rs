//! The editor.

use crate::common::text::lang::{Text, text};

pub const NEW_STAGE: Text = text("New stage...", "새 스테이지...");
pub const NAME_IT: Text = text("Name: ", "이름: ");
pub const HAS_UNSAVED_WORK: Text = text("unsaved work", "저장 안 한 작업");
pub const IS_UNFINISHED: Text = text("unfinished", "미완성");
pub const BUILT_IN: Text = text("BUILT-IN", "기본 미로");
pub const GENERATED: Text = text("GENERATED", "자동 생성");
pub const ANOTHER_FILE: Text = text("Open another file...", "다른 파일 열기...");
pub const ABOUT_FILE: Text = text(
    "A stage, a pack, or a text maze from elsewhere, which is imported.",
    "스테이지나 묶음을 엽니다. 다른 곳에서 만든 텍스트 미로는 바꿔서 가져옵니다.",
);
pub const ABOUT_COPY: Text = text(
    "Opens a copy, to be saved among your own.",
    "사본을 엽니다. 저장하면 내 미로에 들어갑니다.",
);
pub const PATH_IS: Text = text("Path: ", "경로: ");
pub const SEED_IS: Text = text("{0}, seed: ", "{0}, 시드: ");
pub const LEVEL: Text = text("Level {0}", "레벨 {0}");
pub const PUZZLE_LEVEL: Text = text("Puzzle, level {0}", "퍼즐 레벨 {0}");
pub const BAD_SEED: Text = text("A seed is a whole number.", "시드는 숫자로 써 주세요.");
pub const MAKING: Text = text("Making the maze...", "미로를 만드는 중...");
pub const OTHER_LISTS: Text =
    text("your own, built-in or generated mazes", "내 미로, 기본 미로, 자동 생성");
pub const CHOOSER_KEYS: Text = text(
    "↑ ↓ choose   ← → list   Enter open   Esc back   ? help",
    "↑ ↓ 고르기   ← → 목록   Enter 열기   Esc 뒤로   ? 도움말",
);
pub const NAMING_KEYS: Text =
    text("Enter open   Ctrl+U clear   Esc cancel", "Enter 열기   Ctrl+U 비우기   Esc 취소");

pub const WINNABLE: Text = text("winnable: par {0}, in {1}", "깰 수 있음: 목표 회전 {0}번, {1}");
pub const WINNABLE_IN_MID_FALL: Text = text(
    "winnable: par {0}, in {1}; it needs a turn in mid-fall",
    "깰 수 있음: 목표 회전 {0}번, {1}. 낙하 중 회전 필요",
);
pub const PUZZLE: Text = text("winnable: par {0} at rest", "풀 수 있음: 최소 회전 {0}번");
pub const PUZZLE_AND_LUCK: Text = text(
    "winnable: par {0} at rest; random keys win {1}% of tries",
    "풀 수 있음: 최소 회전 {0}번. 막 눌러서 풀릴 확률 {1}%",
);
pub const PAR_UNPROVED: Text = text(
    "winnable: in {0} turns at rest, and perhaps in fewer",
    "풀 수 있음: 회전 {0}번. 더 짧은 풀이가 있을 수 있습니다",
);
pub const IDLE: Text = text("Not needed: {0}", "없어도 되는 것: {0}");
pub const IDLE_PIECES: Text = text("{0} marked ?", "? 자리 {0}곳");
pub const IDLE_WALLS: Text = text("{0} of the walls (G)", "벽 {0}칸(G로 보기)");
pub const IDLE_FREEZE: Text = text("a freeze", "정지 1번");
pub const NOTHING_IDLE: Text =
    text("Every piece and wall makes a difference.", "빼도 되는 것이 하나도 없습니다.");
pub const TOO_LARGE_TO_STUDY: Text = text(
    "It has too many positions to say what is not needed.",
    "경우의 수가 너무 많아 없어도 되는 것은 못 찾았습니다.",
);
pub const UNWINNABLE: Text = text("unwinnable: {0}", "깰 수 없음: {0}");
pub const UNKNOWN: Text = text(
    "unknown: the solver's budget ran out",
    "알 수 없음: 너무 복잡해서 끝까지 따져 보지 못했습니다",
);
pub const CHECKING: Text = text("checking...", "확인 중...");
pub const UNFINISHED: Text = text("unfinished: {0}", "미완성: {0}");

pub const TO_FINISH: Text = text("To finish it, {0}.", "{0}.");

// Why a stage cannot be won, and a mend. The cell in question is marked `!` on the board.
pub const WALLED_OFF: [Text; 2] = [
    text("solid walls cut the exit off", "출구가 벽에 막혔습니다"),
    text("Open a way from the blue pill to the exit.", "파란약에서 출구까지 길을 내 주세요."),
];
pub const NOT_AT_REST: [Text; 2] = [
    text("every win needs a turn in mid-fall", "떨어지는 도중에 돌려야만 풀립니다"),
    text(
        "Add a wall to stop the pill, or make it a maze with H.",
        "약이 멈출 벽을 놓거나 H에서 kind를 maze로 바꾸세요.",
    ),
];
pub const TOO_FEW_BOMBS: [Text; 2] = [
    text("too few bombs (needs {0}, can get {1})", "폭탄이 모자랍니다({0}개 중 {1}개)"),
    text(
        "Add a bomb, or take away the cracked wall at the !",
        "폭탄을 더 놓거나 ! 자리의 금 간 벽을 없애 주세요.",
    ),
];
pub const BOMBS_COST_BOMBS: [Text; 2] = [
    text("fetching the bombs uses them up", "폭탄을 꺼내느라 폭탄이 바닥납니다"),
    text(
        "Free a bomb, or take away the cracked wall at the !",
        "폭탄 하나를 꺼내 놓거나 ! 자리의 벽을 없애 주세요.",
    ),
];
pub const BOMBS_RUN_OUT: [Text; 2] = [
    text("the bombs get the pill only as far as the !", "폭탄을 다 써도 ! 자리까지만 갑니다"),
    text(
        "Add a bomb, or a wall for the pill to stop at.",
        "폭탄을 더 놓거나 약이 멈출 벽을 놓아 주세요.",
    ),
];
pub const CANNOT_STEER: [Text; 2] = [
    text("the pill cannot be steered past the !", "! 자리를 넘어서는 약을 몰 수 없습니다"),
    text(
        "Add a wall to stop it where it has to turn.",
        "꺾어야 할 곳에서 멈추도록 벽을 놓아 주세요.",
    ),
];
pub const NPCS_IN_THE_WAY: [Text; 2] = [
    text("NPCs stop the pill at the ! or before", "NPC에 막혀 ! 자리까지만 갑니다"),
    text(
        "Give it a place to wait, move an NPC, or add a freeze.",
        "피할 곳을 만들거나, NPC를 옮기거나, 정지를 늘려 주세요.",
    ),
];
pub const RED_IN_THE_WAY: [Text; 2] = [
    text("the red pill hits blue, or gets out first", "빨간약이 부딪히거나 먼저 나갑니다"),
    text(
        "Move the red pill, or give it a pocket to fall into.",
        "빨간약을 옮기거나 가둘 곳을 만들어 주세요.",
    ),
];
pub const RED_AND_NPCS: [Text; 2] = [
    text("the red pill and the NPCs bar the way", "빨간약과 NPC를 다 피할 수 없습니다"),
    text(
        "The pill gets as far as the ! Move red, or an NPC.",
        "! 자리까지만 갑니다. 빨간약이나 NPC를 옮겨 주세요.",
    ),
];
pub const TOO_LITTLE_TIME: [Text; 2] = [
    text("the time is up before any line gets out", "제한 시간 안에 나갈 수 없습니다"),
    text(
        "Raise the time with H, or make the way shorter.",
        "H로 시간을 늘리거나 길을 줄여 주세요.",
    ),
];

pub const CHANGED: Text = text("(unsaved)", "(저장 안 함)");
pub const BORDER_IS_WALL: Text = text(
    "The border can only be wall. S changes the size.",
    "테두리에는 벽만 놓을 수 있습니다. 크기는 S로 바꿉니다.",
);
pub const NO_MORE_ROWS: Text =
    text("That is the last row. Esc stops typing.", "마지막 줄입니다. Esc로 타자를 끝냅니다.");
pub const NOTHING_TO_UNDO: Text = text("Nothing to undo.", "되돌릴 것이 없습니다.");
pub const NOTHING_TO_REDO: Text = text("Nothing to redo.", "다시 실행할 것이 없습니다.");
pub const FINISH_FIRST: Text = text(
    "An unfinished stage cannot be played yet.",
    "미완성 스테이지는 아직 플레이할 수 없습니다.",
);
pub const IS_A_COPY: Text = text(
    "This is a copy. W saves it among your own stages.",
    "사본입니다. W를 누르면 내 미로에 저장합니다.",
);
pub const SELECT_FIRST: Text = text("Select an area with A first.", "먼저 A로 영역을 선택하세요.");
pub const COPY_FIRST: Text = text(
    "Select an area with A and copy it with C first.",
    "먼저 A로 영역을 선택하고 C로 복사하세요.",
);
pub const COPIED: Text = text("Copied. P pastes it.", "복사했습니다. P로 붙여넣습니다.");
pub const NO_ROOM_TO_TURN: Text = text("There is no room to turn that.", "돌릴 자리가 모자랍니다.");

pub const HOW_TO_PAINT: Text = text(
    "Type a cell's character to paint it, or use the mouse.",
    "칸의 문자를 치거나 마우스로 칠하세요.",
);
pub const PEN_IS_DOWN: Text = text(
    "The pen is down: moving paints. Enter lifts it.",
    "펜을 내렸습니다. 움직이면 칠해집니다. Enter로 올립니다.",
);
pub const TYPING_CELLS: Text = text(
    "Type cells as text. Enter: next row  Esc: stop",
    "칸을 글처럼 이어 치세요. Enter 다음 줄  Esc 그만",
);
pub const IN_LINE: Text = text(
    "Line {0}×{1}  Enter or a cell: draw  L: bend  Esc: drop",
    "직선 {0}×{1}  Enter나 칸 문자로 긋기  L 꺾기  Esc 취소",
);
pub const IN_BOX: Text = text(
    "Box {0}×{1}  Enter or a cell: draw  Esc: drop",
    "네모 {0}×{1}  Enter나 칸 문자로 그리기  Esc 취소",
);
pub const IN_FILL: Text = text(
    "Fill  Enter or a cell: fill this area  Esc: drop",
    "채우기  Enter나 칸 문자로 이 구역 채우기  Esc 취소",
);
pub const SELECTING: Text = text(
    "{0}×{1}  C X copy, cut  | - [ ] twist  a cell: fill  Esc",
    "{0}×{1}  C 복사  X 자르기  | - [ ] 뒤집기, 회전  F 채우기",
);
pub const PASTING: Text = text(
    "Paste {0}×{1}  Enter: put  P: put more  | - [ ] twist",
    "{0}×{1}  Enter 놓기  P 계속 놓기  | - [ ] 뒤집기, 회전",
);
pub const DRAG_IT: Text = text(
    "Drag on the maze. Esc goes back to the brush.",
    "미로 위에서 끌어 보세요. Esc를 누르면 붓으로 돌아갑니다.",
);
pub const CLICK_TO_FILL: Text = text(
    "Click an area to fill it. Esc goes back to the brush.",
    "채울 곳을 클릭하세요. Esc를 누르면 붓으로 돌아갑니다.",
);
pub const ABOUT_LINE: Text = text(
    "The solver's line. L R: turn  B: bomb  N: freeze",
    "풀이 경로입니다. L R 회전  B 폭탄  N NPC 정지",
);
pub const TWIN_LEFT_RIGHT: Text = text(
    "Drawing is mirrored left and right. D changes this.",
    "좌우 대칭으로 그립니다. D로 바꿉니다.",
);
pub const TWIN_TOP_BOTTOM: Text = text(
    "Drawing is mirrored top and bottom. D changes this.",
    "상하 대칭으로 그립니다. D로 바꿉니다.",
);
pub const TWIN_BOTH: Text =
    text("Drawing is mirrored four ways. D ends this.", "사방 대칭으로 그립니다. D로 끕니다.");
pub const RESIZING: Text = text(
    "Size: use the arrows, or type 21 or 30x15. Enter ends.",
    "크기: 방향키로 바꾸거나 21, 30x15처럼 치고 Enter",
);
pub const IN_OVERVIEW: Text = text(
    "The whole maze. Click a place, or move there and Enter.",
    "미로 전체입니다. 갈 곳을 클릭하거나 방향키로 옮기고 Enter",
);
pub const TYPING_SIZE: Text = text("Size: {0}_", "크기: {0}_");

pub const BRUSH: Text = text("Brush: ", "붓: ");
pub const HELP: Text = text("help", "도움말");
pub const BRUSH_KEYS: [(&str, Text); 4] = [
    ("Space", text("paint", "칠하기")),
    ("Del", text("erase", "지우기")),
    ("Tab", text("brush", "다음 붓")),
    ("Home End", text("leap", "도약")),
];

pub const ABOUT: Text = text(
    "Take up a line, box, fill or selection, move the cursor, and finish with Enter or a cell's character. Mirror and rotate act on the piece being pasted, the selection, or else the whole maze.",
    "직선, 네모, 채우기, 선택은 도구를 고르고 커서를 옮긴 뒤 Enter나 칸 문자로 마칩니다. 뒤집기와 돌리기는 붙이는 조각이나 선택한 영역에, 둘 다 없으면 미로 전체에 적용됩니다.",
);
pub const PAINTING_HELP: [(&str, Text); 9] = [
    ("↑ ↓ ← →", text("move", "움직이기")),
    (
        "Home End PgUp PgDn",
        text("leap to the end of a run of cells", "같은 칸이 끝나는 곳까지 건너뛰기"),
    ),
    ("!", text("go to the cell that the verdict marks", "문제가 있는 칸으로 가기")),
    (
        "# . % * B R E + = ~ &",
        text("paint that cell, and take it as the brush", "그 칸을 칠하고 붓으로 삼기"),
    ),
    ("^ > v <  8 6 2 4", text("the same for an arrow, and for a ⊙", "화살표와 ⊙ 놓기")),
    ("Space", text("paint with the brush", "붓으로 칠하기")),
    ("Del Backspace", text("erase", "지우기")),
    ("Tab Shift+Tab", text("next and last brush", "다음 붓, 이전 붓")),
    (
        "Mouse",
        text("left paints or picks, right erases", "왼쪽은 칠하기와 고르기, 오른쪽은 지우기"),
    ),
];
pub const HEADER_HELP: [(&str, Text); 5] = [
    ("↑ ↓", text("choose", "고르기")),
    ("Enter", text("change, and then keep", "바꾸기, 확인")),
    ("Del", text("remove", "지우기")),
    ("Ctrl+U", text("clear what is typed", "입력한 글 비우기")),
    ("Esc", text("cancel, or back", "취소, 뒤로")),
];

pub const WALL: Text = text("wall", "벽");
pub const SCENERY: Text = text("scenery wall", "장식 벽");
pub const FLOOR: Text = text("floor", "바닥");
pub const CRACKED: Text = text("cracked wall", "금 간 벽");
pub const BOMB: Text = text("bomb", "폭탄");
pub const BLUE: Text = text("blue pill", "파란약");
pub const RED: Text = text("red pill", "빨간약");
pub const EXIT: Text = text("exit", "출구");
pub const ARROW: Text = text("arrow", "화살표");
pub const SPECIAL: Text = text("⊙, never frozen", "멈추지 않는 ⊙");

pub const HEADER: Text = text("HEADER", "스테이지 정보");
pub const HEADER_KEYS: Text = text(
    "↑ ↓ choose   Enter change   Del remove   Esc back",
    "↑ ↓ 고르기   Enter 바꾸기   Del 지우기   Esc 뒤로",
);
pub const TYPING_KEYS: Text =
    text("Enter keep   Ctrl+U clear   Esc cancel", "Enter 확인   Ctrl+U 비우기   Esc 취소");
pub const ADD_A_LINE: Text = text("(add a line)", "(줄 추가)");
pub const ABOUT_NAME: Text =
    text("Shown on the panel and in the menus.", "패널과 메뉴에 나옵니다.");
pub const ABOUT_AUTHOR: Text = text(
    "Your name, which goes wherever the stage does.",
    "만든 사람의 이름입니다. 스테이지와 함께 전해집니다.",
);
pub const ABOUT_KIND: Text = text(
    "A maze is played against the clock. A puzzle has no clock and no lives, and turns only when the pills are at rest.",
    "maze는 시간 안에 깨는 미로입니다. puzzle은 시간도 목숨도 없고, 약이 멈춰 있을 때만 돌릴 수 있습니다.",
);
pub const ABOUT_PUZZLE_TIME: Text = text(
    "Seconds, 5 to 3600. A puzzle's player has no clock, but the solver's line must fit in this.",
    "초 단위, 5부터 3600까지. 퍼즐에는 제한 시간이 없지만, 자동 풀이는 이 시간 안에 끝나야 합니다.",
);
pub const ABOUT_STORY: Text = text(
    "Typed out before the round, a paragraph to each line.",
    "라운드 전에 한 줄이 한 문단씩 나옵니다.",
);
pub const ABOUT_TIME: Text = text("Seconds, 5 to 3600.", "초 단위, 5부터 3600까지.");
pub const ABOUT_FREEZES: Text = text(
    "How often the player may freeze the arrows, 0 to 9.",
    "NPC 정지를 쓸 수 있는 횟수, 0부터 9까지.",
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
pub const CHANGED_MEANWHILE: Text = text(
    "This stage has been changed or removed in {0} since you began. Where is your work to go? Whatever it replaces is kept beside the file.",
    "작업하는 사이 {0}에서 이 스테이지가 바뀌거나 없어졌습니다. 어디에 저장할까요? 덮어쓰더라도 지금 파일은 따로 남겨 둡니다.",
);
pub const ADD_TO_PACK: Text = text("Add it to the end of the pack", "묶음 맨 뒤에 추가");
pub const REPLACE_STAGE: Text = text("Replace #{0} {1}", "#{0} {1} 자리에 덮어쓰기");
pub const REPLACE_FILE: Text = text("Replace the file", "파일에 덮어쓰기");
pub const SAVE_AS_NEW: Text = text("Save it as a new stage", "새 스테이지로 저장");
