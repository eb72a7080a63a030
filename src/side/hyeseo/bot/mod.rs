//! Plays the story by a player's moves. It knows every sign's answer and the way through every
//! puzzle, and does all that there is to do on a floor.

mod lazy;
pub mod tactics;

use serde::Serialize;

use super::guide::{self, Deed, Errand};
use super::rules::event::Action;
use super::rules::game::{Game, act};
use super::rules::grid::{Pos, Squares};
use super::rules::hero::Attribute;
use crate::common::text::lang::Lang;
use tactics::Tactician;

const MOST_ACTIONS: u32 = 50_000;

/// How it fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// Looks a few moves ahead.
    #[default]
    Careful,
    /// Casts the right spell, but never steps aside or moves the candle.
    Lazy,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub ending: Option<&'static str>,
    pub level: u32,
    pub actions: u32,
    pub falls: u32,
}

pub struct Bot<'a> {
    player: Player,
    build: &'a [Attribute],
    spent: usize,
    tactician: Tactician,
    /// The last first.
    errands: Vec<Errand>,
}

/// Plays to an ending, spending a point on each attribute of the build in turn.
pub fn play(seed: u64, build: &[Attribute], player: Player, is_gentle: bool) -> Report {
    let mut game = Game { is_gentle, ..Game::new(seed).0 };
    let mut bot = Bot::new(build, player);
    while game.ending().is_none() && game.actions < MOST_ACTIONS && bot.take_turn(&mut game) {}
    let ending = game.ending().map(|(_, title)| Lang::English.say(title));
    Report { ending, level: game.hero.level, actions: game.actions, falls: game.falls }
}

impl Bot<'_> {
    pub fn new(build: &[Attribute], player: Player) -> Bot<'_> {
        Bot { player, build, spent: 0, tactician: Tactician::default(), errands: Vec::new() }
    }

    /// Says whether it found a move to make.
    pub fn take_turn(&mut self, game: &mut Game) -> bool {
        self.choose(game).map(|action| act(game, action)).is_some()
    }

    pub fn choose(&mut self, game: &Game) -> Option<Action> {
        if game.asking.is_some() {
            return Some(Action::Agree);
        }
        if game.fight.is_none() {
            return self.spend(game).or_else(|| self.run_errand(game));
        }
        self.errands.clear();
        Some(match self.player {
            Player::Careful => self.tactician.choose(game),
            Player::Lazy => lazy::choose(game),
        })
    }

    fn spend(&mut self, game: &Game) -> Option<Action> {
        let attribute = *self.build.get(self.spent % self.build.len().max(1))?;
        game.hero.can_raise(attribute).then(|| {
            self.spent += 1;
            Action::Spend(attribute)
        })
    }

    fn run_errand(&mut self, game: &Game) -> Option<Action> {
        if self.errands.is_empty() {
            // The way out comes last. Of the endings, it takes the hardest to earn.
            let mut goals: Vec<_> = game.ready().filter(|scene| scene.place().is_some()).collect();
            goals.sort_by_key(|scene| (scene.leaves_the_floor(), scene.threads == 0));
            self.errands = goals.iter().find_map(|goal| guide::errands_to(game.layout, goal))?;
            self.errands.reverse();
        }
        let her = game.layout.her;
        let Errand { stand, deed } = *self.errands.last()?;
        if her != stand {
            return Squares::from(stand).way_from(her, game.layout.walkable()).map(Action::Step);
        }
        self.errands.pop();
        let into = |at: Pos| Squares::from(at).way_from(her, at.into()).map(Action::Step);
        match deed {
            Deed::SetDown | Deed::PickUp => Some(Action::Candle),
            Deed::Work(at) => into(at),
            Deed::Visit(scene) => scene.at().map_or(Some(Action::Wait), into),
        }
    }
}
