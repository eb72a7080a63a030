//! When an item is used in a fight, and what it does.

use super::Run;
use super::catalog::{Item, Order};
use super::event::Event;
use super::fight::{is_finishing, worst_to_come};
use super::numbers::percent;

/// Classic: before a blow, one time in two.
pub fn use_by_chance(run: &mut Run) -> Option<Event> {
    let usable = Vec::from_iter(run.hero.bag.kinds().filter(|&item| has_effect(run, item)));
    if usable.is_empty() || !run.luck.one_in(2) {
        return None;
    }
    let item = run.luck.pick(&usable);
    Some(use_item(run, item))
}

/// Breach: the first item whose standing order is met.
pub fn use_by_order(run: &mut Run) -> Option<Event> {
    let is_due = |item: Item| {
        (item.is_lasting() || !is_finishing(run)) && has_effect(run, item) && is_ordered(run, item)
    };
    let item = run.hero.bag.kinds().find(|&item| is_due(item))?;
    Some(use_item(run, item))
}

fn has_effect(run: &Run, item: Item) -> bool {
    let hero = &run.hero;
    match item {
        Item::Potion | Item::Medkit => hero.hp < hero.max_hp,
        Item::Coffee => hero.class.skill().is_some_and(|skill| hero.mp < skill.cost),
        Item::Antidote => hero.poison > 0,
        Item::Flash => !run.monster.is_dazed,
        Item::Booster | Item::Serum | Item::Plate | Item::Firebomb => true,
    }
}

fn is_ordered(run: &Run, item: Item) -> bool {
    let is_below = |part| run.hero.hp < percent(part, run.hero.max_hp);
    match run.hero.orders[item] {
        Order::AtOnce => true,
        Order::Needed => is_needed(run, item),
        Order::Below75 => is_below(75),
        Order::Below50 => is_below(50),
        Order::Below25 => is_below(25),
        Order::Boss => {
            run.monster.kind.is_boss() && (item == Item::Firebomb || is_needed(run, item))
        }
        Order::Never => false,
    }
}

fn is_needed(run: &Run, item: Item) -> bool {
    let is_an_answer = run.monster.is_beaten_by(&item.ware().beats);
    match item {
        Item::Potion | Item::Medkit => run.hero.hp <= worst_to_come(run),
        Item::Firebomb => is_an_answer,
        Item::Flash => is_an_answer || run.monster.is_wound_up(),
        Item::Coffee | Item::Antidote | Item::Booster | Item::Serum | Item::Plate => true,
    }
}

fn use_item(run: &mut Run, item: Item) -> Event {
    let Run { hero, monster, .. } = run;
    let mut amount = item.ware().power;
    hero.bag[item] -= 1;
    match item {
        Item::Potion => amount = hero.heal(amount),
        Item::Medkit => amount = hero.heal(percent(amount, hero.max_hp)),
        Item::Booster => hero.att += amount,
        Item::Plate => hero.armor += amount,
        Item::Serum => {
            hero.max_hp += amount;
            hero.hp += amount;
        }
        Item::Coffee => {
            amount = amount.min(hero.class.max_mp() - hero.mp);
            hero.mp += amount;
        }
        Item::Firebomb => monster.hurt(amount),
        Item::Flash => monster.is_dazed = true,
        Item::Antidote => hero.poison = 0,
    }
    run.is_foiling = monster.is_beaten_by(&item.ware().beats);
    Event::Item { name: item, amount, monster_hp: monster.hp }
}
