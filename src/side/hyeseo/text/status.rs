//! The words of the status page.

use crate::common::text::lang::{Text, text};
use crate::side::hyeseo::rules::hero::Attribute;

pub const STATUS: Text = text("STATUS", "상태");
pub const TO_SPEND: Text = text("Points to spend: {0}", "남은 포인트: {0}");
pub const EXPERIENCE: Text = text("Next level: {0}/{1}", "다음 레벨까지: {0}/{1}");
pub const KNACK_AT: Text = text("{0} at {1}", "{1}부터 {0}");
pub const SPELL_COST: Text = text("Stamina a spell", "주문당 스태미나");
pub const KEYS: Text = text(
    "↑↓ choose   Enter add a point   Bksp take it back   Esc done",
    "↑↓ 고르기   Enter 포인트 넣기   Bksp 도로 빼기   Esc 확정",
);
pub const HELP_KEYS: [(&str, Text); 3] = [
    ("Enter →", text("add a point", "포인트 넣기")),
    ("Bksp ←", text("take back one that was just added", "방금 넣은 포인트 빼기")),
    ("Esc", text("spend them, and close the page", "확정하고 닫기")),
];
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

pub struct About {
    pub name: Text,
    /// Why she would want it.
    pub why: Text,
    /// What enough of it lets her do, and how.
    pub knack: Text,
    pub how: Text,
}

pub fn attribute(attribute: Attribute) -> About {
    match attribute {
        Attribute::Str => About {
            name: text("STR", "근력"),
            why: text(
                "She lasts longer, and casts more spells before she must stop for breath.",
                "더 오래 버티고, 숨을 고르기 전에 주문을 더 많이 쓴다.",
            ),
            knack: text("Shove", "밀치기"),
            how: text(
                "walk into an illness to push it two squares, into the light or out of it, and make it lose its sign. It takes 3 stamina.",
                "병에 부딪쳐 두 칸 밀어낸다. 빛 안팎으로 옮길 수 있고, 하던 공격도 끊긴다. 스태미나 3이 든다.",
            ),
        },
        Attribute::Int => About {
            name: text("INT", "지능"),
            why: text(
                "Each spell cures more and stops a sign sooner, but takes more stamina.",
                "주문 한 번에 더 많이 치료하고 공격도 더 빨리 끊는다. 대신 스태미나가 더 든다.",
            ),
            knack: text("Diagnosis", "진단"),
            how: text(
                "she knows every answer at sight, and what the illness will do after this sign.",
                "처음 보는 증세도 처방을 알고, 그다음에 올 증세까지 내다본다.",
            ),
        },
        Attribute::Dex => About {
            name: text("DEX", "기교"),
            why: text(
                "Spells take less time, so another fits in before the blow. More of them do double.",
                "주문이 빨라져서 맞기 전에 한 번 더 쓸 수 있다. 두 배로 듣는 일도 잦아진다.",
            ),
            knack: text("Opening", "빈틈"),
            how: text(
                "when a blow misses her, her next spell at that illness always does double.",
                "공격을 피한 뒤 그 병에 쓰는 첫 주문은 반드시 두 배로 듣는다.",
            ),
        },
        Attribute::Luk => About {
            name: text("LUK", "운"),
            why: text(
                "Cured illnesses leave more items, and more spells do double.",
                "치료한 병이 아이템을 더 자주 남기고, 주문이 두 배로 듣는 일도 잦아진다.",
            ),
            knack: text("Right pocket", "주머니 운"),
            how: text(
                "what she wants is always on top, so tonics and incense take no time.",
                "찾는 것이 늘 맨 위에 있다. 탕약과 향을 써도 시간이 흐르지 않는다.",
            ),
        },
        Attribute::Karma => About {
            name: text("Karma", "업"),
            why: text(
                "Raises no stat. Each person whom she helps gives a point of it too.",
                "능력치는 오르지 않는다. 누군가를 도울 때마다 저절로 1씩 쌓이기도 한다.",
            ),
            knack: text("The dead speak", "죽은 이의 말"),
            how: text(
                "one is heard with 2, one with 4 and one with 6. Each has a thread to give, and will stand by her at the end.",
                "2, 4, 6에서 한 사람씩 말이 들린다. 저마다 실을 주고, 마지막에 곁에 서 준다.",
            ),
        },
        Attribute::Reg => About {
            name: text("REG", "항마력"),
            why: text(
                "Every blow hurts less. At a DefensivePower of 20 it hurts half as much.",
                "무엇에 맞든 덜 아프다. 방어력이 20이면 피해가 절반이 된다.",
            ),
            knack: text("Ward", "받아넘기기"),
            how: text(
                "wait as a blow lands, and it does half the harm, and comes back on the illness as half a spell.",
                "기다리는 중에 맞으면 피해가 절반이고, 주문 절반만큼이 병에게 되돌아간다.",
            ),
        },
        Attribute::Vit => About {
            name: text("VIT", "활력"),
            why: text(
                "Steps take less time, so she gets clear of wide blows.",
                "걸음이 빨라져서 넓은 공격도 빠져나간다.",
            ),
            knack: text("Light feet", "잰걸음"),
            how: text(
                "the step after a spell takes no time, so she can cast at the last moment and still get away.",
                "주문 직후의 한 걸음은 시간이 들지 않는다. 마지막 순간에 주문을 쓰고도 비킬 수 있다.",
            ),
        },
    }
}
