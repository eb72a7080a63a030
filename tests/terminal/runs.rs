//! From the title to each ending.

use crate::player::{Computer, ENTER, ESC, LEFT, RIGHT};
use crate::{AMBUSH, ONE_TURN, WAITING_ROOM};

#[test]
fn the_cheat_key_alone_reaches_game_clear_and_sets_no_record() {
    let computer = Computer::new();
    let mut game = computer.start(&[]);
    game.see("GAME START").send("0".repeat(30)).see("GAME CLEAR").see("GRADE cheat");
    game.send(ENTER).choose("RECORDS").see("leave their bests here");
}

#[test]
fn the_cheat_works_on_every_screen_of_a_run() {
    let computer = Computer::new();
    let mut game = computer.start(&["--round", "6"]);
    game.see("Esc leave").send("0").see("READY").see("ROUND 6").see("0 skip round (cheat)");
    game.send("0").see("ROUND 7").see("READY").see("The driver · 7 NPCs");
    game.send(ENTER).see_no("READY").send("0").see("ROUND 8").see("READY");
    game.send("p").see("PAUSED").send("000");
    game.see("GRADE cheat");
}

#[test]
fn one_stage_is_played_from_its_story_to_a_grade() {
    let computer = Computer::with_stage(&format!("story: Once\x1b]0;x\x07 upon a time.\n{AMBUSH}"));
    let mut game = computer.start(&["play", "stage.txt"]);
    game.see("Once]0;x upon a time.").read_stories().see("READY");
    game.send("p").choose("Retry").see("♥ ♥ ♡").send(format!("N{RIGHT}"));
    game.see("ROUND CLEAR").see("TURNS 1").see("LIVES LOST 1").send(ENTER).see("GRADE A");
}

#[test]
fn a_pause_stops_the_clock_and_all_output() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut game = computer.play(&[]);
    game.send(ENTER).see("3599").send(ESC).see("PAUSED");
    game.until("the menu to ask for the mouse", |game| game.output().ends_with("\x1b[?1003h"));
    game.written.clear();
    assert_eq!(game.run_for(1500).output(), "");
    game.choose("Resume").see_no("PAUSED").send("P").choose("Title").choose("END GAME");
    assert_eq!(game.exit_status(), 0);
    game.assert_restored();
}

#[test]
fn a_turn_writes_only_what_changed() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut game = computer.play(&["--view", "instant"]);
    game.send(ENTER).see_no("READY").send(LEFT).until("the turn's own frame", |game| {
        let is_turned = game.shows("TURNS 1");
        game.written.retain(|_| is_turned);
        is_turned
    });
    let output = game.output();
    assert!(
        !output.contains("\x1b[2J") && !output.contains("clockwise") && output.len() < 2000,
        "{output:?}"
    );
}

#[test]
fn a_wasted_bomb_is_pointed_out() {
    let computer = Computer::with_stage("#########\n##B######\n##*..%.E#\n##%######\n#########\n");
    computer.play(&[]).send(ENTER).see("A bomb!").send(" ").see("can no longer be won");
}

#[test]
fn so_is_a_wasted_freeze() {
    Computer::with_stage(AMBUSH).play(&["--speed", "fast"]).send("n").see("can no longer be won");
}

#[test]
fn the_stages_menu_plays_any_stage_and_shows_its_par() {
    let computer = Computer::new();
    let mut game = computer.start(&[]);
    game.choose("STAGES").see("[CAMPAIGN]").send(ENTER).read_stories().see("READY").see("PAR 7");
    game.send(ESC).choose("Stages").see("[CAMPAIGN]");
}

#[test]
fn endless_rises_with_its_seed_shown() {
    let computer = Computer::with_stage(ONE_TURN);
    let mut game = computer.start(&["--seed", "42"]);
    game.choose("ENDLESS").see("LEVEL 1").see("SEED 42").send("0").see("LEVEL 2").see("READY");
}
