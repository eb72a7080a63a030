//! `hyeseo.json`: the story so far, and the endings that have been reached.

use serde::{Deserialize, Serialize};

use super::rules::game::Game;
use super::rules::story::Told;
use crate::common::storage::save_file::Save;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub game: Option<Game>,
    /// The scenes that were on the screen when it was saved.
    pub unread: Told,
    pub endings: Told,
}

impl Progress {
    /// An ending is noted, but the game stays as it was before the choice, so that the others can
    /// be tried.
    pub fn record(&mut self, game: &Game, unread: Told) {
        match game.ending() {
            Some((scene, _)) => self.endings.add(scene.id),
            None => {
                (self.game, self.unread) = (Some(Game { asking: None, ..game.clone() }), unread)
            }
        }
    }
}

impl Save for Progress {
    const FILE: &'static str = "hyeseo.json";
    const VERSION: u32 = 1;

    fn is_possible(&self) -> bool {
        self.game.as_ref().is_none_or(Game::is_sound)
    }
}
