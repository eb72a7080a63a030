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
    "The fighters whom your hand is drawn from.",
    "내가 모은 투사들. 손에 드는 패가 여기서 나옵니다.",
);
pub const ABOUT_ENDINGS: Text =
    text("Read again those that you have found.", "찾은 엔딩을 다시 읽습니다.");
pub const ABOUT_EDITOR: Text = text(
    "Make fighters of your own, and try them at once.",
    "나만의 투사를 만들고 바로 시험해 봅니다.",
);
pub const ABOUT_LESSON: Text = text("Learn the game in four turns.", "네 턴 만에 규칙을 배웁니다.");
pub const ABOUT_LEAVE: Text =
    text("Everything is already saved.", "진행 상황은 이미 저장되어 있습니다.");

pub const AGAINST: Text = text("v. {0}", "상대: {0}");
pub const LAUREL: Text = text("{0}: a laurel", "{0}: 월계관");
pub const NO_LAUREL: Text = text("{0}: no laurel", "{0}: 월계관 없음");
pub const GOING_BACK: Text = text(
    "Playing a chapter again changes only its own laurel. The others and the notebook stand, so you can go from there straight to the last chapter that you reached.",
    "지난 장을 다시 하면 그 장의 월계관만 바뀝니다. 다른 장의 결과와 수첩은 그대로이므로, 경기를 마친 뒤 곧장 마지막 장으로 건너가도 됩니다.",
);
const NOT_NOW: Text = text("Not now", "그만두기");
pub const NEW_STORY: Text = text("Begin a new story", "새 이야기 시작");
pub const FORGETS_STORY: Text = text(
    "The chapters, laurels and notebook start afresh. Your fighters and endings are kept.",
    "장과 월계관, 수첩이 처음으로 돌아갑니다. 모은 투사와 엔딩은 남습니다.",
);
pub const NEW_STORY_ANSWERS: [Text; 2] = [NOT_NOW, NEW_STORY];
pub const DROPS_MATCH: Text = text(
    "The story's match in progress will be given up.",
    "진행 중인 이야기 경기는 포기하게 됩니다.",
);
pub const OPEN_CHAPTER: Text = text("Go to this chapter", "이 장으로 가기");
pub const CHAPTER_ANSWERS: [Text; 2] = [NOT_NOW, OPEN_CHAPTER];
pub const HOW_TO_FIND: Text = text(
    "Each of the twelve has an ending. Stand by her, win her a laurel, and call her name at the gate.",
    "열두 사람에게는 저마다의 엔딩이 있습니다. 그 사람 곁에 서서 월계관을 안겨 주고, 문 앞에서 이름을 불러 주세요.",
);

pub const NEAR: Text = text("Her board", "자기 판");
pub const ACROSS: Text = text("The other", "건너편 판");
pub const FORCE: Text = text("Force {0}", "위력 {0}");
pub const NOT_OWNED: Text =
    text("Not yet yours. She is in the urn.", "아직 없습니다. 뽑기에서 만날 수 있습니다.");
pub const HAS_A_SECRET: Text =
    text("Draw her again to learn her secret.", "한 번 더 뽑으면 숨은 이야기를 들려줍니다.");
pub const SEE_ATTACK: (&str, Text) = ("Enter", text("see her attack", "공격 모습 보기"));
pub const COLLECTION_KEYS: Text = text(
    "↑ ↓ choose   Enter see her attack   ? help   Esc back",
    "↑ ↓ 고르기   Enter 공격 모습   ? 도움말   Esc 뒤로",
);

pub const ODDS: Text = text("Odds", "확률");
pub const TICKETS: Text = text("Tickets: {0}", "뽑기권 {0}장");
pub const DUPLICATES: Text = text(
    "A duplicate adds a star, and makes the next draw somebody new. Two stars tell her secret; three gild her frame, and take her out of the urn.",
    "이미 있는 투사가 나오면 별이 하나 늘고, 다음에는 반드시 새 투사가 나옵니다. 별 둘이면 숨은 이야기가 열리고, 셋이면 금테를 두르고 항아리에서 빠집니다.",
);
pub const NEW_FIGHTER: Text = text("NEW! {0} joins you.", "새 투사! {0}가 함께합니다.");
pub const SECOND_STAR: Text =
    text("{0} again. She tells you a secret.", "또 만난 {0}의 숨은 이야기");
pub const THIRD_STAR: Text = text("{0} has her golden frame.", "{0}가 금테를 둘렀습니다.");
pub const NEXT_IS_NEW: Text =
    text("The next draw is sure to be somebody new.", "다음 뽑기에서는 반드시 새 투사가 나옵니다.");
pub const NO_TICKETS: Text = text(
    "No tickets. Against the computer a win earns 3, and a draw 1.",
    "뽑기권이 없습니다. 컴퓨터를 이기면 3장, 비기면 1장을 받습니다.",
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
pub const MY_COLLECTION: Text = text("My collection", "내가 모은 투사");
pub const ALL_SIXTEEN: Text = text("All sixteen", "열여섯 명 모두");
pub const MY_ROSTER: Text = text("My roster", "내가 만든 명단");
pub const ABOUT_MY_COLLECTION: Text = text(
    "Your hand comes from those you own. The computer has all sixteen.",
    "내 패는 모은 투사 가운데서 나옵니다. 컴퓨터는 열여섯 명을 다 씁니다.",
);
pub const ABOUT_ALL_SIXTEEN: Text =
    text("Both sides draw from all sixteen.", "양쪽 모두 열여섯 명을 다 씁니다.");
pub const ABOUT_MY_ROSTER: Text = text(
    "Both sides draw from the roster that the pattern editor last saved.",
    "양쪽 모두 패턴 편집기에서 마지막으로 저장한 명단을 씁니다.",
);
pub const PRIZES: Text = text(
    "Against the computer, with the built-in fighters, a win earns 3 tickets and a draw 1.",
    "기본 투사로 컴퓨터를 이기면 뽑기권 3장, 비기면 1장을 받습니다.",
);
pub const SKIPPED: Text = text(
    "The cheat has skipped this match. It earns nothing.",
    "치트로 경기를 건너뛰었습니다. 보상은 없습니다.",
);
pub const CHANGE: (&str, Text) = ("← →", text("change", "바꾸기"));
pub const LOBBY_KEYS: Text = text(
    "↑ ↓ choose   ← → change   Enter select   ? help   Esc back",
    "↑ ↓ 고르기   ← → 바꾸기   Enter 선택   ? 도움말   Esc 뒤로",
);
