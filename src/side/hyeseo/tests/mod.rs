mod curing;
mod fights;
mod floors;
mod saves;
mod screens;
mod story;
mod words;

use std::fs;

use tempfile::TempDir;

use super::CARD;
use super::bot::{Bot, Player};
use super::guide;
use super::rules::event::{Action, Event};
use super::rules::game::{Game, act, start_floor};
use super::rules::hero::{Attribute, Hero};
use super::rules::scene::Scene;
use super::rules::story::STORY;
use super::saves::Progress;
use crate::common::console::key::Key;
use crate::common::storage::home::Home;
use crate::common::storage::save_file::{self, Save, SaveFile};
use crate::common::text::lang::Lang;
use crate::workbench::rig::Rig;

fn scene(name: &str) -> &'static Scene {
    STORY.scene(name).unwrap_or_else(|| panic!("there is no scene [{name}]"))
}

/// At the start of a floor, with nothing done on it.
fn on_floor(floor: usize) -> Game {
    let mut game = Game::new(1).0;
    start_floor(&mut game, floor);
    game
}

/// The same, but with its fights already won.
pub fn cured_floor(floor: usize) -> Game {
    let mut game = on_floor(floor);
    let fights = STORY.scenes_on(floor).filter(|scene| scene.encounter().is_some());
    fights.for_each(|scene| game.layout.told.add(scene.id));
    game
}

/// Just inside the room of a fight, as she would come to it, with these points.
fn in_fight(name: &str, points: [u32; 7]) -> Game {
    let fight = scene(name);
    let mut game = Game { hero: Hero::with(points), ..on_floor(fight.floor) };
    for earlier in STORY.scenes_on(fight.floor).take_while(|scene| scene.id != fight.id) {
        if earlier.place().is_some() {
            game.layout.tell(earlier);
        }
    }
    start_floor(&mut game, fight.floor);
    assert!(guide::errands_to(game.layout, fight).is_some(), "there is no way to [{name}]");
    played_until(game, &[], |game| game.fight.is_some())
}

/// The careful bot's game, at the first moment that it is so.
fn played_until(mut game: Game, build: &[Attribute], is_there: impl Fn(&Game) -> bool) -> Game {
    let mut bot = Bot::new(build, Player::Careful);
    for _ in 0..10_000 {
        if is_there(&game) {
            return game;
        }
        assert!(bot.take_turn(&mut game), "the bot is stuck: {:?}", game.layout);
    }
    panic!("the bot goes round in a circle: {:?}", game.layout)
}

fn acts(game: &mut Game, actions: &[Action]) -> Vec<Event> {
    actions.iter().flat_map(|&action| act(game, action)).collect()
}

fn open(home: &TempDir) -> Rig {
    Rig::guest(home.path(), Lang::English, CARD.open)
}

fn file(home: &TempDir) -> Vec<u8> {
    fs::read(home.path().join(Progress::FILE)).unwrap()
}

fn saved(home: &TempDir) -> Progress {
    save_file::read(&file(home)).unwrap().unwrap()
}

fn home_with(game: Game) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut home = Home::new(Some(folder.path().into()));
    SaveFile::<Progress>::open(&mut home).change(&mut home, |save| save.game = Some(game));
    folder
}

trait Skip {
    /// Skips the scene that is being read.
    fn skip(&mut self) -> &mut Self;
}

impl Skip for Rig {
    fn skip(&mut self) -> &mut Rig {
        self.see("Tab skip").key(Key::Tab);
        self
    }
}
