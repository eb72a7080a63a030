//! One playing of the story, and every move that can be made in it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::curing;
use super::event::{Action, Event, Refusal};
use super::fight::{self, Fight};
use super::grid::{Pos, Squares};
use super::haunt::Haunt;
use super::hero::{Attribute, Hero};
use super::illness::Sign;
use super::layout::{Candle, Layout};
use super::scene::{Cue, Gift, Scene, Then};
use super::story::{STORY, Told};
use crate::common::dice::Dice;
use crate::common::text::lang::Text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub layout: Layout,
    pub hero: Hero,
    pub fight: Option<Fight>,
    /// What she has seen of this floor.
    pub seen: Squares,
    /// The signs whose answers she has found.
    pub known: BTreeSet<String>,
    /// The fights that she has begun, and those in which she has fallen.
    pub met: Told,
    pub fallen_in: Told,
    /// For those who came for the story: blows are light, and a fall costs nothing.
    pub is_gentle: bool,
    pub actions: u32,
    pub falls: u32,
    pub cured: u32,
    pub dice: Dice,
    /// The scene that waits for her to agree. Any other move declines it.
    #[serde(skip)]
    pub asking: Option<&'static Scene>,
    #[serde(skip)]
    pub is_cheated: bool,
}

impl Game {
    pub fn new(seed: u64) -> (Game, Vec<Event>) {
        let mut game = Game {
            layout: Layout::arriving(0, Told::default()),
            hero: Hero::with([0; 7]),
            fight: None,
            seen: Squares::default(),
            known: BTreeSet::new(),
            met: Told::default(),
            fallen_in: Told::default(),
            is_gentle: false,
            actions: 0,
            falls: 0,
            cured: 0,
            dice: Dice::seeded(seed),
            asking: None,
            is_cheated: false,
        };
        let events = start_floor(&mut game, 0);
        (game, events)
    }

    pub fn ending(&self) -> Option<(&'static Scene, Text)> {
        STORY.endings().find(|(scene, _)| self.layout.told.has(scene.id))
    }

    /// The points that she has put into it, and one for each kindness.
    pub fn karma(&self) -> u32 {
        self.hero.points[Attribute::Karma as usize] + self.layout.told.count(Gift::Karma)
    }

    /// The illnesses that she is fighting.
    pub fn haunts(&self) -> &[Haunt] {
        self.fight.as_ref().map_or(&[], |fight| &fight.haunts)
    }

    /// Those that are waiting for her, in the floor's other rooms.
    pub fn sleepers(&self) -> impl Iterator<Item = Haunt> {
        let awake = self.fight.as_ref().map(|fight| fight.scene);
        let waiting =
            self.due().filter(move |it| Some(it.id) != awake).filter_map(Scene::encounter);
        let illnesses = waiting.flat_map(|encounter| &encounter.illnesses);
        illnesses.map(|&(at, kind)| Haunt::new(kind, at, self.layout.floor))
    }

    pub fn haunt_at(&self, at: Pos) -> Option<usize> {
        self.haunts().iter().position(|haunt| haunt.body().has(at))
    }

    /// Whether a spell would carry to it.
    pub fn reaches(&self, haunt: &Haunt) -> bool {
        self.layout.plan().glow(self.layout.her).meets(haunt.body())
    }

    /// With INT's knack she knows an answer at sight.
    pub fn knows(&self, sign: &Sign) -> bool {
        self.hero.has_knack(Attribute::Int) || self.is_gentle || self.known.contains(sign.name)
    }

    /// The scenes of this floor that the story has come to.
    pub fn due(&self) -> impl Iterator<Item = &'static Scene> + use<> {
        let Layout { floor, told, .. } = self.layout;
        STORY.scenes_on(floor).filter(move |scene| {
            scene.is_due(told) && (scene.threads == 0 || told.count(Gift::Thread) >= scene.threads)
        })
    }

    /// Those of them that want nothing but the right light.
    pub fn ready(&self) -> impl Iterator<Item = &'static Scene> {
        self.due().filter(|scene| {
            (scene.karma == 0 || self.karma() >= scene.karma)
                && (!scene.needs_all_cured || self.is_all_cured())
        })
    }

    pub fn is_all_cured(&self) -> bool {
        let mut fights = STORY.scenes_on(self.layout.floor).filter(|it| it.encounter().is_some());
        fights.all(|scene| self.layout.told.has(scene.id))
    }

    /// Whether a game from a file is one that the rules can go on with.
    pub fn is_possible(&self) -> bool {
        self.layout.is_possible()
            && self.hero.is_possible()
            && self.fight.as_ref().is_none_or(|fight| fight.is_possible(self.layout.floor))
            && self.ending().is_none()
    }
}

/// Makes one move, lets the time that it costs pass, and reports what came of it.
pub fn act(game: &mut Game, action: Action) -> Vec<Event> {
    let mut events = Vec::new();
    let (asked, before) = (game.asking.take(), game.layout);
    let time = match action {
        Action::Step(dir) => step(game, before.her.next(dir), &mut events),
        Action::Wait => {
            game.hero.recover(0, curing::BREATH);
            Ok(game.hero.move_time())
        }
        Action::Candle => shift_candle(game, &mut events),
        Action::Cast(spell, at) => curing::cast(game, spell, at, &mut events),
        Action::Use(item) => curing::use_item(game, item, &mut events),
        Action::Spend(attribute) if game.hero.can_raise(attribute) => {
            game.hero.unspent -= 1;
            game.hero.raise(attribute);
            Ok(0)
        }
        Action::Spend(_) => Err(Refusal::NoPoints),
        Action::Agree => {
            asked.into_iter().for_each(|scene| tell(game, scene, &mut events));
            Ok(0)
        }
    };
    match time {
        Err(refusal) => events.push(Event::Refused(refusal)),
        Ok(time) => {
            game.actions = game.actions.saturating_add((time > 0).into());
            fight::follow(game, action, time, before, &mut events);
        }
    }
    game.seen = game.seen | game.layout.sight();
    events
}

/// Skips the floor. On the last, it takes the first ending.
pub fn cheat(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    (game.is_cheated, game.asking, game.fight) = (true, None, None);
    game.hero.learn(game.hero.next_level_at());
    tell(game, STORY.exit(game.layout.floor), &mut events);
    events
}

/// Puts her at the start of a floor, with all that she has. If she has left it before, she knows
/// her way round it, and its stairs will take her back to where she had got to.
pub fn start_floor(game: &mut Game, floor: usize) -> Vec<Event> {
    let mut told = game.fight.take().map_or(game.layout.told, |fight| fight.before.told);
    let exit = STORY.exit(floor).id;
    if told.has(exit) {
        game.seen = STORY.floors[floor].building;
    } else if floor != game.layout.floor {
        game.seen = Squares::default();
    }
    told.remove(exit);
    game.layout = Layout::arriving(floor, told);
    game.seen = game.seen | game.layout.sight();
    game.hero.rest();
    let mut events = vec![Event::Arrived];
    tell_cued(game, &Cue::Ready, &mut events);
    events
}

/// Gives the time that it took.
fn step(game: &mut Game, to: Pos, events: &mut Vec<Event>) -> Result<i32, Refusal> {
    if let Some(haunt) = game.haunt_at(to) {
        curing::lay_hands(game, haunt, to, events);
    } else if game.layout.can_step_on(to) {
        game.layout.her = to;
        game.hero.recover(0, 1);
        let is_free = game.fight.as_ref().is_some_and(|fight| fight.has_just_cast);
        if is_free && game.hero.has_knack(Attribute::Vit) {
            return Ok(0);
        }
    } else if game.layout.work(to) {
        events.push(Event::Worked(to));
    } else {
        return visit(game, to, events).map(|()| 0);
    }
    Ok(game.hero.step_time())
}

fn shift_candle(game: &mut Game, events: &mut Vec<Event>) -> Result<i32, Refusal> {
    if game.haunts().iter().any(|haunt| haunt.illness().smothers) {
        return Err(Refusal::Smothered);
    }
    if !game.layout.shift_candle() {
        return Err(Refusal::NoCandle);
    }
    events.push(Event::ShiftedCandle);
    Ok(game.hero.step_time())
}

fn visit(game: &mut Game, at: Pos, events: &mut Vec<Event>) -> Result<(), Refusal> {
    let is_lit = game.layout.light().has(at);
    match game.due().find(|scene| scene.at() == Some(at) && scene.suits(is_lit)) {
        Some(_) if game.fight.is_some() => return Err(Refusal::Busy),
        Some(scene)
            if scene.needs_all_cured && scene.leaves_the_floor() && !game.is_all_cured() =>
        {
            return Err(Refusal::Uncured);
        }
        Some(scene) if scene.needs_candle && game.layout.candle != Candle::Held => {
            return Err(Refusal::CandleLeft);
        }
        Some(_) if tell_cued(game, &Cue::At(at), events) => {}
        _ => events.push(Event::Bumped(at)),
    }
    Ok(())
}

/// Tells or offers the first scene that is ready for this cue. Says whether there was one.
pub(super) fn tell_cued(game: &mut Game, cue: &Cue, events: &mut Vec<Event>) -> bool {
    let suits =
        |scene: &Scene| scene.at().is_none_or(|at| scene.suits(game.layout.light().has(at)));
    let next = game.ready().find(|scene| scene.cue == *cue && suits(scene));
    match next {
        Some(scene) if scene.ask.is_some() => game.asking = next,
        Some(scene) => tell(game, scene, events),
        None => {}
    }
    next.is_some()
}

pub(super) fn tell(game: &mut Game, scene: &'static Scene, events: &mut Vec<Event>) {
    game.layout.tell(scene);
    events.push(Event::Told(scene));
    for gift in &scene.gifts {
        match *gift {
            Gift::Item(item) => game.hero.bag[item as usize] += 1,
            Gift::Point => game.hero.unspent += 1,
            Gift::Aid(aid) => curing::be_aided(game, aid, events),
            Gift::Candle | Gift::Thread | Gift::Karma => {}
        }
    }
    if scene.then == Then::Onward {
        let last = STORY.floors.len() - 1;
        let unfinished =
            (scene.floor + 1..last).find(|&it| !game.layout.told.has(STORY.exit(it).id));
        events.extend(start_floor(game, unfinished.unwrap_or(last)));
    } else {
        tell_cued(game, &scene.cue, events);
    }
}
