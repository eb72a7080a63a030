//! Records, resuming and replays, and what a bad day does to them.

use crate::ONE_TURN;
use crate::player::{CTRL_C, Computer, ENTER, ESC, LEFT, RIGHT, UP};
use crate::pty::Pty;

const RECORDS: &str = "data/records.jsonl";
const EARLIER: &str = include_str!("../fixtures/v1/records.jsonl");

fn win(game: &mut Pty) -> &mut Pty {
    game.see("READY").send(RIGHT).see("ROUND CLEAR")
}

#[test]
fn a_win_is_on_disk_at_once_and_belongs_to_the_stage_not_its_path() {
    let computer = Computer::with_stage(ONE_TURN);
    computer.play(&["--speed", "slow"]).send(RIGHT).see("Delivered").signal(libc::SIGKILL);
    computer.write("moved.txt", ONE_TURN.replace('\n', "\r\n"));
    win(&mut computer.start(&["play", "moved.txt", "--speed", "slow"])).see("level with your best");
    computer.start(&[]).choose("RECORDS").see("One Turn 0.3 s slow ★1");
}

#[test]
fn a_run_resumes_at_its_round_with_its_lives_however_it_was_left() {
    let leavings: [fn(&mut Pty) -> &mut Pty; 3] = [
        |game| game.send(CTRL_C),
        |game| game.close_terminal(),
        |game| game.send("p").choose("Title").choose("END GAME"),
    ];
    for leave in leavings {
        let computer = Computer::new();
        computer.write(RECORDS, EARLIER);
        let mut game = computer.start(&[]);
        game.choose("CONTINUE").read_stories().see("♥ ♥ ♡").send("p").choose("Retry").see("♥ ♡ ♡");
        leave(&mut game).exit_status();
        computer.start(&[]).choose("CONTINUE").read_stories().see("ROUND 3 / 10").see("♥ ♡ ♡");
    }
}

#[test]
fn after_game_over_continue_goes_on_from_the_furthest_round() {
    let computer = Computer::new();
    computer.write(RECORDS, EARLIER);
    let mut game = computer.start(&[]);
    game.choose("CONTINUE")
        .read_stories()
        .send("p")
        .choose("Retry")
        .see("♥ ♡ ♡")
        .send("p")
        .choose("Retry");
    game.see("GAME OVER").choose("Title").see("Round 5, with ♥ ♥ ♥, for grade D");
    game.send(ENTER).read_stories().see("ROUND 5 / 10").see("♥ ♥ ♥");
}

#[test]
fn neither_a_cheat_nor_a_glance_at_game_start_replaces_a_saved_run() {
    let computer = Computer::new();
    computer.write(RECORDS, EARLIER);
    computer
        .start(&[])
        .choose("GAME START")
        .read_stories()
        .see("READY")
        .send("0".repeat(10))
        .see("GAME CLEAR");
    assert_eq!(computer.read(RECORDS), EARLIER);
}

#[test]
fn a_write_that_is_cut_short_leaves_every_earlier_record_and_a_game_that_plays() {
    let computer = Computer::with_stage(ONE_TURN);
    // The system sends SIGXFSZ as the write passes the first block.
    computer.write(RECORDS, EARLIER.replace("Example", &"Example".repeat(100)));
    let before = computer.read(RECORDS);
    let mut game = computer.start_after("ulimit -f 1", "play stage.txt");
    assert_eq!(win(&mut game).see("Cannot save").send(CTRL_C).exit_status(), 130);
    game.assert_restored();
    assert_eq!(computer.read(RECORDS), before);
    win(&mut computer.play(&[]));
    assert_eq!(computer.read(RECORDS).lines().count(), before.lines().count() + 2);
}

#[test]
fn a_full_disk_is_reported_and_leaves_every_earlier_record() {
    let computer = Computer::with_stage(ONE_TURN);
    computer.write(RECORDS, EARLIER);
    // With that signal ignored, every write to a file fails as it does on a full disk.
    win(&mut computer.start_after("trap '' XFSZ; ulimit -f 0", "play stage.txt"))
        .see("Cannot save");
    assert_eq!(computer.read(RECORDS), EARLIER);
}

#[test]
fn two_copies_at_once_keep_both_their_wins() {
    let computer = Computer::with_stage(ONE_TURN);
    computer.write("other.txt", format!("time: 99\n{}", ONE_TURN.replace("One", "Other")));
    let mut games = ["stage.txt", "other.txt"].map(|stage| computer.start(&["play", stage]));
    games.iter_mut().for_each(|game| _ = game.see("READY"));
    games.iter_mut().for_each(|game| _ = game.send(RIGHT));
    games.iter_mut().for_each(|game| _ = game.see("ROUND CLEAR"));
    computer.start(&[]).choose("RECORDS").see("One Turn").see("Other Turn");
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_game_says_so_and_starts() {
    let computer = Computer::new();
    let damaged = EARLIER.replace("furthest", "\x1b[2J\0");
    computer.write(RECORDS, &damaged);
    computer.start(&[]).see("records.jsonl was damaged").choose("RECORDS").see("best grade A");
    assert_eq!(computer.read("data/records.jsonl.damaged-1"), damaged);
}

#[test]
fn a_later_version_is_left_alone() {
    let computer = Computer::with_stage(ONE_TURN);
    let later = EARLIER.replace("\"version\":1", "\"version\":2");
    computer.write(RECORDS, &later);
    win(computer.play(&[]).see("version 2"));
    assert_eq!(computer.read(RECORDS), later);
}

#[test]
fn with_nowhere_to_save_the_game_says_so_once_and_plays() {
    let computer = Computer::with_stage(ONE_TURN);
    computer.write("data", "a file where the folder should be");
    let mut game = computer.play(&[]);
    game.see("Cannot save")
        .until("the notice to go", |game| !game.send("x").run_for(100).shows("Cannot save"));
    assert!(!win(&mut game).shows("Cannot save"));
}

#[test]
fn a_win_is_kept_as_a_replay_that_plays_anywhere() {
    let computer = Computer::with_stage(ONE_TURN);
    win(&mut computer.play(&[]))
        .send(ENTER)
        .see("GAME CLEAR")
        .send(ESC)
        .choose("RECORDS")
        .see("[STAGES]");
    let mut game = computer.start(&[]);
    game.choose("RECORDS")
        .see("[STAGES]")
        .send(RIGHT)
        .see("One Turn 0.3 s 1")
        .send(ENTER)
        .see("Delivered: step 3 of 3");

    let elsewhere = Computer::new();
    elsewhere.write("copy.txt", std::fs::read(&computer.files_in("data/replays")[0]).unwrap());
    elsewhere.start(&["replay", "copy.txt"]).see("One Turn").see("Delivered");
}

#[test]
fn a_replay_can_be_paused_stepped_hurried_and_sought() {
    let computer = Computer::new();
    computer.write("replay.txt", include_str!("../fixtures/v1/replay.txt"));
    let mut game = computer.start(&["replay", "replay.txt"]);
    game.see("REPLAY").send(LEFT).send("0").see("Paused: step 0 of 23");
    game.send(RIGHT.repeat(4)).see("Paused: step 4 of 23").see("TURNS 1");
    game.send(LEFT).see("step 3 of").see("TURNS 0").send("5").see("step 11 of");
    game.send(UP).see("× 2").send(" ").see("Delivered: step 23 of 23").send(ESC).see("GAME START");
}
