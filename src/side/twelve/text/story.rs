//! The words around the story: its questions, its notebook and its keys.

use crate::common::text::lang::{Text, text};

pub use super::bout::{LEAVE, PAUSED, RESUME};
pub use super::menus::STORY as THE_STORY;

pub const CHAPTER: Text = text("Chapter {0}: {1}", "제{0}장 {1}");
pub const SOMEONE: Text = text("Someone", "누군가");
pub const CHEATED: Text = text(" CHEAT: not saved ", " 치트: 저장 안 됨 ");
pub const GACHA: Text = text("G: the gacha (tickets: {0})", "G: 뽑기 (뽑기권 {0}장)");
pub const PAUSE_ANSWERS: [Text; 2] = [RESUME, LEAVE];

pub const WHO_IS_THE_FRIEND: Text = text(
    "The next match is played in one woman's name. Win it, and the laurel is hers; and the gate opens only for a laurel. Whom do you stand by?",
    "다음 경기는 한 사람의 이름을 걸고 치른다. 이기면 월계관은 그 사람 것이고, 문은 월계관을 쓴 사람에게만 열린다. 누구의 곁에 서겠는가?",
);
pub const WHO_LEAVES: Text = text(
    "Only one can run through while the others choke the fire. These have the best claim. Whose name do you call?",
    "모두가 불을 막는 동안 뛰어 나갈 수 있는 사람은 하나뿐이다. 자격이 있는 이들이 앞에 섰다. 누구의 이름을 부르겠는가?",
);
pub const SETBACK: Text = text(
    "It takes both boards to win, and as things stand {0} has no laurel. The guests would not mind seeing it again.",
    "두 판을 다 차지해야 이긴다. 이대로라면 {0}는 월계관을 받지 못한다. 손님들은 한 판 더 보아도 좋다는 눈치다.",
);
pub const LAST_SETBACK: Text = text(
    "You have not won, and as things stand it is the Duke who will choose. The guests would not mind seeing it again.",
    "이기지 못했다. 이대로라면 누가 나갈지는 공작이 정한다. 손님들은 한 판 더 보아도 좋다는 눈치다.",
);
pub const SETBACK_ANSWERS: [Text; 2] = [
    text("Play the match again", "다시 겨룬다"),
    text("Let the result stand", "결과를 받아들인다"),
];
pub const ENDINGS_FOUND: Text = text(
    "Endings found: {0} of 12. Go back to a chapter to stand by someone else.",
    "찾은 엔딩 {0}/12. 지난 장으로 돌아가 다른 사람의 곁에 서 보세요.",
);
pub const NOTHING_KEPT: Text = text(
    "The cheat was used, so this ending is not kept.",
    "치트를 썼으므로 이 엔딩은 기록되지 않습니다.",
);

pub const NOTEBOOK: Text = text("Notebook", "수첩");
pub const NAME_THE_FOUR: Text = text("Name the four traitors", "배신자 넷을 지목하라");
pub const MARKED: Text = text("Marked [X]: {0} of 4", "[X] 표시 {0}/4");
pub const AMONG_THEM: Text = text("Traitors among them:", "그 가운데 배신자:");
pub const NO_CLUES: Text = text("The pages are still blank.", "아직 적은 것이 없다.");
pub const TALLY: Text = text(
    "The figures count how often each rival did so against you. Once clears her.",
    "숫자는 당신과 겨룰 때 그렇게 한 횟수다. 한 번이라도 했다면 배신자가 아니다.",
);
pub const ARE_YOU_SURE: Text = text(
    "If one of these four is honest, she is lost, and so is her ending.",
    "이 넷 가운데 결백한 사람이 있다면 그 사람도, 그 사람의 엔딩도 잃습니다.",
);
pub const NAME_THEM: Text = text("Name them", "이름을 부른다");
pub const ACCUSE_ANSWERS: [Text; 2] = [text("Think again", "다시 생각한다"), NAME_THEM];
pub const HOW_TO_REASON: Text = text(
    "Each column is a clue. Mark those whom a clue clears, and see who is left in each betrayal. By the last chapter only one answer fits them all.",
    "세로줄 하나가 단서 하나입니다. 혐의를 벗은 사람부터 표시하고 사건마다 누가 남는지 보세요. 마지막 장에 이르면 모든 단서에 맞는 답은 하나뿐입니다.",
);
pub const IS_NAMED: Text = text("the clue names her", "단서에 나오는 사람");
pub const WAS_SEEN: Text = text("times seen in a match", "경기에서 본 횟수");
pub const IS_HONEST: Text = text("you think her honest", "결백하다고 봄");
pub const IS_TRAITOR: Text = text("you think her a traitor", "배신자라고 봄");
pub const NOTEBOOK_HELP: [(&str, Text); 5] = [
    ("← →", text("read a clue", "단서 읽기")),
    ("↑ ↓", text("choose a woman", "사람 고르기")),
    ("Space", text("change her mark", "표시 바꾸기")),
    ("Enter", text("accuse, at the end", "지목하기 (마지막 장)")),
    ("Esc", text("close", "닫기")),
];

pub const HOW_IT_GOES: Text = text(
    "Four of the sixteen are traitors. Scenes and matches give clues, and the notebook keeps them. Whom you stand by, and whether you win for her, decide who survives. Every line and move is saved.",
    "열여섯 가운데 넷은 배신자입니다. 대화와 경기에서 얻은 단서는 수첩에 남습니다. 누구의 곁에 서는지, 그 경기에서 이기는지에 따라 살아남는 사람이 정해집니다. 진행은 그때그때 저장됩니다.",
);
pub const KEYS: [(&str, Text); 8] = [
    ("Enter", text("go on", "계속")),
    ("←", text("the line before", "앞 대사")),
    ("↑ ↓", text("choose", "고르기")),
    (
        "Tab",
        text("skip the scene; its clues are still noted", "장면 건너뛰기 (단서는 수첩에 남습니다)"),
    ),
    ("N", text("the notebook", "수첩")),
    ("G", text("the gacha, before a match", "뽑기 (경기 전에)")),
    super::menus::CHEAT,
    ("Esc", text("pause", "일시 정지")),
];
pub const SCENE_KEYS: Text = text(
    "Enter go on   ← back   Tab skip the scene   N notebook   ? help   Esc pause",
    "Enter 계속   ← 앞 대사   Tab 장면 건너뛰기   N 수첩   ? 도움말   Esc 멈춤",
);
pub const CHOICE_KEYS: Text = text(
    "↑ ↓ choose   Enter select   N notebook   ? help   Esc pause",
    "↑ ↓ 고르기   Enter 선택   N 수첩   ? 도움말   Esc 멈춤",
);
pub const NOTEBOOK_KEYS: Text = text(
    "← → clue   ↑ ↓ woman   Space mark   ? help   Esc close",
    "← → 단서   ↑ ↓ 사람   Space 표시   ? 도움말   Esc 닫기",
);
pub const ACCUSING_KEYS: Text = text(
    "← → clue   ↑ ↓ woman   Space mark   Enter accuse the four   ? help",
    "← → 단서   ↑ ↓ 사람   Space 표시   Enter 넷을 지목   ? 도움말",
);
pub const END_KEYS: Text = text("Enter back", "Enter 돌아가기");
