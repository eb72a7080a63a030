//! Version 1.1 was left in the middle of every game and every kind of run.

use tempfile::TempDir;

use super::released_home;
use crate::workbench::rig::Rig;

fn title() -> (TempDir, Rig) {
    released_home("v1.1")
}

fn side_game(name: &str) -> (TempDir, Rig) {
    let (home, mut rig) = title();
    rig.choose("MORE GAMES").choose(name);
    assert_eq!(rig.app.host.home.notices, []);
    (home, rig)
}

#[test]
fn the_campaign_classic_and_endless_go_on_with_their_lives() {
    for (row, round) in [(1, "ROUND 2 / 10"), (2, "1 / 4"), (3, "ENDLESS")] {
        let (_home, mut rig) = title();
        rig.choose("CONTINUE").see("CAMPAIGN").keys(&"↓".repeat(row)).keys("⏎");
        rig.go_to_round().see(round).see("♥ ♥ ♡");
    }
}

// The journal spells the pack's path as Unix does.
#[cfg(unix)]
#[test]
fn a_pack_goes_on_from_its_second_stage() {
    title().1.choose("CONTINUE").choose("ward").go_to_round().see("Bed 2");
}

#[test]
fn its_bests_its_puzzle_its_daily_and_its_settings_stand() {
    let (_home, mut rig) = title();
    rig.choose("RECORDS").keys("→").see("First Dose 3.3 s slow").see("Bed 1 0.3 s");
    title().1.choose("PUZZLES").see("1 of 100 solved");
    title().1.choose("DAILY").keys("←").see("Attempts so far: 1");
    title().1.choose("SETTINGS").see("maze turns at once");
}

#[cfg(unix)]
#[test]
fn unsaved_work_in_both_editors_is_offered() {
    title().1.choose("EDITOR").choose("mine.txt").see("unsaved").keys("⏎").see("no blue pill");
    side_game("Twelve").1.choose("Pattern editor").see("unsaved");
}

#[test]
fn each_side_game_goes_on_where_it_was() {
    side_game("Laboratory").1.choose("Continue").wait_for("126/200").see("29");
    side_game("Twelve").1.choose("Story").see("Turn 3 of 20").see("Katrina");
    side_game("Hyeseo").1.choose("Continue").see("The night shift");
}
