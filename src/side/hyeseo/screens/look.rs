//! The cursor that looks at squares, and sends her to them.

use super::keys::{Command, direction};
use crate::common::console::key::Key;
use crate::side::hyeseo::rules::event::Action;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::{Pos, Squares};
use crate::side::hyeseo::rules::layout::{Candle, Ground, Layout};
use crate::side::hyeseo::saves::Walking;

pub struct Cursor {
    pub at: Pos,
    /// Whether the map shows the light as it would be, and not as it is.
    pub shows_light: bool,
}

pub enum Order {
    Stay,
    Close,
    Go(Pos),
}

/// A walk that she makes by herself, a step a tick, until something happens.
#[derive(Clone, Copy)]
pub struct Trip {
    /// If it cannot be stood on, she walks into it.
    pub goal: Pos,
    /// Whether she is going for the candle.
    pub fetches: bool,
    /// Unless a hint leads her, she goes only by ways that she has seen.
    pub is_hinted: bool,
}

impl Trip {
    pub fn next_move(self, game: &Game) -> Option<Action> {
        let (her, goal) = (game.layout.her, Squares::from(self.goal));
        if self.fetches && her.gap(self.goal) <= 1 {
            return Some(Action::Candle);
        }
        let known = if self.is_hinted { game.layout.plan().building } else { game.seen };
        goal.way_from(her, (game.layout.walkable() | goal) & known).map(Action::Step)
    }
}

impl Cursor {
    pub fn at(at: Pos) -> Cursor {
        Cursor { at, shows_light: false }
    }

    pub fn key(&mut self, key: Key, game: &Game, walking: Walking) -> Order {
        match key {
            Key::Esc => return Order::Close,
            _ if walking.command(key) == Some(Command::Look) => return Order::Close,
            Key::Enter if self.at == game.layout.her => return Order::Close,
            Key::Enter => return Order::Go(self.at),
            Key::Char(' ') => self.shows_light = !self.shows_light,
            Key::Tab | Key::BackTab => {
                let mut sights = sights(game);
                if key == Key::BackTab {
                    sights.reverse();
                }
                let next = sights.iter().position(|&at| at == self.at).map_or(0, |now| now + 1);
                self.at = *sights.get(next).or(sights.first()).unwrap_or(&self.at);
            }
            _ => {
                let moved = direction(key).map(|dir| self.at.next(dir));
                self.at = moved.filter(|at| at.is_inside()).unwrap_or(self.at);
            }
        }
        Order::Stay
    }

    /// As it would be with the candle set down here, or this night light, mirror or sluice worked.
    pub fn imagined(&self, mut layout: Layout) -> Layout {
        let ground = layout.ground(self.at, true);
        if self.shows_light && (ground.is_open() || ground == Ground::Sill) {
            if layout.candle != Candle::NotFound {
                layout.candle = Candle::At(self.at);
            }
        } else if self.shows_light {
            layout.work(self.at);
        }
        layout
    }
}

/// What she has seen that is worth a look: first whatever has a scene ready, and then the nearest.
fn sights(game: &Game) -> Vec<Pos> {
    let layout = &game.layout;
    let is_a_sight = |&at: &Pos| {
        matches!(layout.ground(at, true), Ground::Thing(_))
            || layout.plan().devices.contains(&at)
            || game.haunts().iter().any(|haunt| haunt.at == at)
            || layout.candle == Candle::At(at)
    };
    let ready: Squares = game.ready().filter_map(|scene| scene.at()).collect();
    let mut sights: Vec<Pos> = game.seen.iter().filter(is_a_sight).collect();
    sights.sort_by_key(|&at| (!ready.has(at), at.gap(layout.her)));
    sights
}
