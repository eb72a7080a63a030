//! Shoppers who play a run by themselves, through the same functions as a person.

use super::rules::catalog::{Class, Item, Order};
use super::rules::event::Event;
use super::rules::hero::Hero;
use super::rules::numbers::FIGHTS;
use super::rules::outlook::{Rehearsal, rehearse};
use super::rules::shop::{self, Refusal};
use super::rules::{Phase, Run, step};

/// How many times the announced fights are rehearsed for each plan.
const TAKES: u64 = 8;
/// What beating the boss is worth, beside the HP that is left.
const ESCAPE: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shopper {
    /// Does whatever makes the rehearsals end best.
    Wise,
    /// Gives orders as wisely, for what it finds, but neither buys nor sells.
    Never,
    /// Sells all that it finds.
    Sell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Buy(Item),
    Sell(Item),
    Order(Item, Order),
}

/// Plays a run to its end, and gives whether it was won. `shop` chooses the moves in each shop.
pub fn play_out(
    run: &mut Run,
    shop: impl Fn(&Run) -> Vec<Move>,
    mut watch: impl FnMut(Event, &Run),
) -> bool {
    loop {
        while let Some(event) = step(run) {
            watch(event, run);
        }
        if run.phase != Phase::Shop {
            return run.phase == Phase::Won;
        }
        for chosen in shop(run) {
            if let Ok(Some(event)) = make_move(run, chosen) {
                watch(event, run);
            }
        }
        shop::leave(run);
    }
}

pub fn make_move(run: &mut Run, chosen: Move) -> Result<Option<Event>, Refusal> {
    match chosen {
        Move::Buy(item) => shop::buy(run, item).map(Some),
        Move::Sell(item) => shop::sell(run, item).map(Some),
        Move::Order(item, order) => {
            run.hero.orders[item] = order;
            Ok(None)
        }
    }
}

impl Shopper {
    pub fn moves(self, run: &Run) -> Vec<Move> {
        let bag = run.hero.bag;
        match self {
            Shopper::Wise => best_moves(run, |_| true),
            Shopper::Never => best_moves(run, |chosen| matches!(chosen, Move::Order(..))),
            Shopper::Sell => {
                bag.kinds().flat_map(|item| vec![Move::Sell(item); bag[item] as usize]).collect()
            }
        }
    }
}

/// Takes the best of the allowed plans again and again, until none is an improvement.
pub fn best_moves(run: &Run, is_allowed: impl Fn(Move) -> bool) -> Vec<Move> {
    let (mut run, mut moves) = (run.clone(), Vec::new());
    let mut to_beat = prospects(&run);
    loop {
        let allowed = plans(&run).into_iter().filter(|plan| plan.iter().all(|&it| is_allowed(it)));
        let tried = allowed.filter_map(|plan| {
            let mut after = run.clone();
            plan.iter().try_for_each(|&chosen| make_move(&mut after, chosen).map(drop)).ok()?;
            Some((prospects(&after), after, plan))
        });
        match tried.max_by_key(|&(score, ..)| score) {
            Some((score, after, plan)) if score > to_beat => {
                (to_beat, run) = (score, after);
                moves.extend(plan);
            }
            _ => return moves,
        }
    }
}

/// Every single move, and a sale to afford or make room for a purchase.
fn plans(run: &Run) -> Vec<Vec<Move>> {
    let Hero { bag, orders, .. } = run.hero;
    let mut plans = Vec::new();
    for wanted in run.stock.kinds() {
        if shop::refusal(run, wanted).is_none() {
            plans.push(vec![Move::Buy(wanted)]);
        } else {
            let spare = bag.kinds().filter(|&spare| spare != wanted);
            plans.extend(spare.map(|spare| vec![Move::Sell(spare), Move::Buy(wanted)]));
        }
    }
    for item in bag.kinds() {
        plans.push(vec![Move::Sell(item)]);
        if run.mode.has_orders() {
            let others = item.ware().orders.iter().filter(|&&order| order != orders[item]);
            plans.extend(others.map(|&order| vec![Move::Order(item, order)]));
        }
    }
    plans
}

fn prospects(run: &Run) -> i64 {
    let takes = (0..TAKES).map(|take| rehearse(run, u64::from(run.wins) * TAKES + take));
    takes.map(|rehearsal| worth(&rehearsal, FIGHTS.saturating_sub(run.wins + 1))).sum()
}

/// What a rehearsal leaves the hero with, in hundredths of a coin, with `to_come` fights after it.
fn worth(rehearsal: &Rehearsal, to_come: u32) -> i64 {
    let hero = &rehearsal.hero;
    let taste = taste(hero.class);
    if hero.hp == 0 {
        let is_early = rehearsal.hp_left[0] == 0;
        return -i64::from(rehearsal.monster_hp * taste.hp + u32::from(is_early) * 10 * ESCAPE);
    }
    if to_come == 0 {
        return i64::from(ESCAPE + hero.hp * taste.hp + hero.gold);
    }
    let carried = |item: Item| hero.bag[item] * item.ware().power;
    let strength = (hero.att + carried(Item::Booster)) * taste.att
        + (hero.max_hp + carried(Item::Serum)) * taste.max_hp
        + (hero.armor + carried(Item::Plate)) * taste.armor;
    let supplies = hero.bag.kinds().filter(|item| !item.is_lasting());
    let supplies: u32 =
        supplies.map(|item| hero.bag[item] * item.ware().price * taste.supplies).sum();
    let condition = hero.hp * taste.hp + hero.mp * taste.mp;
    i64::from(strength * (to_come + taste.boss) + supplies + condition + hero.gold * 100)
}

/// What a point of each number is worth to a class, in hundredths of a coin. They were found by
/// varying one at a time, on seeds that the benchmark does not use.
struct Taste {
    hp: u32,
    mp: u32,
    /// For each coin of an unused item's price.
    supplies: u32,
    /// These three count once for each fight to come, and `boss` times more.
    att: u32,
    max_hp: u32,
    armor: u32,
    boss: u32,
}

#[rustfmt::skip]
fn taste(class: Class) -> Taste {
    match class {
        Class::Survivor => Taste { hp: 67, mp: 0,  supplies: 90,  att: 120, max_hp: 4,  armor: 120, boss: 4 },
        Class::Guard =>    Taste { hp: 33, mp: 30, supplies: 75,  att: 50,  max_hp: 20, armor: 70,  boss: 4 },
        Class::Marksman => Taste { hp: 30, mp: 30, supplies: 80,  att: 120, max_hp: 4,  armor: 30,  boss: 2 },
        Class::Chemist =>  Taste { hp: 60, mp: 30, supplies: 120, att: 60,  max_hp: 6,  armor: 70,  boss: 6 },
    }
}
