//! Packs, pasting, copying and racing, through the screens.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::Rig;
use super::samples::stage;
use crate::common::settings::Colors;
use crate::common::text::lang::Lang;
use crate::maze::saves::replay::Replay;

/// `R4` wins it in four steps.
const HALL: &str = "name: Hall\n\n#######\n#B...E#\n#######\n";
const POSTS: &str = include_str!("../../tests/cases/import/posts.txt");

fn replay(moves: &str, steps: u16) -> String {
    format!("replay: 1\nspeed: normal\nsteps: {steps}\nmoves: {moves}\nstage:\n{HALL}")
}

fn pasted(text: &str) -> (TempDir, Rig) {
    let home = tempdir().unwrap();
    let mut rig = Rig::title(home.path(), Lang::English);
    rig.app.paste(text);
    (home, rig)
}

fn files_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names = Vec::from_iter(names.map(|name| name.into_string().unwrap()));
    names.sort();
    names
}

/// Halls of growing length, the second of which is broken.
fn home_with_pack() -> TempDir {
    let home = tempdir().unwrap();
    let folder = home.path().join("stages/wing");
    fs::create_dir_all(&folder).unwrap();
    for (name, floor) in [("1", "."), ("2", "?"), ("3", ".."), ("10", "...")] {
        let wall = "#".repeat(floor.len() + 4);
        let file = format!("name: Hall {name}\n{wall}\n#B{floor}E#\n{wall}\n");
        fs::write(folder.join(format!("{name}.txt")), file).unwrap();
    }
    home
}

#[test]
fn a_pack_is_a_shelf_and_a_run_that_can_be_continued() {
    let home = home_with_pack();
    let mut rig = Rig::title(home.path(), Lang::English);
    rig.choose("STAGES").keys("←").see("[wing]").see("0 OF 4 CLEARED");
    rig.keys("↓↓").see("2.txt:3:3: `?` is not a cell");
    rig.choose("PLAY THEM ALL").see("wing 1 / 3").play("R2").go_to_round().see("Hall 3");

    let mut rig = Rig::title(home.path(), Lang::English);
    rig.choose("STAGES").keys("←").see("1 OF 4 CLEARED").see("CONTINUE at round 2").keys("⎋");
    rig.choose("CONTINUE").see("wing 2 / 3").play("R3").go_to_round().see("Hall 10");
    rig.play("R4").keys("⏎⏎").see("GAME CLEAR");

    let mut rig = Rig::title(home.path(), Lang::English);
    rig.see_no("CONTINUE").choose("STAGES").keys("←");
    rig.see("3 OF 4 CLEARED").see("Your best grade is S");
}

#[test]
fn an_unfinished_pack_stays_on_the_title_after_other_play() {
    let home = home_with_pack();
    Rig::title(home.path(), Lang::English).choose("STAGES").keys("←⏎").play("R2").go_to_round();
    Rig::title(home.path(), Lang::English).see("wing · Round 2").choose("GAME START").go_to_round();
    Rig::title(home.path(), Lang::English)
        .choose("CONTINUE")
        .see("CAMPAIGN · Round 1")
        .choose("wing")
        .see("wing 2 / 3");
}

#[test]
fn a_run_is_not_continued_past_the_end_of_a_pack_that_has_shrunk() {
    let home = home_with_pack();
    let mut rig = Rig::title(home.path(), Lang::English);
    rig.choose("STAGES").keys("←⏎").play("R2").go_to_round();
    for name in ["3", "10"] {
        fs::remove_file(home.path().join(format!("stages/wing/{name}.txt"))).unwrap();
    }
    let mut rig = Rig::title(home.path(), Lang::English);
    rig.choose("CONTINUE").see("[wing]").see("PLAY THEM ALL").see_no("CONTINUE at");
}

#[test]
fn the_open_shelf_is_in_view_however_many_there_are() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("stages")).unwrap();
    for number in 1..=12 {
        fs::write(home.path().join(format!("stages/wing {number}.txt")), HALL.repeat(2)).unwrap();
    }
    let mut rig = Rig::title(home.path(), Lang::English);
    rig.choose("STAGES").keys("→→").see("[MINE]").see_no("Hall");
    (1..=12).for_each(|number| _ = rig.keys("→").see(&format!("[wing {number}]")));
}

#[test]
fn a_pasted_stage_is_played_and_kept_once_without_replacing_another() {
    let (home, mut rig) = pasted(&format!("Try this!\n```\n{HALL}```"));
    rig.see("PASTED STAGE").choose("Play").play("R4").keys("⏎⏎").see("PASTED STAGE");
    assert!(!home.path().join("stages").exists());

    rig.choose("Keep").see("Kept as hall.txt").keys("⎋").choose("STAGES").keys("←");
    for again in [format!("Try this!\n```\n{HALL}```"), HALL.replace("B.", ".B")] {
        rig.app.paste(&again);
        rig.choose("Keep").keys("⎋");
    }
    rig.see("1 OF 2 CLEARED");
    assert_eq!(files_in(&home.path().join("stages")), ["hall-2.txt", "hall.txt"]);
}

#[test]
fn a_pasted_maze_is_imported_and_a_pasted_pack_gets_a_shelf() {
    let (_home, mut rig) = pasted(POSTS);
    rig.see("IMPORT").see("start: `S`").choose("Play").see("READY");

    let (_home, mut rig) = pasted(&HALL.repeat(3));
    rig.see("first of 3 stages").choose("Keep").keys("⎋").choose("STAGES").keys("←");
    rig.see("[hall]").see("0 OF 3 CLEARED");
}

#[test]
fn a_paste_that_does_not_open_says_why_and_presses_no_key() {
    let cases = [
        ("0\nhello\n", "There is no stage, replay or maze"),
        (&HALL.replace("B.", "B?"), "Line 4 of what was pasted: `?` is not a cell"),
        (&replay("R3", 3), "the replay is damaged"),
    ];
    for (text, words) in cases {
        pasted(text).1.see(words).see("GAME START").keys("↓").see_no(words);
    }
}

#[test]
fn what_is_copied_can_be_pasted() {
    let (_home, mut rig) = pasted(HALL);
    rig.choose("Play").keys("c").see("Copied");
    assert_eq!(stage(&rig.app.copied.take().unwrap().text).draft.rows, stage(HALL).draft.rows);

    rig.play("2R4").keys("⏎c");
    let copied = rig.app.copied.take().unwrap().text;
    assert_eq!(Replay::read(copied.as_bytes()).unwrap().moves.to_string(), "2R4");

    let quoted: String = copied.lines().map(|line| format!("> {line}\n")).collect();
    let (home, mut friend) = pasted(&quoted);
    friend.see("cleared in 0.6 s").choose("Keep").choose("Watch").keys("c");
    assert_eq!(friend.app.copied.unwrap().text, copied);
    assert_eq!(files_in(&home.path().join("replays")).len(), 1);
}

#[test]
fn a_race_says_who_won_and_by_how_much() {
    let races = [
        ("R4", "You win by 0.5 s! The ghost took 0.9 s."),
        ("8R4", "The ghost wins by 0.3 s."),
        ("5R4", "you win on turns, by 2"),
        ("5LRR4", "A dead heat"),
        ("5LRLRR4", "the ghost wins on turns, by 2"),
    ];
    let (_home, mut rig) = pasted(&replay("5LRR4", 9));
    rig.choose("Race the ghost");
    for (moves, result) in races {
        rig.see("GHOST ○ 0.9 s").play(moves).keys("⏎").see(result).keys("r");
    }
}

#[test]
fn the_ghost_runs_ahead_and_wins_if_the_player_never_arrives() {
    let (_home, mut rig) = pasted(&replay("R4", 4));
    rig.app.host.settings.colors = Colors::None;
    let ghosts = |rig: &mut Rig| rig.text().matches('○').count();
    let in_panel = ghosts(rig.choose("Race the ghost"));
    assert_eq!(ghosts(rig.play("2")), in_panel + 3 * 3, "its glyph fills an enlarged cell");
    rig.play("8").see("0.4 s +0.6 s");
    rig.play("1200").keys("⏎").see("The ghost wins: it was home in 0.4 s.");
}
