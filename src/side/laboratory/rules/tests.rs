use super::catalog::{Class, Item, Kind, Order, Trick};
use super::event::{Event, Side};
use super::fight::Monster;
use super::numbers::Mode;
use super::outlook::rehearse;
use super::shop::{self, Refusal};
use super::{Phase, Run, step};
use crate::common::dice::Dice;
use crate::common::text::lang::Lang;

/// A fight in Breach with a monster that has this trick, 1000 HP and 20 ATT.
fn facing(trick: Trick, class: Class, bag: &[Item]) -> Run {
    let mut run = Run::new(Mode::Breach, class, 1);
    let kind = Kind::all().find(|kind| kind.species().trick == Some(trick)).unwrap();
    run.monster =
        Monster { kind, trick: Some(trick), hp: 1000, max_hp: 1000, att: 20, ..run.monster };
    run.phase = Phase::Fight(run.monster.first_turn());
    bag.iter().for_each(|&item| run.hero.bag[item] += 1);
    run
}

/// The next events' names, with a blow called by who struck it.
fn next(run: &mut Run, count: usize) -> String {
    let name = |_| {
        let event = serde_json::to_value(step(run).unwrap()).unwrap();
        let name = ["by", "name", "event"].iter().find_map(|key| event[key].as_str());
        name.unwrap().to_owned()
    };
    Vec::from_iter((0..count).map(name)).join(" ")
}

fn in_first_shop(mode: Mode, seed: u64) -> Run {
    let mut run = Run::new(mode, Class::Guard, seed);
    while step(&mut run).is_some() {}
    run
}

#[test]
fn the_data_files_are_in_the_order_of_the_enums() {
    for item in Item::ALL {
        assert_eq!(Lang::English.say(item.ware().name), format!("{item:?}"));
        assert_eq!(item.ware().price % 5, 0);
        assert_eq!(item.ware().needed.is_some(), item.ware().orders.contains(&Order::Needed));
    }
    for class in Class::ALL {
        assert_eq!(Lang::English.say(class.calling().name), format!("{class:?}"));
    }
    assert_eq!((Kind::all().count(), Kind::boss().species().id), (11, "director"));
}

#[test]
fn each_trick_has_its_own_course() {
    for (trick, course) in [
        (Trick::Twice, "hero monster monster hero"),
        (Trick::Regrowth, "hero monster regrow hero"),
        (Trick::Venom, "hero monster venom poison hero"),
        (Trick::Ambush, "monster hero monster"),
        (Trick::Growth, "hero monster grow hero"),
        (Trick::WindUp, "hero wind_up hero monster hero wind_up"),
        (Trick::Rampage, "hero monster hero monster hero wind_up hero monster hero monster"),
    ] {
        let mut run = facing(trick, Class::Survivor, &[]);
        assert_eq!(next(&mut run, course.split(' ').count()), course);
    }
    let mut run = facing(Trick::Stare, Class::Chemist, &[]);
    assert_eq!((next(&mut run, 4).as_str(), run.hero.mp), ("skill monster drain hero", 0));
    assert!(next(&mut facing(Trick::Dodge, Class::Survivor, &[]), 16).contains("miss"));
}

#[test]
fn a_shell_halves_a_blow_a_wind_up_triples_one_and_a_plate_takes_from_it() {
    let mut run = facing(Trick::Shell, Class::Survivor, &[]);
    assert!(matches!(step(&mut run), Some(Event::Blow { damage: 12..=17, .. })));
    let mut run = facing(Trick::WindUp, Class::Survivor, &[]);
    run.hero.armor = 40;
    next(&mut run, 3);
    assert!(matches!(step(&mut run), Some(Event::Blow { by: Side::Monster, damage: 11..=29, .. })));
}

#[test]
fn the_right_item_or_skill_foils_a_trick_and_the_wrong_one_is_kept() {
    let bag = [Item::Firebomb, Item::Flash, Item::Antidote];
    for (trick, course) in [
        (Trick::Regrowth, "firebomb foiled hero monster hero"),
        (Trick::Dodge, "flash foiled hero dazed hero"),
        (Trick::Venom, "hero monster venom poison antidote foiled hero monster hero"),
        (Trick::WindUp, "hero wind_up flash hero dazed hero wind_up"),
    ] {
        let mut run = facing(trick, Class::Survivor, &bag);
        assert_eq!(next(&mut run, course.split(' ').count()), course);
        assert_eq!(run.hero.bag.total(), 2);
    }
    let mut run = facing(Trick::WindUp, Class::Guard, &[]);
    assert_eq!(next(&mut run, 3), "skill foiled monster");
}

#[test]
fn a_potion_is_drunk_only_as_ordered() {
    let is_drunk = |order, hp| {
        let mut run = facing(Trick::Twice, Class::Survivor, &[Item::Potion]);
        (run.hero.orders[Item::Potion], run.hero.hp) = (order, hp);
        next(&mut run, 1) == "potion"
    };
    // Two blows of at most 23 are coming.
    for (order, most) in
        [(Order::Below75, 149), (Order::Below50, 99), (Order::Below25, 49), (Order::Needed, 46)]
    {
        assert_eq!([most, most + 1].map(|hp| is_drunk(order, hp)), [true, false], "{order:?}");
    }
    assert!(!is_drunk(Order::Never, 1) && !is_drunk(Order::Boss, 1));
}

#[test]
fn a_refused_trade_says_why_and_changes_nothing() {
    let mut run = in_first_shop(Mode::Breach, 3);
    run.hero.bag = Default::default();
    run.stock[Item::Potion] = 9;
    run.stock[Item::Plate] = 0;
    run.hero.gold = 5;
    assert_eq!(shop::buy(&mut run, Item::Plate), Err(Refusal::SoldOut));
    assert_eq!(shop::buy(&mut run, Item::Potion), Err(Refusal::TooDear));
    assert_eq!(shop::sell(&mut run, Item::Potion), Err(Refusal::NotOwned));
    run.hero.gold = 100;
    while shop::buy(&mut run, Item::Potion).is_ok() {}
    assert_eq!(shop::buy(&mut run, Item::Potion), Err(Refusal::BagFull));
    shop::leave(&mut run);
    assert_eq!(shop::sell(&mut run, Item::Potion), Err(Refusal::Closed));
    assert_eq!((run.hero.gold, run.hero.bag[Item::Potion], run.stock[Item::Potion]), (60, 4, 5));
}

#[test]
fn the_monsters_that_are_announced_are_the_ones_that_come() {
    for seed in 0..20 {
        let mut run = in_first_shop(Mode::Breach, seed);
        (run.hero.hp, run.hero.max_hp) = (9999, 9999);
        for announced in run.announced().to_vec() {
            shop::leave(&mut run);
            step(&mut run);
            assert_eq!(run.monster, announced);
            while step(&mut run).is_some() {}
        }
    }
}

#[test]
fn nobody_loses_breach_before_the_first_shop() {
    for (seed, class) in (0..4000).zip(Class::ALL.into_iter().cycle()) {
        let mut run = Run::new(Mode::Breach, class, seed);
        while step(&mut run).is_some() {}
        assert_eq!(run.phase, Phase::Shop, "seed {seed}");
    }
}

#[test]
fn a_rehearsal_knows_nothing_of_the_runs_dice() {
    let run = in_first_shop(Mode::Breach, 4);
    let other = Run { world: Dice::seeded(8), luck: Dice::seeded(9), ..run.clone() };
    assert_eq!(rehearse(&run, 0).hero, rehearse(&other, 0).hero);
    assert_ne!(rehearse(&run, 0).hero, rehearse(&run, 1).hero);
}

#[test]
fn a_run_that_is_stored_before_every_step_goes_as_it_would_have() {
    let mut run = Run::new(Mode::Breach, Class::Chemist, 5);
    while !run.is_over() {
        shop::leave(&mut run);
        let mut stored: Run = serde_json::from_str(&serde_json::to_string(&run).unwrap()).unwrap();
        assert!(stored.is_possible());
        assert_eq!((step(&mut stored), stored.hero), (step(&mut run), run.hero));
    }
    assert!(run.wins > 2);
}
