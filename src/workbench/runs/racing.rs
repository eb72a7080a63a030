//! One more try: restarts, bests, and the splits of a run.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::{English, Rig, playing, returning_player};
use crate::common::settings::Speed;

const HALL: &str = "par: 1\nstory: Once upon a time.\n\n#######\n#B...E#\n#######\n";

#[test]
fn outside_a_run_backspace_starts_over_at_once_and_costs_nothing() {
    let home = tempdir().unwrap();
    let mut rig = playing("par: 1\n########\n#B..^.E#\n########\n", &home);
    let ready = rig.text();
    for (moves, keys) in [("L7", ""), ("L7", "⎋"), ("R9", ""), ("1200", "⏎")] {
        assert_eq!(rig.play(moves).keys(keys).keys("⌫").text(), ready, "{moves}{keys}");
    }
    let (_home, mut rig) = returning_player();
    rig.choose("CONTINUE").go_to_round().play("R7").keys("⌫").see("TIME 0.7 s");
}

#[test]
fn a_win_can_be_played_again_and_says_how_it_stands_to_the_best() {
    let home = tempdir().unwrap();
    let mut rig = playing(HALL, &home);
    rig.play("9R4").see("TIME 1.3 s").keys("⏎").see_no("best").keys("r").see("0.0 s best 1.3 s");
    for (speed, moves, remark) in [
        (Speed::Normal, "2R4", "0.6 s new best, by 0.7 s!"),
        (Speed::Normal, "5R4", "0.9 s best 0.6 s (+0.3 s)"),
        (Speed::Slow, "R4", "0.4 s slow, so 0.6 s stands"),
        (Speed::Normal, "2R4", "0.6 s level with your best"),
    ] {
        rig.app.host.settings.speed = speed;
        rig.play(moves).keys("⏎").see(remark).keys("⌫").see("READY");
    }
    Rig::title(home.path(), English).choose("RECORDS").see("0.6 s normal");
}

#[test]
fn the_first_time_at_full_speed_takes_the_place_of_a_slow_one() {
    let home = tempdir().unwrap();
    let mut rig = playing(HALL, &home);
    rig.app.host.settings.speed = Speed::Slow;
    rig.play("R4").keys("⏎r").app.host.settings.speed = Speed::Normal;
    rig.play("5R4").keys("⏎").see("first best at full speed").keys("r").see("best 0.9 s");
}

/// A hall of each length, which `R` and that many steps win.
fn write_pack(home: &Path, lengths: &[usize]) {
    let hall = |&length: &usize| {
        let (wall, floor) = ("#".repeat(length + 3), ".".repeat(length - 1));
        format!("name: Hall {length}\npar: 1\n\n{wall}\n#B{floor}E#\n{wall}\n\n")
    };
    let path = home.join("stages/wing.txt");
    fs::create_dir_all(home.join("stages")).unwrap();
    fs::write(&path, String::from_iter(lengths.iter().map(hall))).unwrap();
}

fn new_run(home: &TempDir) -> Rig {
    let mut rig = Rig::title(home.path(), English);
    rig.choose("STAGES").keys("←").choose("PLAY THEM ALL");
    rig
}

#[test]
fn a_run_is_ahead_of_the_best_or_behind_it_after_each_round() {
    let home = tempdir().unwrap();
    write_pack(home.path(), &[2, 3]);
    let mut rig = new_run(&home);
    rig.play("5R2").keys("⏎").see("RUN 0.7 s").keys("⏎").play("5R3").keys("⏎⏎");
    rig.see("TOTAL 1.5 s").see("the time to beat").keys("r");

    rig.play("7R2").keys("⏎").see("RUN 0.9 s 0.2 s behind").keys("⏎");
    rig.play("R3").keys("⏎").see("RUN 1.2 s 0.3 s ahead").keys("⏎").see("new best, by 0.3 s!");

    rig.keys("r").app.host.settings.speed = Speed::Slow;
    rig.play("R2").keys("⏎⏎").play("R3").keys("⏎⏎").see("slow, so 1.2 s stands");
    rig.keys("r0").play("R3").keys("⏎").see_no("RUN").keys("⏎").see_no("best");
    let mut later = Rig::title(home.path(), English);
    later.choose("RECORDS").see("best time 1.2 s normal").see("Splits: 0.9 s · 0.3 s");

    write_pack(home.path(), &[2, 3, 4]);
    new_run(&home).play("R2").keys("⏎").see("RUN 0.2 s").see_no("ahead");
}

#[test]
fn a_changed_pack_goes_on_from_the_first_stage_that_the_run_has_not_cleared() {
    for (now, to_play) in [(&[9, 2, 3, 4][..], &[9, 4][..]), (&[3, 4], &[4]), (&[4, 3, 2], &[4])] {
        let home = tempdir().unwrap();
        write_pack(home.path(), &[2, 3, 4]);
        new_run(&home).play("R2").go_to_round().play("R3").go_to_round();
        Rig::title(home.path(), English).choose("CONTINUE").see("Hall 4").see_no("has changed");

        write_pack(home.path(), now);
        let mut rig = Rig::title(home.path(), English);
        rig.choose("STAGES").keys("←").see("The pack has changed").keys("⎋");
        rig.choose("CONTINUE").see("The pack has changed");
        for length in to_play {
            rig.see(&format!("Hall {length}")).play(&format!("R{length}")).keys("⏎⏎");
            rig.see_no("has changed");
        }
        rig.see("GAME CLEAR").see_no("skipped");
    }
}

#[test]
fn a_pack_run_that_another_window_has_taken_further_is_not_replaced_unasked() {
    let home = tempdir().unwrap();
    write_pack(home.path(), &[2, 3, 4, 5]);
    new_run(&home).play("R2").go_to_round();
    let journal = || fs::read(home.path().join("journal.json")).unwrap();
    let before = journal();
    let [mut idle, mut busy] = [(); 2].map(|()| Rig::title(home.path(), English));
    idle.choose("CONTINUE").see("Hall 3");
    assert_eq!(journal(), before);

    busy.choose("CONTINUE").play("R3").go_to_round().play("R4").go_to_round();
    assert!(idle.keys("⎋").choose("Retry").app.host.home.is_asking());
    Rig::title(home.path(), English).see("wing · Round 4, with ♥ ♥ ♥");
}
