//! Rehearsing the announced fights. The shop's forecast and the wise shopper both look ahead this way.

use super::hero::Hero;
use super::{Phase, Run, shop, step};
use crate::common::dice::Dice;

/// How the announced fights went, once.
pub struct Rehearsal {
    /// The hero's HP as each of them ended, before any level healed it.
    pub hp_left: [u32; 2],
    pub hero: Hero,
    /// What was left of the last monster that was fought.
    pub monster_hp: u32,
}

/// Plays the announced fights from the shop, with no shopping between them. Each `take` has dice
/// of its own and never the run's, so nothing is learnt that the player could not know.
pub fn rehearse(run: &Run, take: u64) -> Rehearsal {
    let mut run = Run { world: Dice::seeded(take), luck: Dice::seeded(!take), ..run.clone() };
    let hp_left = [(); 2].map(|()| {
        shop::leave(&mut run);
        while run.phase != Phase::Level && step(&mut run).is_some() {}
        let hp = run.hero.hp;
        step(&mut run);
        hp
    });
    let monster_hp = if run.phase == Phase::Lost { run.monster.hp } else { 0 };
    Rehearsal { hp_left, hero: run.hero, monster_hp }
}

/// What the hero can expect of an announced fight.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The chance of living through it, and the one before, in percent.
    pub chance: u32,
    /// The mean of the HP that is then left.
    pub hp: u32,
}

pub fn outlooks(run: &Run) -> [Outlook; 2] {
    let takes = Vec::from_iter((0..100).map(|take| rehearse(run, take)));
    [0, 1].map(|fight| {
        let left = takes.iter().map(|take| take.hp_left[fight]).filter(|&hp| hp > 0);
        let chance = left.clone().count() as u32;
        Outlook { chance, hp: left.sum::<u32>() / chance.max(1) }
    })
}
