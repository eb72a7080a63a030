//! Rehearsing the announced fights. The shop's forecast and the wise shopper both look ahead this way.

use serde::{Deserialize, Serialize};

use super::hero::Hero;
use super::numbers::Mode;
use super::route::Door;
use super::{Move, Phase, Run, make_move, step};

const TAKES: u64 = 100;
/// A fight is safe if no rehearsal ends it below this much of the maximum HP, in percent.
const SAFE_MARGIN: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Safe,
    Risky,
    /// It is lost more often than won.
    Deadly,
}

/// How the announced fights went, once.
pub struct Rehearsal {
    /// The hero's HP as each of them ended, before any prize or level healed it.
    pub hp_left: [u32; 2],
    pub hero: Hero,
    /// What was left of the last monster that was fought.
    pub monster_hp: u32,
}

/// Plays the announced fights from the shop, through this door, with no shopping and no new perk.
pub fn rehearse(run: &Run, door: Door, take: u64) -> Rehearsal {
    let mut run = run.clone();
    run.reseed(take);
    (run.is_rehearsal, run.hero.perks_taken) = (run.mode == Mode::Breach, u32::MAX);
    let hp_left = [(); 2].map(|()| {
        for chosen in [Move::Leave, Move::Open(door)] {
            _ = make_move(&mut run, chosen);
        }
        while step(&mut run).is_some_and(|event| !event.is_a_kill()) {}
        let hp = run.hero.hp;
        while step(&mut run).is_some() {}
        hp
    });
    let monster_hp = if run.phase == Phase::Lost { run.monster.hp } else { 0 };
    Rehearsal { hp_left, hero: run.hero, monster_hp }
}

/// A verdict on each announced monster, in order. One that comes after a fork is judged by the better door.
pub fn forecast(run: &Run) -> Vec<Verdict> {
    let by_door = [Door::Left, Door::Right].map(|door| {
        let takes = Vec::from_iter((0..TAKES).map(|take| rehearse(run, door, take).hp_left));
        [0, 1].map(|fight| verdict(run, takes.iter().map(|hp_left| hp_left[fight])))
    });
    let mut verdicts = Vec::new();
    for (fight, room) in run.announced().iter().enumerate() {
        let [left, right] = by_door.map(|verdicts| verdicts[fight]);
        match room.right {
            Some(_) => verdicts.extend([left, right]),
            None => verdicts.push(left.min(right)),
        }
    }
    verdicts
}

fn verdict(run: &Run, mut hp_left: impl Iterator<Item = u32> + Clone) -> Verdict {
    if hp_left.clone().filter(|&hp| hp == 0).count() as u64 > TAKES / 2 {
        Verdict::Deadly
    } else if hp_left.all(|hp| hp * 100 >= SAFE_MARGIN * run.hero.max_hp) {
        Verdict::Safe
    } else {
        Verdict::Risky
    }
}
