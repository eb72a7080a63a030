use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{click, mouse, open};
use crate::common::console::key::MouseAct::{Drag, Press, Release};
use crate::common::text::lang::Lang;
use crate::side::twelve::cast;
use crate::side::twelve::draft::Draft;
use crate::side::twelve::roster_file::{read, write};
use crate::side::twelve::rules::fighter::Class;
use crate::side::twelve::screens::open_editor;
use crate::workbench::rig::Rig;

const SAMPLE: &str = include_str!("../../../../../tests/fixtures/v1.1/twelve-roster.json");
const WITH_LOOKS: &str = include_str!("../../../../../tests/fixtures/v1.2/twelve-roster.json");

fn edit(home: &TempDir, file: &Path) -> Rig {
    let draft = Draft::open(file, Lang::English).unwrap();
    Rig::guest(home.path(), Lang::English, |host| open_editor(draft, host))
}

fn start(content: &str) -> (Rig, TempDir, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("mine.json");
    fs::write(&file, content).unwrap();
    (edit(&home, &file), home, file)
}

#[test]
fn the_sample_roster_is_written_as_it_was_read() {
    for sample in [SAMPLE, WITH_LOOKS] {
        assert_eq!(write(&read(sample.as_bytes()).unwrap().fighters), sample);
    }
}

#[test]
fn a_fighter_made_by_keys_and_mouse_is_saved_tried_and_used_in_free_matches() {
    let (mut rig, home, file) = start(SAMPLE);
    rig.keys("aMira⏎").see("has that name").keys("⌫⌫⌫⌫새 m?⏎").keys("ccf0⏎").see("from 1 to 100");
    rig.keys("⌫41⏎+s ↑→ ");
    mouse(mouse(mouse(&mut rig, Press, (36, 11)), Drag, (39, 11)), Release, (39, 11));
    click(&mut rig, (70, 20)).see("Saved");
    let her = read(&fs::read(file).unwrap()).unwrap().fighters.remove(1);
    assert_eq!((&*her.name, her.class, her.force, her.single), ("새 m?", Class::Warrior, 42, true));
    assert!(her.near.offsets().eq([[2, -1], [1, 0]]) && her.across.offsets().eq([[0, 0], [1, 0]]));

    rig.keys("t")
        .wait_for("Your move")
        .keys("1")
        .see("Force 42")
        .keys("⎋")
        .choose("Leave")
        .see("Pattern editor");
    let mut game = open(home.path());
    game.choose("Free match").keys("↑←").see("My roster").choose("Start").wait_for("Your move");
    assert!(["Mira", "다온", "새 m?"].iter().any(|name| game.shows(name)));
}

#[test]
fn a_stroke_and_a_removal_are_each_undone_in_one_step() {
    let (mut rig, _home, _) = start(SAMPLE);
    mouse(mouse(mouse(&mut rig, Press, (21, 3)), Drag, (24, 3)), Release, (24, 3));
    rig.keys("x").see_no("Mira").keys("x").see("needs one fighter").keys("u").see("unsaved");
    rig.keys("u").see_no("unsaved").keys("u").see("Nothing to undo").keys("yy").see_no("Mira");
}

#[test]
fn unsaved_work_is_asked_about_and_outlives_a_crash() {
    let (mut rig, home, file) = start(SAMPLE);
    rig.keys("d⎋").see("unsaved changes").choose("Keep editing").ticks(40);
    let mut again = edit(&home, &file);
    again.choose("Recover it").see("Mira 2").keys("⎋").choose("Discard them");
    edit(&home, &file).see_no("recovery").see_no("Mira 2");
    assert_eq!(fs::read_to_string(file).unwrap(), SAMPLE);
}

#[test]
fn saving_over_a_match_file_keeps_the_match() {
    let a_match = SAMPLE.replacen('{', r#"{"seed": 1, "moves": [["Mira", "A1"]], "#, 1);
    let (mut rig, home, file) = start(&a_match);
    rig.keys("w").see("mine.json.original-1");
    assert_eq!(fs::read_to_string(home.path().join("mine.json.original-1")).unwrap(), a_match);
    assert_eq!(fs::read_to_string(file).unwrap(), SAMPLE);
}

#[test]
fn a_fighter_keeps_the_look_that_is_chosen_for_her() {
    let (mut rig, _home, file) = start(WITH_LOOKS);
    rig.see("Look < Sophia >").keys("llk").see("Look < Artemisia >").keys("w");
    let her = read(&fs::read(file).unwrap()).unwrap().fighters.remove(0);
    assert_eq!(cast::id(cast::likeness(&her)), "Artemisia");
    start(&WITH_LOOKS.replace("Sophia", "Sofia")).0.see("Sofia? no such look");
}

#[test]
fn my_roster_is_never_the_sixteen_in_disguise() {
    let (mut rig, home, file) = start(SAMPLE);
    let start = || open(home.path()).choose("Free match").keys("↑←").choose("Start").text();
    assert!(start().contains("There is no roster yet"));
    rig.keys("w");
    fs::remove_file(file).unwrap();
    assert!(start().contains("Your roster is missing") && start().contains("mine.json"));
}

#[test]
fn a_roster_that_another_window_has_saved_is_replaced_only_when_asked() {
    let (mut rig, home, file) = start(SAMPLE);
    edit(&home, &file).keys("dw");
    let theirs = fs::read_to_string(&file).unwrap();
    rig.keys("xw").see("changed elsewhere").choose("Keep editing");
    assert_eq!(fs::read_to_string(&file).unwrap(), theirs);
    rig.keys("w").choose("Replace");
    assert_eq!(read(&fs::read(&file).unwrap()).unwrap().fighters.len(), 1);
    assert_eq!(fs::read_to_string(home.path().join("mine.json.other-1")).unwrap(), theirs);
}
