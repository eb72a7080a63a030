//! The words of a run's last page.

use crate::common::text::lang::{Text, text};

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
pub const OPENED: Text = text("Depth {0} is open. {1}", "심도 {0} 개방! {1}");
pub const ALL_DEPTHS: Text = text(
    "There is nothing deeper. Try another class.",
    "더 내려갈 곳이 없습니다. 다른 직업에도 도전해 보세요.",
);
pub const RECORD_NOT_SAVED: Text =
    text("The result could not be saved.", "결과를 저장하지 못했습니다.");

pub const HOW_NEAR: Text = text("How near", "차이");
pub const ONE_SHOT_SHORT: Text = text(
    "It had {0} HP left in round {1}: one more shot.",
    "{1}턴째, 적의 남은 HP는 {0}. 딱 한 발 모자랐다.",
);
pub const SHOTS_SHORT: Text = text(
    "It had {0} HP left in round {1}: about {2} more shots.",
    "{1}턴째, 적의 남은 HP는 {0}. {2}발쯤 모자랐다.",
);
pub const RAN_OUT: Text = text("Ran out", "바닥난 것");
pub const CAME_IN: Text = text("You came in with {0} of {1} HP.", "HP {0}/{1}인 채로 들어갔다.");
pub const HEALING_RAN_OUT: Text =
    text("Medicine ran out in round {0}.", "회복약은 {0}턴째에 떨어졌다.");
pub const NO_HEALING: Text = text("You had no medicine.", "회복약은 하나도 없었다.");
pub const HEALING_UNUSED: Text =
    text("Medicine was still in the bag.", "회복약은 가방에 남아 있었다.");
pub const HEALING_TAKEN: Text = text("Your medicine was taken.", "회복약은 빼앗겼다.");
pub const MP_RAN_OUT: Text = text("MP ran out in round {0}.", "MP는 {0}턴째에 떨어졌다.");
pub const NO_MP: Text = text("You had no MP for your skill.", "기술을 쓸 MP도 없었다.");
pub const THE_ANSWER: Text = text("Answer", "대책");
pub const UNANSWERED: Text = text("{0} answers {1}.", "{1}에는 {0}.");
pub const WITH_ORDER: Text = text(
    "With the order for {0} set to \"{1}\", this same fight is won with {2} HP.",
    "{0} 쓰는 때를 “{1}” 쪽으로 바꿨다면 같은 싸움을 HP {2} 남기고 이겼다.",
);
pub const WITH_ITEM: Text = text(
    "With one more {0} ({1} G), this same fight is won with {2} HP.",
    "{0}({1} G) 하나만 더 있었어도 같은 싸움을 HP {2} 남기고 이겼다.",
);
pub const WITH_ITEMS: Text = text(
    "With {0} and {1} from the last shops, this same fight is won with {2} HP.",
    "앞 상점의 {0}, {1}만 더 있었어도 같은 싸움을 HP {2} 남기고 이겼다.",
);
pub const WITH_FULL_HP: Text = text(
    "At full HP, this same fight is won with {0} left.",
    "HP가 가득했다면 같은 싸움을 HP {0} 남기고 이겼다.",
);
pub const NO_REMEDY: Text = text(
    "No two items would have won it. It took more boosters, serum and plates, earlier on.",
    "아이템 두 개로도 못 이길 싸움이었다. 강화제, 혈청, 방탄판을 더 일찍 모았어야 했다.",
);
