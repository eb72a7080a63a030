//! A fight, one event at a time.

use serde::{Deserialize, Serialize};

use super::catalog::{Kind, Trick};
use super::event::{Event, Side};
use super::numbers::percent;
use super::{Run, items, roll};

pub const DODGE_PERCENT: u32 = 40;
const REGROWTH_PERCENT: u32 = 15;
const GROWTH_PERCENT: u32 = 30;
const VENOM_PERCENT: u32 = 20;
const STARE_MP: u32 = 10;
const HEAVY_BLOW: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster {
    pub kind: Kind,
    pub hp: u32,
    pub max_hp: u32,
    pub att: u32,
    /// `None` in Classic, and once it has been foiled.
    pub trick: Option<Trick>,
    /// The turns that it has had since it last struck a heavy blow.
    pub turns: u32,
    pub is_dazed: bool,
}

/// The parts of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Items,
    Hero,
    Monster,
    Trick,
    Poison,
}

impl Monster {
    pub fn first_turn(&self) -> Turn {
        if self.trick == Some(Trick::Ambush) { Turn::Monster } else { Turn::Items }
    }

    /// The turn on which it draws back for a heavy blow, counting from 0.
    fn winds_up_on(&self) -> Option<u32> {
        match self.trick? {
            Trick::WindUp => Some(0),
            Trick::Rampage => Some(2),
            _ => None,
        }
    }

    pub fn is_wound_up(&self) -> bool {
        self.winds_up_on().is_some_and(|turn| self.turns > turn)
    }

    /// The ATT behind its next blow.
    fn force(&self) -> u32 {
        if self.is_wound_up() { self.att * HEAVY_BLOW } else { self.att }
    }

    pub fn is_beaten_by(&self, tricks: &[Trick]) -> bool {
        self.trick.is_some_and(|trick| tricks.contains(&trick))
    }

    pub fn hurt(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
    }
}

/// Plays a part of the round. Gives what happened, if anything did, and the part that is next.
pub fn take_turn(run: &mut Run, turn: Turn) -> (Option<Event>, Turn) {
    if std::mem::take(&mut run.is_foiling) {
        run.monster.trick = None;
        return (Some(Event::Foiled), turn);
    }
    match turn {
        Turn::Items if !run.mode.has_orders() => (items::use_by_chance(run), Turn::Hero),
        Turn::Items => match items::use_by_order(run) {
            None => (None, Turn::Hero),
            used => (used, Turn::Items),
        },
        Turn::Hero => (use_skill(run).or_else(|| Some(hero_blow(run))), Turn::Monster),
        Turn::Monster => match monster_turn(run) {
            blow @ Event::Blow { .. } => (Some(blow), Turn::Trick),
            other => (Some(other), Turn::Poison),
        },
        Turn::Trick => (play_trick(run), Turn::Poison),
        Turn::Poison => (suffer_poison(run), Turn::Items),
    }
}

/// The most that the hero can lose before the next chance to use an item.
pub fn worst_to_come(run: &Run) -> u32 {
    let Run { hero, monster, .. } = run;
    let blows = match monster.trick {
        _ if monster.is_dazed || monster.winds_up_on() == Some(monster.turns) => 0,
        Some(Trick::Twice) => 2,
        _ => 1,
    };
    let bite = if monster.trick == Some(Trick::Venom) { venom(monster) } else { 0 };
    blows * past_armor(run, *run.mode.blow(monster.force()).end()) + hero.poison + bite
}

/// Whether a plain blow is sure to end the fight, so that nothing need be spent on it.
pub fn is_finishing(run: &Run) -> bool {
    let least = past_shell(&run.monster, *run.mode.blow(run.hero.att).start());
    run.monster.trick != Some(Trick::Dodge) && least >= run.monster.hp
}

fn past_shell(monster: &Monster, damage: u32) -> u32 {
    if monster.trick == Some(Trick::Shell) { damage / 2 } else { damage }
}

fn past_armor(run: &Run, damage: u32) -> u32 {
    damage.saturating_sub(run.hero.armor).max(1)
}

fn venom(monster: &Monster) -> u32 {
    percent(VENOM_PERCENT, monster.att).max(1)
}

fn use_skill(run: &mut Run) -> Option<Event> {
    let (skill, damage) = (run.hero.class.skill()?, run.hero.skill_damage()?);
    if is_finishing(run) {
        return None;
    }
    run.hero.mp = run.hero.mp.checked_sub(skill.cost)?;
    run.is_foiling = run.monster.is_beaten_by(&skill.beats);
    let damage = if run.is_foiling { damage } else { past_shell(&run.monster, damage) };
    run.monster.hurt(damage);
    Some(Event::Skill { damage, monster_hp: run.monster.hp })
}

fn hero_blow(run: &mut Run) -> Event {
    if run.monster.trick == Some(Trick::Dodge) && roll(&mut run.luck, 0..=99) < DODGE_PERCENT {
        return Event::Miss;
    }
    let damage = past_shell(&run.monster, roll(&mut run.luck, run.mode.blow(run.hero.att)));
    run.monster.hurt(damage);
    Event::Blow { by: Side::Hero, damage, monster_hp: run.monster.hp }
}

fn monster_turn(run: &mut Run) -> Event {
    if std::mem::take(&mut run.monster.is_dazed) {
        run.monster.turns = 0;
        return Event::Dazed;
    }
    if run.monster.winds_up_on() == Some(run.monster.turns) {
        run.monster.turns += 1;
        return Event::WindUp;
    }
    let blow = monster_blow(run);
    run.monster.turns = if run.monster.is_wound_up() { 0 } else { run.monster.turns + 1 };
    blow
}

fn monster_blow(run: &mut Run) -> Event {
    let struck = roll(&mut run.luck, run.mode.blow(run.monster.force()));
    let damage = past_armor(run, struck);
    run.hero.hurt(damage);
    Event::Blow { by: Side::Monster, damage, monster_hp: run.monster.hp }
}

/// What follows a monster's blow.
fn play_trick(run: &mut Run) -> Option<Event> {
    let Run { hero, monster, .. } = run;
    match monster.trick? {
        Trick::Twice => Some(monster_blow(run)),
        Trick::Regrowth => {
            let amount = percent(REGROWTH_PERCENT, monster.max_hp).min(monster.max_hp - monster.hp);
            monster.hp += amount;
            (amount > 0).then_some(Event::Regrow { amount, monster_hp: monster.hp })
        }
        Trick::Growth => {
            monster.att += percent(GROWTH_PERCENT, monster.att);
            Some(Event::Grow { att: monster.att })
        }
        Trick::Venom => {
            hero.poison += venom(monster);
            Some(Event::Venom { poison: hero.poison })
        }
        Trick::Stare => {
            let mp = STARE_MP.min(hero.mp);
            hero.mp -= mp;
            (mp > 0).then_some(Event::Drain { mp })
        }
        Trick::Shell | Trick::Dodge | Trick::Ambush | Trick::WindUp | Trick::Rampage => None,
    }
}

fn suffer_poison(run: &mut Run) -> Option<Event> {
    let damage = run.hero.poison;
    run.hero.hurt(damage);
    (damage > 0).then_some(Event::Poison { damage })
}
