//! Buying and selling, between fights.

use super::Run;
use super::catalog::{Effect, Item, Set};
use super::event::Event;
use super::hero::PerItem;
use super::numbers::{Mode, SALE_PERCENT, SHELVES, percent};
use super::perks::bonus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    SoldOut,
    TooDear,
    BagFull,
    NotOwned,
}

/// What the shop is asking now.
pub fn price(run: &Run, item: Item) -> u32 {
    percent(100 - bonus(run, Effect::Discount), item.price) + run.purchases * run.depth.markup
}

pub fn sale_price(item: Item) -> u32 {
    percent(SALE_PERCENT, item.price)
}

/// Classic's two shelves never run out. Breach's hold something else every time, and always the
/// answers to the next room's monsters, unless the shop before had them.
pub(super) fn restock(run: &mut Run) {
    let before = run.shelves[0];
    let answers = run.ahead[0].monsters().filter_map(|monster| Some(monster.trick?.answer));
    let owed = Set::from_iter(answers.filter(|&answer| !before.contains(answer)));
    let mut items = run.world.shuffled(Item::found_in(run.mode).iter().copied());
    items.sort_by_key(|&item| !owed.contains(item));
    items.truncate(SHELVES);
    run.stock = PerItem::default();
    items.iter().for_each(|&item| run.stock[item] = item.stock);
    (run.shelves, run.purchases) = ([items.into(), before], 0);
}

/// Why the item cannot be bought, if it cannot.
pub fn refusal(run: &Run, item: Item) -> Option<Refusal> {
    if run.stock[item] == 0 {
        Some(Refusal::SoldOut)
    } else if run.hero.gold < price(run, item) {
        Some(Refusal::TooDear)
    } else {
        (!run.hero.has_room_for(item, run.mode)).then_some(Refusal::BagFull)
    }
}

pub(super) fn buy(run: &mut Run, item: Item) -> Result<Event, Refusal> {
    refusal(run, item).map_or(Ok(()), Err)?;
    let gold = price(run, item);
    if run.mode == Mode::Breach {
        run.stock[item] -= 1;
        run.purchases += 1;
    }
    run.hero.gold -= gold;
    run.hero.bag[item] += 1;
    Ok(Event::Buy { name: item, gold, price: item.price })
}

pub(super) fn sell(run: &mut Run, item: Item) -> Result<Event, Refusal> {
    run.hero.bag[item] = run.hero.bag[item].checked_sub(1).ok_or(Refusal::NotOwned)?;
    run.hero.gold += sale_price(item);
    Ok(Event::Sell { name: item, gold: sale_price(item), price: item.price })
}
