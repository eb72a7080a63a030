//! Why a stage cannot be won, in words that its author can act on.

use crate::common::text::lang::{Text, text};

/// Cells are counted from 1, as an editor counts them.
pub const CELL: Text = text("column {0}, row {1}", "{1}행 {0}열");

pub const ALREADY_LOST: Text = text("This round is already lost.", "이미 실패한 라운드입니다.");
pub const WALLED_OFF: Text = text(
    "Solid walls cut the exit at {0} off from the blue pill. Open a way to it.",
    "{0}의 출구가 벽에 막혀 파란약이 갈 수 없습니다. 길을 내 주세요.",
);
pub const TOO_FEW_BOMBS: Text = text(
    "Too few bombs: the exit takes {0} and the blue pill can get {1}. Add a bomb, or take away the cracked wall at {2}.",
    "폭탄이 모자랍니다. 출구까지 {0}개가 필요한데 {1}개만 얻을 수 있습니다. 폭탄을 더 놓거나 {2}의 금 간 벽을 없애 주세요.",
);
pub const BOMBS_COST_BOMBS: Text = text(
    "Fetching the walled-in bombs leaves too few for the exit. Free a bomb, or take away the cracked wall at {0}.",
    "갇힌 폭탄을 꺼내는 데 폭탄을 쓰면 출구까지 모자랍니다. 폭탄 하나를 꺼내 놓거나 {0}의 금 간 벽을 없애 주세요.",
);
pub const BOMBS_RUN_OUT: Text = text(
    "However the bombs are spent, at this pace the blue pill is stuck at {0} or before. Add a bomb, or a wall to stop at.",
    "이 속도로는 폭탄을 어떻게 써도 파란약이 {0}쯤에서 막힙니다. 폭탄을 더 놓거나 멈출 벽을 놓아 주세요.",
);
pub const CANNOT_STEER: Text = text(
    "At this pace the blue pill can be steered no nearer than {0}. Add a wall to stop it where it has to turn.",
    "이 속도로는 파란약을 {0}까지만 보낼 수 있습니다. 꺾어야 할 곳에서 멈추도록 벽을 놓아 주세요.",
);
pub const NPCS_IN_THE_WAY: Text = text(
    "NPCs stop the blue pill at {0} or before. Give it a place to wait, move an NPC, or add a freeze for arrows.",
    "NPC에 막혀 파란약이 {0}까지만 갑니다. 피할 곳을 만들거나 NPC를 옮겨 주세요. 화살표라면 NPC 정지를 늘려도 됩니다.",
);
pub const RED_IN_THE_WAY: Text = text(
    "The red pill hits the blue one or gets out first; blue is stuck at {0} or before. Move the red pill, or give it a pocket.",
    "빨간약이 부딪히거나 먼저 나가서 파란약이 {0}까지만 갑니다. 빨간약을 옮기거나 가둘 곳을 만들어 주세요.",
);
pub const RED_AND_NPCS: Text = text(
    "Between the red pill and the NPCs, the blue pill is stuck at {0} or before. Move the red pill or an NPC.",
    "빨간약과 NPC를 모두 피하면 파란약이 {0}까지만 갑니다. 빨간약이나 NPC를 옮겨 주세요.",
);
pub const TOO_LITTLE_TIME: Text = text(
    "No line reaches the exit before the time is up. Raise `time`, or make the way shorter or safer.",
    "제한 시간 안에 출구에 닿을 수 없습니다. `time`을 늘리거나 길을 더 짧고 안전하게 만들어 주세요.",
);

pub const SOLVING: Text =
    text("Solving: {0} s, {1}% of the budget used", "푸는 중: {0}초째, 탐색 한도의 {1}%");
pub const OUT_OF_MEMORY: Text = text(
    "The search stopped early because memory ran out.",
    "메모리가 모자라 탐색을 도중에 멈췄습니다.",
);
