//! What can be wrong with a match file or a roster.

use crate::common::text::lang::{Text, text};

pub const FILE: Text = text("a match or a roster", "경기 파일과 명단");
pub const NOT_JSON: Text = text("this is not JSON: {0}", "올바른 JSON이 아닙니다: {0}");
pub const MISSING: Text = text("`{0}` is missing", "`{0}` 항목이 없습니다");
pub const NOT_A_LIST: Text =
    text("`{0}` must be a list in [brackets]", "`{0}` 항목은 [대괄호]로 묶은 목록이어야 합니다");
pub const QUOTED_NUMBER: Text = text(
    "`{0}` is a number; write {1} without quotes",
    "`{0}` 항목은 숫자입니다. 따옴표 없이 쓰세요: {1}",
);
pub const BAD_NAME: Text = text(
    "`name` must be text in quotes, with no control characters",
    "`name`은 따옴표로 묶은 글이어야 하고, 제어 문자는 쓸 수 없습니다",
);
pub const NAME_TWICE: Text = text(
    "this name is in the roster twice; rename one of the two",
    "명단에 같은 이름이 둘 있습니다. 하나의 이름을 바꾸세요",
);
pub const BAD_OFFSET: Text = text(
    "`{0}` has the offset {1}; give [ahead, down], from -5 to 5 and from -2 to 2",
    "`{0}`에 {1} 위치는 쓸 수 없습니다. [앞, 아래] 꼴로 앞은 -5부터 5까지, 아래는 -2부터 2까지 쓰세요",
);
pub const BAD_MOVE: Text = text(
    "a move is a name and a cell, such as [\"archer\", \"A7\"]",
    "수는 [\"archer\", \"A7\"]처럼 이름과 칸으로 적습니다",
);
pub const UNKNOWN_NAME: Text =
    text("unknown name {0}; it is not in the roster", "명단에 없는 이름입니다: {0}");
pub const UNKNOWN_CELL: Text = text(
    "unknown cell {0}; the cells are A1 to A18 and B1 to B18",
    "없는 칸입니다: {0}. 칸은 A1부터 A18, B1부터 B18까지입니다",
);
pub const OWN_FIGHTER: Text = text(
    "{0} holds the mover's own fighter; choose an empty cell or an enemy's",
    "{0} 칸에는 자기 편이 있습니다. 빈칸이나 적이 있는 칸을 고르세요",
);
pub const MATCH_OVER: Text = text(
    "the match is finished: it has only 40 moves",
    "이미 끝난 경기입니다. 한 경기는 40수까지입니다",
);
pub const BAD_HAND: Text = text(
    "`hand` must be a list of four names from the roster",
    "`hand`에는 명단에 있는 이름 넷을 적어야 합니다",
);

pub const AT_FIGHTER: Text = text("fighter \"{0}\"", "투사 \"{0}\"");
pub const AT_NTH_FIGHTER: Text = text("fighter {0}", "{0}번째 투사");

pub const NO_ROSTER: Text = text(
    "There is no roster yet. Make one in the pattern editor, and save it.",
    "아직 명단이 없습니다. 패턴 편집기에서 만들어 저장하세요.",
);
pub const ROSTER_GONE: Text = text(
    "Your roster is missing or empty. Put it back, or save another in the pattern editor: {0}",
    "명단 파일이 없거나 비었습니다. 되돌려 놓거나 패턴 편집기에서 새로 저장하세요: {0}",
);
