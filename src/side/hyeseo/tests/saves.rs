//! Saves of every version, and what is and is not written.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{Skip, file, home_with, in_fight, on_floor, open, played_until, saved};
use crate::common::console::Area;
use crate::common::storage::save_file::{self, Save};
use crate::side::hyeseo::rules::event::Action;
use crate::side::hyeseo::rules::game::{Game, act};
use crate::side::hyeseo::rules::grid::Dir;
use crate::side::hyeseo::rules::hero::Attribute;
use crate::side::hyeseo::saves::Progress;

const SAMPLE: &str = include_str!("../../../../tests/fixtures/v1.2/hyeseo.json");

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

#[test]
fn a_first_version_save_goes_on_with_all_that_she_has() {
    for (name, floor) in [
        ("hyeseo", 3),
        ("played/hyeseo-0-mid-fight", 0),
        ("played/hyeseo-0-snuffed", 0),
        ("played/hyeseo-1-no-candle", 1),
        ("played/hyeseo-1-wards", 1),
        ("played/hyeseo-2-dispensary", 2),
        ("played/hyeseo-3-garden", 3),
        ("played/hyeseo-4-children", 4),
        ("played/hyeseo-5-director", 5),
        ("played/hyeseo-6-long-night", 7),
        ("played/hyeseo-6-choice", 7),
    ] {
        let file = fixture(&format!("v1.1/{name}.json"));
        let progress = save_file::read::<Progress>(&file).unwrap().expect(name);
        let (old, new) =
            (&serde_json::from_slice::<Value>(&file).unwrap()["save"], json!(progress));
        for kept in ["level", "experience", "unspent", "points", "bag"] {
            assert_eq!(old["game"]["hero"][kept], new["game"]["hero"][kept], "{name}");
        }
        for kept in ["/endings", "/game/known", "/game/cured", "/game/falls", "/game/dice"] {
            assert_eq!(old.pointer(kept).unwrap(), new.pointer(kept).unwrap(), "{name}");
        }
        let [was_told, is_told] =
            [old, &new].map(|it| it["game"]["layout"]["told"].as_array().unwrap());
        assert!(was_told.iter().all(|scene| is_told.contains(scene)), "{name}");
        let game = progress.game.unwrap();
        assert_eq!(game.layout.floor, floor, "{name}");
        let is_past_it = |game: &Game| game.layout.floor > floor || game.ending().is_some();
        played_until(game, &Attribute::ALL, is_past_it);
    }
}

#[test]
fn each_stored_sample_opens_and_is_not_written_until_she_moves() {
    for (sample, shown) in
        [("v1.1/hyeseo.json", "Threads 2 Karma 3"), ("v1.2/hyeseo.json", "Fever")]
    {
        let (home, sample) = (tempfile::tempdir().unwrap(), fixture(sample));
        fs::write(home.path().join(Progress::FILE), &sample).unwrap();
        let mut rig = open(&home);
        rig.see("Morning").keys("⏎").see(shown).keys("⎋").ticks(1).see("The story is saved");
        assert_eq!(file(&home), sample);
        rig.keys("⎋z⎋");
        assert!(file(&home).starts_with(br#"{"version":2"#) && file(&home) != sample);
    }
}

#[test]
fn a_save_with_any_figure_spoiled_is_refused_or_plays_on() {
    let is_figure = |at: &usize| {
        SAMPLE.as_bytes()[*at].is_ascii_digit() && !SAMPLE.as_bytes()[at - 1].is_ascii_digit()
    };
    let figures = (20..SAMPLE.len()).filter(is_figure);
    for (at, figure) in figures.flat_map(|at| ["0", "99", "-7", "4294967295"].map(|it| (at, it))) {
        let rest = SAMPLE[at..].trim_start_matches(|digit: char| digit.is_ascii_digit());
        let file = format!("{}{figure}{rest}", &SAMPLE[..at]);
        let read = save_file::read::<Progress>(file.as_bytes()).unwrap();
        let Some(mut game) = read.and_then(|progress| progress.game) else { continue };
        for dir in Dir::ALL {
            act(&mut game, Action::Step(dir));
        }
        assert!(game.is_possible(), "{file}");
    }
}

#[test]
fn an_idle_window_never_writes_over_newer_progress() {
    let home = home_with(on_floor(2));
    let (mut idle, mut stale_title) = (open(&home), open(&home));
    idle.keys("⏎").ticks(1);
    open(&home).keys("⏎→→⎋");
    let newer = file(&home);
    idle.keys("?⏎⏎").app.resize(Area::sized(60, 20));
    idle.ticks(1).app.resize(Area::sized(80, 24));
    idle.keys("⎋").ticks(1);
    stale_title.choose("New game").choose("Yes").choose("Usual").ticks(1);
    assert_eq!(file(&home), newer);
}

#[test]
fn it_says_saved_only_when_it_is() {
    let home = home_with(on_floor(2));
    let mut rig = open(&home);
    rig.keys("⏎→");
    fs::remove_file(home.path().join(Progress::FILE)).unwrap();
    fs::create_dir(home.path().join(Progress::FILE)).unwrap();
    // The first Enter, if it is needed, closes the notice that names the cause.
    rig.keys("⎋").ticks(1).see_no("The story is saved");
    while !rig.shows("The story could not be saved") {
        rig.see_no("The story is saved").see(Progress::FILE).keys("⏎");
    }
}

#[test]
fn a_fall_is_on_disk_before_it_is_shown() {
    let mut game = in_fight("ward-cough", [0; 7]);
    game.hero.hp = 1;
    let home = home_with(game);
    open(&home).keys("⏎zzzz");
    assert_eq!(saved(&home).game.unwrap().falls, 1);
}

#[test]
fn a_scene_that_was_left_unread_is_told_again() {
    let home = tempfile::tempdir().unwrap();
    open(&home).keys("⏎⏎⎋").see("Paused").choose("Back to the title").see("Continue");
    open(&home).keys("⏎").ticks(60).see("magic grew").skip().ticks(1);
    open(&home).keys("⏎").ticks(60).see_no("magic grew");
}
