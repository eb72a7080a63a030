//! Rehearsing the announced fights. The shop's forecast and the wise shopper both look ahead this way.

use super::hero::Hero;
use super::{Phase, Run, shop, step};
use crate::common::dice::Dice;

/// How the announced fights went, once.
pub struct Rehearsal {
    /// The hero after each of them.
    pub heroes: [Hero; 2],
    /// What was left of the last monster that was fought.
    pub monster_hp: u32,
}

/// Plays the announced fights from the shop, with no shopping between them. Each `take` has dice
/// of its own and never the run's, so nothing is learnt that the player could not know.
pub fn rehearse(run: &Run, take: u64) -> Rehearsal {
    let mut run = Run { world: Dice::seeded(take), luck: Dice::seeded(!take), ..run.clone() };
    let heroes = [(); 2].map(|()| {
        shop::leave(&mut run);
        while step(&mut run).is_some() {}
        run.hero
    });
    let monster_hp = if run.phase == Phase::Lost { run.monster.hp } else { 0 };
    Rehearsal { heroes, monster_hp }
}
