//! What version 1.0 stored.

use super::released_home;

#[test]
fn its_run_continues_with_its_lives_and_its_keys() {
    let (_home, mut rig) = released_home("v1.0");
    rig.keys("⏎").go_to_round().see("ROUND 3 / 10").see("♥ ♥ ♡").keys("f").see_no("READY");
}

#[test]
fn its_bests_belong_to_the_stages_as_they_now_are() {
    let (_home, mut rig) = released_home("v1.0");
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
    let (_home, mut rig) = released_home("v1.0");
    rig.choose("RECORDS").keys("←");
    for steps in [25, 57, 42] {
        rig.keys("⏎").wait_for(&format!("Delivered: step {steps} of {steps}")).keys("⎋↓");
    }
}

#[test]
fn its_own_stage_opens_in_the_editor() {
    released_home("v1.0")
        .1
        .choose("EDITOR")
        .choose("mine.txt")
        .wait_for("winnable")
        .see_no("unsaved");
}
