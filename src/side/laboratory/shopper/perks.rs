//! Which perk to take. A perk pays over the whole run, so the rest of the run is played with each,
//! on made-up dice and with quick habits in place of careful shopping.

use crate::side::laboratory::rules::catalog::{Class, Condition, Effect, Item, Order, Perk};
use crate::side::laboratory::rules::numbers::{FIGHTS, percent};
use crate::side::laboratory::rules::perks::bonus;
use crate::side::laboratory::rules::{Move, Phase, Run, default_move, make_move, step};

/// About how many fights are played for each perk.
const FIGHTS_PLAYED: u32 = 120;
/// A hero who falls is lent this much of their HP, in percent, so that every fight still counts.
const LOAN: u32 = 50;

pub fn best_perk(run: &Run, offered: [Perk; 3]) -> Perk {
    let takes = (FIGHTS_PLAYED / (FIGHTS + 1 - run.wins)).clamp(10, 30);
    let score = |perk: &Perk| -> i64 {
        (0..takes).map(|take| margin(run.clone(), *perk, take.into())).sum()
    };
    offered.into_iter().max_by_key(score).unwrap_or(offered[0])
}

/// The HP that is left at the end, less what had to be lent, in percent of the maximum.
fn margin(mut run: Run, perk: Perk, take: u64) -> i64 {
    run.reseed(take);
    make_move(&mut run, Move::Take(perk)).expect("it is on offer");
    let (start, mut lent) = (run.wins, 0);
    while !run.is_over() {
        // Each perk meets the same monsters, however many rolls its last fight took.
        run.reseed(take << 8 | u64::from(run.wins));
        if run.phase == Phase::Shop {
            shop_by_habit(&mut run);
        }
        default_move(&run).inspect(|&chosen| _ = make_move(&mut run, chosen));
        while step(&mut run).is_some() {
            if run.is_beaten() {
                run.hero.heal(percent(LOAN, run.hero.max_hp).max(1));
                // A fall in an announced fight is no guess.
                lent += if run.wins < start + 2 { 2 * LOAN } else { LOAN };
                if lent > 100 * LOAN {
                    return -i64::from(lent);
                }
            }
        }
    }
    i64::from(100 * run.hero.hp / run.hero.max_hp) - i64::from(lent)
}

/// The next monster's answer, medicine when hurt, what a perk favours, and then what lasts.
/// Before the end, a full bag.
fn shop_by_habit(run: &mut Run) {
    let next = run.announced()[0];
    let answer = next.behind(next.easier_door()).trick.map(|trick| trick.answer);
    let is_last = run.wins + 1 >= FIGHTS;
    let favourites = [
        (Item::Firebomb, bonus(run, Effect::Fire) > 0),
        (Item::Flash, run.hero.perks.iter().any(|perk| perk.condition == Some(Condition::Dazed))),
    ];
    let favourites = favourites.into_iter().filter_map(|(item, is_so)| is_so.then_some(item));
    favourites.clone().for_each(|item| run.hero.orders[item] = Order::AtOnce);
    let medicine = [Item::Medkit, Item::Potion, Item::Potion];
    let permanent = match run.hero.class {
        Class::Guard => [Item::Serum, Item::Plate, Item::Booster],
        _ => [Item::Booster, Item::Plate, Item::Serum],
    };
    let wanted = (answer.filter(|&answer| run.hero.bag[answer] == 0).into_iter())
        .chain(medicine.into_iter().take(if run.hero.is_below(60) || is_last { 3 } else { 0 }))
        .chain(favourites)
        .chain([Item::Coolant, Item::Flash, Item::Decoy].into_iter().filter(|_| is_last))
        .chain(permanent);
    for item in wanted {
        _ = make_move(run, Move::Buy(item));
    }
}
