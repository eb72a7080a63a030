//! The words on Laboratory's screens. Names and the story are in `data/`.

mod ending;
mod log;

pub use ending::*;
pub use log::*;

use super::rules::catalog::{Item, Order};
use super::rules::forecast::Verdict;
use super::rules::numbers::Mode;
use super::rules::shop::Refusal;
use crate::common::text::lang::{Text, text};

pub const NAME: Text = text("Laboratory", "실험실");
pub const ABOUT: Text = text(
    "A text auto-RPG. You wake with a pistol in front of you, as the sirens start. The hero does the fighting, and you do the shopping.",
    "텍스트 자동 RPG. 눈을 뜨니 권총 한 자루가 놓여 있고 사이렌이 울립니다. 싸움은 주인공이, 장보기는 당신이 합니다.",
);
pub const TAGLINE: Text = text(
    "You wake. There is a pistol. There is a siren.",
    "눈을 뜨니 권총 한 자루, 그리고 사이렌.",
);
pub const CONTINUE: Text = text("Continue", "이어 하기");
pub const RUN_IN_BRIEF: Text = text("{0} the {1}: {2}, level {3}", "{1} {0}: {2}, 레벨 {3}");
pub const BACK: Text = text("Back", "돌아가기");
pub const MENU_KEYS: Text = text(
    "↑↓ choose   Enter start   ? help   Esc back",
    "↑↓ 선택   Enter 시작   ? 도움말   Esc 뒤로",
);
pub const REPLACE: Text = text(
    "{0} is still in the laboratory. Start again, and leave that run behind?",
    "{0}의 모험이 아직 끝나지 않았습니다. 지우고 새로 시작할까요?",
);
pub const KEEP_IT: Text = text("Keep it", "그대로 두기");
pub const START_AGAIN: Text = text("Start again", "새로 시작");

pub const DEPTH: Text = text("Depth {0}", "심도 {0}");
pub const DEPTHS: Text = text("Depths", "심도");
pub const HOW_DEEP: Text = text(
    "Each depth keeps the rules of those above it. A win opens the next.",
    "심도마다 앞 단계의 규칙이 그대로 쌓입니다. 탈출하면 다음 심도가 열립니다.",
);
pub const LOCKED: Text =
    text("Escape from depth {0} to open it.", "심도 {0}에서 탈출하면 열립니다.");
pub const SHUT: Text = text("locked", "잠김");
pub const WON_OF: Text = text("won {0}/{1}", "탈출 {0}/{1}");
pub const REACHED: Text = text("fight {0}", "전투 {0}");

pub const WHO: Text = text("Who wakes up?", "누가 눈을 뜰까요?");
pub const DEFAULT_NAME: Text = text("Robin", "하늘");
pub const SETUP_KEYS: Text = text(
    "Type a name   ↑↓ class   Enter wake up   Esc back",
    "이름 입력   ↑↓ 직업   Enter 시작   Esc 뒤로",
);
pub const SKILL: Text = text("{0}: {1} damage for {2} MP", "{0}: 피해 {1}, MP {2} 소모");
pub const STOPS: Text = text("Stops: {0}", "막는 특기: {0}");
pub const STARTS_WITH: Text = text("HP {0}   ATT {1}   Armour {2}", "HP {0}   ATT {1}   방어 {2}");
pub const ESCAPES: Text = text("escaped {0} of {1}", "{1}번 중 {0}번 탈출");
pub const FURTHEST: Text = text("best: fight {0} of {1}", "최고 기록: {0}/{1}번째 전투");

pub const MAP: Text = text("Map", "지도");
pub const AHEAD: Text = text("Ahead: {0}", "앞길: {0}");
pub const AND_THEN: Text = text(", then ", ", 그다음 ");
pub const HERO_NAME: Text = text("Name", "이름");
pub const CLASS: Text = text("Class", "직업");
pub const LEVEL: Text = text("Level", "레벨");
pub const GOLD: Text = text("Gold", "골드");
pub const ARMOR: Text = text("Armour", "방어");
pub const POISON: Text = text("Poison", "독");
pub const HELD: Text = text("PAUSED", "멈춤");
pub const AUTO: Text = text("AUTO", "자동");
pub const CHEATED: Text = text("CHEAT", "치트");
pub const PLAY_KEYS: Text = text(
    "Space pause  → step  F faster  S status  L log  A auto-shop  ? help  Esc menu",
    "Space 멈춤  → 한 수  F 빠르게  S 상태  L 기록  A 자동 구매  ? 도움말  Esc 메뉴",
);
pub const OFFER_KEYS: Text = text(
    "↑↓ choose  Enter go  S status  L log  A auto-shop  ? help  Esc menu",
    "↑↓ 선택  Enter 결정  S 상태  L 기록  A 자동 구매  ? 도움말  Esc 메뉴",
);
pub const VISIT: Text = text("Visit the shop", "상점에 들른다");
pub const WALK_ON: Text = text("Walk on", "계속 간다");
pub const SLOW_MOTION: Text = text("S L O W   M O T I O N", "슬 로  모 션");
pub const OVERKILL: Text = text("OVERKILL", "과잉 진료");
pub const COO: Text = text("coo?", "구구?");
pub const EITHER: Text = text("{0} or {1}", "{0} 또는 {1}");
pub const MISS: Text = text("MISS", "빗나감");
pub const LEVEL_UP: Text = text("LEVEL UP", "레벨 업");

pub const SHOP: Text = text("Shop", "상점");
pub const FOR_SALE: Text = text("BUY", "살 물건");
pub const TO_SELL: Text = text("SELL FROM BAG", "팔 물건 (가방)");
pub const WHEN_USED: Text = text("WHEN USED", "쓰는 때");
pub const EMPTY: Text = text("(empty)", "(비었음)");
pub const COINS: Text = text("{0} G", "{0} G");
pub const SOLD_OUT: Text = text("sold out", "품절");
pub const NEXT: Text = text("NEXT", "다음");
pub const THEN: Text = text("THEN", "그다음");
pub const OR: Text = text("OR", "또는");
pub const FORECAST: Text = text("Forecast: as you came in", "예측: 상점에 들어올 때 기준");
pub const ANSWER: Text = text("Answer: {0}", "대책: {0}");
pub const IN_THE_BAG: Text = text("{0} (in bag)", "{0}(있음)");
pub const NOT_TO_BE_USED: Text = text("{0} (order: never)", "{0}(쓰지 않음)");
pub const ANSWERS: Text = text("Answers: {0}.", "통하는 특기: {0}.");
pub const VERSUS: Text = text("for {0}", "{0} 대책");
pub const FOR_GOOD: Text = text("permanent", "영구 효과");
pub const WILL_BE_USED: Text = text("Used: {0}.", "쓰는 때: {0}.");
pub const ABOUT_LEAVING: Text = text("On to the next fight.", "다음 싸움으로 향한다.");
pub const SHOP_KEYS: Text = text(
    "↑↓ choose  Enter buy or sell  U undo  N walk on  S status  ? help",
    "↑↓ 선택  Enter 사기·팔기  U 무르기  N 계속 가기  S 상태  ? 도움말",
);
pub const BREACH_SHOP_KEYS: Text = text(
    "↑↓ choose  Enter buy or sell  ←→ order  U undo  N walk on  S status  ? help",
    "↑↓ 선택  Enter 사기·팔기  ←→ 쓰는 때  U 무르기  N 계속 가기  S 상태  ? 도움말",
);

pub const CHOOSE_A_PERK: Text = text("Choose a perk", "특성을 하나 고르세요");
pub const CHOOSE_A_DOOR: Text =
    text("Two doors. Each monster guards a prize.", "문이 둘이다. 이기면 그 방의 보상을 얻는다.");
pub const CHOICE_KEYS: Text = text(
    "←→ choose  Enter take it  S status  B build  L log  ? help  Esc menu",
    "←→ 선택  Enter 결정  S 상태  B 특성  L 기록  ? 도움말  Esc 메뉴",
);

pub const BUILD: Text = text("Build", "특성");
pub const NO_PERKS: Text = text(
    "No perks yet. Each level offers three.",
    "아직 특성이 없습니다. 레벨이 오를 때마다 셋 중 하나를 고릅니다.",
);
pub const WEAPON: Text = text("Weapon: {0}", "무기: {0}");
pub const STATUS: Text = text("Status", "상태");
pub const BAG: Text = text("BAG", "가방");
pub const BY_CHANCE: Text = text("by chance", "내킬 때");
pub const LOG: Text = text("Log", "기록");
pub const KILLS: Text = text("Today's kills", "오늘의 처치");
pub const KILLS_IN_ALL: Text =
    text("{0} (UTC): {1} in all, over every run", "{0} (UTC) 하루 동안 모두 {1}마리");
pub const IN_BREACH: Text = text("In Breach: {0}. {1}.", "격리 붕괴에서는 {0}에 산다. {1}.");
pub const PAGE_KEYS: Text = text("Tab next page   Esc back", "Tab 다음 쪽   Esc 닫기");
pub const LOG_KEYS: Text = text(
    "↑↓ PgUp PgDn Home End scroll   Tab next page   Esc back",
    "↑↓ PgUp PgDn Home End 넘기기   Tab 다음 쪽   Esc 닫기",
);
pub const ORDER_KEYS: Text = text(
    "↑↓ choose   ←→ change the order   Tab next page   Esc back",
    "↑↓ 선택   ←→ 쓰는 때 바꾸기   Tab 다음 쪽   Esc 닫기",
);
pub const KILLS_KEYS: Text = text("↑↓ choose   Esc back", "↑↓ 선택   Esc 닫기");

pub const PAUSED: Text = text("Paused", "일시 정지");
pub const RESUME: Text = text("Resume", "계속하기");
pub const NOT_SAVED: Text = text(
    "The run could not be saved. Leave anyway, and lose what has happened since the last save?",
    "저장하지 못했습니다. 마지막 저장 이후의 진행을 버리고 나갈까요?",
);
pub const LEAVE: Text = text("Leave without saving", "저장하지 않고 나가기");
pub const SAVE_AND_LEAVE: Text = text("Save and leave", "저장하고 나가기");

pub fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Classic => text("Classic", "클래식"),
        Mode::Breach => text("Breach", "격리 붕괴"),
    }
}

pub fn about_mode(mode: Mode) -> Text {
    match mode {
        Mode::Classic => {
            text("Three minutes, and a story. Sit back.", "3분짜리 이야기. 편하게 구경하세요.")
        }
        Mode::Breach => text(
            "Doors, perks, five depths. You can lose.",
            "갈림길과 특성, 다섯 심도. 질 수도 있습니다.",
        ),
    }
}

pub fn order(item: Item, order: Order) -> Text {
    match (order, item.needed) {
        (Order::Needed, Some(needed)) => needed,
        (Order::AtOnce | Order::Needed, _) => text("at once", "곧바로"),
        (Order::Below75, _) => text("below 75% HP", "HP 75% 아래에서"),
        (Order::Below50, _) => text("below 50% HP", "HP 50% 아래에서"),
        (Order::Below25, _) => text("below 25% HP", "HP 25% 아래에서"),
        (Order::Boss, _) => text("on the boss only", "보스전에서만"),
        (Order::Never, _) => text("never", "쓰지 않음"),
    }
}

pub fn verdict(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Safe => text("safe", "안전"),
        Verdict::Risky => text("risky", "위험"),
        Verdict::Deadly => text("deadly", "치명적"),
    }
}

pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::NotNow => text("Not now.", "지금은 안 된다."),
        Refusal::SoldOut => text("That is sold out.", "다 팔렸다."),
        Refusal::TooDear => text("You have too little gold.", "골드가 모자란다."),
        Refusal::BagFull => {
            text("The bag is full. Sell something first.", "가방이 꽉 찼다. 먼저 뭔가 팔자.")
        }
        Refusal::NotOwned => text("You have none.", "가진 것이 없다."),
    }
}
