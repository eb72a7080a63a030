//! The shop: what is for sale, the bag with its orders, and in Breach what lies ahead.

mod ahead;
mod draw;

use super::game::Shared;
use super::pages::{Pages, Tab};
use super::{help, sounds};
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::undo::History;
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::catalog::Item;
use crate::side::laboratory::rules::shop::Refusal;
use crate::side::laboratory::rules::{Move, Run};

pub struct Shop {
    game: Shared,
    menu: Menu,
    refused: Option<Refusal>,
    history: History<Journey>,
}

impl Shop {
    pub fn new(game: Shared) -> Shop {
        Shop { game, menu: Menu::default(), refused: None, history: History::default() }
    }

    fn make_move(&mut self, chosen: Move, host: &mut Host) -> Next {
        let mut game = self.game.borrow_mut();
        let before = game.journey.clone();
        self.refused = game.make_move(chosen, host).err();
        if chosen == Move::Leave {
            return Next::Back;
        }
        host.sounds.play(if self.refused.is_some() { sounds::REFUSED } else { sounds::COIN });
        if self.refused.is_none() {
            self.history.remember(before);
        }
        Next::Stay
    }
}

/// What Enter does on each row. A row stays when it sells out.
fn rows(run: &Run) -> Vec<Move> {
    let is_on_show = |&item: &Item| run.shelves[0].contains(item) || run.stock[item] > 0;
    let buying = Item::ALL.into_iter().filter(is_on_show).map(Move::Buy);
    buying.chain(run.hero.bag.kinds().map(Move::Sell)).chain([Move::Leave]).collect()
}

/// → gives the item its next order, and ← the one before.
pub fn turn_order(journey: &mut Journey, item: Item, key: Key) {
    let (choices, order) = (&item.orders, journey.run.hero.orders[item]);
    let now = choices.iter().position(|&choice| choice == order).unwrap_or(0);
    let next = if key == Key::Left { now + choices.len() - 1 } else { now + 1 };
    if journey.run.mode.has_orders() {
        let order = Move::Order(item, choices[next % choices.len()]);
        journey.make_move(order).expect("an order is never refused");
    }
}

impl Screen for Shop {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let (key, mode) = (key.struck(), self.game.borrow().journey.run.mode);
        if let Some(tab) = Tab::opened_by(key, mode) {
            return Next::open(Pages::new(self.game.clone(), tab, host));
        }
        let moves = rows(&self.game.borrow().journey.run);
        self.refused = None;
        let next = match (key, self.menu.pick(key, &moves), moves[self.menu.selected]) {
            (_, Some(&chosen), _) => self.make_move(chosen, host),
            (Key::Char('n'), ..) => self.make_move(Move::Leave, host),
            (Key::Esc, ..) => Next::Back,
            (CHEAT, ..) => {
                self.game.borrow_mut().cheat(host);
                Next::Back
            }
            (Key::Left | Key::Right, _, Move::Sell(item)) => {
                turn_order(&mut self.game.borrow_mut().journey, item, key);
                Next::Stay
            }
            (Key::Char('u') | Key::Backspace | Key::Control('z'), ..) => {
                self.history.undo(&mut self.game.borrow_mut().journey);
                Next::Stay
            }
            _ => Next::Stay,
        };
        let last = rows(&self.game.borrow().journey.run).len() - 1;
        self.menu.selected = self.menu.selected.min(last);
        next
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        draw::shop(console, self, &self.game.borrow());
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING.deciding_if(true)
    }

    fn help(&self, _: &Settings) -> Help {
        help::shop(self.game.borrow().journey.run.mode)
    }

    fn autosave(&mut self, host: &mut Host) {
        self.game.borrow_mut().keep(host);
    }
}
