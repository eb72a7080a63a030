//! Whole runs through the real screens, driven by ticks.

mod cheat;
mod first_minutes;
mod racing;

use tempfile::{TempDir, tempdir};

use std::fs;
use std::sync::atomic::AtomicBool;

use super::rig::Rig;
use super::samples;
use crate::common::console::Area;
use crate::common::settings::Colors;
use crate::common::text::lang::Lang::English;
use crate::maze::catalog::tests::winning_line;
use crate::maze::rules::header::Kind;
use crate::maze::rules::stage::Stage;
use crate::maze::screens::place::Place;
use crate::maze::solver::{Budget, Pace, Verdict, solve};
use crate::maze::{catalog, generator};

/// Wins each stage of a shelf in turn.
fn win_all(rig: &mut Rig, shelf: &str, heading: &str) {
    for (built_in, round) in catalog::shelf(shelf).zip(1..) {
        let heading = format!("{heading} {round} /");
        rig.go_to_round().see("READY").see(&heading);
        rig.play(&winning_line(built_in.name).to_string()).see("Delivered!").see(&heading);
        rig.wait_for("ROUND CLEAR");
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
    rig.see("CAMPAIGN best time").keys("⎋").choose("STAGES").see("10 OF 10 CLEARED");
    assert_eq!(rig.app.host.home.text_files("replays").len(), 10);
}

#[test]
fn the_tutorial_teaches_each_move_and_leads_into_round_1() {
    let home = tempdir().unwrap();
    let (mut rig, mut said) = (Rig::title(home.path(), English), String::new());
    rig.choose("TUTORIAL");
    for (stage, heading) in [("first-steps", "TUTORIAL 1 / 2"), ("tutorial", "TUTORIAL 2 / 2")] {
        rig.go_to_round().see(heading).keys("⏎");
        rig.perform(&winning_line(stage), |rig| said += rig.text().lines().next().unwrap());
        rig.wait_for("ROUND CLEAR").see_no("LIVES LOST");
    }
    let lessons = [
        "You turn the maze",
        "bomb δ",
        "cracked walls",
        "Freeze them",
        "in mid-fall",
        "Nothing freezes",
        "red pill ◐ falls",
    ];
    let order =
        lessons.map(|lesson| said.find(lesson).unwrap_or_else(|| panic!("{lesson} in {said}")));
    assert!(order.is_sorted(), "{said}");
    rig.go_to_round().see("ROUND 1 / 10");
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
    rig.keys("⎋?")
        .see("HELP")
        .see("← turn anticlockwise")
        .see("a bomb breaks it")
        .ticks(400)
        .keys("x");
    assert_eq!(rig.text(), before);
}

const EARLIER: &str = include_str!("../../../tests/fixtures/v1/records.jsonl");

/// With a campaign saved at round 3.
fn returning_player() -> (TempDir, Rig) {
    let home = tempdir().unwrap();
    fs::write(home.path().join("records.jsonl"), EARLIER).unwrap();
    let rig = Rig::title(home.path(), English);
    (home, rig)
}

fn pointed_at(rig: &mut Rig) -> String {
    rig.text().lines().find(|line| line.contains('▶')).unwrap().into()
}

#[test]
fn classic_is_a_run_with_a_grade_that_leaves_the_old_records_readable() {
    let home = tempdir().unwrap();
    let mut rig = Rig::title(home.path(), English);
    win_all(rig.choose("CLASSIC"), "classic", "CLASSIC");
    rig.wait_for("GRADE S").keys("⏎").see_no("CONTINUE");
    Rig::title(home.path(), English).choose("RECORDS").see("CLASSIC best grade S");
    let records = fs::read_to_string(home.path().join("records.jsonl")).unwrap();
    let is_known =
        |line: &str| line.contains(r#""record":"time""#) || line.contains(r#""record":"turns""#);
    assert!(records.lines().skip(1).all(is_known), "{records}");
}

#[test]
fn the_cursor_starts_on_the_run_that_was_last_played() {
    let (home, mut rig) = returning_player();
    assert!(pointed_at(&mut rig).contains("CONTINUE  "));
    rig.choose("CLASSIC").go_to_round().keys("⎋").choose("Retry");
    let mut later = Rig::title(home.path(), English);
    assert!(pointed_at(&mut later).contains("CONTINUE"));
    later.keys("⏎").see("CLASSIC · Round 1").go_to_round().see("CLASSIC 1 / 4").see("♥ ♥ ♡");
}

#[test]
fn the_fullest_title_fits_the_smallest_window() {
    let (_home, mut rig) = returning_player();
    rig.choose("CLASSIC").keys("x⎋").choose("ENDLESS").go_to_round().keys("⎋").choose("Title");
    for (width, height) in [(60, 20), (80, 20), (80, 24)] {
        rig.app.resize(Area::sized(width, height));
        rig.see("GRAVITY MAZE")
            .see("TUTORIAL")
            .see("END GAME")
            .choose("CONTINUE")
            .see("ENDLESS · Maze 1, with")
            .keys("⎋")
            .choose("EXTRAS")
            .see("SETTINGS")
            .keys("⎋");
    }
}

#[test]
fn a_stray_cheat_is_marked_and_the_honest_run_can_be_continued() {
    let (home, mut rig) = returning_player();
    rig.choose("CONTINUE").go_to_round().see_no("no grade").keys("0").go_to_round();
    rig.see("ROUND 4").see("CHEAT no grade").see("has your run").keys("0000000").see("GAME CLEAR");
    Rig::title(home.path(), English)
        .choose("CONTINUE")
        .go_to_round()
        .see("ROUND 3")
        .see_no("no grade");
}

#[test]
fn a_run_lost_in_round_1_is_not_offered_for_grade_d() {
    let home = tempdir().unwrap();
    let mut rig = Rig::title(home.path(), English);
    rig.choose("GAME START").go_to_round().keys("⎋↓⏎⎋↓⏎⎋↓⏎");
    rig.see("GAME OVER").see_no("grade D").choose("Title").see("GAME START").see_no("CONTINUE");
}

#[test]
fn the_pause_and_a_defeat_offer_practice_the_solution_and_slow_speed() {
    let (_home, mut rig) = returning_player();
    rig.choose("CONTINUE").go_to_round().keys("⎋");
    for beneath in ["PAUSED", "GAME OVER"] {
        rig.choose("Practise").see("PRACTICE").keys("⎋").choose("Leave practice").see(beneath);
        rig.choose("Watch it won").wait_for("Delivered").keys("⎋").see(beneath);
        rig.choose("Slow speed: off").choose("Slow speed: on").see("Slow speed: off");
        if beneath == "PAUSED" {
            rig.choose("Retry").keys("⎋").choose("Retry");
        }
    }
}

#[test]
fn a_record_notes_the_slowest_speed_of_its_round() {
    let home = tempdir().unwrap();
    let mut rig = Rig::playing(samples::stage("par: 1\n######\n#B..E#\n######"), home.path());
    rig.keys("⎋")
        .choose("Slow")
        .keys("⎋→")
        .ticks(6)
        .keys("⎋")
        .choose("Slow")
        .keys("⎋")
        .wait_for("ROUND CLEAR");
    Rig::title(home.path(), English)
        .choose("RECORDS")
        .see("0.3 s slow")
        .keys("→")
        .see("Untitled 0.3 s 1");
}

#[test]
fn a_daily_counts_attempts_across_sittings_and_has_a_result_to_share() {
    let date = "2026-12-24".parse().unwrap();
    let (home, cancelled) = (tempdir().unwrap(), AtomicBool::new(false));
    let stage = generator::generate(20_261_224, 6, &cancelled).unwrap();
    let Verdict::Winnable(line) = solve(&stage, Pace::Quick, Budget::FULL, &cancelled) else {
        panic!()
    };
    let open = || Rig::at(home.path(), English, vec![Place::Daily(Kind::Maze, date)]);

    open().see("Not played").see("Next in 12 h 0 min").keys("⏎").go_to_round().keys("⏎").ticks(1);
    let mut rig = open();
    rig.see("Attempts so far: 1").keys("⏎").go_to_round().play(&line.moves.to_string());
    rig.wait_for("ROUND CLEAR").keys("⏎").see("GRADE A, attempt 2").see("Streak: 1").keys("c");
    let shared = rig.app.copied.take().unwrap().text;
    assert!(shared.starts_with("Gravity Maze Daily 2026-12-24: grade A\nAttempt 2,"), "{shared}");
    assert_eq!((shared.lines().count(), &rig.app.exit_messages[..]), (3, &[shared.clone()][..]));

    rig.keys("⏎").go_to_round().play(&line.moves.to_string()).wait_for("ROUND CLEAR");
    rig.keys("⏎").see("GRADE A, attempt 2");
}

#[test]
fn the_title_marks_a_daily_that_is_done() {
    returning_player().1.point_at("DAILY").see("DAILY ★ done").see("Streak: 1");
}

#[test]
fn version_1_of_the_journal_opens_whole() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("journal.json"),
        include_str!("../../../tests/fixtures/v1.1/journal.json"),
    )
    .unwrap();
    let mut rig = Rig::title(home.path(), English);
    rig.see("CLASSIC · Round 2, with ♥ ♥ ♡")
        .choose("RECORDS")
        .see("CLASSIC best grade B")
        .keys("⎋");
    rig.choose("DAILY")
        .see("Attempts so far: 4")
        .keys("←")
        .see("Attempt 2, 21.2 s, 19 turns (par 14)");
    rig.keys("⎋").choose("CONTINUE").go_to_round().see("CLASSIC 2 / 4").see_no("has changed");
    rig.keys("⎋").choose("Retry");
    let mut later = Rig::title(home.path(), English);
    later.see("Round 2, with ♥ ♡ ♡").choose("RECORDS").see("CLASSIC best grade B");
}

#[test]
fn version_2_of_the_journal_opens_whole() {
    let (home, journal) =
        (tempdir().unwrap(), include_str!("../../../tests/fixtures/v1.2/journal.json"));
    fs::write(home.path().join("journal.json"), journal).unwrap();
    let mut rig = Rig::title(home.path(), English);
    rig.choose("RECORDS").see("CLASSIC best time 120.0 s").see("Splits: 20.0 s · 30.0 s").keys("⎋");
    rig.choose("CONTINUE").see("do not bomb the beak").keys("⏎").see("CLASSIC 2 / 4");
    rig.see_no("has changed");
    rig.play(&winning_line("classic/02-bath-time").to_string()).keys("⏎").see("s ahead");
}

fn playing(stage: &str, home: &TempDir) -> Rig {
    Rig::playing(Stage::read(stage.as_bytes()).unwrap().0, home.path())
}

#[test]
fn three_lost_lives_show_where_and_why_and_end_in_game_over() {
    let home = tempdir().unwrap();
    let mut rig = playing("########\n#B..^.E#\n########\n", &home);
    rig.app.host.settings.colors = Colors::None;
    for hearts in ["♥ ♥ ♡", "♥ ♡ ♡", "♡ ♡ ♡"] {
        rig.see("READY").keys("→").ticks(20).see(hearts).see("An arrow hit the blue pill");
        rig.see("※").keys("⏎");
    }
    rig.see("GAME OVER").see("▶ Try again").keys("⏎").see("READY").see("♥ ♥ ♥");
}

#[test]
fn the_clock_ends_in_time_over_whatever_lives_are_left() {
    let home = tempdir().unwrap();
    let mut rig = playing("time: 5\n#########\n#B....#E#\n#########\n", &home);
    rig.keys("⏎").wait_for("TIME OVER").see("▶ Try again").keys("⎋").see("GAME START");
}
