//! What to do in a shop, and which door to take from it, judged by rehearsing the announced fights.

use crate::side::laboratory::rules::catalog::{Class, Item, Order};
use crate::side::laboratory::rules::forecast::{Rehearsal, rehearse};
use crate::side::laboratory::rules::hero::Hero;
use crate::side::laboratory::rules::numbers::FIGHTS;
use crate::side::laboratory::rules::route::Door;
use crate::side::laboratory::rules::{Move, Phase, Run, make_move, shop, step};

/// How many times the announced fights are rehearsed for each plan.
const TAKES: u64 = 8;
/// What beating the boss is worth, beside the HP that is left.
const ESCAPE: u32 = 10_000;
/// What one more perk is worth for each fight to come, in hundredths of a coin.
const PERK: u32 = 1800;

/// The best of the allowed trades and orders for the best of these doors, and then the way out.
pub fn best_visit(run: &Run, doors: &[Door], is_allowed: impl Fn(Move) -> bool) -> Vec<Move> {
    let visits = doors.iter().map(|&door| (best_trades(run, door, &is_allowed), door));
    let ((_, mut moves), door) = visits.max_by_key(|((score, _), _)| *score).expect("a door");
    moves.extend((run.phase == Phase::Shop).then_some(Move::Leave));
    moves.extend(run.announced()[0].right.map(|_| Move::Open(door)));
    moves
}

/// Takes the best of the allowed plans again and again, until none is an improvement.
fn best_trades(run: &Run, door: Door, is_allowed: impl Fn(Move) -> bool) -> (i64, Vec<Move>) {
    let (mut run, mut moves) = (run.clone(), Vec::new());
    let mut to_beat = prospects(&run, door);
    loop {
        let best_of = |plans: Vec<Vec<Move>>| {
            let allowed = plans.into_iter().filter(|plan| plan.iter().all(|&it| is_allowed(it)));
            let tried = allowed.filter_map(|plan| {
                let after = after(&run, &plan)?;
                Some((prospects(&after, door), after, plan))
            });
            tried.max_by_key(|&(score, ..)| score).filter(|&(score, ..)| score > to_beat)
        };
        let Some((score, after, plan)) = best_of(trades(&run)).or_else(|| best_of(orders(&run)))
        else {
            return (to_beat, moves);
        };
        (to_beat, run) = (score, after);
        moves.extend(plan);
    }
}

fn after(run: &Run, plan: &[Move]) -> Option<Run> {
    let mut run = run.clone();
    for &chosen in plan {
        make_move(&mut run, chosen).ok()?;
        while step(&mut run).is_some() {}
    }
    Some(run)
}

/// Every single trade, and a sale to afford or make room for a purchase.
fn trades(run: &Run) -> Vec<Vec<Move>> {
    let (bag, mut plans) = (run.hero.bag, Vec::new());
    for wanted in run.stock.kinds() {
        if shop::refusal(run, wanted).is_none() {
            plans.push(vec![Move::Buy(wanted)]);
        } else {
            let spare = bag.kinds().filter(|&spare| spare != wanted);
            plans.extend(spare.map(|spare| vec![Move::Sell(spare), Move::Buy(wanted)]));
        }
    }
    plans.extend(bag.kinds().map(|item| vec![Move::Sell(item)]));
    plans
}

/// Every other order for what is in the bag, and buying an item in order to use it differently.
fn orders(run: &Run) -> Vec<Vec<Move>> {
    let (Hero { bag, orders, .. }, mut plans) = (run.hero, Vec::new());
    for item in Item::ALL.into_iter().filter(|_| run.mode.has_orders()) {
        for &order in item.orders.iter().filter(|&&order| order != orders[item]) {
            if bag[item] > 0 {
                plans.push(vec![Move::Order(item, order)]);
            } else if order == item.orders[0] || order == Order::AtOnce {
                plans.push(vec![Move::Buy(item), Move::Order(item, order)]);
            }
        }
    }
    plans
}

fn prospects(run: &Run, door: Door) -> i64 {
    let takes = (0..TAKES).map(|take| rehearse(run, door, u64::from(run.wins) * TAKES + take));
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
    let carried = |item: Item| hero.bag[item] * item.power;
    let strength = (hero.att + carried(Item::Booster)) * taste.att
        + (hero.max_hp + carried(Item::Serum)) * taste.max_hp
        + (hero.armor + carried(Item::Plate)) * taste.armor
        + hero.perks_won * PERK;
    let supplies = hero.bag.kinds().filter(|item| !item.is_permanent());
    let supplies: u32 = supplies.map(|item| hero.bag[item] * item.price * taste.supplies).sum();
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
