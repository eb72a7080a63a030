//! What the game says about its surroundings: the terminal and the disk.

use crate::common::lang::{Text, text};

pub const NEEDS_TERMINAL: Text = text(
    "gravity-maze needs a terminal: run it in one, without redirecting its input or output",
    "gravity-maze는 터미널이 필요합니다. 입출력을 리디렉션하지 말고 터미널(terminal)에서 실행하세요",
);
pub const NO_SUCH_STAGE: Text = text(
    "{0}: no such file or built-in stage; `gravity-maze stages` lists the built-in ones",
    "{0}: 그런 파일도 내장 스테이지도 없습니다. 내장 스테이지 목록은 `gravity-maze stages`로 봅니다",
);
pub const NO_SUCH_ROUND: Text = text(
    "--round {0}: there is no such round; give 1 to {1}",
    "--round {0}: 없는 라운드입니다. 1부터 {1}까지 쓰세요",
);
pub const ROUND_WITH_COMMAND: Text = text(
    "--round starts the campaign, so it cannot go with a command; leave one out",
    "--round는 캠페인을 시작하므로 명령과 함께 쓸 수 없습니다. 하나를 빼세요",
);
pub const WARNING: Text = text("{0} (warning)", "{0} (경고)");
pub const TOO_SMALL: Text = text(
    "Window too small: needs {0}x{1}, is {2}x{3}. Paused.",
    "창이 너무 작습니다: {0}x{1} 필요, 지금 {2}x{3}. 일시정지.",
);
pub const CANNOT_SAVE: Text = text(
    "Cannot save, so new records last only until you quit. {0}: {1}",
    "저장할 수 없어 새 기록은 게임을 끝낼 때까지만 남습니다. {0}: {1}",
);
pub const DAMAGED: Text = text(
    "{0} was damaged. What could be read is saved, and the old file is kept as {1}",
    "{0} 파일이 손상되었습니다. 읽을 수 있는 것은 살렸고, 원본은 여기 두었습니다: {1}",
);
pub const LEFT_ALONE: Text = text(
    "{0}. The file is left alone, and nothing is saved to it.",
    "{0}. 이 파일은 그대로 두고 아무것도 저장하지 않습니다.",
);
