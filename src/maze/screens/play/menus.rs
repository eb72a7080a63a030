//! The keys of the pause menu and of the menu under a defeat.

use std::sync::Arc;

use super::{Order, Play, go};
use crate::common::console::key::Key;
use crate::common::screen::Next;
use crate::common::settings::keys::CHEAT;
use crate::maze::controls::Command;
use crate::maze::run::flow::{start_over, try_again};
use crate::maze::run::mode::Mode;
use crate::maze::screens::offers::{self, Offer};
use crate::maze::screens::place::Place;

impl Play {
    pub(super) fn pause_key(&mut self, key: Key, command: Option<Command>) -> Order {
        let offers = offers::in_pause(&self.session);
        let chosen = self.pause.get_or_insert_default().pick(key, &offers).copied();
        let chosen = chosen.or((command == Some(Command::Pause)).then_some(Offer::Resume));
        chosen.map_or(Order::Nothing, |offer| self.take(offer))
    }

    pub(super) fn defeat_key(&mut self, key: Key) -> Order {
        let offers = offers::after_defeat(&self.session);
        match (key.struck(), self.after_defeat.pick(key, &offers)) {
            (_, Some(&offer)) => self.take(offer),
            (Key::Esc | Key::Char(' ') | CHEAT, _) => self.take(Offer::Leave),
            _ => Order::Nothing,
        }
    }

    fn take(&mut self, offer: Offer) -> Order {
        let stage = Arc::clone(&self.scene.stage);
        self.has_looked = matches!(offer, Offer::Practise | Offer::Watch);
        match offer {
            Offer::Resume => {
                self.pause = None;
                Order::Nothing
            }
            Offer::Retry => {
                (self.pause, self.setback) = (None, None);
                Order::GiveUp
            }
            Offer::TryAgain if !self.session.mode.is_run() => self.start_over(),
            Offer::TryAgain => go(Next::Become(Place::Round(try_again(&self.session)))),
            Offer::NewRun => go(Next::Become(Place::Round(start_over(&self.session, 0)))),
            Offer::Practise => go(Next::Open(Place::stage(Mode::Practice, stage))),
            Offer::Watch => go(Next::Open(Place::Solution(stage))),
            Offer::Slow => Order::Slow,
            Offer::Leave => go(Next::Back),
        }
    }
}
