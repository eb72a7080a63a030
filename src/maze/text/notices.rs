//! What the game says about its surroundings: the terminal and the disk.

use crate::common::text::lang::{Text, text};

pub const NO_SUCH_STAGE: Text = text(
    "{0}: no such file or built-in stage; `gravity-maze stages` lists the built-in ones",
    "{0}: 그런 파일도 내장 스테이지도 없습니다. 내장 스테이지 목록은 `gravity-maze stages`로 봅니다",
);
pub const NO_SUCH_ROUND: Text = text(
    "--round {0}: there is no such round; give 1 to {1}",
    "--round {0}: 없는 라운드입니다. 1부터 {1}까지 쓰세요",
);
pub const ROUND_WITH_COMMAND: Text = text(
    "--round starts the campaign or a pack, so it cannot go with this command; leave one out",
    "--round는 캠페인이나 묶음을 시작할 때만 쓸 수 있습니다. 하나를 빼세요",
);
pub const WARNING: Text = text("{0} (warning)", "{0} (경고)");
pub const OUTPUT_EXISTS: Text = text(
    "{0}: there is such a file already; give another name, or --force to replace it",
    "{0}: 이미 있는 파일입니다. 다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요",
);
pub const OUTPUT_IS_A_FOLDER: Text = text(
    "{0}: this is a folder; give --output the name of a file in it",
    "{0}: 폴더입니다. --output에 파일 이름까지 쓰세요",
);
