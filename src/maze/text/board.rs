//! The panel and its legend, and what is said of the marks on a board.

use crate::common::text::lang::{Text, text};

pub const MISSION: Text = text("MISSION", "MISSION");
pub const BRING_THE_PILL: Text = text("get ● to the ★", "●을 ★까지 배달");
pub const ANTICLOCKWISE: Text = text("anticlockwise", "반시계 방향");
pub const CLOCKWISE: Text = text("clockwise", "시계 방향");
pub const GRAVITY_CLOCKWISE: Text = text("gravity clockwise", "중력 시계 방향");
pub const GRAVITY_ANTICLOCKWISE: Text = text("gravity anticlock.", "중력 반시계 방향");

pub const BLUE: Text = text("you", "파란약");
pub const EXIT: Text = text("exit", "출구");
pub const RED: Text = text("poison", "빨간약");
pub const BOMB: Text = text("bomb", "폭탄");
pub const CRACKED: Text = text("cracked", "금 간 벽");
pub const ARROW: Text = text("arrow", "화살표");
pub const SPECIAL: Text = text("special", "특수 NPC");
pub const WARNING: Text = text("wait", "기다려");
pub const LAMP: Text = text("turn now", "지금 회전");
pub const LANDING: Text = text("landing", "착지점");
pub const LANE: Text = text("NPC lane", "NPC 길");

pub const ABOUT_WARNINGS: Text = text(
    "While a × is beside the pill, wait: an NPC would hit it that way.",
    "약 옆에 ×가 보이면 기다리세요. 그쪽으로 가면 NPC와 부딪힙니다.",
);
pub const ABOUT_LAMPS: Text = text(
    "Turn towards a door the moment its lamp ! lights. A × says wait.",
    "문에 불 !이 켜지는 순간 그쪽으로 돌리세요. ×가 보이면 기다리고요.",
);
pub const WRONG_PILL_COSTS_A_LIFE: Text = text(
    "A life is lost. Enter tries again.",
    "목숨이 하나 줄었습니다. Enter를 누르면 다시 합니다.",
);
