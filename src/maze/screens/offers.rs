//! The menus of the pause and of a defeat.

use crate::common::settings::Speed;
use crate::common::text::lang::Lang;
use crate::maze::run::flow::round_kept;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::text::{rounds, sharing};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Resume,
    Retry,
    TryAgain,
    NewRun,
    Practise,
    Watch,
    Slow,
    Leave,
}

const AIDS: [Offer; 3] = [Offer::Watch, Offer::Slow, Offer::Leave];

pub fn in_pause(session: &Session) -> Vec<Offer> {
    let practise = (!session.mode.is_practice()).then_some(Offer::Practise);
    [Offer::Resume, Offer::Retry].into_iter().chain(practise).chain(AIDS).collect()
}

pub fn after_defeat(session: &Session) -> Vec<Offer> {
    let new_run = round_kept(session).map(|_| Offer::NewRun);
    [Offer::TryAgain].into_iter().chain(new_run).chain([Offer::Practise]).chain(AIDS).collect()
}

pub fn names(offers: &[Offer], session: &Session, speed: Speed, lang: Lang) -> Vec<String> {
    offers.iter().map(|offer| offer.name(session, speed, lang)).collect()
}

impl Offer {
    fn name(self, session: &Session, speed: Speed, lang: Lang) -> String {
        let name = match (self, &session.mode) {
            (Offer::Resume, _) => rounds::RESUME,
            (Offer::Retry, mode) if mode.has_lives() => rounds::RETRY_FOR_A_LIFE,
            (Offer::Retry, _) => rounds::RETRY,
            (Offer::TryAgain, _) if round_kept(session).is_none() => rounds::TRY_AGAIN,
            (Offer::TryAgain, _) if session.run.cheated => rounds::TRY_ROUND_AGAIN,
            (Offer::TryAgain, _) => rounds::TRY_ROUND_AGAIN_FOR_D,
            (Offer::NewRun, _) => rounds::NEW_RUN,
            (Offer::Practise, Mode::Daily(_)) => rounds::PRACTISE_FOR_AN_ATTEMPT,
            (Offer::Practise, _) => rounds::PRACTISE_ROUND,
            (Offer::Watch, Mode::Daily(_)) => rounds::WATCH_FOR_AN_ATTEMPT,
            (Offer::Watch, _) => rounds::WATCH_IT_WON,
            (Offer::Slow, _) if speed == Speed::Slow => rounds::SLOW_IS_ON,
            (Offer::Slow, _) => rounds::SLOW_IS_OFF,
            (Offer::Leave, Mode::Picked) => rounds::TO_STAGES,
            (Offer::Leave, Mode::Shared) => sharing::LEAVE,
            (Offer::Leave, Mode::Practice) => rounds::LEAVE_PRACTICE,
            (Offer::Leave, Mode::PlayTest) => rounds::BACK_TO_EDITOR,
            (Offer::Leave, Mode::Daily(_)) => rounds::TO_CALENDAR,
            (Offer::Leave, _) => rounds::TO_TITLE,
        };
        lang.fill(name, &[&(u32::from(session.run.round) + 1)])
    }
}
