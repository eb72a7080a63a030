//! Plays the story by a player's moves. It knows every sign's answer, cures whatever it can walk
//! to and visits everyone. It looks no further ahead in a fight than the marks on the floor.

use serde::Serialize;

use super::guide::{self, Deed, Errand};
use super::rules::curing::{self, SPELL_COST};
use super::rules::game::{Action, Event, Game, act};
use super::rules::grid::{Pos, Squares};
use super::rules::hero::{Attribute, Item};
use super::rules::illness::Haunt;
use crate::common::text::lang::Lang;

const MOST_ACTIONS: u32 = 50_000;
/// Where dodging leaves no time for a spell, it takes the blow in the end.
const MOST_DODGES: u32 = 4;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub ending: Option<&'static str>,
    pub level: u32,
    pub actions: u32,
    pub falls: u32,
}

pub struct Bot<'a> {
    build: &'a [Attribute],
    spent: usize,
    /// Steps out of the marks since its last spell.
    dodges: u32,
    /// The last first.
    errands: Vec<Errand>,
}

/// Plays to an ending, spending a point on each attribute of the build in turn.
pub fn play(seed: u64, build: &[Attribute]) -> Report {
    let (mut game, _) = Game::new(seed);
    let mut bot = Bot::new(build);
    while game.ending().is_none() && game.actions < MOST_ACTIONS && bot.take_turn(&mut game) {}
    let ending = game.ending().map(|(_, title)| Lang::English.say(title));
    Report { ending, level: game.hero.level, actions: game.actions, falls: game.falls }
}

impl Bot<'_> {
    pub fn new(build: &[Attribute]) -> Bot<'_> {
        Bot { build, spent: 0, dodges: 0, errands: Vec::new() }
    }

    /// Says whether it found a move to make.
    pub fn take_turn(&mut self, game: &mut Game) -> bool {
        let Some(action) = self.choose(game) else { return false };
        if matches!(action, Action::Cast(..)) {
            self.dodges = 0;
        }
        if act(game, action).contains(&Event::Fell) {
            self.errands.clear();
        }
        true
    }

    fn choose(&mut self, game: &Game) -> Option<Action> {
        if game.asking.is_some() {
            return Some(Action::Agree);
        }
        self.spend(game)
            .or_else(|| self.fight(game))
            .or_else(|| hunt(game))
            .or_else(|| self.run_errand(game))
    }

    fn spend(&mut self, game: &Game) -> Option<Action> {
        let attribute = *self.build.get(self.spent % self.build.len().max(1))?;
        game.hero.can_raise(attribute).then(|| {
            self.spent += 1;
            Action::Spend(attribute)
        })
    }

    fn fight(&mut self, game: &Game) -> Option<Action> {
        let (hero, stats) = (&game.hero, game.hero.stats());
        let has = |item: Item| hero.bag[item as usize] > 0;
        let near: Vec<&Haunt> = game.haunts.iter().filter(|haunt| game.reaches(haunt.at)).collect();
        let curable = near.iter().filter(|haunt| haunt.sign().answer.is_some());
        // A sign that can be broken comes first, and then the illness that is nearest to cured.
        let target = curable
            .min_by_key(|haunt| (haunt.left_to_break(game.layout.floor).is_none(), haunt.health));
        let is_rested = hero.stamina >= SPELL_COST;
        let cast = target.and_then(|haunt| Some(Action::Cast(haunt.sign().answer?, haunt.at)));
        let is_stopped_by_it = target.is_some_and(|haunt| {
            let left = haunt.left_to_break(game.layout.floor).unwrap_or(u32::MAX);
            left.min(haunt.health) <= curing::power(game, haunt.at)
        });
        if is_stopped_by_it && is_rested && near.len() == 1 {
            return cast;
        }
        if let Some(step) = dodge(game).filter(|_| self.dodges < MOST_DODGES) {
            self.dodges += 1;
            return Some(step);
        }
        match cast {
            _ if near.is_empty() => None,
            _ if hero.hp * 3 <= stats.max_hp && has(Item::Tonic) => Some(Action::Use(Item::Tonic)),
            _ if hero.hp * 2 <= stats.max_hp && has(Item::Incense) && is_threatened(game) => {
                Some(Action::Use(Item::Incense))
            }
            Some(_) if is_rested => cast,
            Some(_) if has(Item::Tea) && is_threatened(game) => Some(Action::Use(Item::Tea)),
            _ => Some(Action::Wait),
        }
    }

    fn run_errand(&mut self, game: &Game) -> Option<Action> {
        if self.errands.is_empty() {
            // Of the endings that it has earned, it takes the hardest to earn.
            let best = game.ready().filter(|scene| scene.threads > 0).collect::<Vec<_>>();
            self.errands =
                guide::errands_to(game.layout, &best).or_else(|| guide::next_errands(game))?;
            self.errands.reverse();
        }
        let her = game.layout.her;
        let Errand { stand, deed } = *self.errands.last()?;
        if her != stand {
            return walk(game, stand.into());
        }
        self.errands.pop();
        let into = |at: Pos| Squares::from(at).way_from(her, at.into()).map(Action::Step);
        match deed {
            Deed::SetDown | Deed::PickUp => Some(Action::Candle),
            Deed::Work(at) => into(at),
            Deed::Visit(scene) => into(scene.at?),
        }
    }
}

fn walk(game: &Game, to: Squares) -> Option<Action> {
    to.way_from(game.layout.her, game.layout.walkable()).map(Action::Step)
}

fn hunt(game: &Game) -> Option<Action> {
    walk(game, game.haunts.iter().map(|haunt| haunt.at).collect::<Squares>().grown())
}

fn is_threatened(game: &Game) -> bool {
    game.haunts.iter().any(|haunt| haunt.threat(game.layout.plan()).has(game.layout.her))
}

/// Steps out of the marks, if there is time to get clear and none for a spell first.
fn dodge(game: &Game) -> Option<Action> {
    let her = game.layout.her;
    let threats = game.haunts.iter().map(|haunt| (haunt.threat(game.layout.plan()), haunt.wait));
    let time = threats.clone().filter(|(threat, _)| threat.has(her)).map(|(_, wait)| wait).min()?;
    let marked = threats.fold(Squares::default(), |marked, (threat, _)| marked | threat);
    let spare = time - curing::time_to_dodge(game, marked)?;
    let open = game.free_squares();
    (open - marked)
        .way_from(her, open)
        .filter(|_| (1..=game.hero.spell_time()).contains(&spare))
        .map(Action::Step)
}
