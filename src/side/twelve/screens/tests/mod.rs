mod editing;
mod fitting;
mod line_up;
mod matches;
mod saving;
mod story;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::common::console::Area;
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::storage::save_file::{self, Save};
use crate::common::text::lang::Lang;
use crate::side::twelve::cast::CAST;
use crate::side::twelve::save::Progress;
use crate::workbench::rig::Rig;

fn open(home: &Path) -> Rig {
    Rig::guest(home, Lang::English, super::open)
}

/// The game's first page, in a new data folder that holds this save.
fn start(change: impl FnOnce(&mut Progress)) -> (Rig, TempDir) {
    let (home, mut progress) = (tempfile::tempdir().unwrap(), Progress::default());
    change(&mut progress);
    let file = serde_json::json!({"version": Progress::VERSION, "save": progress});
    fs::write(home.path().join(Progress::FILE), file.to_string()).unwrap();
    (open(home.path()), home)
}

fn saved(home: &TempDir) -> Progress {
    save_file::read(&fs::read(home.path().join(Progress::FILE)).unwrap()).unwrap().unwrap()
}

fn mouse(rig: &mut Rig, act: MouseAct, (x, y): (i32, i32)) -> &mut Rig {
    rig.text();
    rig.key(Key::Mouse(Mouse { x, y, is_right_button: false, act }))
}

fn click(rig: &mut Rig, at: (i32, i32)) -> &mut Rig {
    mouse(mouse(rig, MouseAct::Press, at), MouseAct::Release, at)
}

#[test]
fn a_ticket_is_spent_and_saved_before_the_ceremony_names_her() {
    let (mut rig, home) = start(|_| ());
    rig.choose("Gacha").see("Tickets: 1").see("Katrina ··· 6.2%").keys("⏎");
    let collection = saved(&home).collection;
    assert_eq!((collection.tickets, collection.stars.iter().sum()), (0, 7u8));
    let before = Progress::default().collection.stars;
    let her = &CAST[(0..16).find(|&her| collection.stars[her] > before[her]).unwrap()];
    rig.ticks(120).see(&format!("▶ {}", her.fighter.name)).keys("⏎").see("No tickets");
    assert_eq!(saved(&home).collection, collection);
}

#[test]
fn in_a_small_window_the_game_asks_for_room_and_waits() {
    let (mut rig, _home) = start(|_| ());
    rig.app.resize(Area::sized(79, 24));
    rig.see("80").keys("⏎").app.resize(Area::sized(120, 40));
    let click = rig.see("Chapters").click_on("Gacha");
    rig.key(click).see("Tickets: 1");
}

#[test]
fn the_sample_save_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../../../tests/fixtures/v1.1/twelve.json");
    fs::write(home.path().join(Progress::FILE), sample).unwrap();
    let mut rig = open(home.path());
    rig.see("Story (2/7)").see("Gacha (4)").see("Collection (7/16)").see("Endings (1/12)");
    rig.choose("Story").see("< Seraphina").see("Turn 2 of 20").see("x3");
    rig.keys("n").see("[o] Katrina ·").keys("⎋⎋").choose("Leave");
    rig.choose("Chapters").see("Twelve Bowls Katrina Roselia").keys("⎋");
    rig.choose("Free match").choose("Go on").see("Computer, hard").see("Mira").see("77");
}

#[test]
fn a_save_that_play_could_not_have_made_is_damaged() {
    let sample = include_str!("../../../../../tests/fixtures/v1.1/twelve.json");
    let sample: serde_json::Value = serde_json::from_str(sample).unwrap();
    for (place, value) in [
        ("/story/chapter", 7),
        ("/story/friend", 16),
        ("/story/clues_found", 11),
        ("/story_match/owned/0/0", 16),
        ("/story_match/moves/0/0", 4),
        ("/free_match/transcript/roster/0/force", 0),
        ("/collection/stars/0", 4),
        ("/endings/0", 2),
    ] {
        let mut file = sample.clone();
        *file["save"].pointer_mut(place).unwrap() = value.into();
        assert!(
            save_file::read::<Progress>(file.to_string().as_bytes()).unwrap().is_none(),
            "{place}"
        );
    }
}
