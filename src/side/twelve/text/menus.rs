//! The words of the first page, and of the pages that it leads to.

use crate::common::text::lang::{Text, text};

pub use super::bout::LEAVE;

pub const TWELVE: Text = text("Twelve", "트웰브");
pub const ABOUT: Text = text(
    "A duel on two boards. Sixteen captives fight for the nobles' amusement; four are traitors, and the other twelve must find them.",
    "두 판에서 벌이는 배치 대결. 귀족들의 구경거리가 된 열여섯 포로 가운데 넷은 배신자이고, 나머지 열둘은 그들을 찾아내야 합니다.",
);
pub const MOTTO: Text =
    text("TWELVE: sixteen women, twelve bowls", "트웰브: 사람은 열여섯, 그릇은 열둘");
pub const CHEAT: (&str, Text) = (
    "0",
    text(
        "skip to the next match's end (cheat: nothing is kept)",
        "다음 경기까지 건너뛰기 (치트, 기록 안 됨)",
    ),
);
pub const MENU_KEYS: Text = text(
    "↑ ↓ choose   Enter select   ? help   Esc back",
    "↑ ↓ 고르기   Enter 선택   ? 도움말   Esc 뒤로",
);

pub const STORY: Text = text("Story", "이야기");
pub const CHAPTERS: Text = text("Chapters", "장 고르기");
pub const FREE_MATCH: Text = text("Free match", "자유 경기");
pub const URN: Text = text("Gacha", "뽑기");
pub const COLLECTION: Text = text("Collection", "도감");
pub const ENDINGS: Text = text("Endings", "엔딩 모음");
pub const EDITOR: Text = text("Pattern editor", "패턴 편집기");
pub const LESSON: Text = text("Lesson", "연습 경기");
pub const ABOUT_STORY: Text =
    text("Seven chapters, four traitors, one gate.", "일곱 개의 장, 네 명의 배신자, 하나뿐인 문.");
pub const ABOUT_CHAPTERS: Text = text(
    "Go back to a chapter, or begin again.",
    "지난 장으로 돌아가거나 처음부터 다시 시작합니다.",
);
pub const ABOUT_FREE_MATCH: Text =
    text("Play the computer, or a friend at this keyboard.", "컴퓨터나 옆자리 친구와 겨룹니다.");
pub const ABOUT_URN: Text = text(
    "A ticket draws a fighter. Wins earn tickets; money buys none.",
    "뽑기권 한 장에 투사 한 명. 뽑기권은 경기로만 얻습니다.",
);
pub const ABOUT_COLLECTION: Text = text(
    "Your fighters, and the line-up that your hand is drawn from.",
    "모은 투사를 살펴보고 출전 명단을 짭니다.",
);
pub const ABOUT_ENDINGS: Text =
    text("Read again those that you have found.", "찾은 엔딩을 다시 읽습니다.");
pub const ABOUT_EDITOR: Text = text(
    "Make fighters of your own, and try them at once.",
    "나만의 투사를 만들고 바로 시험해 봅니다.",
);
pub const ABOUT_LESSON: Text = text("Learn the game in four turns.", "네 턴 만에 규칙을 배웁니다.");

pub const AGAINST: Text = text("v. {0}", "상대: {0}");
pub const NOT_NOW: Text = text("Not now", "그만두기");

pub const NEAR: Text = text("Her board", "자기 판");
pub const ACROSS: Text = text("The other", "건너편 판");
pub const FORCE: Text = text("Force {0}", "위력 {0}");
pub const STARRED_FORCE: Text = text("Force {0}; {1} in the story", "위력 {0} (이야기에서 {1})");
pub const OWNED: Text = text("{0}/16 owned, {1} in the line-up", "보유 {0}/16, 출전 {1}명");
pub const NOT_OWNED: Text =
    text("Not yet yours. She is in the urn.", "아직 없습니다. 뽑기에서 만날 수 있습니다.");
pub const HAS_A_SECRET: Text =
    text("Draw her again to learn her secret.", "한 번 더 뽑으면 숨은 이야기를 들려줍니다.");
pub const SEE_ATTACK: (&str, Text) = ("Enter", text("see her attack", "공격 모습 보기"));
pub const COLLECTION_KEYS: Text = text(
    "↑ ↓ choose   Space in or out   Enter see her attack   ? help   Esc back",
    "↑ ↓ 고르기   Space 넣기/빼기   Enter 공격 모습   ? 도움말   Esc 뒤로",
);

pub const MUSTER: Text = text("Before the match", "경기 준비");
pub const BEGIN: Text = text("Begin the match", "경기 시작");
pub const DIFFICULTY: Text = text("Rival: < {0} >", "난이도 < {0} >");
pub const GACHA_TICKETS: Text = text("Gacha (tickets: {0})", "뽑기 (뽑기권 {0}장)");
pub const IN_LINE_UP: Text = text("{0} in the line-up", "출전 {0}명");
pub const CALLS: Text = text("Calls on {0}.", "부르는 투사: {0}");
pub const IS_TIRED: Text =
    text("Tired from the last match: force -{0}%.", "지난 경기로 지쳐 위력이 {0}% 줄었습니다.");
/// In the order of `Setting`, each with what it means.
pub const SETTINGS: [(Text, Text); 3] = [
    (
        text("Normal", "보통"),
        text(
            "Rivals grow sharper with each chapter. After a match that you do not win, the rematch is easier.",
            "장을 거듭할수록 상대가 날카로워집니다. 이기지 못하면 재대결은 더 쉬워집니다.",
        ),
    ),
    (
        text("Hard", "어려움"),
        text(
            "Every rival tries every move, two clashes ahead, and never tires.",
            "모든 상대가 모든 수를 두 번의 격돌 뒤까지 따져 보고, 지치지도 않습니다.",
        ),
    ),
    (
        text("Merciless", "무자비"),
        text(
            "Every rival has 25% more force, and looks eight clashes ahead. Bring stars.",
            "모든 상대의 위력이 25% 오르고, 여덟 번의 격돌까지 내다봅니다. 별을 모아 오세요.",
        ),
    ),
];
pub const ABOUT_LINE_UP: Text = text(
    "Your hand is drawn from your line-up: any six or more of your fighters. The fewer they are, the more often each comes.",
    "패는 출전 명단에서 나옵니다. 모은 투사 중 여섯 명 이상을 고르세요. 적게 고를수록 원하는 투사가 자주 옵니다.",
);
pub const ABOUT_STARS: Text = text(
    "A ticket draws a new fighter, or a star for one of yours. In the story each star after the first adds 15% to her force.",
    "뽑기권으로 새 투사나 별을 얻습니다. 이야기 경기에서는 둘째 별부터 하나에 위력이 15%씩 오릅니다.",
);
pub const TOO_FEW: Text = text(
    "A line-up needs six. Put somebody in first, or draw more from the gacha.",
    "출전 명단은 여섯 명 이상이어야 합니다. 다른 투사를 먼저 넣거나 더 뽑으세요.",
);
pub const TOGGLE: (&str, Text) =
    ("Space", text("put her in the line-up, or take her out", "출전 명단에 넣기, 빼기"));
pub const TO_GACHA: (&str, Text) = ("G", URN);
pub const MUSTER_KEYS: Text = text(
    "↑ ↓ choose   Enter select   G gacha   N notebook   ? help   Esc leave",
    "↑ ↓ 고르기   Enter 선택   G 뽑기   N 수첩   ? 도움말   Esc 나가기",
);

pub const ODDS: Text = text("Odds", "확률");
pub const TICKETS: Text = text("Tickets: {0}", "뽑기권 {0}장");
pub const DUPLICATES: Text = text(
    "A duplicate adds a star, and the next draw is somebody new. In the story each extra star is 15% more force. Two tell her secret; three gild her frame and take her out of the urn.",
    "같은 투사가 또 나오면 별이 늘고, 다음에는 반드시 새 투사가 나옵니다. 별이 하나 늘 때마다 이야기에서 위력이 15% 오릅니다. 둘이면 숨은 이야기가 열리고, 셋이면 금테를 두릅니다.",
);
pub const NEW_FIGHTER: Text = text("NEW! {0} joins you.", "새 투사! {0}가 함께합니다.");
pub const SECOND_STAR: Text =
    text("{0} again: force {1}, and a secret.", "또 만난 {0}: 위력 {1}, 그리고 숨은 이야기");
pub const THIRD_STAR: Text =
    text("{0}: force {1}, and a golden frame.", "금테를 두른 {0}: 위력 {1}");
pub const NEXT_IS_NEW: Text =
    text("The next draw is sure to be somebody new.", "다음 뽑기에서는 반드시 새 투사가 나옵니다.");
pub const NO_TICKETS: Text = text(
    "No tickets. Against the computer a win earns 3, or 2 on points.",
    "뽑기권이 없습니다. 컴퓨터를 이기면 3장, 판정승이면 2장을 받습니다.",
);
pub const URN_EMPTY: Text =
    text("The urn is empty: everyone has three stars.", "항아리가 비었습니다. 모두 별이 셋입니다.");
pub const DRAW: (&str, Text) = ("Enter", text("draw; hurry the urn", "뽑기, 연출 건너뛰기"));
pub const URN_KEYS: Text =
    text("Enter draw   ? help   Esc back", "Enter 뽑기   ? 도움말   Esc 뒤로");

pub const GO_ON_WITH_MATCH: Text =
    text("Go on with the match that you left", "하던 경기 이어 하기");
pub const START: Text = text("Start a new match", "새 경기 시작");
pub const OPPONENT: Text = text("Opponent", "상대");
pub const FIGHTERS: Text = text("Fighters", "투사");
pub const A_FRIEND: Text = text("A friend, at this keyboard", "친구와 둘이서");
pub const ABOUT_OPPONENTS: [Text; 4] = [
    text(
        "Easy thinks of a few moves, and takes the best of them.",
        "쉬움: 몇 가지 수만 떠올려 보고 그중에서 고릅니다.",
    ),
    text(
        "Normal tries every move, two clashes ahead.",
        "보통: 모든 수를 두 번의 격돌 뒤까지 따져 봅니다.",
    ),
    text(
        "Hard looks eight clashes ahead, and at your best reply.",
        "어려움: 여덟 번의 격돌과 이쪽의 응수까지 내다봅니다.",
    ),
    text(
        "Each hand is hidden until its owner asks to see it.",
        "패는 자기 차례에 직접 열어 볼 때까지 가려집니다.",
    ),
];
pub const MY_LINE_UP: Text = text("My line-up", "내 출전 명단");
pub const ALL_SIXTEEN: Text = text("All sixteen", "열여섯 명 모두");
pub const MY_ROSTER: Text = text("My roster", "내가 만든 명단");
pub const ABOUT_MY_LINE_UP: Text = text(
    "You draw from the line-up in your collection. The computer has all sixteen.",
    "내 패는 도감에서 짠 출전 명단에서 나옵니다. 컴퓨터는 열여섯 명을 다 씁니다.",
);
pub const ABOUT_SHARED_LINE_UP: Text = text(
    "You both draw from the line-up in your collection.",
    "두 사람 모두 도감에서 짠 출전 명단을 씁니다.",
);
pub const ABOUT_ALL_SIXTEEN: Text =
    text("Both sides draw from all sixteen.", "양쪽 모두 열여섯 명을 다 씁니다.");
pub const ABOUT_MY_ROSTER: Text = text(
    "Both sides draw from the roster that the pattern editor last saved.",
    "양쪽 모두 패턴 편집기에서 마지막으로 저장한 명단을 씁니다.",
);
pub const PRIZES: Text = text(
    "Both boards earn 3 tickets, and a win on points 2.",
    "두 판을 다 차지하면 뽑기권 3장, 판정승이면 2장을 받습니다.",
);
pub const NO_PRIZES: Text =
    text("This match earns no tickets.", "이 경기에는 뽑기권이 걸려 있지 않습니다.");
pub const DROPS_FREE_MATCH: Text =
    text("The match that you left will be given up.", "하던 경기는 포기하게 됩니다.");
pub const SKIPPED: Text = text(
    "The cheat has skipped this match. It earns nothing.",
    "치트로 경기를 건너뛰었습니다. 보상은 없습니다.",
);
pub const CHANGE: (&str, Text) = ("← →", text("change", "바꾸기"));
pub const LOBBY_KEYS: Text = text(
    "↑ ↓ choose   ← → change   Enter select   ? help   Esc back",
    "↑ ↓ 고르기   ← → 바꾸기   Enter 선택   ? 도움말   Esc 뒤로",
);
