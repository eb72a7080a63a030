//! The words of the screens. The story's own are in `data/`.

pub mod look;
pub mod news;

use super::rules::hero::{Attribute, Item};
use super::rules::illness::Spell;
use crate::common::text::lang::{Text, text};

pub const NAME: Text = text("Hyeseo", "혜서");
pub const HER_NAME: Text = text("Hyeseo", "혜서");
pub const ABOUT: Text = text(
    "A healer puts out a candle, dozes off, and wakes in a ruin. By candlelight it is still the night she left. A story with four endings.",
    "초 하나를 끄고 깜빡 잠든 치료사가 폐허에서 눈을 뜬다. 촛불 안쪽만은 아직 그날 밤이다. 결말이 넷인 이야기.",
);
pub const MOTTO: Text =
    text("A healer, a candle and an empty clinic", "혜서 · 치료사와 촛불, 그리고 텅 빈 치료원");
pub const CONTINUE: Text = text("Continue", "이어 하기");
pub const NEW_GAME: Text = text("New game", "처음부터");
pub const LEAVE: Text = text("Leave", "나가기");
pub const START_OVER: Text = text(
    "Start over? The saved story will be lost.",
    "처음부터 할까요? 저장된 이야기는 지워집니다.",
);
pub const YES: Text = text("Yes", "예");
pub const NO: Text = text("Not yet", "아직");
pub const ENDINGS: Text = text("Endings", "결말");
pub const TITLE_KEYS: Text =
    text("↑↓ choose   Enter select   ? help", "↑↓ 고르기   Enter 선택   ? 도움말");

pub const PAUSED: Text = text("Paused. The story is saved.", "잠시 멈춤. 이야기는 저장되었습니다.");
pub const PAUSED_CHEATED: Text = text(
    "Paused. A cheated story is not saved.",
    "잠시 멈춤. 치트를 쓴 이야기는 저장되지 않습니다.",
);
pub const RESUME: Text = text("Go on", "계속하기");
pub const TO_TITLE: Text = text("Back to the title", "첫 화면으로");
pub const CHEATED: Text = text("cheated", "치트");
pub const THREAD_LEFT: Text = text(
    "Someone on this floor still has a thread to give.",
    "이 층에 아직 실을 받지 못한 사람이 있다.",
);

pub const WALK_KEYS: Text = text(
    "←↑↓→ walk  Space candle  L look, go  J journal  C status  H hint  ? help",
    "←↑↓→ 걷기  Space 초  L 살피기·이동  J 일지  C 상태  H 힌트  ? 도움말",
);
pub const FIGHT_KEYS: Text = text(
    "←↑↓→ dodge  1-4 spell  Z wait  5-7 item  Tab target  L look  ? help",
    "←↑↓→ 피하기  1-4 주문  Z 기다리기  5-7 아이템  Tab 대상  L 살피기  ? 도움말",
);
pub const LOOK_KEYS: Text = text(
    "←↑↓→ move  Tab next thing  Enter go there  Space try light  Esc back",
    "←↑↓→ 옮기기  Tab 다음  Enter 걸어가기  Space 빛 미리 보기  Esc 닫기",
);

pub const TALK_KEYS: Text =
    text("Enter go on  Esc pause  ? help", "Enter 계속  Esc 멈춤  ? 도움말");

pub const LEVEL: Text = text("Level {0}", "레벨 {0}");
pub const HP: Text = text("HP", "체력");
pub const STAMINA: Text = text("Stamina", "스태미나");
pub const POINTS_WAIT: Text = text("C: +{0} points", "C: 포인트 {0}");
pub const THREADS: Text = text("Threads {0}", "실 {0}올");
pub const NEXT: Text = text("NEXT", "할 일");
pub const HOW_IN_JOURNAL: Text = text("  (J tells how)", "  (방법은 J)");
pub const ANSWER: Text = text("Answer: {0}", "처방: {0}");
pub const ANSWER_UNKNOWN: Text = text("Which spell fits?", "어떤 주문이 맞을까?");
pub const ANSWER_WAIT: Text = text("Z, wait", "Z 기다리기");
pub const ASLEEP: Text = text("It has not stirred.", "아직 잠잠하다.");
pub const COMING: Text = text("It is coming closer.", "다가오고 있다.");
pub const DROWSY: Text = text("Dozes for {0} beats", "{0}박 동안 존다");
pub const STRIKES_IN: Text = text("{1} harm in {0} beats", "{0}박 뒤 피해 {1}");
pub const ACTS_IN: Text = text("Done in {0} beats", "{0}박 남음");
pub const BREAK_IT: Text = text("Cure {0} more to stop it", "{0} 더 치료하면 멈춘다");
pub const MOVE_NOW: Text = text("Step out of the marks!", "표시 밖으로 피하자!");
pub const TIME_FOR_A_SPELL: Text = text("Time for a spell first", "주문 한 번 쓸 틈은 있다");
pub const NO_ESCAPE: Text = text("Too late to get clear", "피하기엔 늦었다");
pub const CLEAR: Text = text("She is clear of it", "여기는 안전하다");
pub const TIMES: Text = text("Spell {0}  Step {1}", "주문 {0}박 걸음 {1}박");

pub const JOURNAL: Text = text("JOURNAL", "일지");
pub const TO_TRY: Text = text("What to try", "해 볼 일");
pub const LEARNED: Text = text("What I have learned, the latest first", "알게 된 것 (최근 것부터)");
pub const JOURNAL_KEYS: Text = text("↑↓ scroll   Esc back", "↑↓ 넘기기   Esc 닫기");
pub const STATUS: Text = text("STATUS", "상태");
pub const TO_SPEND: Text = text("Points to spend: {0}", "남은 포인트: {0}");
pub const EXPERIENCE: Text = text("Next level: {0}/{1}", "다음 레벨까지: {0}/{1}");
pub const STATUS_KEYS: Text =
    text("↑↓ choose   Enter spend a point   Esc back", "↑↓ 고르기   Enter 포인트 쓰기   Esc 닫기");
pub const STATS: [Text; 11] = [
    text("Level", "레벨"),
    text("MaxHP", "최대체력"),
    text("HP", "체력"),
    text("MaxStamina", "최대 스태미나"),
    text("Stamina", "스태미나"),
    text("StrikingPower", "공격력"),
    text("DefensivePower", "방어력"),
    text("Critical", "치명타율"),
    text("ItemDrop", "아이템 드랍율"),
    text("MoveSpeed", "이동 속도"),
    text("AttackSpeed", "공격속도"),
];

pub const THE_END: Text = text("THE END · {0}", "THE END · {0}");
pub const TALLY: Text = text(
    "Level {0}   Cured {1}   Falls {2}   Threads {3}",
    "레벨 {0}   치료한 병 {1}   쓰러진 횟수 {2}   실 {3}올",
);
pub const OTHER_ENDINGS: Text = text(
    "There are {0} endings. Continue takes you back to the choice.",
    "결말은 모두 {0}가지입니다. 이어 하기를 고르면 선택 직전으로 돌아갑니다.",
);
pub const NOT_RECORDED: Text =
    text("A cheated story is not recorded.", "치트를 쓴 이야기는 기록되지 않습니다.");

pub const HELP_ABOUT: Text = text(
    "Walk into anything to talk to it, read it or use it. Time passes only when she acts. In the light it is still that night, and spells are a third stronger.",
    "무엇이든 부딪치면 말을 걸고, 읽고, 씁니다. 시간은 혜서가 움직일 때만 흐릅니다. 빛 속은 아직 그날 밤이고, 주문도 3분의 1만큼 세집니다.",
);
pub const HELP_KEYS: [(&str, Text); 11] = [
    ("←↑↓→", text("walk (or WASD)", "걷기 (WASD도 됨)")),
    ("Space", text("set down, fetch the candle", "초 내려놓기, 가져오기")),
    ("1-4", text("cast a spell", "주문 쓰기")),
    ("5-7", text("use an item", "아이템 쓰기")),
    ("Z", text("wait, and get stamina", "기다리며 숨 고르기")),
    ("Tab", text("next target or thing", "다음 대상")),
    ("L", text("look; Enter walks there", "살피기, Enter로 이동")),
    ("J C", text("journal, status", "일지, 상태")),
    ("H", text("hint", "힌트")),
    ("Esc", text("pause", "잠시 멈춤")),
    ("0", text("skip the floor (cheat)", "층 건너뛰기 (치트)")),
];

pub fn spell(spell: Spell) -> Text {
    match spell {
        Spell::Cool => text("Cool", "식히기"),
        Spell::Warm => text("Warm", "덥히기"),
        Spell::Soothe => text("Soothe", "달래기"),
        Spell::Cleanse => text("Cleanse", "씻기"),
    }
}

pub fn item(item: Item) -> Text {
    match item {
        Item::Tonic => text("Tonic", "탕약"),
        Item::Tea => text("Tea", "생강차"),
        Item::Incense => text("Incense", "향"),
    }
}

pub fn item_use(item: Item) -> Text {
    match item {
        Item::Tonic => text("gives back half of her HP", "체력을 절반 되찾는다"),
        Item::Tea => {
            text("fills her stamina, and takes no time", "시간을 쓰지 않고 스태미나를 채운다")
        }
        Item::Incense => text("makes every waking illness doze", "깨어 있는 병을 모두 졸게 한다"),
    }
}

/// Its name, and why she would want it.
pub fn attribute(attribute: Attribute) -> (Text, Text) {
    match attribute {
        Attribute::Str => (
            text("STR", "근력"),
            text(
                "She lasts longer, and casts more spells before she must stop for breath.",
                "더 오래 버티고, 숨을 고르기 전에 주문을 더 많이 쓴다.",
            ),
        ),
        Attribute::Int => (
            text("INT", "지능"),
            text(
                "Each spell cures more, and stops an illness's move sooner.",
                "주문 한 번에 더 많이 치료하고, 병의 공격도 더 빨리 끊는다.",
            ),
        ),
        Attribute::Dex => (
            text("DEX", "기교"),
            text(
                "Spells take less time, so another fits in before the blow. More of them do double.",
                "주문이 빨라져서 맞기 전에 한 번 더 쓸 수 있다. 두 배로 듣는 일도 잦아진다.",
            ),
        ),
        Attribute::Luk => (
            text("LUK", "운"),
            text(
                "Cured illnesses leave more items, and more spells do double.",
                "치료한 병이 아이템를 더 자주 남기고, 주문이 두 배로 듣는 일도 잦아진다.",
            ),
        ),
        Attribute::Karma => (
            text("Karma", "업"),
            text(
                "Raises no stat. The dead can be heard: one on the third floor with 2, and one on the fifth with 4. They know another way for this to end.",
                "능력치는 오르지 않는다. 대신 죽은 이의 말이 들린다. 2면 삼 층에서, 4면 오 층에서. 그들은 다른 결말을 알고 있다.",
            ),
        ),
        Attribute::Reg => (
            text("REG", "항마력"),
            text(
                "Every blow hurts less. At a DefensivePower of 20 it hurts half as much.",
                "무엇에 맞든 덜 아프다. 방어력이 20이면 피해가 절반이 된다.",
            ),
        ),
        Attribute::Vit => (
            text("VIT", "활력"),
            text(
                "Steps take less time, so she gets clear of wide blows, and outruns what chases her.",
                "걸음이 빨라져서 넓은 공격도 빠져나가고, 쫓아오는 병도 따돌린다.",
            ),
        ),
    }
}
