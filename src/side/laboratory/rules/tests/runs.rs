use std::collections::BTreeMap;

use super::super::catalog::{Class, Depth, Item, Kind, Listed, Order, Perk, Prize, Trick, Wing};
use super::super::event::Event;
use super::super::forecast::{Verdict, forecast, rehearse};
use super::super::numbers::{LAST_LEVEL, Mode};
use super::super::route::Door;
use super::super::shop::{self, Refusal};
use super::super::{Move, Phase, Run, default_move, make_move, step};
use super::{breach, in_first_shop};
use crate::common::text::lang::Lang;
use crate::side::laboratory::shopper::{Shopper, play_out};

#[test]
fn the_data_files_are_in_the_order_of_the_enums_and_agree_with_each_other() {
    for item in Item::ALL {
        assert_eq!(Lang::English.say(item.name), format!("{item:?}"));
        assert_eq!(item.price % 5, 0);
        assert_eq!(item.needed.is_some(), item.orders.contains(&Order::Needed));
        assert!(item.beats.iter().all(|trick| trick.answer == item));
    }
    for class in Class::ALL {
        assert_eq!(Lang::English.say(class.name), format!("{class:?}"));
    }
    for trick in Trick::ALL {
        assert_eq!(serde_json::to_value(trick).unwrap(), trick.id);
    }
    for depth in Depth::all() {
        assert_eq!([depth.hp.len(), depth.att.len()], [LAST_LEVEL as usize; 2]);
    }
    // A set holds 64.
    assert!(Kind::count().max(Perk::count()) <= 64 && Prize::count() > 1);
    let bosses = Kind::all().filter(|kind| kind.is_boss()).count();
    let classic = Kind::all().filter(|kind| kind.is_classic).count();
    assert_eq!((classic, bosses, Wing::count(), Depth::all().count()), (10, 2, 3, 5));
}

#[test]
fn a_refused_trade_says_why_and_changes_nothing() {
    let mut run = in_first_shop(breach(Class::Guard, 3));
    let (buy, sell) = (Move::Buy(Item::Potion), Move::Sell(Item::Potion));
    run.hero.bag = Default::default();
    (run.stock[Item::Potion], run.stock[Item::Plate], run.hero.gold) = (9, 0, 5);
    assert_eq!(make_move(&mut run, Move::Buy(Item::Plate)), Err(Refusal::SoldOut));
    assert_eq!(make_move(&mut run, buy), Err(Refusal::TooDear));
    assert_eq!(make_move(&mut run, sell), Err(Refusal::NotOwned));
    run.hero.gold = 100;
    while make_move(&mut run, buy).is_ok() {}
    assert_eq!(make_move(&mut run, buy), Err(Refusal::BagFull));
    make_move(&mut run, Move::Leave).unwrap();
    assert_eq!(make_move(&mut run, sell), Err(Refusal::NotNow));
    assert_eq!((run.hero.gold, run.hero.bag[Item::Potion], run.stock[Item::Potion]), (60, 4, 5));
}

#[test]
fn a_permanent_item_works_at_once_and_needs_no_place_in_the_bag() {
    let mut run = in_first_shop(breach(Class::Guard, 3));
    run.hero.bag = Default::default();
    (run.hero.bag[Item::Potion], run.stock[Item::Booster], run.hero.gold) = (4, 1, 50);
    let att = run.hero.att;
    make_move(&mut run, Move::Buy(Item::Booster)).unwrap();
    assert!(matches!(step(&mut run), Some(Event::Item { name: Item::Booster, .. })));
    assert_eq!((run.hero.att, run.hero.bag.total(), run.phase), (att + 10, 4, Phase::Shop));
}

#[test]
fn from_the_second_depth_each_purchase_raises_the_prices() {
    let rise = |depth: u8| {
        let mut run =
            in_first_shop(Run::new(Mode::Breach, depth.try_into().unwrap(), Class::Guard, 3));
        (run.stock[Item::Potion], run.hero.gold) = (3, 99);
        make_move(&mut run, Move::Buy(Item::Potion)).unwrap();
        shop::price(&run, Item::Booster) - Item::Booster.price
    };
    assert!(rise(1) == 0 && rise(2) > 0 && rise(5) == rise(2));
}

#[test]
fn the_line_keeps_its_promises_whichever_doors_are_taken() {
    for seed in 0..200 {
        let mut run = breach(Class::Survivor, seed);
        (run.hero.hp, run.hero.max_hp, run.hero.att) = (9000, 9000, 900);
        let mut times = BTreeMap::from([(run.monster.kind, 1)]);
        let (mut shops, mut forks) = (Vec::new(), 0);
        let mut then = None;
        while !run.is_over() {
            while step(&mut run).is_some() {}
            if run.phase != Phase::Shop {
                default_move(&run).map(|chosen| make_move(&mut run, chosen));
                continue;
            }
            shops.push(run.stock);
            let next = run.announced()[0];
            assert!(then.is_none_or(|then| then == next));
            then = run.announced().get(1).copied();
            for monster in next.monsters() {
                *times.entry(monster.kind).or_default() += 1;
                let is_sold =
                    shops.iter().rev().take(2).any(|it| it[monster.kind.trick.answer] > 0);
                assert!(is_sold && monster.kind.wing == Wing::of(run.wins), "seed {seed}");
            }
            let door = [Door::Left, Door::Right][(seed >> (forks % 8) & 1) as usize];
            make_move(&mut run, Move::Leave).unwrap();
            forks += u64::from(make_move(&mut run, Move::Open(door)).is_ok());
            step(&mut run);
            assert_eq!(run.monster, next.behind(door));
        }
        assert_eq!((run.phase, forks, times.values().max()), (Phase::Won, 8, Some(&2)));
    }
}

#[test]
fn nobody_loses_breach_before_the_first_shop() {
    let deepest = Depth::all().last().unwrap();
    for (seed, class) in (0..8000).zip(Class::ALL.into_iter().cycle()) {
        let run = in_first_shop(Run::new(Mode::Breach, deepest, class, seed));
        assert_eq!(run.phase, Phase::Shop, "seed {seed}");
    }
}

#[test]
fn the_forecast_goes_from_safe_to_deadly_as_the_hero_weakens() {
    let mut run = in_first_shop(breach(Class::Survivor, 4));
    run.hero.max_hp = 900;
    let mut verdicts = Vec::from_iter([900, 190, 1].map(|hp| {
        run.hero.hp = hp;
        forecast(&run)[0]
    }));
    verdicts.dedup();
    assert_eq!(verdicts, [Verdict::Safe, Verdict::Risky, Verdict::Deadly]);
    assert_eq!(forecast(&run).len(), 3);
}

#[test]
fn neither_a_rehearsal_nor_the_wise_shopper_knows_the_runs_dice() {
    let mut run = in_first_shop(breach(Class::Guard, 4));
    assert_ne!(rehearse(&run, Door::Left, 0).hero, rehearse(&run, Door::Left, 1).hero);
    for _ in 0..3 {
        let mut other = run.clone();
        other.reseed(8);
        assert_eq!(rehearse(&run, Door::Left, 0).hero, rehearse(&other, Door::Left, 0).hero);
        let moves = Shopper::Wise.moves(&run);
        assert_eq!(moves, Shopper::Wise.moves(&other));
        for chosen in moves {
            make_move(&mut run, chosen).unwrap();
            while step(&mut run).is_some() {}
        }
    }
}

#[test]
fn a_run_that_is_stored_before_every_step_goes_as_it_would_have() {
    let mut run = breach(Class::Chemist, 6);
    let store = |_, run: &Run| {
        let mut stored: Run = serde_json::from_str(&serde_json::to_string(run).unwrap()).unwrap();
        let mut run = run.clone();
        assert!(stored.is_possible());
        assert_eq!((step(&mut stored), stored.hero), (step(&mut run), run.hero));
    };
    play_out(&mut run, |run| Shopper::Wise.moves(run), store);
    assert!(run.wins > 11);
}
