//! Two windows on one data folder. The files that hold runs are in `saved_runs`.

use crate::ONE_TURN;
use crate::player::{Computer, DOWN, ENTER, RIGHT};
use crate::pty::Pty;

const ROOM: &str = "name: Room\n\n#######\n#B...E#\n#######\n";

fn both(computer: &Computer, args: &[&str], words: &str) -> [Pty; 2] {
    [(); 2].map(|()| {
        let mut game = computer.start(args);
        game.see(words);
        game
    })
}

#[test]
fn each_window_saves_only_the_setting_that_it_changed() {
    let computer = Computer::new();
    let [mut one, mut other] = both(&computer, &[], "GAME START");
    one.send("m").until("the sound", |_| computer.read("data/settings.txt").contains("sound: off"));
    other.choose("SETTINGS").choose("Speed");
    other.until("the speed", |_| computer.read("data/settings.txt").contains("speed: fast"));
    assert!(computer.read("data/settings.txt").contains("sound: off"));
}

#[test]
fn two_wins_of_one_stage_leave_two_replays() {
    let computer = Computer::with_stage(ONE_TURN);
    let mut games = both(&computer, &["play", "stage.txt"], "READY");
    games.iter_mut().for_each(|game| _ = game.send(RIGHT));
    games.iter_mut().for_each(|game| _ = game.see("ROUND CLEAR"));
    assert_eq!(computer.files_in("data/replays").len(), 2);
}

#[test]
fn two_editors_of_one_stage_keep_a_recovery_copy_each_and_the_second_to_save_asks() {
    let computer = Computer::new();
    computer.write("data/stages/room.txt", ROOM);
    let [mut one, mut other] = both(&computer, &["edit", "data/stages/room.txt"], "EDITOR");
    one.send("*");
    other.send("%").until("two copies", |_| {
        let copies = computer.files_in("data/recovery");
        copies.iter().filter(|copy| copy.extension().is_some()).count() == 2
    });
    one.send("w").see("Saved");
    other.send("w").see("changed or removed").choose("Save it as a new stage").see("Saved");
    assert!(computer.read("data/stages/room.txt").contains("#B.*.E#"));
    assert!(computer.read("data/stages/room-2.txt").contains("#B.%.E#"));
    assert_eq!(computer.files_in("data/recovery").len(), 0);
}

#[test]
fn two_editors_of_one_pack_save_at_once_and_lose_nothing() {
    let computer = Computer::with_stage(&[ROOM, &ROOM.replace("Room", "Hall")].join("\n"));
    let mut editors = ["stage.txt#1", "stage.txt#2"].map(|stage| computer.start(&["edit", stage]));
    editors.iter_mut().for_each(|editor| _ = editor.see("EDITOR").send("*").see("(unsaved)"));
    editors.iter_mut().for_each(|editor| _ = editor.send("w"));
    editors.iter_mut().for_each(|editor| _ = editor.see("Saved: "));
    assert_eq!(computer.read("stage.txt").matches("#B.*.E#").count(), 2);
}

#[test]
fn two_pattern_editors_lose_neither_roster() {
    let computer = Computer::new();
    let [mut one, mut other] = both(&computer, &["twelve", "edit"], "Force 14");
    one.send("+");
    other.send("-").until("two copies", |_| {
        let copies = computer.files_in("data/twelve-recovery");
        copies.iter().filter(|copy| copy.extension().is_some()).count() == 2
    });
    one.send("w").see("Saved");
    let first = computer.read("data/twelve-roster.json");
    other.send("w").see("Replace it").send(DOWN).send(ENTER).see("other-1");
    assert_eq!(computer.read("data/twelve-roster.json.other-1"), first);
    assert_ne!(computer.read("data/twelve-roster.json"), first);
}
