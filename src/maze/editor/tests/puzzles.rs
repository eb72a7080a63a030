//! What the verdict tells the author of a puzzle.

use super::*;
use crate::maze::rules::draft::Draft;
use crate::maze::rules::header::Kind;

const MID_FALL: &str = "#########\n#B......#\n####.####\n####E####\n#########\n";

#[test]
fn kind_and_author_are_set_in_the_header_and_par_follows_the_kind() {
    let folder = folder_with("par: 9\n#####\n#B..#\n#..E#\n#####\n");
    let mut rig = edit(&folder, "stage.txt");
    rig.keys("h").choose("author").keys("Mna←←i⏎").choose("kind").see("kind puzzle").keys("⎋");
    rig.wait_for("par 1 at rest").keys("w");
    let header = Draft::read(read(&folder, "stage.txt").as_bytes()).unwrap().0.header;
    assert_eq!((header.kind, &*header.author, header.par), (Kind::Puzzle, "Mina", Some(1)));
}

#[test]
fn a_win_that_needs_a_turn_in_mid_fall_is_said_to_and_is_no_win_in_a_puzzle() {
    let maze = folder_with(MID_FALL);
    edit(&maze, "stage.txt").wait_for("it needs a turn in mid-fall").see("winnable: par 2");

    let puzzle = folder_with(format!("kind: puzzle\n{MID_FALL}"));
    let mut rig = edit(&puzzle, "stage.txt");
    rig.wait_for("unwinnable: every win needs a turn in mid-fall");
    rig.keys("↑→#").wait_for("par 2 at rest").keys("h").choose("kind").keys("⎋");
    rig.wait_for("winnable: par 2, in").ticks(8).see_no("mid-fall");
}

#[test]
fn a_puzzle_has_its_luck_and_what_it_does_not_need() {
    let folder = folder_with("kind: puzzle\nfreezes: 1\n#####\n#B*E#\n#####\n#.R.#\n#####\n");
    let mut rig = edit(&folder, "stage.txt");
    rig.wait_for("random keys win >99%").see("2 marked ?").see("a freeze");
    rig.see("?*").see("?R").see_no("?#").keys("g").see("?#");

    let deep = include_str!("../../../../tests/cases/puzzles/deep-7.txt");
    let folder = folder_with(format!("kind: puzzle\n{deep}"));
    edit(&folder, "stage.txt").wait_for("par 25 at rest; random keys win").see_no(">99");
}
