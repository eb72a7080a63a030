//! Offering perks, and what they do.

use super::catalog::{Condition, Effect, Listed, Perk, Trigger};
use super::event::Event;
use super::hero::Hero;
use super::numbers::percent;
use super::{Run, happens};
use crate::common::dice::Dice;

/// Three of the class's perks that the hero does not have.
pub(super) fn offer(run: &Run) -> Option<[Perk; 3]> {
    let hero = &run.hero;
    // The world's dice are not moved on, so that one more perk does not change the rest of the line.
    let mut dice = Dice::new(run.world.clone().roll(), hero.perks_taken as u8);
    let perks = dice.shuffled(Perk::all().filter(|perk| perk.is_for(hero.class)));
    let mut new = perks.into_iter().filter(|&perk| !hero.perks.contains(perk));
    Some([new.next()?, new.next()?, new.next()?])
}

pub(super) fn take(run: &mut Run, perk: Perk) {
    run.hero.perks.insert(perk);
    run.hero.perks_taken += 1;
    if perk.on.is_none() {
        apply(run, &perk.gives);
    }
}

/// What the hero's perks add to a lasting effect just now.
pub fn bonus(run: &Run, effect: Effect) -> u32 {
    let of_one = |perk: Perk| {
        let amount = perk.gives.iter().find(|given| given.0 == effect).map_or(0, |given| given.1);
        amount * times(run, perk)
    };
    run.hero.perks.shared_with(Perk::with(effect)).iter().map(of_one).sum()
}

/// How many times a perk counts just now: for most, once or not at all.
pub fn times(run: &Run, perk: Perk) -> u32 {
    let Run { hero, monster, fight, .. } = run;
    let Some(condition) = perk.condition else { return 1 };
    match condition {
        Condition::Above75 => (!hero.is_below(75)).into(),
        Condition::Below50 => hero.is_below(50).into(),
        Condition::Below25 => hero.is_below(25).into(),
        Condition::NoMp => hero.is_out_of_mp().into(),
        Condition::FirstRound => (fight.rounds == 0).into(),
        Condition::Boss => monster.kind.is_boss().into(),
        Condition::Dazed => monster.is_dazed.into(),
        Condition::Foiled => fight.is_foiled.into(),
        Condition::EachRound => fight.rounds,
        Condition::EachItem => hero.bag.total(),
        Condition::EachEmptyPlace => {
            hero.bag_size(run.mode).unwrap_or(0).saturating_sub(hero.bag.total())
        }
    }
}

/// Sets off the perks that wait for this. Each acts in a step of its own.
pub(super) fn trigger(run: &mut Run, trigger: Trigger) {
    for perk in run.hero.perks.shared_with(Perk::set_off_by(trigger)).iter() {
        if times(run, perk) > 0 && (perk.chance == 100 || happens(&mut run.luck, perk.chance)) {
            run.triggered.insert(perk);
        }
    }
}

/// The next perk that has been set off and makes a difference.
pub(super) fn act(run: &mut Run) -> Option<Event> {
    loop {
        let perk = run.triggered.pop_first()?;
        let amount = apply(run, &perk.gives);
        if amount > 0 {
            return Some(Event::PerkActs { name: perk, amount, monster_hp: run.monster.hp });
        }
    }
}

pub(super) fn to_get_up(hero: &Hero) -> Option<Perk> {
    hero.perks.shared_with(Perk::set_off_by(Trigger::Fall)).pop_first()
}

pub(super) fn get_up(run: &mut Run) -> Option<Event> {
    let perk = to_get_up(&run.hero)?;
    run.hero.perks.remove(perk);
    let amount = apply(run, &perk.gives);
    Some(Event::PerkActs { name: perk, amount, monster_hp: run.monster.hp })
}

/// Carries out the effects that happen once, and gives how much they changed.
pub(super) fn apply(run: &mut Run, effects: &[(Effect, u32)]) -> u32 {
    let Run { hero, monster, fight, .. } = run;
    let add = |number: &mut u32, amount| {
        *number += amount;
        amount
    };
    let one = |&(effect, amount): &(Effect, u32)| match effect {
        Effect::Att => add(&mut hero.att, amount),
        Effect::Armor => add(&mut hero.armor, amount),
        Effect::Gold => add(&mut hero.gold, amount),
        Effect::Bag => add(&mut hero.extra_room, amount),
        Effect::Perk => add(&mut hero.perks_won, amount),
        Effect::MaxHp => add(&mut hero.max_hp, add(&mut hero.hp, amount)),
        Effect::MaxMp => add(&mut hero.extra_mp, add(&mut hero.mp, amount)),
        Effect::Mp => hero.restore_mp(amount),
        Effect::Heal => hero.heal(percent(amount, hero.max_hp)),
        Effect::Leech => hero.heal(percent(amount, fight.damage)),
        Effect::Thorns | Effect::Shoot | Effect::Weaken | Effect::Daze if monster.hp == 0 => 0,
        Effect::Thorns | Effect::Shoot => {
            let damage =
                percent(amount, if effect == Effect::Shoot { hero.att } else { hero.armor });
            monster.hurt(damage);
            damage
        }
        Effect::Weaken => {
            let lost = percent(amount, monster.att);
            monster.att -= lost;
            lost
        }
        Effect::Daze => (!std::mem::replace(&mut monster.is_dazed, true)).into(),
        Effect::Damage
        | Effect::Skill
        | Effect::Guard
        | Effect::Harm
        | Effect::Healing
        | Effect::Fire
        | Effect::Dose
        | Effect::Discount
        | Effect::Thrift
        | Effect::Finds => 0,
    };
    effects.iter().map(one).sum()
}
