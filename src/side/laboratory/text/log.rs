//! The words of the log.

use crate::common::text::lang::{Text, text};
use crate::side::laboratory::rules::catalog::{Effect, Item};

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
pub const LOG_DAZED: Text = text("{0} is dazed, and loses a turn.", "{0}, 정신이 없어 한 턴 쉰다.");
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
pub const LOG_SWELL: Text =
    text("{0} swells. The fuse is burning...", "{0}, 부풀어 오른다. 심지가 타들어 간다…");
pub const LOG_DECOYED: Text = text("{0} mauls the decoy.", "{0}, 애꿎은 허수아비를 박살 낸다.");
pub const LOG_YAWN: Text = text(
    "{1} yawns. So does {0}, for a whole turn.",
    "{1}의 하품이 옮았다. {0}, 한 턴을 꾸벅 존다.",
);
pub const LOG_SHOCK: Text =
    text("The current comes back: {0} damage.", "전류가 거꾸로 흐른다! 피해 {0}.");
pub const LOG_SLIME: Text =
    text("Slime clogs the weapon: {0}% less damage.", "무기에 끈끈이가 엉긴다. 주는 피해 -{0}%.");
pub const LOG_THEFT: Text = text("{0} acquires your {1}.", "{0}, 가방을 뒤진다. {1} 인수 완료.");
pub const LOG_SHRED: Text =
    text("{0} chews your armour down to {1}.", "{0}, 방탄판을 갈아 버린다. 이제 방어 {1}.");
pub const LOG_RELAPSE: Text =
    text("{0} gets up again, with {1} HP!", "{0}, 다시 일어난다! HP {1}.");
pub const LOG_LEFT_DOOR: Text = text("The left door: {0}.", "왼쪽 문을 연다. {0}.");
pub const LOG_RIGHT_DOOR: Text = text("The right door: {0}.", "오른쪽 문을 연다. {0}.");
pub const LOG_PERK: Text = text("New perk: {0}.", "새 특성: {0}.");
pub const LOG_OVERKILL: Text = text(
    "He had {0} HP, and that was {1}. The spare {2} go on through the wall and cure a pigeon.",
    "HP는 {0}, 피해는 {1}. 남아도는 {2}만큼은 벽을 뚫고 나가 지나가던 비둘기를 완치시킨다.",
);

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
        Item::Antidote => text("{0}: all clean.", "{0} 사용! 말끔해졌다."),
        Item::Decoy => text("{0}: the mop stands ready.", "{0} 설치! 대걸레가 앞을 막아선다."),
        Item::Coolant => text("{0}: the monster's ATT -{1}.", "{0} 분사! 적의 ATT -{1}."),
    }
}

/// What a perk did by itself, with `{0}` for the amount.
pub fn done(effect: Effect) -> Text {
    match effect {
        Effect::Heal | Effect::Leech => text("HP +{0}", "HP +{0}"),
        Effect::Thorns | Effect::Shoot => text("{0} damage", "피해 {0}"),
        Effect::Att => text("ATT +{0}", "ATT +{0}"),
        Effect::MaxHp => text("max HP +{0}", "최대 HP +{0}"),
        Effect::Mp => text("MP +{0}", "MP +{0}"),
        Effect::Gold => text("+{0} gold", "골드 +{0}"),
        Effect::Weaken => text("its ATT -{0}", "적의 ATT -{0}"),
        Effect::Daze => text("it sees stars", "적이 비틀거린다"),
        _ => text("+{0}", "+{0}"),
    }
}
