use super::super::catalog::{Class, Item, Listed, Perk, Trick};
use super::super::event::Event;
use super::super::shop::Refusal;
use super::super::{Move, Phase, Run, default_move, make_move, perks, step};
use super::{breach, facing, goes, perk};

fn with_perk(id: &str, mut run: Run) -> Run {
    perks::take(&mut run, perk(id));
    run
}

fn first_shot(mut run: Run) -> u32 {
    run.hero.att = 1000;
    run.monster.hp = 9999;
    let Some(Event::Blow { damage, .. }) = step(&mut run) else { panic!("no shot") };
    damage
}

#[test]
fn a_lasting_perk_counts_only_while_its_condition_holds() {
    let plain = || facing(Trick::Twice, Class::Survivor, &[]);
    let share = |id, hp| {
        let mut run = with_perk(id, plain());
        run.hero.hp = hp;
        (first_shot(run) * 100).div_ceil(first_shot(plain())) - 100
    };
    let amount = |id| perk(id).gives[0].1;
    assert_eq!([share("adrenaline", 100), share("adrenaline", 99)], [0, amount("adrenaline")]);
    assert_eq!(
        [share("steady-hands", 149), share("steady-hands", 150)],
        [0, amount("steady-hands")]
    );
    assert_eq!(share("travel-light", 200), 4 * amount("travel-light"));
}

#[test]
fn a_perk_acts_right_after_what_sets_it_off_and_only_if_it_makes_a_difference() {
    let mut run = with_perk("blue-darts", facing(Trick::Growth, Class::Survivor, &[]));
    goes(&mut run, "hero monster grow hero blue-darts monster");
    let mut run = with_perk("bounty", facing(Trick::Shell, Class::Survivor, &[Item::Firebomb]));
    goes(&mut run, "firebomb foiled bounty hero");
    assert_eq!(run.hero.gold, perk("bounty").gives[0].1);
}

#[test]
fn second_wind_is_good_for_one_fall() {
    let mut run = with_perk("second-wind", facing(Trick::Ambush, Class::Survivor, &[]));
    run.monster.att = 999;
    goes(&mut run, "monster");
    assert!(run.hero.hp == 0 && !run.is_beaten());
    goes(&mut run, "second-wind hero monster end");
}

/// Plays on with a full purse and a spendthrift's habits, and gives all that happened.
fn spree(mut run: Run) -> Vec<Event> {
    let mut events = Vec::new();
    (run.hero.perks_taken, run.hero.att) = (99, 70);
    while !run.is_over() {
        events.extend(std::iter::from_fn(|| step(&mut run)));
        run.hero.gold += 60;
        let trades = Item::ALL.into_iter().rev().map(Move::Buy).chain(default_move(&run));
        events.extend(trades.filter_map(|chosen| make_move(&mut run, chosen).ok()?));
    }
    events
}

#[test]
fn every_perk_changes_how_some_run_goes() {
    assert!(Perk::count() >= 20);
    for tried in Perk::all() {
        let class = Class::ALL.into_iter().rfind(|&class| tried.is_for(class)).unwrap();
        let differs =
            |seed| spree(breach(class, seed)) != spree(with_perk(tried.id, breach(class, seed)));
        assert!((0..40).any(differs), "{}", tried.id);
    }
}

#[test]
fn each_level_offers_three_new_perks_of_the_class_and_no_other_can_be_taken() {
    for (seed, class) in (0..20).zip(Class::ALL.into_iter().cycle()) {
        let mut run = breach(class, seed);
        (run.hero.hp, run.hero.max_hp, run.hero.att) = (9000, 9000, 900);
        while !run.is_over() {
            while step(&mut run).is_some() {}
            if let Phase::Perks(offered @ [a, b, c]) = run.phase {
                assert!(a != b && b != c && a != c);
                assert!(offered.iter().all(|&it| it.is_for(class) && !run.hero.perks.contains(it)));
                let other = Perk::all().find(|it| !offered.contains(it)).unwrap();
                assert_eq!(make_move(&mut run, Move::Take(other)), Err(Refusal::NotNow));
            }
            default_move(&run).map(|chosen| make_move(&mut run, chosen).unwrap());
        }
        assert_eq!(run.hero.perks.iter().count() as u32, 9 + run.hero.perks_won);
    }
}
