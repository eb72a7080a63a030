use super::*;
use crate::maze::catalog;
use crate::maze::generator::generate;
use crate::maze::screens::place::Bookmark;
use crate::workbench::samples::stage;

const FIRST: &str = "; the first\nname: One\n\n#####\n#B.E#\n#####\n";
const SECOND: &str = "\nname: Two\n\n#######\n#B...E#\n#######\n";
const THIRD: &str = "\nNAME = Three\n\n  #####\n  #E B#\n  #####\n";

fn chooser(folder: &TempDir) -> Rig {
    Rig::at(&folder.path().join("home"), Lang::English, vec![Place::Chooser(Bookmark::default())])
}

#[test]
fn steady_drawing_and_reading_the_help_both_leave_a_recovery_copy() {
    let folder = folder_with(ROOM);
    let mut busy = edit(&folder, "stage.txt");
    (0..20).for_each(|_| _ = busy.keys("%").ticks(2).keys("*").ticks(2));
    edit(&folder, "stage.txt").see("Recover it");
    busy.keys("→=?");

    fs::write(folder.path().join("stage.txt"), FIRST).unwrap();
    let mut later = edit(&folder, "stage.txt");
    later.choose("Recover it").keys("w").choose("Replace the file");
    assert!(saved(&mut later, &folder).contains("#...*=..#"));
    assert_eq!(read(&folder, "stage.txt.other-1"), FIRST);
}

#[test]
fn an_idle_editor_leaves_a_busy_ones_copy_alone() {
    let folder = folder_with(ROOM);
    let [mut idle, mut busy] = [(); 2].map(|()| edit(&folder, "stage.txt"));
    busy.keys("%").ticks(40);
    idle.ticks(100).keys("⎋").choose("Leave");
    edit(&folder, "stage.txt").choose("Recover it").see("(unsaved)");
}

#[test]
fn a_copy_from_a_later_version_is_told_of_and_outlives_the_sitting() {
    let folder = folder_with(ROOM);
    edit(&folder, "stage.txt").keys("%").ticks(40);
    let copy = fs::read_dir(folder.path().join("home/recovery")).unwrap().next().unwrap().unwrap();
    let later = fs::read_to_string(copy.path()).unwrap().replace("version: 1", "version: 9");
    fs::write(copy.path(), &later).unwrap();
    edit(&folder, "stage.txt").see("A later version").keys("*").ticks(40).keys("w").ticks(40);
    assert_eq!(fs::read_to_string(copy.path()).unwrap(), later);
}

#[test]
fn a_stage_in_a_pack_is_saved_and_the_others_are_left_as_they_are() {
    let folder = folder_with([FIRST, SECOND, THIRD].concat());
    let mut rig = edit(&folder, "stage.txt#2");
    rig.see("stage.txt#2").keys("*").ticks(40);
    edit(&folder, "stage.txt#1").see_no("Recover it");
    let first = FIRST.replace("One", "Changed meanwhile");
    fs::write(folder.path().join("stage.txt"), [&first, SECOND, THIRD].concat()).unwrap();
    rig.keys("→*w").see("Saved: ");
    let second = "\nname: Two\nversion: 1\n\n#######\n#B.**E#\n#######\n";
    assert_eq!(read(&folder, "stage.txt"), [&first, second, THIRD].concat());
    assert!(authored::open(&folder.path().join("stage.txt")).is_err());
}

#[test]
fn a_copy_of_a_built_in_stage_never_takes_an_earlier_ones_place() {
    let folder = tempdir().unwrap();
    for file in ["first-dose.txt", "first-dose-2.txt"] {
        chooser(&folder).keys("→").choose("First Dose").see("This is a copy").keys("w");
        let copy = stage(&read(&folder, &format!("home/stages/{file}"))).draft;
        assert_eq!(copy.rows, catalog::find("first-dose").unwrap().stage().draft.rows);
    }
}

#[test]
fn a_generated_maze_opens_by_its_level_and_seed() {
    let folder = tempdir().unwrap();
    let mut rig = chooser(&folder);
    rig.keys("←").choose("Level 2").key(Key::Control('u')).keys("x⏎").see("whole number");
    rig.keys("⌫7⏎").wait_for("This is a copy").keys("w");
    let saved = fs::read_dir(folder.path().join("home/stages")).unwrap().next().unwrap().unwrap();
    let generated = generate(7, 2, &Default::default()).unwrap().draft;
    assert_eq!(fs::read_to_string(saved.path()).unwrap(), generated.to_string());
}

#[test]
fn a_file_by_its_path_may_be_a_pack_or_a_maze_of_another_kind() {
    let foreign = "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n";
    let folder = folder_with(foreign);
    let path = format!("{}⏎", folder.path().join("stage.txt").display());
    chooser(&folder).choose("another file").keys(&path).wait_for("This is a copy").keys("w");
    assert_eq!(read(&folder, "stage.txt"), foreign);

    fs::write(folder.path().join("stage.txt"), [FIRST, SECOND].concat()).unwrap();
    chooser(&folder).choose("another file").keys(&path).choose("#2").see("EDITOR 7×3");
}

#[test]
fn a_recovery_copy_of_version_3_opens_whole() {
    let folder = folder_with(ROOM);
    edit(&folder, "stage.txt").keys("%").ticks(40);
    let copy = fs::read_dir(folder.path().join("home/recovery")).unwrap().next().unwrap().unwrap();
    let sample = include_str!("../../../../tests/fixtures/v1.2/recovery.txt");
    fs::write(copy.path(), sample).unwrap();
    edit(&folder, "stage.txt").choose("Recover it").keys("w").choose("Replace the file");
    assert!(
        sample
            .replace("par: 3\n", "")
            .ends_with(&read(&folder, "stage.txt").replace("par: 3\n", ""))
    );
}
