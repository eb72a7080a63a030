//! Why a file cannot be imported.

use crate::common::text::fault::Fault;
use crate::common::text::lang::{Text, text};
use crate::maze::rules::faults::{COLUMNS, ROWS};

pub const NOT_A_MAZE: Fault = Fault::plain(text(
    "no maze was found: it takes three rows or more of walls and passages; if there is one, name its wall with --wall",
    "미로를 찾지 못했습니다. 벽과 길이 세 줄 이상 있어야 합니다. 미로가 맞다면 --wall로 벽 글자를 알려 주세요",
));

pub const NOT_A_CELL: Fault = Fault::plain(text(
    "a value in this row is not a cell; make it 0, 1 or one letter",
    "이 줄에 칸으로 읽을 수 없는 값이 있습니다. 0이나 1, 또는 글자 하나로 고치세요",
));

const NO_SUCH_MARK: Text = text(
    "there is no {0} in the maze; name a character that is in it",
    "미로에 {0} 글자가 없습니다. 미로에 있는 글자를 쓰세요",
);
const TOO_LARGE: Text = text(
    "this maze takes {0}×{1} cells, past the limit of {2}×{3}; use a smaller one",
    "{0}×{1}칸짜리 미로라서 한도인 {2}×{3}칸을 넘습니다. 더 작은 미로를 쓰세요",
);
const SHORT_ROW: Text = text(
    "this row has {0} cells and the others have {1}; make them all as long",
    "이 줄은 {0}칸인데 다른 줄은 {1}칸입니다. 길이를 맞추세요",
);

pub fn no_such_mark(symbol: char) -> Fault {
    Fault::Character(NO_SUCH_MARK, symbol)
}

pub fn too_large(width: usize, height: usize) -> Fault {
    Fault::Other(
        TOO_LARGE,
        [width, height, COLUMNS.most, ROWS.most].map(|size| size.to_string()).into(),
    )
}

pub fn short_row(width: usize, expected: usize) -> Fault {
    Fault::Other(SHORT_ROW, vec![width.to_string(), expected.to_string()])
}
