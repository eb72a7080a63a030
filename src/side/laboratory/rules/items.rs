//! When an item is used, and what it does.

use super::catalog::{Effect, Item, Order, Trick, Trigger};
use super::event::Event;
use super::fight::{is_finishing, worst_to_come};
use super::numbers::{Mode, percent};
use super::perks::{self, bonus};
use super::{Run, happens};

/// Classic: before a blow, one time in two.
pub fn use_by_chance(run: &mut Run) -> Option<Event> {
    let usable = Vec::from_iter(run.hero.bag.kinds().filter(|&item| has_effect(run, item)));
    if usable.is_empty() || !run.luck.one_in(2) {
        return None;
    }
    let item = run.luck.pick(&usable);
    Some(use_item(run, item))
}

/// Breach: the first of these items whose standing order is met.
pub fn use_by_order(run: &mut Run, is_at_hand: impl Fn(Item) -> bool) -> Option<Event> {
    let is_due = |item: Item| is_at_hand(item) && has_effect(run, item) && is_ordered(run, item);
    let item = run.hero.bag.kinds().find(|&item| is_due(item)).filter(|_| !is_finishing(run))?;
    let event = use_item(run, item);
    let thrift = bonus(run, Effect::Thrift);
    if thrift > 0 && happens(&mut run.luck, thrift) {
        run.hero.bag[item] += 1;
    }
    perks::trigger(run, Trigger::Item);
    Some(event)
}

pub fn permanent_in_bag(run: &Run) -> Option<Item> {
    Item::PERMANENT.into_iter().find(|&item| run.mode == Mode::Breach && run.hero.bag[item] > 0)
}

/// Breach: a permanent item is used as soon as it is had, so it never takes a place in the bag.
pub fn use_permanent(run: &mut Run) -> Option<Event> {
    permanent_in_bag(run).map(|item| use_item(run, item))
}

/// What the item heals, adds or hurts, with the hero's perks. A medkit's is in percent.
pub fn power(run: &Run, item: Item) -> u32 {
    let extra = match item {
        Item::Potion | Item::Medkit => bonus(run, Effect::Healing),
        Item::Booster | Item::Serum | Item::Plate => bonus(run, Effect::Dose),
        Item::Firebomb => bonus(run, Effect::Fire),
        Item::Coffee | Item::Flash | Item::Antidote | Item::Decoy | Item::Coolant => 0,
    };
    percent(100 + extra, item.power)
}

fn has_effect(run: &Run, item: Item) -> bool {
    let Run { hero, monster, fight, .. } = run;
    match item {
        Item::Potion | Item::Medkit => hero.hp < hero.max_hp && !monster.has(Trick::Grip),
        Item::Coffee => hero.is_out_of_mp() || monster.has(Trick::Yawn),
        Item::Antidote => hero.poison > 0 || fight.slime > 0,
        Item::Flash => !monster.is_dazed,
        Item::Decoy => !fight.has_decoy,
        Item::Coolant => !fight.is_chilled,
        Item::Booster | Item::Serum | Item::Plate | Item::Firebomb => true,
    }
}

fn is_ordered(run: &Run, item: Item) -> bool {
    match run.hero.orders[item] {
        Order::AtOnce => true,
        Order::Needed => is_needed(run, item),
        Order::Below75 => run.hero.is_below(75),
        Order::Below50 => run.hero.is_below(50),
        Order::Below25 => run.hero.is_below(25),
        Order::Boss => {
            run.monster.kind.is_boss() && (item == Item::Firebomb || is_needed(run, item))
        }
        Order::Never => false,
    }
}

fn is_needed(run: &Run, item: Item) -> bool {
    let monster = &run.monster;
    let is_an_answer = monster.is_beaten_by(item.beats);
    let is_blow_coming = monster.is_wound_up() && !monster.is_dazed && !run.fight.has_decoy;
    match item {
        Item::Potion | Item::Medkit => run.hero.hp <= worst_to_come(run),
        Item::Firebomb => is_an_answer,
        Item::Flash | Item::Decoy => is_an_answer || is_blow_coming,
        Item::Coolant => is_an_answer || monster.kind.is_boss(),
        Item::Coffee | Item::Antidote | Item::Booster | Item::Serum | Item::Plate => true,
    }
}

fn use_item(run: &mut Run, item: Item) -> Event {
    let mut amount = power(run, item);
    let Run { hero, monster, fight, .. } = run;
    hero.bag[item] -= 1;
    match item {
        Item::Potion => amount = hero.heal(amount),
        Item::Medkit => amount = hero.heal(percent(amount, hero.max_hp)),
        Item::Booster => hero.att += amount,
        Item::Plate => hero.armor += amount,
        Item::Serum => (hero.max_hp, hero.hp) = (hero.max_hp + amount, hero.hp + amount),
        Item::Coffee => amount = hero.restore_mp(amount),
        Item::Firebomb => monster.hurt(amount),
        Item::Flash => monster.is_dazed = true,
        Item::Antidote => (hero.poison, fight.slime) = (0, 0),
        Item::Decoy => fight.has_decoy = true,
        Item::Coolant => {
            amount = percent(amount, monster.att);
            (monster.att, fight.is_chilled) = (monster.att - amount, true);
        }
    }
    run.is_foiling |= monster.is_beaten_by(item.beats);
    Event::Item { name: item, amount, monster_hp: monster.hp }
}
