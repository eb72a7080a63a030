//! The words of the panel.

use crate::common::text::lang::{Text, text};
use crate::side::hyeseo::rules::illness::Shape;

pub const LEVEL: Text = text("Level {0}", "레벨 {0}");
pub const HP: Text = text("HP", "체력");
pub const STAMINA: Text = text("Stamina", "스태미나");
pub const POINTS_WAIT: Text = text("C: {0} to spend", "C: 포인트 {0}");
pub const THREADS: Text = text("Threads {0}   Karma {1}", "실 {0}올   업 {1}");
pub const NEXT: Text = text("NEXT", "할 일");
pub const NEAR: Text = text("NEAR", "가까이");
pub const EXPLORE: Text =
    text("There is more of this floor to see.", "이 층에는 아직 못 본 곳이 있다.");
pub const WAIT: Text = text("Wait", "기다리기");
pub const ANSWER: Text = text("Answer: {0}", "처방: {0}");
pub const ANSWER_UNKNOWN: Text = text("What does it need?", "어떻게 해야 할까?");
pub const NEEDS_LIGHT: Text = text("Get the light on it", "빛을 비춰야 한다");
pub const RELIGHT: Text = text("Relight the candle: Space", "초를 다시 켜자: Space");
pub const NEEDS_OTHER_LIGHT: Text = text("Get another light on it", "다른 빛을 비춰야 한다");
pub const NEEDS_DARK: Text = text("Get the light off it", "빛이 닿지 않아야 한다");
pub const OUT_OF_REACH: Text = text("It is out of her reach", "여기서는 주문이 안 닿는다");
pub const COMING: Text = text("It is coming closer.", "다가오고 있다.");
pub const IN_DANGER: Text = text("She would lose {0} HP here", "여기 있으면 피해 {0}");
pub const AT_STAKE: Text = text("and {0} of her curing", "치료 {0}도 헛일이 된다");
pub const CLEAR: Text = text("She is clear of it", "여기는 안전하다");
pub const BREAK_IT: Text = text("Cure {0} more to stop it", "{0} 더 치료하면 멈춘다");
pub const THEN: Text = text("Then: {0}, {1}", "다음: {0}, {1}");
pub const OR_STEPS: Text = text(", or {0} steps", " (걸음은 {0}번)");
pub const OR_SPELLS: Text = text(", or {0} spells", " (주문은 {0}번)");

// Each for her next move, and for a later one.
pub const STRIKES: [Text; 2] = [
    text("Strikes after your next move", "다음 수를 두면 덮친다"),
    text("Strikes after {0} moves", "{0}수 뒤에 덮친다"),
];
pub const ENDS: [Text; 2] = [
    text("Ends after your next move", "다음 수를 두면 끝난다"),
    text("Ends after {0} moves", "{0}수 뒤에 끝난다"),
];
pub const STIRS: [Text; 2] = [
    text("Stirs after your next move", "다음 수를 두면 깬다"),
    text("Stirs after {0} moves", "{0}수 뒤에 깬다"),
];

/// Where a sign strikes.
pub fn shape(shape: Shape) -> Text {
    match shape {
        Shape::Nowhere => text("no blow", "공격 없음"),
        Shape::Spot => text("a square", "한 칸"),
        Shape::Cross => text("a cross", "십자"),
        Shape::Rows => text("two lines", "가로세로"),
        Shape::Line => text("a line", "한 줄"),
        Shape::Cone => text("a fan", "부채꼴"),
        Shape::Ring => text("beside it", "바로 둘레"),
        Shape::Blast => text("near it", "넓은 둘레"),
        Shape::Wave => text("the room", "방 전체"),
        Shape::Light => text("the light", "밝은 곳"),
        Shape::Dark => text("the dark", "어두운 곳"),
    }
}
