//! What she can do in a fight: spells, items and her bare hands.

use super::event::{Event, Refusal};
use super::floor::Tile;
use super::game::Game;
use super::grid::{Dir, Pos};
use super::haunt::{self, Haunt, Mood};
use super::hero::{Attribute, BEAT, Item};
use super::illness::{Habit, ILLNESSES, Spell};
use super::scene::Aid;

/// The stamina that waiting gives back, and that a shove takes.
pub const BREATH: u32 = 5;
pub const SHOVE_COST: u32 = 3;
const SHOVE_SQUARES: usize = 2;
/// What a wrong spell costs her, before the floor and her defence.
const BACKLASH: u32 = 6;
const DROWSE: i32 = 4 * BEAT;

/// What the right spell takes from it, if the light lets it take anything. In the light an illness
/// is forty years weaker. The gentle setting lets half through a wrong light.
pub fn power(game: &Game, haunt: &Haunt) -> Option<u32> {
    let (power, light) = (game.hero.stats().striking_power, game.layout.light());
    match haunt.is_curable(light) {
        true if light.meets(haunt.body()) => Some(power + power / 3),
        true => Some(power),
        false => game.is_gentle.then_some(power / 2),
    }
}

/// What a blow of this weight costs her.
pub fn harm(game: &Game, weight: u32) -> u32 {
    let felt = game.hero.felt(haunt::force(game.layout.floor, weight));
    if game.is_gentle { felt.div_ceil(3) } else { felt }
}

/// What its blow would undo by landing: all that she has cured since the sign began. So no store of
/// HP or tonics makes up for standing still.
pub fn at_stake(game: &Game, haunt: &Haunt) -> u32 {
    match haunt.mood {
        Mood::Showing { cured, .. } if !game.is_gentle => {
            cured.min(haunt.full_health(game.layout.floor) - haunt.health)
        }
        _ => 0,
    }
}

fn haunts(game: &mut Game) -> &mut [Haunt] {
    game.fight.as_mut().map_or(&mut [], |fight| &mut fight.haunts)
}

fn learn(game: &mut Game, sign: &str) {
    if !game.known.contains(sign) {
        game.known.insert(sign.into());
    }
}

/// A spell spills on to whatever is next to its target. Gives the time that it took.
pub fn cast(
    game: &mut Game,
    spell: Spell,
    at: Pos,
    events: &mut Vec<Event>,
) -> Result<i32, Refusal> {
    let in_reach = game.haunt_at(at).filter(|&target| game.reaches(&game.haunts()[target]));
    let target = in_reach.ok_or(Refusal::OutOfReach)?;
    let aimed = game.haunts()[target];
    power(game, &aimed).ok_or(Refusal::WrongLight(aimed.illness()))?;
    let stamina = game.hero.stamina.checked_sub(game.hero.spell_cost());
    game.hero.stamina = stamina.ok_or(Refusal::Tired)?;
    let is_lucky = (game.dice.below(100) as u32) < game.hero.stats().critical;
    let is_critical = is_lucky || aimed.is_exposed && game.hero.has_knack(Attribute::Dex);
    haunts(game)[target].is_exposed = false;
    for index in 0..game.haunts().len() {
        let haunt = game.haunts()[index];
        let is_touched = haunt.body().meets(aimed.body().grown());
        let Some(power) = power(game, &haunt).filter(|_| is_touched) else { continue };
        if haunt.sign().answer == Some(spell) {
            learn(game, haunt.sign().name);
            ease(game, index, power, is_critical && index == target, events);
            continue;
        }
        haunts(game)[index].health =
            (haunt.health + power).min(haunt.full_health(game.layout.floor));
        let harm = harm(game, BACKLASH);
        game.hero.hp = game.hero.hp.saturating_sub(harm);
        let event = if index == target { Event::Fed } else { Event::Spilled };
        events.push(event(haunt.illness(), harm));
    }
    Ok(game.hero.spell_time())
}

/// One that is left with no health is taken away as the move ends.
pub fn ease(
    game: &mut Game,
    target: usize,
    power: u32,
    is_critical: bool,
    events: &mut Vec<Event>,
) {
    let (by, floor) = (if is_critical { 2 * power } else { power }, game.layout.floor);
    let haunt = &mut haunts(game)[target];
    haunt.health = haunt.health.saturating_sub(by);
    if let Mood::Showing { cured, .. } = &mut haunt.mood {
        *cured = cured.saturating_add(by);
    }
    events.push(Event::Eased { illness: haunt.illness(), at: haunt.at, by, is_critical });
    if haunt.health > 0 && haunt.left_to_break(floor) == Some(0) {
        haunt.finish_sign();
        events.push(Event::Broke(haunt.illness()));
    }
}

/// Walking into an illness takes its pulse, which tells her the answer. With STR's knack it also
/// shoves it back, and makes it lose its sign.
pub fn lay_hands(game: &mut Game, target: usize, at: Pos, events: &mut Vec<Event>) {
    let (mut haunt, her) = (game.haunts()[target], game.layout.her);
    learn(game, haunt.sign().name);
    let can_shove = game.hero.has_knack(Attribute::Str)
        && game.hero.stamina >= SHOVE_COST
        && haunt.illness().habit != Habit::Rooted;
    let away = Dir::ALL.into_iter().find(|&dir| her.next(dir) == at).filter(|_| can_shove);
    let (Some(away), Some(fight)) = (away, &mut game.fight) else {
        return events.push(Event::Pulse(haunt.illness(), haunt.sign().answer));
    };
    let open = fight.open_squares(&game.layout);
    let path = std::iter::successors(Some(at.next(away)), |at| Some(at.next(away)));
    haunt.at = path.take(SHOVE_SQUARES).take_while(|&at| open.has(at)).last().unwrap_or(at);
    haunt.finish_sign();
    // It reels through this move and her next.
    (haunt.mood, haunt.wait) = (Mood::Drowsy, game.hero.step_time() + 1);
    fight.haunts[target] = haunt;
    game.hero.stamina -= SHOVE_COST;
    events.push(Event::Shoved(haunt.illness()));
}

/// Gives the time that it took, which with LUK's knack is none.
pub fn use_item(game: &mut Game, item: Item, events: &mut Vec<Event>) -> Result<i32, Refusal> {
    let left = game.hero.bag[item as usize].checked_sub(1).ok_or(Refusal::NoneLeft(item))?;
    let stats = game.hero.stats();
    let is_free = item == Item::Tea || game.hero.has_knack(Attribute::Luk);
    let time = if is_free { 0 } else { game.hero.move_time() };
    match item {
        Item::Tonic if stats.hp < stats.max_hp => game.hero.recover(stats.max_hp / 2, 0),
        Item::Tea if stats.stamina < stats.max_stamina => game.hero.recover(0, stats.max_stamina),
        Item::Incense if game.fight.is_some() => lull(game, DROWSE + time),
        _ => return Err(Refusal::NoNeed(item)),
    }
    game.hero.bag[item as usize] = left;
    events.push(Event::Used(item));
    Ok(time)
}

fn lull(game: &mut Game, time: i32) {
    haunts(game).iter_mut().for_each(|haunt| (haunt.mood, haunt.wait) = (Mood::Drowsy, time));
}

pub fn be_aided(game: &mut Game, aid: Aid, events: &mut Vec<Event>) {
    let (plan, her) = (game.layout.plan(), game.layout.her);
    match aid {
        Aid::Heal => game.hero.recover(game.hero.stats().max_hp / 2, u32::MAX),
        Aid::Hold => lull(game, DROWSE + BEAT),
        Aid::Ease => {
            if let Some(third) = game.haunts().first().map(|haunt| haunt.health / 3) {
                ease(game, 0, third, false, events);
            }
        }
        Aid::Light => {
            let lights = plan.devices.iter().filter(|&&at| plan.tile(at) == Tile::NightLight);
            lights.min_by_key(|at| at.gap(her)).map(|&at| game.layout.work(at));
        }
        Aid::Teach => {
            ILLNESSES.iter().flat_map(|it| &it.signs).for_each(|sign| learn(game, sign.name))
        }
    }
}
