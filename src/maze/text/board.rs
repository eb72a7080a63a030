//! The panel and its legend.

use crate::common::lang::{Text, text};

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
pub const SPECIAL: Text = text("no freeze", "특수 NPC");
pub const WARNING: Text = text("wait", "기다려");
pub const LAMP: Text = text("turn now", "지금 회전");
