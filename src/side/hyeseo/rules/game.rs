//! One playing of the story, and every move that can be made in it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::curing;
use super::floor::Tile;
use super::grid::{Dir, Pos, Squares};
use super::hero::{Attribute, BEAT, Hero, Item, MOST_POINTS};
use super::illness::{Effect, Haunt, Illness, Mood, Spell};
use super::layout::Layout;
use super::story::{Gift, STORY, Scene, Then, Told};
use crate::common::dice::Dice;
use crate::common::text::lang::Text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub layout: Layout,
    pub hero: Hero,
    pub haunts: Vec<Haunt>,

    /// The signs whose answers she has found.
    pub known: BTreeSet<String>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Walks, or walks into something.
    Step(Dir),
    Wait,
    Candle,
    Cast(Spell, Pos),
    Use(Item),
    Spend(Attribute),
    Agree,
}

/// Why a move did nothing, and took no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoCandle,
    OutOfReach,
    Tired,
    NoneLeft(Item),
    NoNeed(Item),
    NoPoints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Refused(Refusal),
    Bumped(Pos),
    Arrived,
    Told(&'static Scene),
    ShiftedCandle,
    Worked(Pos),
    Used(Item),
    Woke(&'static Illness),
    Pulse(&'static Illness, Option<Spell>),
    Eased {
        illness: &'static Illness,
        at: Pos,
        by: u32,
        is_critical: bool,
    },
    /// A wrong spell, and the HP that it cost.
    Fed(&'static Illness, u32),
    Broke(&'static Illness),
    Cured(&'static Illness),
    Struck(&'static Illness, u32),
    Missed(&'static Illness),
    Suffered(&'static Illness, Effect),
    Found(Item),
    Levelled,
    Fell,
}

impl Game {
    pub fn new(seed: u64) -> (Game, Vec<Event>) {
        let mut game = Game {
            layout: Layout::arriving(0, Told::default()),
            hero: Hero::with([0; 7]),
            haunts: Vec::new(),

            known: BTreeSet::new(),
            actions: 0,
            falls: 0,
            cured: 0,
            dice: Dice::seeded(seed),
            asking: None,
            is_cheated: false,
        };
        let mut events = Vec::new();
        arrive(&mut game, 0, &mut events);
        (game, events)
    }

    pub fn ending(&self) -> Option<(&'static Scene, Text)> {
        STORY.endings().find(|(scene, _)| self.layout.told.has(scene.id))
    }

    pub fn haunt_at(&self, at: Pos) -> Option<usize> {
        self.haunts.iter().position(|haunt| haunt.at == at)
    }

    /// What she can step on, and no illness is standing on.
    pub fn free_squares(&self) -> Squares {
        self.layout.walkable() - self.haunts.iter().map(|haunt| haunt.at).collect()
    }

    pub fn is_fighting(&self) -> bool {
        self.haunts.iter().any(Haunt::is_awake)
    }

    /// Whether a spell would carry there.
    pub fn reaches(&self, at: Pos) -> bool {
        self.layout.plan().glow(self.layout.her).has(at)
    }

    /// The scenes of this floor that the story has come to.
    pub fn due(&self) -> impl Iterator<Item = &'static Scene> {
        let Layout { floor, told, .. } = self.layout;
        STORY
            .scenes_on(floor)
            .filter(move |scene| scene.is_due(told) && told.threads() >= scene.threads)
    }

    /// Those of them that want nothing but the right light.
    pub fn ready(&self) -> impl Iterator<Item = &'static Scene> {
        self.due().filter(|scene| {
            self.hero.karma() >= scene.karma && (!scene.needs_all_cured || self.haunts.is_empty())
        })
    }

    /// Whether a game from a file is one that the rules can go on with.
    pub fn is_sound(&self) -> bool {
        const MOST: u32 = 1_000_000;
        let (Game { layout, hero, .. }, Some(plan)) = (self, STORY.floors.get(self.layout.floor))
        else {
            return false;
        };
        let is_room = |at: Pos| plan.tile(at) != Tile::Wall;
        let is_haunt = |haunt: &Haunt| {
            let aim = if let Mood::Showing { aim, .. } = haunt.mood { aim } else { haunt.at };
            Illness::marked(haunt.mark).is_some_and(|illness| haunt.turn < illness.signs.len())
                && [haunt.home, haunt.at, aim].into_iter().all(is_room)
                && (1..=haunt.full_health).contains(&haunt.health)
                && haunt.full_health.max(haunt.wait.unsigned_abs()) < MOST
        };
        let counts = [hero.level, hero.experience, hero.unspent, self.falls, self.cured];
        is_room(layout.her)
            && layout.flame().is_none_or(is_room)
            && layout.night_lights.iter().flatten().all(|at| plan.night_lights.contains(at))
            && layout.turns.iter().all(|&turns| turns < 4)
            && self.haunts.len() <= plan.haunts.len() + curing::MOST_BUDS
            && self.haunts.iter().all(is_haunt)
            && counts.iter().chain(&hero.bag).all(|&count| count < MOST)
            && hero.points.iter().all(|&points| points <= MOST_POINTS)
            && hero.level > 0
            && (1..=hero.stats().max_hp).contains(&hero.hp)
            && hero.stamina <= hero.stats().max_stamina
            && self.ending().is_none()
    }
}

/// Makes one move, lets the time that it costs pass, and reports what came of it.
pub fn act(game: &mut Game, action: Action) -> Vec<Event> {
    let mut events = Vec::new();
    let asked = game.asking.take();
    let time = match action {
        Action::Step(dir) => Ok(step(game, game.layout.her.next(dir), &mut events)),
        Action::Wait => {
            game.hero.recover(0, curing::BREATH);
            Ok(BEAT)
        }
        Action::Candle if game.layout.shift_candle() => {
            events.push(Event::ShiftedCandle);
            Ok(game.hero.step_time())
        }
        Action::Candle => Err(Refusal::NoCandle),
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
        Ok(0) => {}
        Ok(time) => {
            game.actions = game.actions.saturating_add(1);
            curing::pass_time(game, time, &mut events);
            if game.haunts.is_empty() {
                tell_next(game, None, &mut events);
            }
        }
    }

    events
}

/// Skips the floor. On the last, it takes the first ending.
pub fn cheat(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    (game.is_cheated, game.asking) = (true, None);
    if let Some(exit) = STORY.scenes_on(game.layout.floor).find(|scene| scene.leaves_the_floor()) {
        game.hero.learn(game.hero.next_level_at());
        tell(game, exit, &mut events);
    }
    events
}

/// Gives the time that it took.
fn step(game: &mut Game, to: Pos, events: &mut Vec<Event>) -> i32 {
    if let Some(haunt) = game.haunt_at(to) {
        curing::take_pulse(game, haunt, events);
    } else if game.layout.walkable().has(to) {
        game.layout.her = to;
        game.hero.recover(0, 1);
    } else if game.layout.work(to) {
        events.push(Event::Worked(to));
    } else {
        if !tell_next(game, Some(to), events) {
            events.push(Event::Bumped(to));
        }
        return 0;
    }
    game.hero.step_time()
}

/// Tells or offers the first scene that is ready there. Says whether there was one.
fn tell_next(game: &mut Game, at: Option<Pos>, events: &mut Vec<Event>) -> bool {
    let is_lit = at.is_some_and(|at| game.layout.light().has(at));
    let next = game.ready().find(|scene| scene.at == at && scene.suits(is_lit));
    match next {
        Some(scene) if scene.ask.is_some() => game.asking = next,
        Some(scene) => tell(game, scene, events),
        None => {}
    }
    next.is_some()
}

fn tell(game: &mut Game, scene: &'static Scene, events: &mut Vec<Event>) {
    game.layout.tell(scene);
    events.push(Event::Told(scene));
    for gift in &scene.gifts {
        match *gift {
            Gift::Item(item) => game.hero.bag[item as usize] += 1,
            Gift::Point => game.hero.unspent += 1,
            Gift::Candle | Gift::Thread => {}
        }
    }
    match scene.then {
        Then::Onward => arrive(game, scene.floor + 1, events),
        _ => _ = tell_next(game, scene.at, events),
    }
}

fn arrive(game: &mut Game, floor: usize, events: &mut Vec<Event>) {
    game.layout = Layout::arriving(floor, game.layout.told);
    let haunts = game.layout.plan().haunts.iter();
    game.haunts = haunts.map(|&(home, mark)| Haunt::asleep(mark, home, floor)).collect();
    game.hero.rest();

    events.push(Event::Arrived);
    tell_next(game, None, events);
}
