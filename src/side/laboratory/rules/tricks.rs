//! What tricks do beside the blows themselves.

use super::Run;
use super::catalog::Trick;
use super::event::Event;
use super::fight::monster_blow;
use super::monster::Monster;
use super::numbers::{LARGEST, percent};

/// Slime never takes more of the hero's damage than this, in percent.
pub const THICKEST_SLIME: u32 = 60;

/// What venom or a shock will take from the hero in a round.
pub fn extra_harm(monster: &Monster) -> u32 {
    match monster.trick {
        Some(trick @ (Trick::Venom | Trick::Shock)) => percent(trick.power, monster.att).max(1),
        _ => 0,
    }
}

/// Whether the hero's next turn will be lost to a yawn.
pub fn is_drowsy(run: &Run) -> bool {
    run.monster.has(Trick::Yawn) && run.fight.rounds % Trick::Yawn.power == 1
}

pub fn yawn(run: &Run) -> Option<Event> {
    is_drowsy(run).then_some(Event::Yawn)
}

pub fn shock(run: &mut Run) -> Option<Event> {
    let damage = run.monster.has(Trick::Shock).then(|| extra_harm(&run.monster))?;
    run.hero.hurt(damage);
    Some(Event::Shock { damage })
}

/// The HP with which the monster will get up, if it falls now.
pub fn relapse_hp(run: &Run) -> u32 {
    let monster = &run.monster;
    match monster.trick {
        _ if run.fight.has_relapsed => 0,
        Some(Trick::Relapse) if !run.is_foiling => percent(Trick::Relapse.power, monster.max_hp),
        _ if monster.kind.is_last_boss() => percent(run.depth.relapse, monster.max_hp),
        _ => 0,
    }
}

pub fn relapse(run: &mut Run) -> Option<Event> {
    let monster_hp = Some(relapse_hp(run)).filter(|&hp| hp > 0)?;
    (run.monster.hp, run.fight.has_relapsed) = (monster_hp, true);
    Some(Event::Relapse { monster_hp })
}

pub fn after_a_blow(run: &mut Run) -> Option<Event> {
    let Run { hero, monster, fight, .. } = run;
    let trick = monster.trick?;
    match trick {
        Trick::Twice => Some(monster_blow(run)),
        Trick::Regrowth | Trick::Thirst => {
            let source = if trick == Trick::Thirst { fight.damage } else { monster.max_hp };
            let amount = monster.heal(percent(trick.power, source));
            (amount > 0).then_some(Event::Regrow { amount, monster_hp: monster.hp })
        }
        Trick::Growth => {
            monster.att = percent(100 + trick.power, monster.att).min(LARGEST);
            Some(Event::Grow { att: monster.att })
        }
        Trick::Venom => {
            hero.poison += extra_harm(monster);
            Some(Event::Venom { poison: hero.poison })
        }
        Trick::Stare => {
            let mp = trick.power.min(hero.mp);
            hero.mp -= mp;
            (mp > 0).then_some(Event::Drain { mp })
        }
        Trick::Slime => (fight.slime < THICKEST_SLIME).then(|| {
            fight.slime = (fight.slime + trick.power).min(THICKEST_SLIME);
            Event::Slime { percent: fight.slime }
        }),
        Trick::Buyout => {
            let dearest = hero.bag.kinds().max_by_key(|item| item.price)?;
            hero.bag[dearest] -= 1;
            Some(Event::Theft { name: dearest })
        }
        Trick::Shred => (hero.armor > 0).then(|| {
            hero.armor = hero.armor.saturating_sub(trick.power);
            Event::Shred { armor: hero.armor }
        }),
        Trick::Shell
        | Trick::Dodge
        | Trick::Ambush
        | Trick::WindUp
        | Trick::Rampage
        | Trick::Fuse
        | Trick::Shock
        | Trick::Grip
        | Trick::Yawn
        | Trick::Copy
        | Trick::Relapse => None,
    }
}
