mod fights;
mod perks;
mod runs;

use super::catalog::{Class, Depth, Item, Kind, Listed, Perk, Trick};
use super::monster::Monster;
use super::numbers::Mode;
use super::{Phase, Run, step};

fn breach(class: Class, seed: u64) -> Run {
    Run::new(Mode::Breach, Depth::FIRST, class, seed)
}

/// A fight in Breach with a monster that has this trick, 1000 HP and 20 ATT. The hero has 200 HP,
/// 30 ATT and no armour.
fn facing(trick: Trick, class: Class, bag: &[Item]) -> Run {
    let mut run = breach(class, 1);
    let kind = Kind::all().find(|kind| kind.trick == trick).unwrap();
    run.monster =
        Monster { kind, trick: Some(trick), hp: 1000, max_hp: 1000, att: 20, ..run.monster };
    (run.hero.hp, run.hero.max_hp, run.hero.att, run.hero.armor) = (200, 200, 30, 0);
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

#[track_caller]
fn goes(run: &mut Run, course: &str) {
    assert_eq!(next(run, course.split(' ').count()), course);
}

fn in_first_shop(mut run: Run) -> Run {
    while step(&mut run).is_some() {}
    run
}

fn perk(id: &str) -> Perk {
    Perk::try_from(id.to_owned()).unwrap()
}
