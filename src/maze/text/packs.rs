//! Packs of stages.

use crate::common::text::lang::{Text, text};

pub const NEEDS_ONE_STAGE: Text = text(
    "{0} is a pack of {1} stages; name one of them, as in {0}#1",
    "{0}: 스테이지 {1}개짜리 묶음입니다. {0}#1처럼 하나를 고르세요",
);
pub const BROKEN: Text = text("broken: {0}", "읽을 수 없음: {0}");
pub const NONE_TO_PLAY: Text = text(
    "{0}: none of the pack's stages can be played",
    "{0}: 이 묶음에는 할 수 있는 스테이지가 없습니다",
);
pub const LEFT_OUT: Text =
    text("Broken stages left out: {0}. {1}", "읽을 수 없는 스테이지 {0}개를 뺐습니다. {1}");

pub const CONTINUE_AT: Text = text("CONTINUE at round {0}  {1}", "{0}라운드부터 이어하기  {1}");
pub const HAS_CHANGED: Text = text(
    "The pack has changed. The run goes on from its first stage not yet cleared.",
    "묶음이 바뀌었습니다. 이 판에서 아직 깨지 않은 첫 스테이지부터 이어 갑니다.",
);
pub const PLAY_ALL: Text = text("PLAY THEM ALL", "처음부터 모두 하기");
pub const ABOUT_RUN: Text = text(
    "Every stage in turn, on three lives, for a grade.",
    "목숨 셋으로 차례대로 모두 깨면 등급을 받습니다.",
);
pub const ABOUT_GRADED_RUN: Text = text(
    "Every stage in turn, on three lives. Your best grade is {0}.",
    "목숨 셋으로 차례대로 모두 깹니다. 최고 등급은 {0}입니다.",
);
pub const CLEARED_OF: Text = text("{0} OF {1} CLEARED", "{1}개 중 {0}개 깸");
pub const UNTIMED_BEST: Text = text("Solved. Fewest turns {0}.", "풀었습니다. 최소 회전 {0}.");
pub const ABOUT_PACKS: Text = text(
    "A folder of stages, or a file of several, is a pack. Put it in the data folder's stages/ to give it a shelf.",
    "스테이지를 여럿 담은 폴더나 파일은 묶음입니다. 데이터 폴더의 stages/에 넣으면 여기에 나옵니다.",
);
