//! The words around the story: its questions, its notebook and its keys.

use crate::common::text::lang::{Text, text};

pub use super::bout::{LEAVE, PAUSED, RESUME};
pub use super::menus::{NOT_NOW, STORY as THE_STORY};

pub const CHAPTER: Text = text("Chapter {0}: {1}", "제{0}장 {1}");
pub const CHEATED: Text = text(" CHEAT: not saved ", " 치트: 저장 안 됨 ");
pub const NOT_SAVED: Text = text(" Could not save ", " 저장하지 못함 ");
pub const CONTENT_NOTE: Text =
    text("The story deals with captivity and death.", "이 이야기는 감금과 죽음을 다룹니다.");
pub const LEAVE_SAVED: Text =
    text("Everything is already saved.", "진행 상황은 이미 저장되어 있습니다.");
pub const LEAVE_UNSAVED: Text = text(
    "The latest progress could not be saved, and will be lost.",
    "최근 진행 상황을 저장하지 못했습니다. 나가면 사라집니다.",
);

pub const WHO_IS_THE_FRIEND: Text = text(
    "The next match is played in one woman's name. Win it, and she has a laurel, and a claim on the gate. Whom do you stand by?",
    "다음 경기는 한 사람의 이름을 걸고 치른다. 이기면 그 사람은 월계관을 받고 문으로 나갈 자격을 얻는다. 누구의 곁에 서겠는가?",
);
pub const WHO_IS_QUESTIONED: Text = text(
    "There is time to question one woman tonight. Catch her out with the notebook, and she will tell you her secret. Whom do you go to?",
    "오늘 밤에는 한 사람에게만 물어볼 수 있다. 수첩으로 거짓말을 짚어 내면 속사정과 함께 귀띔 하나를 얻는다. 누구에게 가겠는가?",
);
pub const HAS_TOLD: Text = text("She has told you already.", "이미 속사정을 들었다.");
pub const WHO_RUNS: Text = text(
    "One must run ahead through the wicket, and open the far door for the rest. She will be the first to be safe. Whose name do you call?",
    "한 사람이 쪽문으로 먼저 달려 나가 바깥 문을 열어야 한다. 그 사람이 가장 먼저 안전해진다. 누구의 이름을 부르겠는가?",
);
pub const HAS_A_LAUREL: Text = text("You won her a laurel.", "당신이 월계관을 안겨 준 사람이다.");
pub const HAS_A_REASON: Text =
    text("She has told you why she must get out.", "왜 나가야 하는지 당신에게 털어놓은 사람이다.");
pub const HAS_NO_CLAIM: Text =
    text("She has no laurel, and can borrow today's.", "월계관은 없지만 오늘 받은 것을 쓰면 된다.");
pub const SETBACK: Text = text(
    "As things stand, {0} has no laurel. The guests would not mind seeing the match again.",
    "이대로라면 {0}는 월계관을 받지 못한다. 손님들은 한 판 더 보아도 좋다는 눈치다.",
);
pub const LAST_SETBACK: Text = text(
    "As things stand, it is the Duke who will choose. The guests would not mind seeing the match again.",
    "이대로라면 누가 앞장설지는 공작이 정한다. 손님들은 한 판 더 보아도 좋다는 눈치다.",
);
pub const PLAY_AGAIN: Text = text("Play the match again", "다시 겨룬다");
pub const LET_IT_STAND: Text = text("Let the result stand", "결과를 받아들인다");

pub const SEEN: Text = text("{0} (seen)", "{0} (본 엔딩)");
pub const ENDINGS_FOUND: Text = text("Endings found: {0} of 12.", "찾은 엔딩 {0}/12");
pub const NOTHING_KEPT: Text = text(
    "The cheat was used, so this ending is not kept.",
    "치트를 썼으므로 이 엔딩은 기록되지 않습니다.",
);
pub const ANOTHER_ENDING: Text = text(
    "And if you had called another name? Choose it, and see. For a woman who is not here, go back to a chapter and win her a laurel or learn her secret.",
    "다른 이름을 불렀다면 어땠을까요? 골라 보세요. 여기 없는 사람은 지난 장으로 돌아가 월계관을 안겨 주거나 속사정을 들으면 됩니다.",
);
pub const THE_DUKE_CHOSE: Text = text(
    "That was the Duke's choice. Win the last match, and it will be yours.",
    "이번에는 공작이 골랐습니다. 마지막 경기를 이기면 직접 고를 수 있습니다.",
);

pub const WHICH_PAGE: Text =
    text("Which page shows that this is not so?", "이 말과 어긋나는 대목은 어느 것인가?");
pub const TWO_TRIES: Text = text("She will listen to two.", "두 번까지는 들어 준다.");
pub const LAST_TRY: Text = text("She will listen to one more.", "이번이 마지막이다.");

pub const NOTEBOOK: Text = text("Notebook", "수첩");
pub const NAME_THE_FOUR: Text = text("Name the four traitors", "배신자 넷을 지목하라");
pub const MARKED: Text = text("Marked [X]: {0} of 4", "[X] 표시 {0}/4");
pub const MARK_FOUR: Text = text(
    "To accuse, mark exactly four with [X]. You have marked {0}. Space or a click marks a woman.",
    "지목하려면 꼭 네 명에게 [X] 표시를 해야 합니다. 지금은 {0}명입니다. Space나 클릭으로 표시합니다.",
);
pub const AMONG_THEM: Text = text("Traitors among #", "# 가운데 배신자");
pub const NONE: Text = text("none", "없음");
pub const LEADS: Text = text("Leads", "귀띔");
pub const ABOUT_LEADS: Text = text(
    "Each of these had a plan of her own that was never reported, so she is honest.",
    "저마다 몰래 꾸민 계획이 들통나지 않은 사람들이다. 그러니 결백하다.",
);
pub const NO_CLUES: Text =
    text("Nothing here points to anybody yet.", "아직 누구를 가리키는 단서는 없다.");
pub const ARE_YOU_SURE: Text = text(
    "{0}. If one of these is honest, she is lost, and so is her ending.",
    "{0}. 이 가운데 결백한 사람이 있다면 그 사람도, 그 사람의 엔딩도 잃습니다.",
);
pub const THINK_AGAIN: Text = text("Think again", "다시 생각한다");
pub const NAME_THEM: Text = text("Name them", "이름을 부른다");
pub const HOW_TO_REASON: Text = text(
    "Each column is a clue, and its foot says how many traitors there are among those whom it marks. Clear whom you can, and see who is left in each betrayal. By the last chapter only one answer fits. A lie proves nothing: everybody here has something to hide.",
    "세로줄 하나가 단서 하나이고, 맨 아래에는 표시된 사람 가운데 배신자가 몇인지 적혀 있습니다. 혐의를 벗은 사람부터 지우고 사건마다 누가 남는지 보세요. 마지막 장에 이르면 맞는 답은 하나뿐입니다. 거짓말은 증거가 못 됩니다. 숨길 것은 누구에게나 있으니까요.",
);
pub const IS_NAMED: Text = text(
    "the clue names her, or she was seen to do it",
    "단서에 나오거나, 그렇게 하는 것을 본 사람",
);
pub const IS_HONEST: Text = text("you think her honest", "결백하다고 봄");
pub const IS_TRAITOR: Text = text("you think her a traitor", "배신자라고 봄");
pub const NOTEBOOK_HELP: [(&str, Text); 7] = [
    ("← →", text("read a clue", "단서 읽기")),
    ("↑ ↓", text("choose a woman", "사람 고르기")),
    ("Space", text("change her mark", "표시 바꾸기")),
    ("X O", text("mark her a traitor, or honest", "배신자로, 결백으로 표시")),
    ("Tab", text("every page, or the table", "적은 것 모두 보기, 표 보기")),
    ("Enter", text("accuse, in the last chapter", "지목하기 (마지막 장)")),
    ("Esc", text("close", "닫기")),
];

pub const HOW_IT_GOES: Text = text(
    "Four of the sixteen are traitors. Scenes and matches give clues, and the notebook keeps them. Each day you stand by one woman, and each night you question one. Only those who have won a laurel, or told you their secret, can be chosen at the gate.",
    "열여섯 가운데 넷은 배신자입니다. 대화와 경기에서 얻은 단서는 수첩에 남습니다. 낮에는 한 사람의 곁에 서고, 밤에는 한 사람에게 묻습니다. 월계관을 받았거나 속사정을 털어놓은 사람만 문 앞에서 고를 수 있습니다.",
);
pub const KEYS: [(&str, Text); 4] = [
    ("↑ ↓", text("choose", "고르기")),
    (
        "N",
        text(
            "the notebook, which has the clues of skipped scenes too",
            "수첩 (건너뛴 장면의 단서도 남습니다)",
        ),
    ),
    super::menus::CHEAT,
    ("Esc", text("pause", "일시 정지")),
];
pub const SCENE_KEYS: Text =
    text("N notebook   ? help   Esc pause", "N 수첩   ? 도움말   Esc 멈춤");
pub const REREADING_KEYS: Text = text("? help   Esc back", "? 도움말   Esc 뒤로");
pub const CHOICE_KEYS: Text = text(
    "↑ ↓ choose   Enter select   N notebook   ? help   Esc pause",
    "↑ ↓ 고르기   Enter 선택   N 수첩   ? 도움말   Esc 멈춤",
);
pub const CHECKING_KEYS: Text = text(
    "↑ ↓ page   Enter read it to her   N notebook   ? help   Esc pause",
    "↑ ↓ 넘기기   Enter 읽어 주기   N 수첩   ? 도움말   Esc 멈춤",
);
pub const NOTEBOOK_KEYS: Text = text(
    "← → clue  ↑ ↓ woman  X traitor  O honest  Tab pages  ? help  Esc close",
    "← → 단서  ↑ ↓ 사람  X 배신자  O 결백  Tab 전체  ? 도움말  Esc 닫기",
);
pub const ACCUSING_KEYS: Text = text(
    "← → clue   ↑ ↓ woman   Space mark   Enter accuse   Tab pages   ? help",
    "← → 단서   ↑ ↓ 사람   Space 표시   Enter 지목   Tab 전체   ? 도움말",
);
pub const PAGES_KEYS: Text =
    text("↑ ↓ page   Tab the table   ? help", "↑ ↓ 넘기기   Tab 표 보기   ? 도움말");

pub const CHAPTER_COLUMNS: [Text; 3] =
    [text("Rival", "상대"), text("Laurel", "월계관"), text("Secrets told", "들은 속사정")];
pub const GOING_BACK: Text = text(
    "Play a chapter again to give its laurel to another, or to question another. The notebook and the other chapters stand, so you can then skip ahead.",
    "지난 장을 다시 하면 월계관을 다른 사람에게 주거나 다른 사람에게 물어볼 수 있습니다. 수첩과 나머지 장은 그대로이니 곧장 뒷장으로 건너가도 됩니다.",
);
pub const NEW_STORY: Text = text("Begin a new story", "새 이야기 시작");
pub const FORGETS_STORY: Text = text(
    "The chapters, laurels and notebook start afresh. Your fighters and endings are kept.",
    "장과 월계관, 수첩이 처음으로 돌아갑니다. 모은 투사와 엔딩은 남습니다.",
);
pub const DROPS_CHAPTER: Text = text(
    "You will lose your place in the chapter in progress, and any match that is under way.",
    "진행 중인 장에서 읽던 자리와 하던 경기는 사라집니다.",
);
pub const OPEN_CHAPTER: Text = text("Go to this chapter", "이 장으로 가기");
pub const HOW_TO_FIND: Text = text(
    "Each of the twelve has an ending. Win her a laurel or learn her secret, and then call her name at the gate.",
    "열두 사람에게는 저마다의 엔딩이 있습니다. 월계관을 안겨 주거나 속사정을 들은 뒤, 문 앞에서 그 이름을 불러 주세요.",
);
pub const POINT_FIRST: Text = text("Choose with ↑ ↓ or the mouse.", "↑ ↓ 키나 마우스로 고르세요.");
