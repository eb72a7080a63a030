//! A data folder that version 1.0 filled by real play opens whole.

use tempfile::{TempDir, tempdir};

use std::fs;
use std::path::Path;

use super::rig::Rig;
use crate::common::text::lang::Lang::English;

fn released_home() -> (TempDir, Rig) {
    let (home, released) = (
        tempdir().unwrap(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1.0/home"),
    );
    for folder in ["", "replays", "stages"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        for file in fs::read_dir(released.join(folder))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().is_file())
        {
            fs::copy(file.path(), home.path().join(folder).join(file.file_name())).unwrap();
        }
    }
    let rig = Rig::title(home.path(), English);
    assert_eq!(rig.app.host.home.notices, []);
    (home, rig)
}

#[test]
fn its_run_continues_with_its_lives_and_its_keys() {
    let (_home, mut rig) = released_home();
    rig.keys("⏎").go_to_round().see("ROUND 3 / 10").see("♥ ♥ ♡").keys("f").see_no("READY");
}

#[test]
fn its_bests_belong_to_the_stages_as_they_now_are() {
    let (_home, mut rig) = released_home();
    rig.choose("RECORDS").see("reached round 3").keys("→").see("First Dose 4.2 s slow");
    assert_eq!(
        rig.see("Fracture Clinic 5.7 s")
            .see("Long Way Round 2.5 s")
            .text()
            .matches("First Dose")
            .count(),
        1
    );
    rig.keys("⎋").choose("STAGES").see("Best time 4.2 s");
}

#[test]
fn its_replays_play_to_their_ends() {
    let (_home, mut rig) = released_home();
    rig.choose("RECORDS").keys("←");
    for steps in [25, 57, 42] {
        rig.keys("⏎").wait_for(&format!("Delivered: step {steps} of {steps}")).keys("⎋↓");
    }
}

#[test]
fn its_own_stage_opens_in_the_editor() {
    released_home().1.choose("EDITOR").choose("mine.txt").wait_for("winnable").see_no("unsaved");
}
