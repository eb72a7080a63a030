//! The words of a match, and of the lesson.

use crate::common::text::lang::{Text, text};

pub const MATCH: Text = text("A match", "경기");
pub const YOU: Text = text("You", "나");
pub const FIRST_PLAYER: Text = text("Player 1", "1번 플레이어");
pub const SECOND_PLAYER: Text = text("Player 2", "2번 플레이어");
pub const SPARRING_PARTNER: Text = text("Sparring partner", "연습 상대");
pub const LEVELS: [Text; 3] = [
    text("Computer, easy", "컴퓨터 (쉬움)"),
    text("Computer, normal", "컴퓨터 (보통)"),
    text("Computer, hard", "컴퓨터 (어려움)"),
];
pub const PACES: [Text; 3] = [text("x1", "1배속"), text("x3", "3배속"), text("skip", "생략")];
pub const TURN: Text = text("Turn {0} of {1}", "{0}턴 / {1}턴");
pub const SCORE: Text = text("Score {0} : {1}", "점수 {0} : {1}");
pub const STRENGTH: Text = text("{0} up {1} HP", "{0}명 HP {1}");
pub const GATE: Text = text("| | THE GATE  | |", "| |  청동 문  | |");
pub const FIGURES: Text = text("Force {0}  Speed {1}", "위력 {0}  속도 {1}");
pub const HERE: Text = text("here", "여기");
pub const FALLS: Text = text("falls", "쓰러짐");

pub const HANDOVER: Text = text(
    "{0} to place. The other player looks away, and then Enter shows the hand.",
    "{0} 차례입니다. 상대가 고개를 돌리면 Enter를 눌러 패를 보세요.",
);
pub const YOUR_MOVE: Text = text("Your move.", "둘 차례입니다.");
pub const HOW_TO_MOVE: Text = text(
    "Take a fighter, then an empty cell, or an enemy to charge.",
    "투사를 고른 뒤 빈칸이나 돌격할 적을 고르세요.",
);
pub const OWN_CELL: Text = text(
    "One of your own stands here. Choose an empty cell, or an enemy to charge.",
    "우리 편이 있는 칸입니다. 빈칸이나 돌격할 적을 고르세요.",
);
pub const NOT_THE_LESSON: Text = text(
    "Not that one. Take the fighter and the cell that Roselia asks for.",
    "그 수가 아닙니다. 로젤리아가 말한 투사와 칸을 고르세요.",
);
pub const SAFE: Text = text("Nobody threatens her.", "노리는 적이 없습니다.");
pub const THREATENED: Text = text("! Threats: {0}", "! 노리는 적: {0}");
pub const FORECAST: Text = text("In the clash:", "격돌 예상");
pub const ENEMIES: Text = text(" Theirs {0} HP, {1} down", " 적군 HP {0}, {1}명 잃음");
pub const ALLIES: Text = text(" Yours  {0} HP, {1} down", " 아군 HP {0}, {1}명 잃음");
pub const STILL_TO_PLACE: Text = text("{0} has yet to place.", "그 전에 {0}도 둡니다.");
pub const CHARGE: Text = text("A charge!", "돌격!");
pub const CHARGE_WINS: Text = text("She takes the cell.", "칸을 빼앗습니다.");
pub const CHARGE_FAILS: Text =
    text("The counterblow ends her; the wound stays.", "반격에 쓰러지지만 상처는 남깁니다.");

pub const PLACED: Text = text("She stands on {0}.", "{0} 칸에 섭니다.");
pub const STRIKES: Text = text("{0} strikes", "{0}의 공격");
pub const CRITICAL: Text = text("{0}: CRITICAL!", "{0}의 치명타!");
pub const BLOW: Text = text("Power {1} × {2}%", "힘 {1} × {2}%");
pub const DOUBLE_BLOW: Text = text("Power {1} × {2}% × 2", "힘 {1} × {2}% × 2");
pub const DEFENCE: Text = text("  defence {0}", "  방어 {0}");
pub const GUARDED: Text = text("  defence {0}, guarded", "  방어 {0}, 기사의 보호");
pub const HEALS: Text = text("{0} heals", "{0}의 치유");
pub const REVIVES: Text =
    text("{0} revives an ally, as she can only once.", "{0}의 단 한 번뿐인 부활!");
pub const FELL: Text = text("{0} falls, and is smoke.", "{0}, 연기로 흩어집니다.");

pub const YOU_WIN: Text = text("YOU WIN!", "승리!");
pub const YOU_LOSE: Text = text("YOU LOSE", "패배");
pub const SIDE_WINS: Text = text("{0} WINS!", "{0} 승리!");
pub const DRAWN: Text =
    text("A DRAW. It takes both boards to win.", "무승부. 두 판을 다 차지해야 이깁니다.");
pub const BY_FIGHTERS: Text = text("{0}: {1}, by fighters", "{0}판: {1} (인원 우세)");
pub const BY_HP: Text = text("{0}: {1}, by HP", "{0}판: {1} (HP 우세)");
pub const LEVEL_BOARD: Text = text("{0}: level", "{0}판: 동점");
pub const PRIZE: Text = text("Tickets +{0}", "뽑기권 +{0}");

pub const PAUSED: Text = text("PAUSED", "일시 정지");
pub const RESUME: Text = text("Go on", "계속하기");
pub const LEAVE: Text = text("Leave", "나가기");
pub const START_AGAIN: Text = text("Give up, and start a new match", "포기하고 새 경기 시작");
pub const PAUSE_ANSWERS: [Text; 3] = [RESUME, START_AGAIN, LEAVE];

pub const PLACING_KEYS: Text = text(
    "1-4 fighter  Arrows cell  Enter place  R last clash  ? help  Esc pause",
    "1-4 투사  방향키 칸  Enter 놓기  R 지난 격돌  ? 도움말  Esc 멈춤",
);
pub const SHOWING_KEYS: Text = text(
    "Enter skip  ← → strike by strike  F speed  Esc pause",
    "Enter 건너뛰기  ← → 한 타씩 보기  F 속도  Esc 멈춤",
);
pub const HANDOVER_KEYS: Text = text("Enter show the hand  Esc pause", "Enter 패 보기  Esc 멈춤");
pub const OVER_KEYS: Text = text("Enter go on  R last clash", "Enter 계속  R 지난 격돌");

pub const RULES: [Text; 3] = [
    text(
        "Each turn both sides place a fighter; then all strike, the fastest first. After turn 20 a board goes to more fighters, then more HP. Win both.",
        "턴마다 양쪽이 투사를 하나씩 놓고, 빠른 순서로 모두 공격합니다. 20턴 뒤 인원이, 같으면 HP가 많은 쪽이 판을 차지합니다. 두 판 다 차지하면 승리.",
    ),
    text(
        "Placing on an enemy is a charge: finish her and take the cell, or fall.",
        "적 위에 놓으면 돌격입니다. 쓰러뜨리면 칸을 빼앗고, 아니면 쓰러집니다.",
    ),
    text(
        "Knights guard their neighbours. Priests heal, and revive one ally.",
        "기사는 이웃 칸을 지키고, 성직자는 아군을 치유하며 한 번 되살립니다.",
    ),
];
pub const KEYS: [(&str, Text); 9] = [
    ("1-4 Tab", text("choose a fighter", "투사 고르기")),
    ("← ↑ ↓ →", text("choose a cell", "칸 고르기")),
    ("Enter", text("place; skip the clash", "놓기, 격돌 건너뛰기")),
    (
        "Mouse",
        text(
            "press aims, release places, drag cancels",
            "누르면 조준, 떼면 놓기, 밖으로 끌면 취소",
        ),
    ),
    ("F", text("the clash's speed", "격돌 속도")),
    ("R", text("the last clash again", "지난 격돌 다시 보기")),
    ("N", text("notebook, in the story", "수첩 (이야기에서)")),
    ("0", text("skip the match (cheat)", "경기 건너뛰기 (치트)")),
    ("Esc", text("pause", "일시 정지")),
];
pub const AN_X: Text = text("X's, facing right", "X의 투사, 오른쪽을 봄");
pub const AN_O: Text = text("O's, facing left", "O의 투사, 왼쪽을 봄");
pub const IN_REACH: Text = text("in her reach", "공격이 닿는 칸");
pub const A_THREAT: Text = text("threatens this cell", "이 칸을 노리는 적");
pub const THE_LATEST: Text = text("the latest move", "방금 둔 칸");
pub const A_FORECAST: Text =
    text("HP after the clash, without criticals", "격돌 뒤 HP (치명타 제외)");
pub const A_POINT: Text = text("holds the board", "판을 차지한 쪽");

/// What Roselia says before each of the player's moves.
pub const LESSON: [Text; 4] = [
    text(
        "New, are you? You're X, and you face right. Take Artemisia (1, or click her) and put her on A7 (arrows and Enter, or click). Green stars show her reach: the whole row, and that wizard in it.",
        "신참이지? 넌 X고 오른쪽을 봐. 아르테미시아를 골라서(1번, 또는 클릭) A7에 놓아 봐(방향키와 Enter, 또는 클릭). 초록 별이 공격 범위야. 한 줄을 통째로 꿰뚫으니 저 마법사도 맞겠지.",
    ),
    text(
        "Everyone strikes again every turn, fastest first. Now, you need both boards. Take me (2) and try B9: the red ! says Katrina would hit me, and = is the HP that we'd have left. So put me behind her, on B11.",
        "놓인 투사는 턴마다 빠른 순서로 또 쳐. 이기려면 두 판이 다 필요해. 나를 골라(2번) B9에 대 봐. 빨간 !는 날 노리는 적, =는 격돌 뒤에 남을 HP야. 그러니 등 뒤인 B11에 놓아.",
    ),
    text(
        "The wizard's hurt. Take Natasha (3) and charge: press on A11, or move there. She turns red and shows what she'd have left. At 0 the cell's yours; any more, and you'd fall. Let go, or press Enter.",
        "마법사가 다쳤네. 나타샤(3번)로 돌격하자. A11을 꾹 누르거나 커서를 옮기면 빨개지면서 남을 HP가 보여. 0이면 칸을 빼앗고, 남으면 이쪽이 쓰러져. 손을 떼거나 Enter!",
    ),
    text(
        "Last turn; a real match has twenty. More fighters take a board, then more HP. They lead on B, so even it up. Any cell there will do, but Valeria (4) is a knight, and guards whoever's next to her.",
        "마지막 턴이야. 진짜 경기는 스무 턴이고. 판은 인원이 많은 쪽, 같으면 HP가 많은 쪽 거야. B판이 밀리니까 거기 하나 놓아. 기사인 발레리아(4번)는 바로 옆 아군을 지켜 줘.",
    ),
];
pub const SKIPS_LESSON: Text = text(" S skips the lesson ", " S 연습 건너뛰기 ");
