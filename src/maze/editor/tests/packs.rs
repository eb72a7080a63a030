//! Editing one stage of a file that others are changing.

use super::*;
use crate::common::storage::home::Home;

const ONE: &str = "name: One\n\n#####\n#B.E#\n#####\n";
const TWO: &str = "name: Two\n\n#######\n#B...E#\n#######\n";
const THREE: &str = "name: Three\n\n######\n#E..B#\n######\n";
/// `TWO` after `*`, as it is saved.
const EDITED: &str = "name: Two\nversion: 1\n\n#######\n#B.*.E#\n#######\n";

fn rewrite(folder: &TempDir, stages: &[&str]) {
    fs::write(folder.path().join("stage.txt"), stages.join("\n")).unwrap();
}

fn editing_two() -> (TempDir, Rig) {
    let folder = folder_with([ONE, TWO].join("\n"));
    let mut rig = edit(&folder, "stage.txt#2");
    rig.keys("*");
    (folder, rig)
}

/// The solver may or may not have found the par by then.
fn stages(folder: &TempDir) -> String {
    read(folder, "stage.txt").replace("par: 1\n", "")
}

#[test]
fn a_stage_is_found_wherever_it_has_moved_and_nothing_else_is_touched() {
    let commented = format!("; new words\n{TWO}");
    for now in [&[TWO, ONE][..], &[THREE, ONE, TWO], &[TWO], &[ONE, &commented, THREE]] {
        let (folder, mut rig) = editing_two();
        rewrite(&folder, now);
        rig.keys("w").see("Saved: ");
        assert_eq!(stages(&folder), now.join("\n").replace(TWO, EDITED));
        assert!(!folder.path().join("stage.txt.other-1").exists());
    }
}

#[test]
fn two_editors_on_one_pack_keep_each_others_work() {
    let (folder, mut two) = editing_two();
    let mut one = edit(&folder, "stage.txt#1");
    one.keys("%w");
    two.keys("w→*");
    one.keys("*w");
    two.keys("w");
    assert!(stages(&folder).contains("#B*E#") && stages(&folder).contains("#B.**E#"));
}

#[test]
fn a_file_that_has_become_a_pack_stays_one() {
    let folder = folder_with(TWO);
    let mut rig = edit(&folder, "stage.txt");
    rewrite(&folder, &[ONE, TWO]);
    rig.keys("*w").see("stage.txt#2");
    assert_eq!(stages(&folder), [ONE, EDITED].join("\n"));
}

#[test]
fn a_stage_that_cannot_be_found_is_saved_only_where_the_author_says() {
    let theirs = TWO.replace("B...E", "B.%.E");
    let now = [&theirs, ONE, THREE];
    for (answer, saved) in [
        ("Keep editing", &now[..]),
        ("Save it as a new", &now),
        ("Add it to the end", &[&theirs, ONE, THREE, EDITED]),
        ("Replace #1 Two", &[EDITED, ONE, THREE]),
    ] {
        let (folder, mut rig) = editing_two();
        rewrite(&folder, &now);
        rig.keys("w").see("changed or removed").choose(answer);
        assert_eq!(stages(&folder), saved.join("\n"), "{answer}");
        let aside = fs::read_to_string(folder.path().join("stage.txt.other-1")).ok();
        assert_eq!(aside, answer.starts_with("Replace").then(|| now.join("\n")));
        assert_eq!(folder.path().join("home/stages/two.txt").exists(), answer.starts_with("Save"));
        assert_eq!(rig.keys("w").shows("changed or removed"), answer == "Keep editing");
    }
}

#[test]
fn recovered_work_follows_its_stage_when_the_pack_is_reordered() {
    let (folder, mut killed) = editing_two();
    killed.ticks(40);
    rewrite(&folder, &[THREE, ONE, TWO]);
    let waiting = authored::recoverable(&Home::new(Some(folder.path().join("home"))));
    assert!(matches!(&waiting[..], [address] if address.ends_with("stage.txt#3")));
    edit(&folder, "stage.txt#2").see_no("Recover it");
    edit(&folder, "stage.txt#3").choose("Recover it").keys("w").see("Saved: ");
    assert_eq!(stages(&folder), [THREE, ONE, EDITED].join("\n"));
}

#[test]
fn recovered_work_whose_stage_has_gone_replaces_no_other() {
    let (folder, mut killed) = editing_two();
    killed.ticks(40);
    let copy = fs::read_dir(folder.path().join("home/recovery")).unwrap().next().unwrap().unwrap();
    let current = fs::read_to_string(copy.path()).unwrap();
    // Version 2 did not say which stage it was.
    let (stamp, rest) = current.split_once(", part ").unwrap();
    let version_2 = stamp.replace("version 3", "version 2") + &rest[16..];
    for content in [current.clone(), version_2] {
        fs::write(copy.path(), content).unwrap();
        rewrite(&folder, &[ONE, THREE]);
        let mut rig = edit(&folder, "stage.txt#2");
        rig.choose("Recover it").keys("w").choose("Add it to the end");
        assert_eq!(stages(&folder), [ONE, THREE, EDITED].join("\n"));
    }
}

#[test]
fn a_pack_that_was_not_unicode_is_told_of_and_kept_beside_the_saved_one() {
    let text = [&ONE.replace("One", "첫 번째 미로"), TWO].join("\n");
    let original = encoding_rs::EUC_KR.encode(&text).0;
    let folder = folder_with(&original);
    edit(&folder, "stage.txt#2").see("UTF-8").keys("*w").see("stage.txt.original-1");
    assert_eq!(stages(&folder), text.replace(TWO, EDITED));
    assert_eq!(fs::read(folder.path().join("stage.txt.original-1")).unwrap(), *original);
}
