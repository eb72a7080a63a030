//! The tutorial's lessons.

use crate::common::text::lang::{Text, text};

pub const TURN: Text = text(
    "You turn the maze, and the blue pill ● falls. Try {0} and {1}.",
    "미로를 돌리면 파란약 ●이 떨어집니다. {0} {1} 키를 눌러 보세요.",
);
pub const KEEP_TURNING: Text = text(
    "That's it! Gravity always pulls. Turn again to follow the passage.",
    "좋아요! 약은 늘 아래로 떨어집니다. 통로를 따라 또 돌려 보세요.",
);
pub const FIRST_BOMB: Text =
    text("Now fall on the bomb δ to take it.", "이번에는 폭탄 δ 위로 떨어져 주워 보세요.");
pub const MORE_TO_LEARN: Text = text(
    "Now for three things that later rounds need. Follow the passage.",
    "뒤 라운드에 필요한 세 가지를 더 배웁니다. 통로를 따라가세요.",
);
pub const MID_FALL: Text = text(
    "You can turn in mid-fall. Turn as the pill passes the gap at ◎.",
    "떨어지는 중에도 돌릴 수 있습니다. ◎의 틈을 지날 때 돌리세요.",
);
pub const TAKE_BOMB: Text = text(
    "Well timed! Now fall on the bomb δ to take it.",
    "타이밍 좋아요! 이제 폭탄 δ 위로 떨어져 주우세요.",
);
pub const BREAK_WALL: Text = text(
    "A bomb breaks the cracked walls ▦ beside you.",
    "금 간 벽 ▦ 바로 옆에서 폭탄을 쓰면 벽이 무너집니다.",
);
pub const FREEZE: Text = text(
    "Arrows run along the dots, and hurt. Freeze them to get past.",
    "점선을 달리는 화살표에 닿으면 안 됩니다. NPC 정지로 세우고 지나가세요.",
);
pub const RUN: Text = text(
    "Frozen arrows are harmless, for four seconds. Go!",
    "화살표가 4초 동안 멈춥니다. 지금이에요!",
);
pub const DODGE: Text = text(
    "Nothing freezes a ⊙. Wait until it has crossed your path, then go.",
    "⊙는 멈추지 않습니다. 지나갈 때까지 기다렸다가 가세요.",
);
pub const MIND_RED: Text = text(
    "The red pill ◐ falls too. It must never reach the exit ★, or you.",
    "빨간약 ◐도 떨어집니다. 닿아도, 출구 ★로 나가도 안 됩니다.",
);
pub const STAY_AHEAD: Text = text(
    "The red pill ◐ is loose! Stay ahead of it, and reach the exit ★ first.",
    "빨간약 ◐이 풀려났습니다! 출구 ★에 먼저 들어가세요.",
);

pub const PRESS: Text = text("Press {0}", "{0} 키를 누르세요");
pub const PRESS_TWICE: Text = text("Press {0} twice", "{0} 키를 두 번 누르세요");
pub const PRESS_THEN_AT_GAP: Text = text("{0}, then {1} at the ◎", "{0}. 그다음 ◎에서 {1}");
pub const PRESS_AT_GAP: Text = text("Press {0} at the ◎", "◎에서 {0} 키를 누르세요");
pub const STRANDED: Text = text(
    "There was no way on from there, so here is a fresh start.",
    "더 나아갈 길이 없어 처음부터 다시 합니다.",
);
