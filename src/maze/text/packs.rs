//! Packs of stages.

use crate::common::lang::{Text, text};

pub const NEEDS_ONE_STAGE: Text = text(
    "{0} is a pack of {1} stages; name one of them, as in {0}#1",
    "{0}: 스테이지 {1}개짜리 묶음입니다. {0}#1처럼 하나를 고르세요",
);
pub const BROKEN: Text = text("broken: {0}", "읽을 수 없음: {0}");
