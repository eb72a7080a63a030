//! What each key does in a round, in its pause menu and after a defeat.

use std::sync::Arc;

use super::{Order, Phase, Play, go};
use crate::common::console::key::Key;
use crate::common::screen::Next;
use crate::common::settings::keys::{Bindings, CHEAT};
use crate::common::ui::menu::Menu;
use crate::maze::controls::{self, Command};
use crate::maze::run::flow::{move_on, start_over, try_again};
use crate::maze::run::mode::Mode;
use crate::maze::screens::offers::{self, Offer};
use crate::maze::screens::place::Place;

impl Play {
    pub fn key(&mut self, key: Key, keys: &Bindings) -> Order {
        let command = keys.command(key);
        match (&self.phase, key.struck()) {
            (_, Key::Backspace) if self.can_start_over() && !keys.is_bound(key) => {
                return self.start_over();
            }
            (Phase::Over(_), _) => return self.defeat_key(key),
            (Phase::Won(_), CHEAT) => {
                return go(move_on(self.session.clone().without_story()).into());
            }
            (Phase::Lost(Some(_)), CHEAT) => return self.leave_last_moment(),
            (_, CHEAT) => return Order::Cheat,
            (_, Key::Esc) if self.session.mode == Mode::PlayTest => return go(Next::Back),
            _ if self.pause.is_some() => return self.pause_key(key, command),
            _ => {}
        }
        if !matches!(self.phase, Phase::Won(_))
            && let Some(order) = self.practice_key(key, command)
        {
            return order;
        }
        match (&self.phase, command) {
            (Phase::Held, _) if key == Key::Enter => self.phase = Phase::Running,
            (Phase::Won(_) | Phase::Lost(_), _) if key == Key::Enter => {
                return self.leave_last_moment();
            }
            (Phase::Won(_) | Phase::Lost(Some(_)), Some(Command::Pause)) => {
                return self.leave_last_moment();
            }
            (Phase::Lost(None), Some(Command::Pause)) if self.practice.is_none() => {
                self.pause = Some(Menu::default());
                return self.leave_last_moment();
            }
            (_, Some(Command::Pause)) => self.pause = Some(Menu::default()),
            (Phase::Held | Phase::Running, Some(command)) => {
                return controls::action(command).map_or(Order::Nothing, Order::Press);
            }
            _ => {}
        }
        Order::Nothing
    }

    /// In practice Backspace rewinds.
    pub(super) fn can_start_over(&self) -> bool {
        !self.session.mode.is_run() && self.practice.is_none()
    }

    fn start_over(&self) -> Order {
        let session = start_over(&self.session, self.round_in_view());
        go(Next::Become(Place::Play(session, Arc::clone(&self.scene.stage))))
    }

    fn pause_key(&mut self, key: Key, command: Option<Command>) -> Order {
        let offers = offers::in_pause(&self.session);
        let chosen = self.pause.get_or_insert_default().pick(key, &offers).copied();
        let chosen = chosen.or((command == Some(Command::Pause)).then_some(Offer::Resume));
        chosen.map_or(Order::Nothing, |offer| self.take(offer))
    }

    fn defeat_key(&mut self, key: Key) -> Order {
        let offers = offers::after_defeat(&self.session);
        match (key.struck(), self.after_defeat.pick(key, &offers)) {
            (_, Some(&offer)) => self.take(offer),
            (Key::Esc | Key::Char(' ') | CHEAT, _) => self.take(Offer::Leave),
            _ => Order::Nothing,
        }
    }

    fn take(&mut self, offer: Offer) -> Order {
        let stage = Arc::clone(&self.scene.stage);
        self.has_taken_aid = matches!(offer, Offer::Practise | Offer::Watch);
        match offer {
            Offer::Resume => {
                self.pause = None;
                Order::Nothing
            }
            Offer::Retry => {
                (self.pause, self.last_failure) = (None, None);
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
