//! Spells and items, and what the illnesses do while time passes.

use super::floor::REACH;
use super::game::{Event, Game, Refusal};
use super::grid::{Pos, Squares};
use super::hero::{BEAT, Item};
use super::illness::{Effect, Haunt, Mood, Shape, Spell};

pub const SPELL_COST: u32 = 3;
/// The stamina that waiting gives back.
pub const BREATH: u32 = 5;
/// What a wrong spell costs her, before the floor and her defence.
const BACKLASH: u32 = 6;
const DROWSE: i32 = 4 * BEAT;
/// An illness wakes when it sees her this near, and gives up when she is this many steps away.
const NOTICE: i32 = REACH + 1;
const PURSUIT: usize = 7;
pub const MOST_BUDS: usize = 2;

/// What the right spell takes from an illness there. In the light it is forty years weaker.
pub fn power(game: &Game, at: Pos) -> u32 {
    let power = game.hero.stats().striking_power;
    if game.layout.light().has(at) { power + power / 3 } else { power }
}

/// What its sign would cost her.
pub fn harm(game: &Game, haunt: &Haunt) -> u32 {
    hurt(game, haunt.sign().harm)
}

/// The night shift forgives a beginner, and the end room does not.
fn hurt(game: &Game, harm: u32) -> u32 {
    game.hero.felt(harm * (45 + 20 * game.layout.floor as u32) / 100)
}

/// Gives the time that it took.
pub fn cast(
    game: &mut Game,
    spell: Spell,
    at: Pos,
    events: &mut Vec<Event>,
) -> Result<i32, Refusal> {
    let target = game.haunt_at(at).filter(|_| game.reaches(at)).ok_or(Refusal::OutOfReach)?;
    game.hero.stamina = game.hero.stamina.checked_sub(SPELL_COST).ok_or(Refusal::Tired)?;
    let (power, harm, time) = (power(game, at), hurt(game, BACKLASH), game.hero.spell_time());
    let haunt = &mut game.haunts[target];
    if haunt.sign().answer == Some(spell) {
        game.known.insert(haunt.sign().name.into());
        ease(game, target, power, events);
    } else {
        haunt.health = (haunt.health + power / 2).min(haunt.full_health);
        game.hero.hp = game.hero.hp.saturating_sub(harm);
        events.push(Event::Fed(haunt.illness(), harm));
    }
    Ok(time)
}

fn ease(game: &mut Game, target: usize, power: u32, events: &mut Vec<Event>) {
    let is_critical = (game.dice.below(100) as u32) < game.hero.stats().critical;
    let by = if is_critical { 2 * power } else { power };
    let haunt = &mut game.haunts[target];
    let illness = haunt.illness();
    haunt.health = haunt.health.saturating_sub(by);
    if let Mood::Showing { cured, .. } = &mut haunt.mood {
        *cured = cured.saturating_add(by);
    }
    events.push(Event::Eased { illness, at: haunt.at, by, is_critical });
    if haunt.health == 0 {
        events.push(Event::Cured(illness));
        if !game.haunts.remove(target).is_bud {
            reward(game, illness.worth, events);
        }
    } else if haunt.left_to_break(game.layout.floor) == Some(0) {
        haunt.finish_sign();
        events.push(Event::Broke(illness));
    }
}

/// Each full hundred of ItemDrop is an item for certain.
fn reward(game: &mut Game, worth: u32, events: &mut Vec<Event>) {
    game.cured += 1;
    for _ in 0..(game.hero.stats().item_drop + game.dice.below(100) as u32) / 100 {
        let item = game.dice.pick(&[Item::Tonic, Item::Tonic, Item::Tea, Item::Incense]);
        game.hero.bag[item as usize] += 1;
        events.push(Event::Found(item));
    }
    if game.hero.learn(worth) {
        events.push(Event::Levelled);
    }
}

/// Bare hands tell her the answer, and take the edge off. They never get past the half.
pub fn take_pulse(game: &mut Game, target: usize, events: &mut Vec<Event>) {
    let haunt = &mut game.haunts[target];
    if haunt.health > haunt.full_health.div_ceil(2) {
        haunt.health -= 1;
    }
    game.known.insert(haunt.sign().name.into());
    events.push(Event::Pulse(haunt.illness(), haunt.sign().answer));
}

/// Gives the time that it took.
pub fn use_item(game: &mut Game, item: Item, events: &mut Vec<Event>) -> Result<i32, Refusal> {
    let left = game.hero.bag[item as usize].checked_sub(1).ok_or(Refusal::NoneLeft(item))?;
    let stats = game.hero.stats();
    match item {
        Item::Tonic if stats.hp < stats.max_hp => game.hero.recover(stats.max_hp / 2, 0),
        Item::Tea if stats.stamina < stats.max_stamina => game.hero.recover(0, stats.max_stamina),
        Item::Incense if game.is_fighting() => {
            for haunt in game.haunts.iter_mut().filter(|haunt| haunt.is_awake()) {
                (haunt.mood, haunt.wait) = (Mood::Drowsy, DROWSE + BEAT);
            }
        }
        _ => return Err(Refusal::NoNeed(item)),
    }
    game.hero.bag[item as usize] = left;
    events.push(Event::Used(item));
    Ok(if item == Item::Tea { 0 } else { BEAT })
}

/// A sign begins only as her move ends, so she always has the whole of its time.
pub fn pass_time(game: &mut Game, time: i32, events: &mut Vec<Event>) {
    let before = events.len();
    for haunt in 0..game.haunts.len() {
        stir(game, haunt, time, events);
    }
    if game.hero.hp == 0 {
        return fall(game, events);
    }
    if events[before..].iter().any(|event| matches!(event, Event::Suffered(_, Effect::Slow))) {
        // Nothing lands while she is stiff, but everything is that much nearer to landing.
        game.haunts.iter_mut().for_each(|haunt| haunt.wait -= haunt.wait.clamp(0, BEAT) * 3 / 4);
    }
    if !game.is_fighting() {
        let is_low = game.hero.hp < game.hero.stats().max_hp / 2;
        game.hero.recover(is_low.into(), BREATH);
    }
}

fn stir(game: &mut Game, index: usize, time: i32, events: &mut Vec<Event>) {
    let (plan, her) = (game.layout.plan(), game.layout.her);
    let sees_her = |at: Pos, radius| at.is_within(radius, her) && plan.is_in_sight(at, her);
    let mut haunt = game.haunts[index];
    match haunt.mood {
        Mood::Asleep if !sees_her(haunt.at, NOTICE) => return,
        Mood::Asleep => events.push(Event::Woke(haunt.illness())),
        _ => haunt.wait -= time,
    }
    match haunt.mood {
        Mood::Showing { .. } | Mood::Drowsy if haunt.wait > 0 => {
            return game.haunts[index] = haunt;
        }
        Mood::Showing { .. } => {
            strike(game, &mut haunt, events);
            haunt.finish_sign();
        }
        Mood::Asleep | Mood::Drowsy => (haunt.mood, haunt.wait) = (Mood::Coming, 1),
        Mood::Coming => {}
    }
    let open = open_to_illness(game) | haunt.at.into();
    while haunt.wait <= 0 && !sees_her(haunt.at, haunt.sign().reach()) {
        let way = (Squares::from(her).grown()).way_from(haunt.at, open);
        haunt.at = way.map_or(haunt.at, |dir| haunt.at.next(dir));
        haunt.wait += haunt.illness().pace;
    }
    let is_near = |steps| steps <= PURSUIT;
    if sees_her(haunt.at, haunt.sign().reach()) {
        (haunt.mood, haunt.wait) = (Mood::Showing { aim: her, cured: 0 }, haunt.sign().time);
    } else if !sees_her(haunt.at, NOTICE)
        && !Squares::from(haunt.at).steps_to(her, open).is_some_and(is_near)
    {
        (haunt.mood, haunt.wait) = (Mood::Asleep, 0);
    }
    game.haunts[index] = haunt;
}

fn open_to_illness(game: &Game) -> Squares {
    let light = game.layout.light();
    let taken = game.haunts.iter().map(|haunt| haunt.at).chain([game.layout.her]);
    game.layout.open_in(|at| light.has(at)) - taken.collect()
}

fn strike(game: &mut Game, haunt: &mut Haunt, events: &mut Vec<Event>) {
    let (illness, sign) = (haunt.illness(), haunt.sign());
    if sign.shape != Shape::Nowhere {
        if !haunt.threat(game.layout.plan()).has(game.layout.her) {
            return events.push(Event::Missed(illness));
        }
        let harm = harm(game, haunt);
        game.hero.hp = game.hero.hp.saturating_sub(harm);
        events.push(Event::Struck(illness, harm));
    }
    let Some(effect) = sign.effect else { return };
    match effect {
        Effect::Slow => {}
        Effect::Drain => game.hero.stamina /= 2,
        Effect::Mend => {
            haunt.health = (haunt.health + haunt.full_health / 5).min(haunt.full_health)
        }
        Effect::Spread => {
            let buds = game.haunts.iter().filter(|haunt| haunt.is_bud).count();
            let room = (Squares::from(haunt.at).grown() & open_to_illness(game)).iter().next();
            let Some(at) = room.filter(|_| !haunt.is_bud && buds < MOST_BUDS) else { return };
            game.haunts.push(Haunt::bud(at, game.layout.floor));
        }
    }
    events.push(Event::Suffered(illness, effect));
}

/// It costs half of her items and of her way to the next level, and half of each illness's cure.
fn fall(game: &mut Game, events: &mut Vec<Event>) {
    game.falls += 1;
    game.layout.come_to();
    game.hero.experience /= 2;
    game.hero.bag = game.hero.bag.map(|count| count.div_ceil(2));
    game.hero.rest();
    game.haunts.retain(|haunt| !haunt.is_bud);
    for haunt in &mut game.haunts {
        let health = haunt.health.midpoint(haunt.full_health);
        *haunt = Haunt { health, ..Haunt::asleep(haunt.mark, haunt.home, game.layout.floor) };
    }
    events.push(Event::Fell);
}

/// How long she needs to get out from under a sign, if she can. A step counts as it is begun.
pub fn time_to_dodge(game: &Game, threat: Squares) -> Option<i32> {
    let open = game.free_squares();
    Some(((open - threat).steps_to(game.layout.her, open)? as i32 - 1) * game.hero.step_time())
}
