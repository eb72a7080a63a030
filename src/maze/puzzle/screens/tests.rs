//! The puzzles as they are played, key by key.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::*;
use crate::common::console::key::Key;
use crate::maze::catalog::find;
use crate::maze::catalog::tests::winning_line;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::header::Kind;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;
use crate::maze::saves::replay::Replay;
use crate::workbench::rig::Rig;
use crate::workbench::samples::stage;

const NEXT_DOOR: &str = "→→←←→→→→←←→→←←";
const OWN: &str =
    "kind: puzzle\nname: Hook\nauthor: Ari\ntime: 5\n\n#####\n#E..#\n###.#\n#B..#\n#####";

fn over_title(home: &Path, place: Place) -> Rig {
    Rig::at(home, Lang::English, vec![Place::Title(None), place])
}

fn playing(name: &str, home: &Path) -> Rig {
    let stage = find(name).unwrap().stage();
    over_title(home, Place::stage(Mode::Single, Arc::new(stage)))
}

fn book(home: &Path) -> Rig {
    let mut rig = Rig::title(home, Lang::English);
    rig.choose("PUZZLES");
    rig
}

/// Presses H three times, and then whatever it says.
fn follow_hint(rig: &mut Rig) {
    rig.keys("hhh").ticks(1);
    let told = [("Press ←", "←"), ("Press →", "→"), ("Press Space", " "), ("Press N", "n")];
    let found = told.into_iter().find(|(words, _)| rig.shows(words));
    let (_, key) = found.unwrap_or_else(|| panic!("{}", rig.text()));
    rig.keys(key).keys("h");
    rig.keys("u").keys("y");
}

#[test]
fn the_book_opens_from_the_title_and_a_win_at_par_leads_to_the_next() {
    let home = tempdir().unwrap();
    let mut rig = book(home.path());
    rig.see("0 of 100 solved").see("1-1 Long Way Round").keys("⏎").see("PUZZLE 1-1").see_no("♥");
    assert!(fs::read_dir(home.path()).unwrap().next().is_none(), "looking saves nothing");
    rig.keys("→→→→→→").wait_for("SOLVED").see("6 turns, par 6").see("At par");
    // So soon after a win, a second tap could be taken for a key that is still held.
    rig.keys("⏎").see("PUZZLE 1-2").keys("←←").see("TURNS 2");
    rig.keys("⎋").choose("Leave the puzzle");
    rig.see("1 of 100 solved, 1 at par").see("1-2").see_no("earlier chapters");
    rig.keys("←←").see("10-10").see("earlier chapters: Parking, For Red's Sake.");
    rig.keys("↑↑↑←").see("7-9").see("hopeless. You have").see("earlier chapters: Parking.");
}

#[test]
fn tapping_in_mid_fall_no_longer_wins_and_waiting_never_loses() {
    let home = tempdir().unwrap();
    let mut rig = playing("second-opinion", home.path());
    rig.ticks(30_000).see("TURNS 0");
    let tapping = Moves::parse("R1RR2L1R2R1B3R4").unwrap();
    assert_eq!(tapping.play(&find("second-opinion").unwrap().stage()).outcome, Outcome::Cleared);
    rig.perform(&tapping, |_| ());
    rig.ticks(200).see_no("SOLVED");
}

#[test]
fn undo_redo_and_restart_and_the_position_is_kept() {
    let home = tempdir().unwrap();
    let mut rig = playing("next-door", home.path());
    rig.keys("→→←←→uu").see("TURNS 3").keys("y").see("TURNS 4");
    rig.keys("⌫").see("TURNS 0").keys("yyyyy").see("TURNS 5").keys("y").see("nothing to redo");

    book(home.path()).see("4-").see("Next Door");
    let mut later = playing("next-door", home.path());
    later.see("TURNS 5").see("left off").keys("u").see("TURNS 4");
    later.keys(&String::from_iter(NEXT_DOOR.chars().skip(4))).wait_for("14 turns, par 14");
    playing("next-door", home.path()).see("TURNS 0").see("BEST 14");
}

#[test]
fn a_hint_gives_the_outlook_then_the_idea_then_the_key() {
    let home = tempdir().unwrap();
    let mut rig = playing("left-or-right", home.path());
    rig.keys("h").see("can still be won").keys("h").see("tips the red pill into");
    rig.keys("h").see("Press ←");
    rig.keys("→→h").see("cannot be won").keys("hh").see("Press U ×1");
}

#[test]
fn outside_the_book_the_idea_is_found_by_search_and_a_hidden_mark_is_owned_up_to() {
    let (home, mut draft) = (tempdir().unwrap(), find("which-hand").unwrap().stage().draft);
    draft.set(Pos::new(1, 1), Tile::WALL);
    let own = Arc::new(Stage::build(draft).unwrap());
    let mut rig = over_title(home.path(), Place::stage(Mode::Single, own));
    rig.keys("hh").see("where the other began").see("Under a piece");
    rig.keys("←hh").see("They began on").see_no("Under a piece");
}

#[test]
fn a_long_story_is_told_whole_and_hides_no_key_and_no_piece_of_the_legend() {
    for (name, last_words, last_piece) in [
        ("second-opinion", "learnt so far.", "landing"),
        ("cold-feet", "nothing at all.", "arrow"),
        ("petty-cash", "investment.", "cracked"),
    ] {
        let home = tempdir().unwrap();
        let mut rig = playing(name, home.path());
        rig.see(last_words).see(last_piece).see("Esc menu");
        rig.keys("→").see_no(last_words).see("there is no clock");
    }
}

#[test]
fn following_the_hints_wins_at_par_but_earns_no_star() {
    for (name, keys, par) in [("side-door", 15, 14), ("brain-freeze", 9, 8)] {
        let home = tempdir().unwrap();
        let mut rig = playing(name, home.path());
        (0..keys).for_each(|_| follow_hint(&mut rig));
        rig.wait_for("SOLVED").see(&format!("{par} turns, par {par}")).see_no("At par");
        book(home.path()).see("1 of 100 solved, 0 at par");
    }
}

#[test]
fn among_npcs_a_recorded_line_plays_the_same_in_real_time() {
    let home = tempdir().unwrap();
    let mut rig = playing("triage", home.path());
    rig.play(&winning_line("puzzles/12-triage").to_string()).wait_for("11 turns, par 11");
}

#[test]
fn a_stage_of_ones_own_is_a_puzzle_alone_and_in_a_pack_and_its_replay_is_signed() {
    let home = tempdir().unwrap();
    let mut rig = Rig::title(home.path(), Lang::English);
    rig.choose("SETTINGS").choose("Your name").keys("민수 K⏎").see("민수 K");

    let mut rig = over_title(home.path(), Place::stage(Mode::Single, Arc::new(stage(OWN))));
    rig.see("By Ari").see("PAR 3").keys(&"→←".repeat(20)).keys("→→→").wait_for("43 turns, par 3");
    let file = fs::read_dir(home.path().join("replays")).unwrap().next().unwrap().unwrap().path();
    let replay = Replay::read(&fs::read(file).unwrap()).unwrap();
    assert_eq!(replay.player.to_string(), "민수 K");

    let pack = Mode::pack(
        &home.path().join("two.txt"),
        vec![stage(OWN).draft, Draft::blank("Room", (5, 5))],
    );
    let mut rig = over_title(home.path(), Place::Begin(pack));
    rig.see("1 / 2").keys("→→→").wait_for("SOLVED").keys("⏎").see("2 / 2").see("♥ ♥ ♥");
}

#[test]
fn the_daily_puzzle_has_a_streak_and_a_result_of_its_own() {
    let (home, monday) = (tempdir().unwrap(), "2026-12-21".parse().unwrap());
    let mut rig = over_title(home.path(), Place::Daily(Kind::Puzzle, monday));
    rig.see("Level 2 of 10").keys("⏎").wait_for("PUZZLE 2026-12-21");
    for _ in 0..9 {
        if !rig.ticks(40).shows("SOLVED") {
            follow_hint(&mut rig);
        }
    }
    rig.wait_for("SOLVED")
        .keys("⏎")
        .see("Gravity Maze Puzzle 2026-12-21, level 2")
        .see("keys told");
    rig.see("daily --kind puzzle --date 2026-12-21").key(Key::Tab).see("Not played yet");
}

/// In 1.1 Long Way Round was won at rest, and Second Opinion in 7 turns by tapping.
#[test]
fn a_win_from_1_1_is_solved_and_stands_as_the_fewest_only_if_it_was_at_rest() {
    let home = tempdir().unwrap();
    let records = include_str!("../../../../tests/fixtures/v1.1/played/puzzles/records.jsonl");
    fs::write(home.path().join("records.jsonl"), records).unwrap();
    book(home.path()).see("2 of 100 solved, 1 at par");
    playing("long-way-round", home.path()).see("BEST 6");
    playing("second-opinion", home.path()).see_no("BEST");
}

#[test]
fn the_sample_save_opens_and_goes_on() {
    let home = tempdir().unwrap();
    let save = include_str!("../../../../tests/fixtures/v1.2/puzzles.json");
    fs::write(home.path().join("puzzles.json"), save).unwrap();
    book(home.path()).see("2 of 100 solved, 1 at par").keys("⏎").see("Next Door").see("TURNS 2");
    over_title(home.path(), Place::Daily(Kind::Puzzle, "2026-12-25".parse().unwrap()))
        .see("Streak: 1");
}

#[test]
fn a_signed_replay_names_its_player_and_is_raced_on_turns() {
    let (home, file) = (
        tempdir().unwrap(),
        include_str!("../../../../tests/fixtures/v1.2/signed-puzzle-replay.txt"),
    );
    let replay = Replay::read(file.as_bytes()).unwrap();
    assert_eq!(replay.to_string(), file);
    let mut rig =
        over_title(home.path(), Place::race(Mode::Shared, Arc::clone(&replay.stage), &replay));
    rig.see("RIVAL 1").see("민수").keys("→").wait_for("Your rival took 1");
}
