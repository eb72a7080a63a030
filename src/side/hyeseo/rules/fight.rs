//! A fight: how it begins, what the illnesses do while time passes, and how it ends.

use serde::{Deserialize, Serialize};

use super::curing;
use super::event::{Action, Event};
use super::game::{Game, tell, tell_cued};
use super::grid::Squares;
use super::haunt::{Haunt, Mood};
use super::hero::{Attribute, BEAT, Item};
use super::illness::{Effect, IllnessId, Shape};
use super::layout::Layout;
use super::scene::{Cue, Encounter, Moment, SceneId};

const MOST_HAUNTS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    /// The scene that is told when it is won.
    pub scene: SceneId,
    pub haunts: Vec<Haunt>,
    /// As it was on the threshold. A fall goes back to this.
    pub before: Layout,
    /// Her last move was a spell.
    pub has_just_cast: bool,
}

impl Fight {
    pub fn encounter(&self) -> &'static Encounter {
        self.scene.scene().encounter().expect("a save's fight is checked as it is opened")
    }

    /// The room and its doorways. Any further, and she has fled.
    pub fn arena(&self) -> Squares {
        self.encounter().room.surrounded()
    }

    /// Where an illness could go.
    pub fn open_squares(&self, layout: &Layout) -> Squares {
        let room = self.encounter().room & layout.plan().hauntable;
        self.haunts.iter().fold(room - layout.her.into(), |open, haunt| open - haunt.body())
    }

    pub fn is_possible(&self, floor: usize) -> bool {
        let scene = self.scene.scene();
        let Some(encounter) = scene.encounter() else { return false };
        let is_haunt = |haunt: &Haunt| {
            let aim = if let Mood::Showing { aim, .. } = haunt.mood { aim } else { haunt.at };
            encounter.room.has(haunt.at)
                && aim.is_inside()
                && haunt.turn < haunt.illness().signs.len()
                && (1..=haunt.full_health(floor)).contains(&haunt.health)
                && (-10 * BEAT..10 * BEAT).contains(&haunt.wait)
        };
        [scene.floor, self.before.floor] == [floor; 2]
            && self.before.is_possible()
            && (1..=MOST_HAUNTS).contains(&self.haunts.len())
            && self.haunts.iter().all(is_haunt)
    }
}

/// All that follows from a move of hers that took this time, and was made from `before`.
pub fn follow(game: &mut Game, action: Action, time: i32, before: Layout, events: &mut Vec<Event>) {
    let Some(fight) = &mut game.fight else { return begin(game, before, events) };
    if time > 0 || game.layout.her != before.her {
        fight.has_just_cast = matches!(action, Action::Cast(..));
    }
    if !fight.arena().has(game.layout.her) {
        game.layout.told = fight.before.told;
        events.push(Event::Fled);
        end(game);
        return begin(game, before, events);
    }
    clear_the_cured(game, events);
    let first_new = events.len();
    for haunt in 0..game.haunts().len() {
        stir(game, haunt, time, action == Action::Wait, events);
    }
    let is_stiff = |event: &Event| matches!(event, Event::Suffered(_, Effect::Slow));
    if let Some(fight) = game.fight.as_mut().filter(|_| events[first_new..].iter().any(is_stiff)) {
        // Nothing lands while she is stiff, but everything is that much nearer to landing.
        fight.haunts.iter_mut().for_each(|haunt| haunt.wait = (haunt.wait - BEAT).max(1));
    }
    clear_the_cured(game, events);
    if game.hero.hp == 0 {
        tell_cued(game, &Cue::When(Moment::Falling), events);
    } else if game.fight.is_some() && game.hero.hp * 2 <= game.hero.stats().max_hp {
        tell_cued(game, &Cue::When(Moment::Hurt), events);
    }
    if game.hero.hp == 0 {
        fall(game, events);
    }
}

fn begin(game: &mut Game, before: Layout, events: &mut Vec<Event>) {
    let Layout { her, floor, .. } = game.layout;
    let mut fights = game.due().filter_map(|scene| Some((scene, scene.encounter()?)));
    let Some((scene, encounter)) = fights.find(|(_, it)| it.room.has(her)) else { return };
    let haunts = encounter.illnesses.iter().map(|&(at, kind)| Haunt::new(kind, at, floor));
    let haunts = haunts.collect();
    game.fight = Some(Fight { scene: scene.id, haunts, before, has_just_cast: false });
    events.push(Event::Woke { scene, is_first_time: !game.met.has(scene.id) });
    game.met.add(scene.id);
    // The room's shape is part of the fight, so she takes it in at once.
    game.seen = game.seen | encounter.room.surrounded();
    for (haunt, &(_, kind)) in encounter.illnesses.iter().enumerate() {
        appear(game, kind, events);
        stir(game, haunt, 0, false, events);
    }
}

fn appear(game: &mut Game, kind: IllnessId, events: &mut Vec<Event>) {
    if kind.illness().smothers {
        game.layout.snuff(|_| true);
    }
    tell_cued(game, &Cue::When(Moment::Appears(kind)), events);
}

/// Out of a fight she is always well, and her candle always burns.
fn end(game: &mut Game) {
    (game.fight, game.layout.is_snuffed) = (None, false);
    game.hero.rest();
}

/// A sign begins only as her move ends, so she always has the whole of its time.
fn stir(game: &mut Game, index: usize, time: i32, is_bracing: bool, events: &mut Vec<Event>) {
    let Some(haunt) = game.fight.as_mut().map(|fight| &mut fight.haunts[index]) else { return };
    haunt.wait -= time;
    if haunt.wait > 0 {
        return;
    }
    if let Mood::Showing { .. } = haunt.mood {
        strike(game, index, is_bracing, events);
    }
    if let Some(fight) = &mut game.fight {
        let here = fight.haunts[index].at;
        let open = fight.open_squares(&game.layout) | here.into();
        let companion = fight.haunts.iter().map(|haunt| haunt.at).find(|&at| at != here);
        fight.haunts[index].advance(&game.layout, open, companion);
    }
}

fn strike(game: &mut Game, index: usize, is_bracing: bool, events: &mut Vec<Event>) {
    let (haunt, layout, light) = (game.haunts()[index], game.layout, game.layout.light());
    let (illness, sign) = (haunt.illness(), haunt.sign());
    let is_struck = |at| haunt.strikes(at, &layout, &light);
    let (is_hit, is_a_blow) = (is_struck(layout.her), sign.shape != Shape::Nowhere);
    let is_warded = is_hit && is_bracing && game.hero.has_knack(Attribute::Reg);
    let (harm, returned) = (curing::harm(game, sign.harm), curing::power(game, &haunt));
    let undone = if is_hit && !is_warded { curing::at_stake(game, &haunt) } else { 0 };
    let Some(fight) = &mut game.fight else { return };
    fight.haunts[index].health += undone;
    fight.haunts[index].finish_sign();
    fight.haunts[index].is_exposed = is_a_blow && !is_hit;
    let has_effect = match sign.effect {
        None => false,
        Some(Effect::Slow) => is_hit && !is_warded,
        Some(Effect::Drain) => {
            game.hero.stamina /= if is_hit && !is_warded { 2 } else { 1 };
            is_hit && !is_warded
        }
        Some(Effect::Snuff) => game.layout.snuff(is_struck),
        Some(Effect::Mend) => {
            let full = haunt.full_health(layout.floor);
            fight.haunts[index].health = (haunt.health + full / 10).min(full);
            haunt.health < full
        }
        Some(Effect::Spread) => {
            let room = haunt.body().surrounded() & fight.open_squares(&layout);
            let at = room.iter().min_by_key(|at| at.gap(layout.her));
            let bud = illness.bud.zip(at).filter(|_| fight.haunts.len() < MOST_HAUNTS);
            let bud = bud.map(|(kind, at)| Haunt::new(kind, at, layout.floor));
            fight.haunts.extend(bud);
            bud.is_some()
        }
    };
    if is_hit {
        let harm = if is_warded { harm.div_ceil(2) } else { harm };
        game.hero.hp = game.hero.hp.saturating_sub(harm);
        events.push(Event::Struck(illness, harm));
        events.extend((undone > 0).then_some(Event::Relapsed(illness, undone)));
    } else if is_a_blow {
        events.push(Event::Missed(illness));
    }
    if is_warded {
        events.push(Event::Warded(illness));
        returned.into_iter().for_each(|power| curing::ease(game, index, power / 2, false, events));
    }
    events.extend(sign.effect.filter(|_| has_effect).map(|it| Event::Suffered(illness, it)));
}

fn clear_the_cured(game: &mut Game, events: &mut Vec<Event>) {
    while let Some(fight) = &mut game.fight
        && let Some(index) = fight.haunts.iter().position(|haunt| haunt.health == 0)
    {
        let haunt = fight.haunts.remove(index);
        events.push(Event::Cured(haunt.illness()));
        if let Some(kind) = haunt.illness().becomes {
            fight.haunts = vec![Haunt::new(kind, haunt.at, game.layout.floor)];
            appear(game, kind, events);
        } else if fight.haunts.is_empty() || haunt.illness().is_huge {
            let (scene, count) = (fight.scene, fight.encounter().illnesses.len());
            win(game, scene, count, events);
        }
    }
}

/// Each illness that was waiting may leave an item. Each full hundred of ItemDrop is one for certain.
fn win(game: &mut Game, scene: SceneId, illnesses: usize, events: &mut Vec<Event>) {
    end(game);
    game.cured = game.cured.saturating_add(illnesses as u32);
    tell(game, scene.scene(), events);
    for _ in 0..illnesses {
        for _ in 0..(game.hero.stats().item_drop + game.dice.below(100) as u32) / 100 {
            let item = game.dice.pick(&[Item::Tonic, Item::Tonic, Item::Tea, Item::Incense]);
            game.hero.bag[item as usize] += 1;
            events.push(Event::Found(item));
        }
    }
    let earns_point = !game.fallen_in.has(scene);
    game.hero.unspent += u32::from(earns_point);
    events.push(Event::Won { earns_point });
    if game.hero.learn(5 + game.layout.floor as u32) {
        events.push(Event::Levelled);
    }
}

/// She starts the fight again, without half of her items or the point that it would have taught
/// her. On the gentle setting she only gets up.
fn fall(game: &mut Game, events: &mut Vec<Event>) {
    let Some(Fight { scene, before, .. }) = game.fight else { return };
    game.falls = game.falls.saturating_add(1);
    if game.is_gentle {
        game.hero.rest();
        return events.push(Event::Fell { items: [0; 3], loses_point: false });
    }
    let items = game.hero.bag.map(|count| count.div_ceil(2));
    game.hero.bag = game.hero.bag.map(|count| count / 2);
    events.push(Event::Fell { items, loses_point: !game.fallen_in.has(scene) });
    game.fallen_in.add(scene);
    game.layout = before;
    end(game);
}
