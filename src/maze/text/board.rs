//! The panel and its legend, and what is said of the marks on a board.

use crate::common::text::lang::{Text, text};

pub const MISSION: Text = text("MISSION", "MISSION");
pub const PATIENT: Text = text("PATIENT", "환자");
pub const ONE_NPC: Text = text("1 NPC", "NPC 1개");
pub const NPCS: Text = text("{0} NPCs", "NPC {0}개");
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
pub const LANDING: Text = text("landing", "착지점");
pub const DESTINATION: Text = text("a turn", "돌리면");
pub const LANE: Text = text("NPC lane", "NPC 길");

pub const ABOUT_DESTINATIONS: Text = text(
    "The faint « and » show where {0} and {1} would leave the pill.",
    "흐린 «와 »는 {0} {1} 키를 누르면 약이 멈출 자리입니다.",
);
pub const ABOUT_WARNING: Text = text(
    "Wait while the × shows: an NPC would hit the pill that way.",
    "×가 사라질 때까지 기다리세요. 그쪽으로 가면 NPC와 부딪힙니다.",
);
pub const ABOUT_FREEZE_SIGN: Text = text(
    "Waiting will not open the way marked {2}. Press {2}, and then go.",
    "{2} 표시가 있는 길은 기다려도 열리지 않습니다. {2} 키를 누르고 지나가세요.",
);
pub const ABOUT_LAMP: Text = text(
    "Turn towards the door the moment its lamp lights.",
    "문에 불이 켜지는 순간 그쪽으로 돌리세요.",
);
pub const CUES_ARE_OFF: Text = text(
    "No warnings in this round, unless you lose a life.",
    "이 라운드에는 위험 표시가 없습니다. 목숨을 잃으면 다시 나타납니다.",
);
pub const WRONG_PILL_COSTS_A_LIFE: Text = text(
    "A life is lost. Enter tries again.",
    "목숨이 하나 줄었습니다. Enter를 누르면 다시 합니다.",
);
