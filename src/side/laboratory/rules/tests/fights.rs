use super::super::catalog::{Class, Depth, Item, Order, Trick};
use super::super::event::{Event, Side};
use super::super::loss::{Remedy, explain};
use super::super::{Phase, Run, step};
use super::{facing, goes, next};

#[test]
fn each_trick_has_its_own_course() {
    for (trick, course) in [
        (Trick::Twice, "hero monster monster hero"),
        (Trick::Regrowth, "hero monster regrow hero"),
        (Trick::Thirst, "hero monster regrow hero"),
        (Trick::Venom, "hero monster venom poison hero"),
        (Trick::Ambush, "monster hero monster"),
        (Trick::Growth, "hero monster grow hero"),
        (Trick::WindUp, "hero wind_up hero monster hero wind_up"),
        (Trick::Rampage, "hero monster hero monster hero wind_up hero monster hero monster"),
        (Trick::Fuse, "hero wind_up hero wind_up hero wind_up hero monster reward"),
        (Trick::Shock, "hero shock monster hero shock"),
        (Trick::Slime, "hero monster slime hero"),
        (Trick::Yawn, "hero monster yawn monster hero monster hero monster yawn"),
    ] {
        goes(&mut facing(trick, Class::Survivor, &[]), course);
    }
    let mut run = facing(Trick::Stare, Class::Chemist, &[]);
    assert_eq!((next(&mut run, 4).as_str(), run.hero.mp), ("skill monster drain hero", 0));
    assert!(next(&mut facing(Trick::Dodge, Class::Survivor, &[]), 16).contains("miss"));
}

#[test]
fn some_tricks_go_for_the_bag_or_the_armour() {
    let mut run = facing(Trick::Buyout, Class::Survivor, &[Item::Potion, Item::Medkit]);
    goes(&mut run, "hero monster medkit hero monster potion hero monster hero");
    assert_eq!(run.hero.bag.total(), 0);

    let mut run = facing(Trick::Shred, Class::Survivor, &[]);
    run.hero.armor = 3;
    goes(&mut run, "hero monster shred hero monster shred hero monster hero");
    assert_eq!(run.hero.armor, 0);

    let mut run = facing(Trick::Grip, Class::Survivor, &[Item::Potion]);
    run.hero.hp = 90;
    goes(&mut run, "hero monster");
    run.hero.bag[Item::Decoy] = 1;
    goes(&mut run, "decoy foiled potion hero decoyed");
}

#[test]
fn a_shell_halves_a_blow_a_wind_up_triples_one_and_a_plate_takes_from_it() {
    let mut run = facing(Trick::Shell, Class::Survivor, &[]);
    assert!(matches!(step(&mut run), Some(Event::Blow { damage: 12..=17, .. })));
    let mut run = facing(Trick::WindUp, Class::Survivor, &[]);
    run.hero.armor = 40;
    next(&mut run, 3);
    assert!(matches!(step(&mut run), Some(Event::Blow { by: Side::Monster, damage: 11..=29, .. })));
    let mut run = facing(Trick::Copy, Class::Survivor, &[]);
    run.hero.att = 200;
    next(&mut run, 1);
    assert!(matches!(step(&mut run), Some(Event::Blow { damage: 93..=127, .. })));
}

#[test]
fn the_right_item_or_skill_foils_a_trick_and_the_wrong_one_is_kept() {
    let bag =
        [Item::Firebomb, Item::Flash, Item::Antidote, Item::Decoy, Item::Coolant, Item::Coffee];
    for (trick, course) in [
        (Trick::Regrowth, "firebomb foiled hero monster hero"),
        (Trick::Dodge, "flash foiled hero dazed hero"),
        (Trick::Venom, "hero monster venom poison antidote foiled hero monster hero"),
        (Trick::WindUp, "hero wind_up flash hero dazed hero wind_up"),
        (Trick::Ambush, "decoy foiled hero decoyed hero monster"),
        (Trick::Fuse, "coolant foiled hero monster hero"),
        (Trick::Yawn, "coffee foiled hero monster hero monster"),
    ] {
        let mut run = facing(trick, Class::Survivor, &bag);
        goes(&mut run, course);
        assert_eq!(run.hero.bag.total(), 5);
    }
    goes(&mut facing(Trick::WindUp, Class::Guard, &[]), "skill foiled monster");
}

#[test]
fn every_tricks_answer_is_used_on_it_with_no_order_changed_and_helps() {
    for trick in Trick::ALL {
        let harm = |bag: &[Item]| -> u32 {
            let harm_with = |seed| {
                let mut run = facing(trick, Class::Survivor, bag);
                (run.hero.hp, run.hero.max_hp, run.monster.hp, run.monster.max_hp) =
                    (999, 999, 150, 150);
                run.reseed(seed);
                while step(&mut run).is_some_and(|event| !event.is_a_kill()) {}
                999 - run.hero.hp
            };
            (0..10).map(harm_with).sum()
        };
        assert!(harm(&[trick.answer]) < harm(&[]), "{trick:?}");
    }
}

#[test]
fn a_boss_gets_up_only_once_and_not_if_that_is_stopped() {
    let nearly_down = |trick, bag: &[Item], depth: u8| {
        let mut run = facing(trick, Class::Survivor, bag);
        (run.monster.hp, run.depth) = (1, Depth::try_from(depth).unwrap());
        run
    };
    let mut run = nearly_down(Trick::Relapse, &[], 1);
    goes(&mut run, "hero relapse monster");
    assert_eq!(std::mem::replace(&mut run.monster.hp, 1), 500);
    goes(&mut run, "hero reward");
    goes(&mut nearly_down(Trick::Relapse, &[Item::Coolant], 1), "coolant foiled hero reward");
    goes(&mut nearly_down(Trick::Rampage, &[], 4), "hero end");
    goes(&mut nearly_down(Trick::Rampage, &[], 5), "hero relapse");
}

#[test]
fn from_the_third_depth_a_cornered_monster_hits_harder() {
    let blow = |depth: u8, monster_hp| {
        let mut run = facing(Trick::Ambush, Class::Survivor, &[]);
        (run.depth, run.monster.hp, run.monster.att) = (depth.try_into().unwrap(), monster_hp, 100);
        step(&mut run);
        200 - run.hero.hp
    };
    assert_eq!([blow(2, 499), blow(3, 500)], [blow(1, 1000); 2]);
    assert!(blow(3, 499) > blow(3, 500));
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
fn a_loss_says_how_near_it_was_what_ran_out_and_what_would_have_won() {
    let lose = |before: &Run| {
        let mut after = before.clone();
        let events = Vec::from_iter(std::iter::from_fn(|| step(&mut after)));
        assert_eq!(after.phase, Phase::Lost);
        (explain(before, &after, &events), after)
    };
    let mut before = facing(Trick::Regrowth, Class::Survivor, &[Item::Potion]);
    (before.hero.hp, before.monster.hp, before.monster.max_hp) = (110, 200, 200);
    let (loss, after) = lose(&before);
    assert_eq!((loss.monster_hp, loss.shots), (after.monster.hp, after.monster.hp.div_ceil(30)));
    assert_eq!((loss.healing_ran_out, loss.mp_ran_out), (Some(2), None));
    assert!(matches!(loss.remedy, Some((Remedy::Items(Item::Firebomb, None), 1..))));

    before.hero.bag[Item::Firebomb] = 1;
    before.hero.orders[Item::Firebomb] = Order::Never;
    assert!(matches!(lose(&before).0.remedy, Some((Remedy::Order(Item::Firebomb, _), _))));

    let (loss, _) = lose(&facing(Trick::Growth, Class::Marksman, &[]));
    assert_eq!((loss.remedy, loss.healing_ran_out, loss.mp_ran_out), (None, None, Some(2)));
}
