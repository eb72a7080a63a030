//! The menus of the pause and of a defeat: ways on for a player who is stuck.

use crate::common::settings::Speed;
use crate::common::text::lang::Text;
use crate::maze::run::mode::Mode;
use crate::maze::text::{rounds, sharing};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Resume,
    Retry,
    Practise,
    Watch,
    Slow,
    Leave,
}

pub const AFTER_DEFEAT: [Offer; 4] = [Offer::Leave, Offer::Practise, Offer::Watch, Offer::Slow];

pub fn in_pause(mode: &Mode) -> Vec<Offer> {
    let practise = (!mode.is_practice()).then_some(Offer::Practise);
    let rest = [Offer::Watch, Offer::Slow, Offer::Leave];
    [Offer::Resume, Offer::Retry].into_iter().chain(practise).chain(rest).collect()
}

impl Offer {
    pub fn name(self, mode: &Mode, speed: Speed) -> Text {
        match (self, mode) {
            (Offer::Resume, _) => rounds::RESUME,
            (Offer::Retry, _) if mode.has_lives() => rounds::RETRY_FOR_A_LIFE,
            (Offer::Retry, _) => rounds::RETRY,
            (Offer::Practise, Mode::Daily(_)) => rounds::PRACTISE_FOR_AN_ATTEMPT,
            (Offer::Practise, _) => rounds::PRACTISE_ROUND,
            (Offer::Watch, Mode::Daily(_)) => rounds::WATCH_FOR_AN_ATTEMPT,
            (Offer::Watch, _) => rounds::WATCH_IT_WON,
            (Offer::Slow, _) if speed == Speed::Slow => rounds::SLOW_IS_ON,
            (Offer::Slow, _) => rounds::SLOW_IS_OFF,
            (Offer::Leave, Mode::Picked) => rounds::TO_STAGES,
            (Offer::Leave, Mode::Shared) => sharing::LEAVE,
            (Offer::Leave, Mode::Puzzle(_)) => rounds::LEAVE_PUZZLE,
            (Offer::Leave, Mode::Practice) => rounds::LEAVE_PRACTICE,
            (Offer::Leave, Mode::PlayTest) => rounds::BACK_TO_EDITOR,
            (Offer::Leave, Mode::Daily(_)) => rounds::TO_CALENDAR,
            (Offer::Leave, _) => rounds::TO_TITLE,
        }
    }
}
