//! The rules: a run is a line of fights with a shop between each two. [`step`] plays it one event
//! at a time, so it can be watched, saved and taken up again anywhere.

pub mod catalog;
pub mod event;
pub mod fight;
pub mod hero;
mod items;
pub mod numbers;
pub mod outlook;
mod possible;
pub mod shop;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::common::dice::Dice;
use catalog::{Class, Item, Kind};
use event::Event;
use fight::{Monster, Turn};
use hero::{Hero, PerItem};
use numbers::{EXP_FOR_A_LEVEL, EXP_FOR_A_WIN, FIGHTS, FIND_PERCENT, Mode, level_in};

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub mode: Mode,
    pub phase: Phase,
    pub hero: Hero,
    /// The fights that are behind the hero.
    pub wins: u32,
    /// The one being fought, or the last that was.
    pub monster: Monster,
    /// The two that come next. Past the boss, it stands for both.
    ahead: [Monster; 2],
    pub stock: PerItem<u32>,
    /// An item or a skill has just stopped the monster's trick, which is the next thing to report.
    is_foiling: bool,
    /// Monsters, finds and stock have dice of their own, so a seed lays the same line for any shopper.
    world: Dice,
    luck: Dice,
}

/// What the next step will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Start,
    Walk,
    Fight(Turn),
    Level,
    /// Nothing, until the shop is left.
    Shop,
    Won,
    Lost,
}

impl Run {
    pub fn new(mode: Mode, class: Class, seed: u64) -> Run {
        let mut world = Dice::seeded(seed);
        let first = spawn(&mut world, mode, 0, None);
        let second = spawn(&mut world, mode, 1, Some(first.kind));
        Run {
            mode,
            phase: Phase::Start,
            hero: Hero::new(class),
            wins: 0,
            monster: first,
            ahead: [first, second],
            stock: PerItem::default(),
            is_foiling: false,
            world,
            luck: Dice::seeded(!seed),
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// The monsters that are known to be coming.
    pub fn announced(&self) -> &[Monster] {
        &self.ahead[..if self.ahead[0].kind.is_boss() { 1 } else { 2 }]
    }
}

/// Plays until something happens. Nothing does in the shop, or after the end.
pub fn step(run: &mut Run) -> Option<Event> {
    loop {
        let (event, next) = match run.phase {
            Phase::Start => (Some(Event::Start), Phase::Walk),
            Phase::Walk => (Some(meet(run)), Phase::Fight(run.monster.first_turn())),
            Phase::Fight(_) if run.hero.hp == 0 => (Some(Event::End { won: false }), Phase::Lost),
            Phase::Fight(_) if run.monster.hp == 0 && run.monster.kind.is_boss() => {
                (Some(Event::End { won: true }), Phase::Won)
            }
            Phase::Fight(_) if run.monster.hp == 0 => {
                let reward = reward(run);
                let has_grown = run.hero.exp >= EXP_FOR_A_LEVEL;
                (Some(reward), if has_grown { Phase::Level } else { Phase::Shop })
            }
            Phase::Fight(turn) => {
                let (event, next) = fight::take_turn(run, turn);
                (event, Phase::Fight(next))
            }
            Phase::Level => {
                run.hero.level_up(run.mode);
                (Some(Event::Level { level: run.hero.level }), Phase::Shop)
            }
            Phase::Shop | Phase::Won | Phase::Lost => return None,
        };
        run.phase = next;
        if event.is_some() {
            return event;
        }
    }
}

/// Fells the monster that is being fought.
pub fn cheat(run: &mut Run) {
    run.monster.hp = 0;
}

fn roll(dice: &mut Dice, range: RangeInclusive<u32>) -> u32 {
    dice.within(*range.start() as usize..=*range.end() as usize) as u32
}

/// The monster for a fight, counting from 0. It is never of the same kind as the one before.
fn spawn(world: &mut Dice, mode: Mode, fight: u32, before: Option<Kind>) -> Monster {
    let level = level_in(fight);
    let is_about = |kind: Kind| mode == Mode::Classic || kind.species().from <= level;
    let common =
        Kind::all().filter(|&kind| !kind.is_boss() && is_about(kind) && Some(kind) != before);
    let kind = if fight >= FIGHTS { Kind::boss() } else { world.pick(&Vec::from_iter(common)) };
    let hp = roll(world, mode.monster_hp(kind, level));
    let att = roll(world, mode.monster_att(kind, level));
    let trick = kind.species().trick.filter(|_| mode == Mode::Breach);
    Monster { kind, hp, max_hp: hp, att, trick, turns: 0, is_dazed: false }
}

fn meet(run: &mut Run) -> Event {
    let [monster, next] = run.ahead;
    run.monster = monster;
    run.ahead = [next, spawn(&mut run.world, run.mode, run.wins + 2, Some(next.kind))];
    run.is_foiling = false;
    let Monster { kind, hp, att, .. } = monster;
    Event::Monster { name: kind, boss: kind.is_boss(), hp, att }
}

fn reward(run: &mut Run) -> Event {
    let gold = roll(&mut run.world, run.mode.gold(run.hero.class));
    let is_lucky = roll(&mut run.world, 0..=99) < FIND_PERCENT;
    let find = is_lucky.then(|| run.world.pick(Item::found_in(run.mode)));
    let (item, left) = if run.hero.has_room(run.mode) { (find, None) } else { (None, find) };
    run.wins += 1;
    run.hero.exp += EXP_FOR_A_WIN;
    run.hero.gold += gold;
    if let Some(item) = item {
        run.hero.bag[item] += 1;
    }
    shop::restock(run);
    Event::Reward { exp: EXP_FOR_A_WIN, gold, item, left }
}
