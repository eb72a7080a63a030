//! The words on Laboratory's screens. Names and the story are in `data/`.

use super::rules::catalog::{Item, Order, Trick};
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

pub const WHO: Text = text("Who wakes up?", "누가 눈을 뜰까요?");
pub const DEFAULT_NAME: Text = text("Robin", "하늘");
pub const SETUP_KEYS: Text = text(
    "Type a name   ↑↓ class   Enter wake up   Esc back",
    "이름 입력   ↑↓ 직업   Enter 시작   Esc 뒤로",
);
pub const SKILL: Text = text("{0}: {1} damage for {2} MP", "{0}: 피해 {1}, MP {2} 소모");
pub const STOPS: Text = text("Stops: {0}", "막는 특기: {0}");
pub const ESCAPES: Text = text("escaped {0} of {1}", "{1}번 중 {0}번 탈출");
pub const FURTHEST: Text = text("best: fight {0} of {1}", "최고 기록: {0}/{1}번째 전투");

pub const MAP: Text = text("Map", "지도");
pub const AHEAD: Text = text("Ahead: {0}", "앞길: {0}");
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
pub const MISS: Text = text("MISS", "빗나감");
pub const LEVEL_UP: Text = text("LEVEL UP", "레벨 업");

pub const LOG_SHOT: Text =
    text("{0} fires: {2} damage. {1}: {3} HP.", "{0}의 사격! 피해 {2}. {1} HP {3}.");
pub const LOG_SKILL: Text =
    text("{4}! {0} deals {2}. {1}: {3} HP.", "{0}의 {4}! 피해 {2}. {1} HP {3}.");
pub const LOG_STRUCK: Text = text("{1} strikes {0} for {2}.", "{1}의 공격! {0}에게 피해 {2}.");
pub const LOG_REWARD: Text =
    text("{0} falls. +{1} EXP, +{2} gold.", "{0} 처치! EXP +{1}, 골드 +{2}.");
pub const LOG_FIND: Text = text("Found: {0}.", "{0} 획득!");
pub const LOG_LEFT: Text =
    text("{0} left behind: the bag is full.", "{0} 발견. 가방이 꽉 차서 두고 간다.");
pub const LOG_LEVEL: Text =
    text("Level {0}! Maximum HP +{1}, ATT +{2}.", "레벨 {0}! 최대 HP +{1}, ATT +{2}.");
pub const LOG_BUY: Text = text("Bought: {0}, for {1} gold.", "{0} 구입. 골드 -{1}.");
pub const LOG_SELL: Text = text("Sold: {0}, for {1} gold.", "{0} 판매. 골드 +{1}.");
pub const LOG_FALLS: Text = text("{0} falls.", "{0}, 쓰러진다.");
pub const LOG_MISS: Text = text("{0} fires. {1} flits aside.", "{0}의 사격! {1}, 휙 피한다.");
pub const LOG_FOILED: Text = text("{0} has lost its trick: {1}.", "{0}의 특기를 막았다: {1}.");
pub const LOG_DAZED: Text =
    text("{0} is dazzled, and loses a turn.", "{0}, 눈이 부셔 꼼짝 못 한다.");
pub const LOG_WIND_UP: Text =
    text("{0} draws back for a heavy blow...", "{0}, 크게 한 방을 노리며 힘을 모은다…");
pub const LOG_REGROW: Text =
    text("{0} regrows {1} HP, to {2}.", "{0}, 재생한다. HP +{1}, 이제 {2}.");
pub const LOG_GROW: Text = text("{0} grows. Its ATT is now {1}.", "{0}, 쑥 자란다. 이제 ATT {1}.");
pub const LOG_DRAIN: Text = text("{0} stares. MP -{1}.", "{0}, 빤히 쳐다본다. MP -{1}.");
pub const LOG_VENOM: Text = text("Poisoned: {0} HP a turn.", "독이 퍼진다. 턴마다 HP -{0}.");
pub const LOG_POISON: Text = text("The poison takes {0} HP.", "독 때문에 HP -{0}.");
pub const LOG_NOTE: Text = text("You find a note: {0}.", "바닥에서 뭔가 주웠다. {0}.");
pub const LOG_SKIPPED: Text = text("Cheat: the fight is skipped.", "치트: 전투를 건너뛴다.");
pub const LOG_SHOP: Text =
    text("A vending machine hums in the corner.", "구석에서 자판기가 웅웅거린다.");

pub const SHOP: Text = text("Shop", "상점");
pub const FOR_SALE: Text = text("BUY", "살 물건");
pub const TO_SELL: Text = text("SELL FROM BAG", "팔 물건 (가방)");
pub const WHEN_USED: Text = text("WHEN USED", "쓰는 때");
pub const EMPTY: Text = text("(empty)", "(비었음)");
pub const COINS: Text = text("{0} G", "{0} G");
pub const SOLD_OUT: Text = text("sold out", "품절");
pub const IN_STOCK: Text = text("{0} left", "{0}개 남음");
pub const NEXT: Text = text("NEXT", "다음");
pub const THEN: Text = text("THEN", "그다음");
pub const NO_TRICK: Text = text("No trick, only stamina", "특기는 없지만 끈질기다");
pub const ANSWER: Text = text("Answer: {0}", "대책: {0}");
pub const OUTLOOK: Text = text("You live: {0}%, with about {1} HP", "생존 {0}%, 남는 HP 약 {1}");
pub const HOPELESS: Text = text("You live: 0%", "생존 0%");
pub const ABOUT_LEAVING: Text = text("On to the next fight.", "다음 싸움으로 향한다.");
pub const SHOP_KEYS: Text = text(
    "↑↓ choose  Enter buy or sell  U undo  N walk on  S status  ? help",
    "↑↓ 선택  Enter 사기·팔기  U 무르기  N 계속 가기  S 상태  ? 도움말",
);
pub const BREACH_SHOP_KEYS: Text = text(
    "↑↓ choose  Enter buy or sell  ←→ order  U undo  N walk on  S status  ? help",
    "↑↓ 선택  Enter 사기·팔기  ←→ 쓰는 때  U 무르기  N 계속 가기  S 상태  ? 도움말",
);

pub const STATUS: Text = text("Status", "상태");
pub const BAG: Text = text("BAG", "가방");
pub const BY_CHANCE: Text = text("by chance", "내킬 때");
pub const LOG: Text = text("Log", "기록");
pub const KILLS: Text = text("Today's kills", "오늘의 처치");
pub const KILLS_IN_ALL: Text =
    text("{0} (UTC): {1} in all, over every run", "{0} (UTC) 하루 동안 모두 {1}마리");
pub const IN_BREACH: Text = text("In Breach: {0}, {1}.", "격리 붕괴에서는 {0}: {1}.");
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
pub const SAVE_AND_LEAVE: Text = text("Save and leave", "저장하고 나가기");

pub const THE_END: Text = text("THE END", "THE END · 끝");
pub const GAME_OVER: Text = text("GAME OVER", "GAME OVER · 탈출 실패");
pub const ESCAPED: Text =
    text("{0} the {1} got out, with {2} HP to spare.", "{1} {0}, HP {2} 남기고 탈출 성공.");
pub const FELL: Text = text(
    "{0} the {1} fell to {2}, in fight {3} of {4}.",
    "{1} {0}, {2}에게 쓰러지다. (전투 {3}/{4})",
);
pub const RUN_IN_NUMBERS: Text =
    text("{0}   Level {1}   ATT {2}   Seed {3}", "{0}   레벨 {1}   ATT {2}   시드 {3}");
pub const NO_RECORD: Text =
    text("With the cheat, nothing is recorded.", "치트를 써서 기록에 남지 않습니다.");
pub const AUTO_RECORD: Text =
    text("With auto-shop, Breach sets no record.", "자동 구매를 써서 기록에 남지 않습니다.");
pub const TRY_BREACH: Text = text(
    "That was the easy way out. In Breach, your choices decide.",
    "여기까지는 몸풀기. 격리 붕괴에서는 선택이 생사를 가릅니다.",
);
pub const END_KEYS: Text = text(
    "Enter menu   R try the same again   L log   K today's kills",
    "Enter 메뉴   R 같은 길 다시   L 기록   K 오늘의 처치",
);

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
        Mode::Breach => text("Shop well, or do not get out.", "잘 사고 잘 써야 살아 나갑니다."),
    }
}

/// What using an item did. `{0}` is its name and `{1}` the amount.
pub fn used(item: Item) -> Text {
    match item {
        Item::Potion | Item::Medkit => text("{0}: HP +{1}.", "{0} 사용! HP +{1}."),
        Item::Booster => text("{0}: ATT +{1}.", "{0} 사용! ATT +{1}."),
        Item::Serum => text("{0}: maximum HP +{1}.", "{0} 사용! 최대 HP +{1}."),
        Item::Plate => text("{0}: armour +{1}.", "{0} 장착! 방어 +{1}."),
        Item::Coffee => text("{0}: MP +{1}.", "{0} 한 잔! MP +{1}."),
        Item::Firebomb => text("{0}: {1} damage!", "{0} 투척! 피해 {1}."),
        Item::Flash => text("{0}! The room goes white.", "{0} 투척! 사방이 하얘진다."),
        Item::Antidote => text("{0}: the poison is gone.", "{0} 사용! 독이 가셨다."),
    }
}

pub fn order(item: Item, order: Order) -> Text {
    match (order, item.ware().needed) {
        (Order::Needed, Some(needed)) => needed,
        (Order::AtOnce | Order::Needed, _) => text("at once", "곧바로"),
        (Order::Below75, _) => text("below 75% HP", "HP 75% 아래에서"),
        (Order::Below50, _) => text("below 50% HP", "HP 50% 아래에서"),
        (Order::Below25, _) => text("below 25% HP", "HP 25% 아래에서"),
        (Order::Boss, _) => text("on the boss only", "보스전에서만"),
        (Order::Never, _) => text("never", "쓰지 않음"),
    }
}

/// A trick's name, and what it does.
pub fn trick(trick: Trick) -> [Text; 2] {
    match trick {
        Trick::Twice => [text("Frenzy", "연타"), text("bites twice a turn", "한 턴에 두 번 문다")],
        Trick::Regrowth => [text("Regrowth", "재생"), text("heals every turn", "턴마다 회복한다")],
        Trick::Dodge => [text("Dodge", "회피"), text("2 shots in 5 miss", "5발 중 2발을 피한다")],
        Trick::Venom => {
            [text("Venom", "맹독"), text("lasts till you level up", "레벨이 오를 때까지 간다")]
        }
        Trick::Shell => [text("Shell", "껍질"), text("takes half damage", "피해를 절반만 받는다")],
        Trick::Ambush => [text("Ambush", "기습"), text("strikes first", "먼저 공격한다")],
        Trick::Stare => [text("Stare", "응시"), text("drains your MP", "MP를 빼앗는다")],
        Trick::Growth => {
            [text("Growth", "성장"), text("ATT rises every turn", "턴마다 ATT가 오른다")]
        }
        Trick::WindUp => {
            [text("Wind-up", "강타"), text("waits, then hits ×3", "한 턴 모아 3배로 친다")]
        }
        Trick::Rampage => {
            [text("Rampage", "폭주"), text("every 3rd blow is ×3", "세 번째 공격마다 3배")]
        }
    }
}

pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::Closed => text("The shop is closed.", "지금은 상점이 닫혀 있다."),
        Refusal::SoldOut => text("That is sold out.", "다 팔렸다."),
        Refusal::TooDear => text("You have too little gold.", "골드가 모자란다."),
        Refusal::BagFull => {
            text("The bag is full. Sell something first.", "가방이 꽉 찼다. 먼저 뭔가 팔자.")
        }
        Refusal::NotOwned => text("You have none.", "가진 것이 없다."),
    }
}
