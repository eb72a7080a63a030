//! Pasting, copying and racing.

use crate::common::text::lang::{Text, text};

pub const PASTED_STAGE: Text = text("PASTED STAGE", "붙여 넣은 스테이지");
pub const PASTED_REPLAY: Text = text("PASTED REPLAY", "붙여 넣은 리플레이");
pub const PASTED_PACK: Text = text("PASTED PACK", "붙여 넣은 묶음");
pub const IMPORT: Text = text("IMPORT", "미로 가져오기");
pub const OFFER: Text = text(
    "{0} is not a stage file, but it looks like a maze. Import it?",
    "{0}: 스테이지 파일은 아니지만 미로 같습니다. 가져올까요?",
);

pub const PLAY: Text = text("Play", "도전");
pub const PRACTISE: Text = text("Practise", "연습");
pub const RACE: Text = text("Race the ghost", "고스트와 겨루기");
pub const WATCH: Text = text("Watch", "보기");
pub const KEEP: Text = text("Keep", "보관하기");
pub const KEPT: Text = text("Kept", "보관함");
pub const EDIT: Text = text("Edit", "고치기");
pub const DECLINE: Text = text("No, leave it", "가져오지 않기");

pub const SIZE: Text =
    text("{0}×{1} cells · time {2} s · par {3}", "{0}×{1}칸 · 제한 {2}초 · 목표 {3}");
pub const PUZZLE_SIZE: Text =
    text("{0}×{1} cells · a puzzle · par {2}", "{0}×{1}칸 · 퍼즐 · 목표 {2}");
pub const BY: Text = text("by {0}", "만든 이: {0}");
pub const CLEARED_IN: Text = text("cleared in {0} · turns {1}", "{0} 만에 성공 · 회전 {1}번");
pub const FIRST_OF: Text = text(
    "This is the first of {0} stages. Keep them, and they are a shelf in STAGES.",
    "스테이지 {0}개 중 첫 번째입니다. 보관하면 스테이지 메뉴에서 할 수 있습니다.",
);
pub const NOT_KEPT: Text =
    text("It could not be saved. C copies it.", "저장하지 못했습니다. C로 복사할 수 있습니다.");
pub const KEPT_STAGE: Text =
    text("Kept as {0}, in STAGES under MINE.", "스테이지 메뉴의 '내 미로'에 보관했습니다: {0}");
pub const KEPT_PACK: Text = text(
    "Kept as {0}, on a shelf of its own in STAGES.",
    "스테이지 메뉴에 새 묶음으로 보관했습니다: {0}",
);
pub const KEPT_REPLAY: Text =
    text("Kept as {0}, with the replays in RECORDS.", "기록 메뉴의 리플레이에 보관했습니다: {0}");

pub const KEYS: Text = text(
    "↑↓ choose   Enter select   C copy   Esc back   ? help",
    "↑↓ 고르기   Enter 선택   C 복사   Esc 뒤로   ? 도움말",
);
pub const OFFER_KEYS: Text = text(
    "↑↓ choose   Enter or Y import   Esc or N leave it",
    "↑↓ 고르기   Enter, Y 가져오기   Esc, N 그만두기",
);
pub const COPY_KEY: (&str, Text) =
    ("C", text("copy, and then F saves a file", "복사. 이어서 F를 누르면 파일로 저장"));
pub const LEAVE: Text = text("Leave", "나가기");
pub const AFTER_WIN: Text = text("Enter go on   C copy the replay", "Enter 계속   C 리플레이 복사");
pub const AFTER_RACE: Text = text(
    "Enter go on   R race again   C copy your replay",
    "Enter 계속   R 다시 겨루기   C 내 리플레이 복사",
);
pub const COPY_STAGE_KEY: (&str, Text) = ("C", text("copy the stage", "스테이지 복사"));
pub const COPY_REPLAY_KEY: (&str, Text) = ("C", text("copy the replay", "리플레이 복사"));
pub const RACE_KEY: (&str, Text) = ("R", text("race it", "겨루기"));
pub const ABOUT_PASTE: Text = text(
    "Paste a stage, a replay or any text maze here to open it.",
    "스테이지나 리플레이, 글자로 그린 미로를 여기에 붙여 넣으면 바로 열립니다.",
);

pub const NOTHING_PASTED: Text = text(
    "There is no stage, replay or maze in what was pasted.",
    "붙여 넣은 글에 스테이지도 리플레이도 미로도 없습니다.",
);
pub const BAD_PASTE: Text =
    text("Line {0} of what was pasted: {1}", "붙여 넣은 글의 {0}번째 줄: {1}");

pub const RACE_HEADING: Text = text("RACE", "고스트 대결");
pub const GHOST: Text = text("GHOST", "고스트");
pub const YOU_WIN: Text =
    text("You win by {0}! The ghost took {1}.", "{0} 차이로 이겼습니다! 고스트는 {1} 걸렸습니다.");
pub const GHOST_WINS: Text =
    text("The ghost wins by {0}. It took {1}.", "{0} 차이로 졌습니다. 고스트는 {1} 걸렸습니다.");
pub const YOU_WIN_ON_TURNS: Text = text(
    "Level on time, and you win on turns, by {0}!",
    "시간은 같지만 {0}번 덜 돌려서 이겼습니다!",
);
pub const GHOST_WINS_ON_TURNS: Text = text(
    "Level on time, and the ghost wins on turns, by {0}.",
    "시간은 같지만 {0}번 더 돌려서 졌습니다.",
);
pub const DEAD_HEAT: Text =
    text("A dead heat: the same time and the same turns.", "시간도 회전 수도 똑같습니다. 무승부!");
pub const WALKOVER: Text =
    text("The ghost wins: it was home in {0}.", "고스트의 승리입니다. {0} 만에 들어갔습니다.");
pub const OTHER_STAGE: Text = text(
    "{0} is a replay of another stage, \"{1}\"; `gravity-maze play {0}` races it there",
    "{0}: 다른 스테이지(\"{1}\")의 리플레이입니다. 그 스테이지에서 겨루려면 `gravity-maze play {0}` 명령을 쓰세요",
);
