//! The words of a match, and of the lesson.

use crate::common::text::lang::{Text, text};

pub const MATCH: Text = text("A match", "경기");
pub const YOU: Text = text("You", "나");
pub const PLAYERS: [Text; 2] = [text("Player 1", "1번 플레이어"), text("Player 2", "2번 플레이어")];
pub const SPARRING_PARTNER: Text = text("Sparring partner", "연습 상대");
pub const LEVELS: [Text; 3] = [
    text("Computer, easy", "컴퓨터 (쉬움)"),
    text("Computer, normal", "컴퓨터 (보통)"),
    text("Computer, hard", "컴퓨터 (어려움)"),
];
pub const PACES: [Text; 3] = [text("x1", "1배속"), text("x3", "3배속"), text("skip", "생략")];
pub const TURN: Text = text("Turn {0} of {1}", "{0}턴 / {1}턴");
pub const SCORE: Text = text("Boards {0} : {1}", "판 {0} : {1}");
pub const BOARD: Text = text(" Board {0} ", " {0}판 ");
/// Of none, one and more.
pub const STRENGTHS: [Text; 3] = [
    text("nobody", "없음"),
    text("1 fighter {1} HP", "1명, HP {1}"),
    text("{0} fighters {1} HP", "{0}명, HP {1}"),
];
pub const GATE: Text = text(" THE GATE ", " 청동 문 ");
pub const FIGURES: Text = text("Force {0}  Speed {1}", "위력 {0}  속도 {1}");
pub const HERE: Text = text("here", "여기");
pub const YOUR_RIVAL: Text = text("Your rival", "이번 상대");
pub const CRITICAL_CRY: Text = text("CRIT", "치명");
pub const REVIVED_CRY: Text = text("RISE", "부활");

pub const HANDOVER: Text = text(
    "{0} to place. The other player looks away, and then Enter shows the hand.",
    "{0} 차례입니다. 상대가 고개를 돌리면 Enter를 눌러 패를 보세요.",
);
pub const YOUR_MOVE: Text = text("Your move.", "둘 차례입니다.");
pub const HOW_TO_MOVE: Text = text(
    "Take a fighter, then an empty cell, or an enemy to charge.",
    "투사를 고른 뒤 빈칸이나 돌격할 적을 고르세요.",
);
pub const AIM_FIRST: Text = text(
    "First take a fighter with 1-4, or a cell with the arrows.",
    "먼저 1-4로 투사를, 방향키로 칸을 고르세요.",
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
pub const ENEMIES: Text = text(" Theirs {0} HP", " 적군 HP {0}");
pub const ALLIES: Text = text(" Yours  {0} HP", " 아군 HP {0}");
pub const FALLEN: Text = text(", {0} lost", ", {0}명 잃음");
pub const STILL_TO_PLACE: Text = text("They have yet to place.", "그 전에 상대도 둡니다.");
pub const CHARGE: Text = text("A charge!", "돌격!");
pub const CHARGE_WINS: Text = text("She takes the cell.", "칸을 빼앗습니다.");
pub const CHARGE_FAILS: Text =
    text("The counterblow ends her; the wound stays.", "반격에 쓰러지지만 상처는 남깁니다.");

pub const CAN_TAKE_BACK: Text = text(
    "Until the reply comes, U takes your move back.",
    "상대가 두기 전에는 U로 무를 수 있습니다.",
);
pub const TOO_LATE: Text = text(
    "A move can be taken back only until the reply is shown.",
    "상대가 두고 난 뒤에는 무를 수 없습니다.",
);

pub const HINT: Text = text("Hint: {0} on {1}.", "힌트: {1}에 {0}");
pub const NO_HINTS_LEFT: Text =
    text("You have used this match's three hints.", "이번 경기의 힌트 세 번을 다 썼습니다.");
pub const TAKES_THE_CELL: Text = text(
    "Her charge finishes an enemy and takes the cell.",
    "돌격으로 적을 쓰러뜨리고 칸을 빼앗습니다.",
);
pub const FELLS: Text = text(
    "With her, the clash fells {0} more of theirs.",
    "이번 격돌에서 적이 {0}명 더 쓰러집니다.",
);
pub const SAVES: Text =
    text("She keeps {0} of yours from falling.", "쓰러질 아군 {0}명을 살립니다.");
pub const TAKES_THE_BOARD: Text =
    text("It gives you the lead on board {1}.", "{1}판에서 앞서게 됩니다.");
pub const REACHES: Text =
    text("She strikes {0} of theirs every turn.", "턴마다 적 {0}명을 칩니다.");
pub const GUARDS: Text = text("She guards {0} of yours.", "곁의 아군 {0}명을 지켜 줍니다.");
pub const TENDS: Text =
    text("She can heal and revive {0} of yours.", "아군 {0}명을 치유하고 되살릴 수 있습니다.");
pub const WOUNDS: Text = text(
    "She falls, but the wound is worth more than she is.",
    "반격에 쓰러지지만, 그만한 상처를 남깁니다.",
);
pub const OUT_OF_REACH: Text =
    text("No enemy can reach her there.", "어느 적도 닿지 않는 자리입니다.");
pub const ADDS_TO_THE_COUNT: Text =
    text("She adds to your count on board {1}.", "{1}판의 인원을 늘립니다.");

pub const BEAT: Text = text("Step {0} of {1}", "{0} / {1}");
pub const PLACED: Text = text("{0} {1} enters", "{0} {1} 등장");
pub const CHARGES: Text = text("{1} charges {0}!", "{1}, {0}에 돌격!");
pub const STRIKES: Text = text("{0} {1} strikes", "{0} {1}의 공격");
pub const CRITICAL: Text = text("{0} {1}: critical!", "{0} {1}의 치명타!");
pub const HEALS: Text = text("{0} {1} heals", "{0} {1}의 치유");
pub const REVIVES: Text = text("{0} {1} revives!", "{0} {1}의 부활 기도!");
pub const FELL: Text = text("{0} {1} falls", "{0} {1} 쓰러짐");
pub const BLOW: Text = text("Power {0} × {1}%", "힘 {0} × {1}%");
pub const DOUBLE_BLOW: Text = text("Power {0} × {1}% × 2", "힘 {0} × {1}% × 2");
pub const DEFENCE: Text = text("  defence {0}", "  방어 {0}");
pub const GUARDED: Text = text("  defence {0}, guarded", "  방어 {0}, 기사의 보호");

/// Each is for both boards, and then for a draw that is decided on points.
pub const YOU_WIN: [Text; 2] = [
    text("YOU WIN! Both boards are yours.", "승리! 두 판을 모두 차지했습니다."),
    text("A draw, and YOU WIN ON POINTS!", "무승부 끝에 판정승!"),
];
pub const YOU_LOSE: [Text; 2] = [
    text("YOU LOSE both boards.", "패배. 두 판을 모두 내주었습니다."),
    text("A draw, and YOU LOSE ON POINTS.", "무승부 끝에 판정패."),
];
pub const PLAYER_WINS: [Text; 2] = [
    text("{0} WINS!", "{0} 승리!"),
    text("A DRAW. {0} leads on points.", "무승부. 판정으로는 {0} 우세."),
];
pub const DEAD_LEVEL: Text = text("A DRAW, even on points.", "판정까지 똑같은 무승부.");
pub const BY_FIGHTERS: Text = text("fighters {0} to {1}", "인원 {0} 대 {1}");
pub const BY_HP: Text = text("HP {0} to {1}", "HP {0} 대 {1}");
pub const GOES_TO_POINTS: Text = text(
    "Nobody has both boards, so it goes to points.",
    "두 판을 다 차지한 쪽이 없어 합산으로 가립니다.",
);
pub const PRIZE: Text = text("Tickets +{0}", "뽑기권 +{0}");

pub const PAUSED: Text = text("PAUSED", "일시 정지");
pub const RESUME: Text = text("Go on", "계속하기");
pub const LEAVE: Text = text("Leave", "나가기");
pub const START_AGAIN: Text = text("Give up, and start a new match", "포기하고 새 경기 시작");
pub const REALLY_GIVE_UP: Text = text(
    "Give this match up? It earns nothing, and cannot be taken up again.",
    "이 경기를 포기할까요? 보상은 없고, 다시 이어 할 수도 없습니다.",
);
pub const PLAY_ON: Text = text("No, play on", "아니요, 계속합니다");
pub const GIVE_UP: Text = text("Yes, give up", "예, 포기합니다");

pub const PLACING_KEYS: Text =
    text("1-4 pick  Arrows cell  Enter place", "1-4 투사  방향키 칸  Enter 놓기");
pub const HINT_KEY: Text = text("H hint ({0})", "H 힌트({0})");
pub const TAKE_BACK_KEY: Text = text("U take back", "U 무르기");
pub const REPLAY_KEY: Text = text("R replay", "R 다시 보기");
pub const HELP_KEYS: Text = text("? help  Esc pause", "? 도움말  Esc 멈춤");
pub const SHOWING_KEYS: Text = text(
    "Enter skip  ← → strike by strike  F speed  Esc pause",
    "Enter 건너뛰기  ← → 한 타씩 보기  F 속도  Esc 멈춤",
);
pub const HANDOVER_KEYS: Text = text("Enter show the hand  Esc pause", "Enter 패 보기  Esc 멈춤");
pub const OVER_KEYS: Text = text("Enter go on  R replay", "Enter 계속  R 다시 보기");

pub const RULES: [Text; 4] = [
    text(
        "Each turn both sides place a fighter; then all strike, the fastest first. After turn 20 a board goes to more fighters, then more HP. Win both.",
        "턴마다 양쪽이 투사를 하나씩 놓고, 빠른 순서로 모두 공격합니다. 20턴 뒤 인원이, 같으면 HP가 많은 쪽이 판을 차지합니다. 두 판 다 차지하면 승리.",
    ),
    text(
        "One board each is a draw. It goes on points to more fighters in all, then more HP.",
        "한 판씩 나눠 가지면 무승부이고, 두 판의 인원 합, 그다음 HP 합으로 판정합니다.",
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
pub const KEYS: [(&str, Text); 8] = [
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
    ("R", text("the last clash, strike by strike", "지난 격돌을 한 타씩 다시 보기")),
    ("0", text("skip the match (cheat)", "경기 건너뛰기 (치트)")),
    ("Esc", text("pause", "일시 정지")),
];
pub const AIDS: [(&str, Text); 2] = [
    ("H", text("a hint, three times a match", "힌트 (경기마다 세 번)")),
    ("U", text("take a move back, until the reply", "상대가 두기 전에 무르기")),
];
pub const NOTEBOOK: (&str, Text) = ("N", text("the notebook", "수첩"));
pub const AN_X: Text = text("blue, facing right", "파란 편, 오른쪽을 봄");
pub const AN_O: Text = text("red, facing left", "붉은 편, 왼쪽을 봄");
pub const IN_REACH: Text = text("in her reach", "공격이 닿는 칸");
pub const A_THREAT: Text = text("threatens this cell", "이 칸을 노리는 적");
pub const THE_LATEST: Text = text("the latest move", "방금 둔 칸");
pub const A_FORECAST: Text = text(
    "her HP after the clash, or its change (no criticals)",
    "격돌 뒤 HP 또는 그 변화 (치명타 제외)",
);

/// What Roselia says before each of the player's moves.
pub const LESSON: [Text; 4] = [
    text(
        "New, are you? You're blue, and you face right. Take Artemisia (1, or click her) and put her on A7 (arrows and Enter, or click). Green shows her reach: the whole row, and that wizard in it.",
        "신참이지? 넌 파란 편이고 오른쪽을 봐. 아르테미시아를 골라서(1번, 또는 클릭) A7에 놓아 봐(방향키와 Enter, 또는 클릭). 초록 칸이 공격 범위야. 한 줄을 통째로 꿰뚫으니 저 마법사도 맞겠지.",
    ),
    text(
        "Everyone strikes again every turn, fastest first. Now, you need both boards. Take me (2) and try B9: the ! says Katrina would hit me, and beside my HP is what the clash would do to it. So put me behind her, on B11.",
        "놓인 투사는 턴마다 빠른 순서로 또 쳐. 이기려면 두 판이 다 필요해. 나를 골라(2번) B9에 대 봐. !는 날 노리는 적, HP 옆의 숫자는 격돌 예상이야. 그러니 등 뒤인 B11에 놓아.",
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
