//! Why a file cannot be imported.

use crate::common::text::fault::Fault;
use crate::common::text::lang::{Text, text};

pub const NOT_A_MAZE: Fault = Fault::plain(text(
    "no maze was found: this is not a picture of a maze, in three rows or more of walls and passages, and a list of each cell's walls is not read; if it is a picture, name its wall with --wall",
    "미로를 찾지 못했습니다. 벽과 길을 세 줄 이상 그린 그림이어야 하고, 칸마다 벽을 적은 목록은 읽지 못합니다. 그림이 맞다면 --wall로 벽 글자를 알려 주세요",
));
pub const NOT_A_CELL: Fault = Fault::plain(text(
    "a value in this row is not a cell; make it 0, 1 or one letter",
    "이 줄에 칸으로 읽을 수 없는 값이 있습니다. 0이나 1, 또는 글자 하나로 고치세요",
));
pub const ROW_OUT_OF_ORDER: Fault = Fault::plain(text(
    "this row does not follow the one above; write every row out, in order",
    "윗줄에 이어지는 번호가 아닙니다. 빠짐없이 차례대로 적으세요",
));

pub const NO_SUCH_MARK: Text = text(
    "there is no {0} in the maze; name a character that is in it",
    "미로에 {0} 글자가 없습니다. 미로에 있는 글자를 쓰세요",
);
pub const NO_SUCH_MAZE: Text = text(
    "there is no such maze in this file; give --maze a number from 1 to {0}",
    "이 파일에 없는 미로 번호입니다. --maze에 1부터 {0}까지 쓰세요",
);
pub const A_PACK: Text = text(
    "this is a pack of {0} stages, which needs no import; give it to `play` as it is",
    "스테이지 {0}개가 든 묶음이라 가져올 필요가 없습니다. 그대로 `play`에 주세요",
);
pub const WALL_OR_FLOOR: Text = text(
    "`{1}` could be wall or floor; give --wall '{0}{1}' for wall, or --wall '{0}' for floor",
    "`{1}` 글자가 벽인지 길인지 알 수 없습니다. 벽이면 --wall '{0}{1}', 길이면 --wall '{0}' 옵션을 붙이세요",
);
pub const IN_PIECES: Text = text(
    "with `{0}` for the wall, most of the floor is cut off and nothing marks the way; name the wall with --wall",
    "`{0}` 글자를 벽으로 보면 길이 대부분 끊기고, 출발점 표시도 없습니다. --wall로 벽 글자를 알려 주세요",
);
pub const TOO_LARGE: Text = text(
    "this maze takes {0}×{1} cells, past the limit of {2}×{3}; use a smaller one",
    "{0}×{1}칸짜리 미로라서 한도인 {2}×{3}칸을 넘습니다. 더 작은 미로를 쓰세요",
);
pub const SHORT_ROW: Text = text(
    "this row has {0} cells and the others have {1}; make them all as long",
    "이 줄은 {0}칸인데 다른 줄은 {1}칸입니다. 길이를 맞추세요",
);

pub fn filled<const N: usize>(words: Text, values: [impl ToString; N]) -> Fault {
    Fault::Other(words, values.map(|value| value.to_string()).into())
}
