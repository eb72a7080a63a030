//! A fight, one event at a time.

use serde::{Deserialize, Serialize};

use super::catalog::{Effect, Item, Trick, Trigger};
use super::event::{Event, Side};
use super::numbers::percent;
use super::perks::{self, bonus};
use super::{Run, happens, items, roll, tricks};

/// However many perks there are against it, a blow keeps this much, in percent.
const LEAST_OF_A_BLOW: u32 = 30;

/// What lasts only until the end of a fight.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Fight {
    /// The turns that the hero has had.
    pub rounds: u32,
    /// Of the latest shot, skill or blow.
    pub damage: u32,
    /// Off the hero's damage, in percent.
    pub slime: u32,
    pub has_decoy: bool,
    pub is_chilled: bool,
    pub is_foiled: bool,
    pub has_relapsed: bool,
}

/// The parts of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    /// Before the first round there is just time to put up a decoy.
    Ambush,
    Items,
    Hero,
    Shock,
    Monster,
    Trick,
    Poison,
}

/// Plays a part of the round. Gives what happened, if anything did, and the part that is next.
pub fn take_turn(run: &mut Run, turn: Turn) -> (Option<Event>, Turn) {
    if std::mem::take(&mut run.is_foiling) {
        (run.monster.trick, run.fight.is_foiled) = (None, true);
        perks::trigger(run, Trigger::Foil);
        return (Some(Event::Foiled), turn);
    }
    match turn {
        Turn::Ambush => match items::use_by_order(run, |item| item == Item::Decoy) {
            None => (None, Turn::Monster),
            used => (used, Turn::Items),
        },
        Turn::Items if !run.mode.has_orders() => (items::use_by_chance(run), Turn::Hero),
        Turn::Items => match items::use_by_order(run, |_| true) {
            None => (None, Turn::Hero),
            used => (used, Turn::Items),
        },
        Turn::Hero => {
            let event = tricks::yawn(run).or_else(|| use_skill(run)).unwrap_or_else(|| shoot(run));
            run.fight.rounds += 1;
            (Some(event), Turn::Shock)
        }
        Turn::Shock => (tricks::shock(run), Turn::Monster),
        Turn::Monster => match monster_turn(run) {
            blow @ Event::Blow { .. } => (Some(blow), Turn::Trick),
            other => (Some(other), Turn::Poison),
        },
        Turn::Trick => (tricks::after_a_blow(run), Turn::Poison),
        Turn::Poison => (suffer_poison(run), Turn::Items),
    }
}

/// The most that the hero can lose before the next chance to use an item.
pub fn worst_to_come(run: &Run) -> u32 {
    let Run { hero, monster, .. } = run;
    let blows = match monster.trick {
        _ if monster.is_dazed || monster.will_wind_up() || run.fight.has_decoy => 0,
        Some(Trick::Twice) => 2,
        _ => 1,
    };
    // The hero's own attack may be what corners it.
    let hardest = *run.mode.blow(force(run, true)).end();
    blows * past_armor(run, hardest) + hero.poison + tricks::extra_harm(monster)
}

/// Whether a plain shot is sure to end the fight, so that nothing need be spent on it.
pub fn is_finishing(run: &Run) -> bool {
    let least = past_shell(run, with_perks(run, *run.mode.blow(run.hero.att).start(), 0));
    least >= run.monster.hp
        && !run.monster.has(Trick::Dodge)
        && !tricks::is_drowsy(run)
        && tricks::relapse_hp(run) == 0
}

/// What a plain shot does now, on average.
pub fn usual_shot(run: &Run) -> u32 {
    past_shell(run, with_perks(run, run.hero.att, 0)).max(1)
}

fn with_perks(run: &Run, damage: u32, extra: u32) -> u32 {
    percent(100 - run.fight.slime, percent(100 + bonus(run, Effect::Damage) + extra, damage))
}

fn past_shell(run: &Run, damage: u32) -> u32 {
    if run.monster.has(Trick::Shell) { percent(100 - Trick::Shell.power, damage) } else { damage }
}

fn past_armor(run: &Run, damage: u32) -> u32 {
    let share = (100 + bonus(run, Effect::Harm)).saturating_sub(bonus(run, Effect::Guard));
    percent(share.max(LEAST_OF_A_BLOW), damage).saturating_sub(run.hero.armor).max(1)
}

/// The ATT behind the monster's next blow.
fn force(run: &Run, is_cornered: bool) -> u32 {
    let monster = &run.monster;
    let att = match monster.trick {
        Some(trick) if monster.is_wound_up() => monster.att * trick.power,
        Some(Trick::Copy) => monster.att + percent(Trick::Copy.power, run.hero.att),
        _ => monster.att,
    };
    if is_cornered { percent(100 + run.depth.fury, att) } else { att }
}

fn use_skill(run: &mut Run) -> Option<Event> {
    let skill = run.hero.class.skill?;
    if run.hero.mp < skill.cost || is_finishing(run) {
        return None;
    }
    let damage = with_perks(run, run.hero.skill_damage()?, bonus(run, Effect::Skill));
    run.hero.mp -= skill.cost;
    run.is_foiling = run.monster.is_beaten_by(skill.beats);
    let damage = if run.is_foiling { damage } else { past_shell(run, damage) };
    hit(run, damage, Trigger::Skill);
    Some(Event::Skill { damage, monster_hp: run.monster.hp })
}

fn shoot(run: &mut Run) -> Event {
    if run.monster.has(Trick::Dodge) && happens(&mut run.luck, Trick::Dodge.power) {
        return Event::Miss;
    }
    let rolled = roll(&mut run.luck, run.mode.blow(run.hero.att));
    let damage = past_shell(run, with_perks(run, rolled, 0));
    hit(run, damage, Trigger::Shot);
    Event::Blow { by: Side::Hero, damage, monster_hp: run.monster.hp }
}

fn hit(run: &mut Run, damage: u32, trigger: Trigger) {
    run.monster.hurt(damage);
    run.fight.damage = damage;
    perks::trigger(run, trigger);
}

fn monster_turn(run: &mut Run) -> Event {
    if std::mem::take(&mut run.monster.is_dazed) {
        run.monster.turns = 0;
        return Event::Dazed;
    }
    if run.monster.will_wind_up() {
        run.monster.turns += 1;
        return Event::WindUp;
    }
    if run.monster.has(Trick::Fuse) {
        run.monster.hp = 0;
    }
    let blow = monster_blow(run);
    run.monster.turns = if run.monster.is_wound_up() { 0 } else { run.monster.turns + 1 };
    blow
}

pub(super) fn monster_blow(run: &mut Run) -> Event {
    if std::mem::take(&mut run.fight.has_decoy) {
        return Event::Decoyed;
    }
    let force = force(run, 2 * run.monster.hp < run.monster.max_hp);
    let struck = roll(&mut run.luck, run.mode.blow(force));
    let damage = past_armor(run, struck);
    run.hero.hurt(damage);
    run.fight.damage = damage;
    perks::trigger(run, Trigger::Struck);
    Event::Blow { by: Side::Monster, damage, monster_hp: run.monster.hp }
}

fn suffer_poison(run: &mut Run) -> Option<Event> {
    let damage = run.hero.poison;
    run.hero.hurt(damage);
    (damage > 0).then_some(Event::Poison { damage })
}
