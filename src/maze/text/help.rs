//! What `?` says on the maze's screens.

use crate::common::lang::{Text, text};

pub const CHEAT: (&str, Text) = ("0", text("skip the round (the cheat)", "라운드 건너뛰기(치트)"));
pub const TABS: (&str, Text) = ("← →", text("another page", "다른 쪽"));
pub const PLAY: (&str, Text) = ("Enter", text("play", "도전"));
pub const PRACTISE: (&str, Text) = ("P", text("practise", "연습"));
pub const EDIT: (&str, Text) = ("E", text("edit one of your own", "내 미로 고치기"));
pub const WATCH: (&str, Text) = ("Enter", text("watch a replay", "리플레이 보기"));
pub const CHANGE: (&str, Text) = ("← → Enter", text("change", "바꾸기"));
