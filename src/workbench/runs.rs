//! Whole runs through the real screens, driven by ticks.

use tempfile::tempdir;

use super::rig::Rig;
use crate::common::lang::Lang::English;
use crate::maze::catalog;
use crate::maze::catalog::tests::winning_line;

/// Wins each stage of a shelf in turn.
fn win_all(rig: &mut Rig, shelf: &str, heading: &str) {
    for (built_in, round) in catalog::shelf(shelf).zip(1..) {
        rig.go_to_round().see("READY").see(&format!("{heading} {round} /"));
        rig.play(&winning_line(built_in.name).to_string()).wait_for("ROUND CLEAR");
    }
    rig.keys("⏎");
}

#[test]
fn the_campaign_is_won_by_keys() {
    let home = tempdir().unwrap();
    let mut rig = Rig::title(home.path(), English);
    win_all(rig.choose("GAME START"), "campaign", "ROUND");
    rig.wait_for("GRADE S").see("GAME CLEAR").see("TOTAL").keys("⏎");
    rig.see("GAME START").see_no("CONTINUE").choose("RECORDS").see("best grade S");
    assert_eq!(rig.app.host.home.text_files("replays").len(), 10);
}

#[test]
fn the_tutorial_teaches_each_move_and_leads_into_round_1() {
    let home = tempdir().unwrap();
    let (mut rig, mut said) = (Rig::title(home.path(), English), String::new());
    rig.choose("TUTORIAL").go_to_round().keys("⏎");
    rig.perform(&winning_line("tutorial"), |rig| said += rig.text().lines().next().unwrap());
    let lessons = [
        "You turn the maze",
        "in mid-fall",
        "bomb δ",
        "cracked walls",
        "Freeze them",
        "Nothing freezes",
        "red pill",
    ];
    let order =
        lessons.map(|lesson| said.find(lesson).unwrap_or_else(|| panic!("{lesson} in {said}")));
    assert!(order.is_sorted(), "{said}");
    rig.wait_for("ROUND CLEAR").go_to_round().see("ROUND 1 / 10");
}

#[test]
fn the_daily_is_the_same_for_everyone() {
    let daily =
        || Rig::title(tempdir().unwrap().path(), English).choose("DAILY").go_to_round().text();
    assert_eq!(daily(), daily());
}

#[test]
fn help_stops_the_clock_and_leaves_the_round_paused() {
    let home = tempdir().unwrap();
    let mut rig = Rig::title(home.path(), English);
    let before = rig.choose("GAME START").go_to_round().keys("⏎⎋").text();
    rig.keys("⎋?").see("HELP").see("turn the maze").ticks(400).keys("x");
    assert_eq!(rig.text(), before);
}
