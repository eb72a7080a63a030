//! Buying and selling, between fights.

use super::catalog::Item;
use super::event::Event;
use super::hero::PerItem;
use super::numbers::{Mode, SALE_PERCENT, SHELVES, percent};
use super::{Phase, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Closed,
    SoldOut,
    TooDear,
    BagFull,
    NotOwned,
}

pub fn sale_price(item: Item) -> u32 {
    percent(SALE_PERCENT, item.ware().price)
}

/// Classic's two shelves never run out. Breach's hold something else every time.
pub(super) fn restock(run: &mut Run) {
    run.stock = PerItem::default();
    for item in run.world.shuffled(Item::found_in(run.mode)).into_iter().take(SHELVES) {
        run.stock[*item] = item.ware().stock;
    }
}

/// Why the item cannot be bought now, if it cannot.
pub fn refusal(run: &Run, item: Item) -> Option<Refusal> {
    let reasons = [
        (run.phase != Phase::Shop, Refusal::Closed),
        (run.stock[item] == 0, Refusal::SoldOut),
        (run.hero.gold < item.ware().price, Refusal::TooDear),
        (!run.hero.has_room(run.mode), Refusal::BagFull),
    ];
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

pub fn buy(run: &mut Run, item: Item) -> Result<Event, Refusal> {
    refusal(run, item).map_or(Ok(()), Err)?;
    let price = item.ware().price;
    if run.mode == Mode::Breach {
        run.stock[item] -= 1;
    }
    run.hero.gold -= price;
    run.hero.bag[item] += 1;
    Ok(Event::Buy { name: item, gold: price, price })
}

pub fn sell(run: &mut Run, item: Item) -> Result<Event, Refusal> {
    if run.phase != Phase::Shop {
        return Err(Refusal::Closed);
    }
    run.hero.bag[item] = run.hero.bag[item].checked_sub(1).ok_or(Refusal::NotOwned)?;
    run.hero.gold += sale_price(item);
    Ok(Event::Sell { name: item, gold: sale_price(item), price: item.ware().price })
}

pub fn leave(run: &mut Run) {
    if run.phase == Phase::Shop {
        run.phase = Phase::Walk;
    }
}
