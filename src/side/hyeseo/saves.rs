//! `hyeseo.json`: the story so far, the endings that have been reached, and the keys that walk.

use std::collections::BTreeSet;
use std::mem::replace;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::rules::game::{Game, start_floor};
use super::rules::hero::Hero;
use super::rules::scene::Then;
use super::rules::story::{STORY, Told};
use crate::common::dice::Dice;
use crate::common::storage::home::Home;
use crate::common::storage::save_file::{Save, SaveFile};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// After an ending it stays as it was before the choice, so that the others can be tried.
    pub game: Option<Game>,
    /// The scenes that were on the screen when it was saved.
    pub unread: Told,
    pub endings: Told,
    pub walking: Walking,
}

/// What walks, besides the arrows and WASD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Walking {
    #[default]
    Arrows,
    Hjkl,
    Keypad,
}

pub fn keep(save: &mut SaveFile<Progress>, home: &mut Home, game: &Game, unread: Told) {
    let swap = |save: &mut Progress, (game, unread)| {
        (replace(&mut save.game, game), replace(&mut save.unread, unread))
    };
    save.keep_parts(home, swap, (Some(Game { asking: None, ..game.clone() }), unread));
}

impl Save for Progress {
    const FILE: &'static str = "hyeseo.json";
    const VERSION: u32 = 2;

    fn is_possible(&self) -> bool {
        self.game.as_ref().is_none_or(Game::is_possible)
    }

    fn migrate(_version: u32, save: Value) -> Option<Progress> {
        let FirstSave { game, unread, endings } = serde_json::from_value(save).ok()?;
        let game = match game {
            Some(game) => Some(game.carried_over()?),
            None => None,
        };
        Some(Progress { game, unread, endings, walking: Walking::default() })
    }
}

/// Version 1, as far as it still matters. Its floors were laid out otherwise, and had no cellar.
#[derive(Deserialize)]
struct FirstSave {
    game: Option<FirstGame>,
    unread: Told,
    endings: Told,
}

#[derive(Deserialize)]
struct FirstGame {
    layout: FirstLayout,
    hero: Hero,
    haunts: Vec<IgnoredAny>,
    known: BTreeSet<String>,
    actions: u32,
    falls: u32,
    cured: u32,
    dice: Dice,
}

#[derive(Deserialize)]
struct FirstLayout {
    floor: usize,
    told: Told,
}

impl FirstGame {
    /// She goes on from the start of her floor, with all that she has, has learned and has found.
    fn carried_over(self) -> Option<Game> {
        const CELLAR: usize = 6;
        let FirstGame { layout, hero, haunts, known, actions, falls, cured, dice } = self;
        let FirstLayout { floor, mut told } = layout;
        if floor > CELLAR || !hero.is_possible() {
            return None;
        }
        // What she had cured stays cured: earlier floors, and this one if nothing was left on it.
        let cured_floors = 0..(floor + usize::from(haunts.is_empty())).min(CELLAR);
        let fights = STORY.scenes.iter().filter(|scene| scene.encounter().is_some());
        for scene in fights.filter(|scene| cured_floors.contains(&scene.floor)) {
            told.add(scene.id);
        }
        let floor = if floor == CELLAR {
            told.add(STORY.exit(CELLAR).id);
            CELLAR + 1
        } else {
            floor
        };
        let mut game = Game { hero, known, actions, falls, cured, dice, ..Game::new(0).0 };
        game.layout.told = told;
        start_floor(&mut game, floor);
        if told.scenes().any(|scene| scene.floor == floor && scene.then == Then::Rest) {
            game.layout.her = game.layout.plan().second_start;
            game.seen = game.seen | game.layout.sight();
        }
        Some(game)
    }
}
