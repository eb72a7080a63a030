//! What is said over whichever screen is open: news of the disk, and of a window too small.

use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::storage::home::{Notice, Rescued};
use crate::common::text::fault_words;
use crate::common::text::lang::{Text, text};

const TOO_SMALL: Text = text(
    "Window too small: needs {0}x{1}, is {2}x{3}. Paused.",
    "창이 너무 작습니다: {0}x{1} 필요, 지금 {2}x{3}. 일시정지.",
);
const CANNOT_SAVE: Text = text(
    "Cannot save, so new records last only until you quit. {0}: {1}",
    "저장할 수 없어 새 기록은 게임을 끝낼 때까지만 남습니다. {0}: {1}",
);
const DAMAGED_IN_PART: Text = text(
    "{0} was damaged. What could be read is in use, and the old file is kept as {1}",
    "{0} 파일이 손상되었습니다. 읽을 수 있는 것은 살렸고, 원본은 여기 두었습니다: {1}",
);
const DAMAGED_WHOLLY: Text = text(
    "{0} was damaged and nothing in it could be used, so it starts afresh. The old file is kept as {1}",
    "{0} 파일이 손상되어 아무것도 살리지 못했습니다. 처음부터 새로 시작하며, 원본은 여기 두었습니다: {1}",
);
const DAMAGED_MEANWHILE: Text = text(
    "{0} was damaged. What this window holds takes its place, and the old file is kept as {1}",
    "{0} 파일이 손상되어 이 창에 있는 내용으로 바꿉니다. 원본은 여기 두었습니다: {1}",
);
const LEFT_ALONE: Text = text(
    "{0}. The file is left alone, and nothing is saved to it.",
    "{0}. 이 파일은 그대로 두고 아무것도 저장하지 않습니다.",
);
const NO_COPY: Text = text(
    "No recovery copy can be written: {0}. If the game ends with work unsaved, it is printed on the terminal.",
    "복구 사본을 만들 수 없습니다: {0}. 저장하지 못한 채 게임이 끝나면 작업 내용을 터미널에 출력합니다.",
);
const DAMAGED_COPY: Text = text(
    "A recovery copy of unsaved work on this file is damaged. It is kept as {0}",
    "이 파일의 복구 사본이 손상되어 열지 못했습니다. 사본은 여기 두었습니다: {0}",
);
const LATER_COPY: Text = text(
    "A later version of the game left a recovery copy of this file. It is left alone: {0}",
    "더 새로운 버전이 남긴 복구 사본이 있습니다. 손대지 않고 그대로 둡니다: {0}",
);

pub const SMALLEST: (i32, i32) = (60, 20);

pub fn is_too_small(window: Area) -> bool {
    window.width < SMALLEST.0 || window.height < SMALLEST.1
}

pub fn too_small(console: &mut Console) {
    ask_for_room(console, SMALLEST);
}

pub fn ask_for_room(console: &mut Console, (columns, rows): (i32, i32)) {
    let Area { width, height, .. } = console.window();
    let words = console.fill(TOO_SMALL, &[&columns, &rows, &width, &height]);
    let lines = console.glyphs.wrap(&words, width);
    for (line, y) in lines.iter().zip(console.window().middle(width, lines.len() as i32).y..) {
        console.centered(console.window(), y, Color::Yellow, line);
    }
}

pub fn notice(console: &mut Console, notice: &Notice) {
    let lang = console.lang;
    let describe = |file, problem| fault_words::problem(lang, file, problem);
    let words = match notice {
        Notice::CannotSave { place, why } => console.fill(CANNOT_SAVE, &[&place.display(), why]),
        Notice::Damaged { file, kept_as, rescued } => {
            let words = match rescued {
                Rescued::Nothing => DAMAGED_WHOLLY,
                Rescued::WhatCouldBeRead => DAMAGED_IN_PART,
                Rescued::WhatThisWindowHolds => DAMAGED_MEANWHILE,
            };
            console.fill(words, &[file, &kept_as.display()])
        }
        Notice::LeftAlone { file, problem } => {
            console.fill(LEFT_ALONE, &[&describe(file, problem)])
        }
        Notice::NoRecovery { why } => console.fill(NO_COPY, &[why]),
        Notice::UnreadRecovery { is_later, kept_as } => {
            console.fill(if *is_later { LATER_COPY } else { DAMAGED_COPY }, &[&kept_as.display()])
        }
        Notice::Warning { file, problem } => describe(file, problem),
    };
    tell(console, Color::Yellow, &words);
}

/// A box along the bottom of the page.
pub fn tell(console: &mut Console, color: Color, words: &str) {
    let page = console.page();
    let lines = console.glyphs.wrap(words, page.width - 4);
    let height = lines.len().min(5) as i32 + 2;
    let area = Area { y: page.y + page.height - height, height, ..page };
    console.frame(area, color);
    for (line, y) in lines.iter().zip(area.y + 1..area.last_row()) {
        gotoxy_c(console, area.x + 2, y, Color::White, line);
    }
}
