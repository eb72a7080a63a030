//! The cursor that looks at squares, and sends her to them.

use crate::common::console::key::Key;

use crate::side::hyeseo::rules::game::{Action, Game};
use crate::side::hyeseo::rules::grid::{Dir, Pos, Squares};
use crate::side::hyeseo::rules::layout::{Candle, Ground, Layout};

pub struct Look {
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
}

pub fn direction(key: Key) -> Option<Dir> {
    match key {
        Key::Up | Key::Char('w') => Some(Dir::North),
        Key::Right | Key::Char('d') => Some(Dir::East),
        Key::Down | Key::Char('s') => Some(Dir::South),
        Key::Left | Key::Char('a') => Some(Dir::West),
        _ => None,
    }
}

impl Trip {
    pub fn next_move(self, game: &Game) -> Option<Action> {
        let (her, goal) = (game.layout.her, Squares::from(self.goal));
        if self.fetches && her.gap(self.goal) <= 1 {
            return Some(Action::Candle);
        }
        goal.way_from(her, game.layout.walkable() | goal).map(Action::Step)
    }
}

impl Look {
    pub fn at(at: Pos) -> Look {
        Look { at, shows_light: false }
    }

    pub fn key(&mut self, key: Key, game: &Game) -> Order {
        match key {
            Key::Esc | Key::Char('l') => return Order::Close,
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

    /// As it would be with the candle set down here, or this night light or mirror worked.
    pub fn imagined(&self, mut layout: Layout) -> Layout {
        let can_stand_here =
            layout.candle != Candle::NotFound && layout.ground(self.at, true).is_open();
        if self.shows_light && !layout.work(self.at) && can_stand_here {
            layout.candle = Candle::At(self.at);
        }
        layout
    }
}

/// What is worth a look: first whatever has a scene ready, and within that the nearest.
fn sights(game: &Game) -> Vec<Pos> {
    let is_a_sight = |&at: &Pos| {
        matches!(
            game.layout.ground(at, true),
            Ground::Thing(_) | Ground::NightLight | Ground::Mirror(_)
        ) || game.haunt_at(at).is_some()
            || game.layout.candle == Candle::At(at)
    };
    let ready: Squares = game.ready().filter_map(|scene| scene.at).collect();
    let mut sights: Vec<Pos> = Pos::all().filter(is_a_sight).collect();
    sights.sort_by_key(|&at| (!ready.has(at), at.gap(game.layout.her)));
    sights
}
