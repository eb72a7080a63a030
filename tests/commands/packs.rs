use std::fs;

use crate::{Reply, run};

const EASY: &str = "#####\n#B.E#\n#####\n";
const WALLED: &str = "#####\n#B#E#\n#####\n";
const BROKEN: &str = "#####\n#B?E#\n#####\n";

fn column(reply: &Reply, field: &str) -> Vec<String> {
    let value = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()[field].as_str().unwrap().into()
    };
    reply.stdout.lines().map(value).collect()
}

#[test]
fn solve_gives_a_line_a_stage_and_the_worst_status() {
    for (stages, status) in [([EASY, EASY], 0), ([EASY, WALLED], 1), ([BROKEN, WALLED], 2)] {
        assert_eq!(run(stages.join("\n"), &["solve", "stage.txt"]).status, status);
    }
    let reply = run([EASY, BROKEN, WALLED].join("\n"), &["solve", "stage.txt"]);
    assert_eq!(column(&reply, "stage"), ["stage.txt#1", "stage.txt#2", "stage.txt#3"]);
    assert_eq!(column(&reply, "verdict"), ["winnable", "invalid", "unwinnable"]);
    assert!(reply.stderr.starts_with("stage.txt:6:3: `?` is not a cell"), "{}", reply.stderr);
}

#[test]
fn a_number_picks_one_stage() {
    let pack = [WALLED, EASY].join("\n");
    assert_eq!(run(&pack, &["verify", "stage.txt#2", "R2"]).status, 0);
    assert_eq!(run(&pack, &["solve", "stage.txt#1"]).json()["verdict"], "unwinnable");
    for (address, words) in [
        ("stage.txt#3", "give #1 to #2"),
        ("stage.txt#0", "give #1 to #2"),
        ("stage.txt", "as in stage.txt#1"),
    ] {
        let reply = run(&pack, &["verify", address, "R2"]);
        assert!(reply.status == 2 && reply.stderr.contains(words), "{}", reply.stderr);
    }
}

#[test]
fn a_folder_lists_in_natural_order_without_its_litter() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("ward");
    fs::create_dir(&folder).unwrap();
    let two = [EASY, EASY].join("\n");
    let files = [
        ("10.txt", EASY),
        ("2.TXT", &two),
        ("1.maze", EASY),
        ("b.txt", BROKEN),
        ("c.maze", BROKEN),
        ("A.txt", EASY),
    ];
    let litter =
        [("README.txt", "Enjoy!"), ("._2.txt", "\0"), ("1.txt.bak", EASY), ("cover.png", "PNG")];
    files
        .iter()
        .chain(&litter)
        .for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());

    let folder = folder.to_str().unwrap();
    let reply = run("", &["stages", folder]);
    let names = Vec::from_iter(reply.stdout.lines().map(|line| line.split('\t').nth(1).unwrap()));
    assert_eq!(names[..5], ["1", "2 1", "2 2", "10", "A"]);
    assert!(names.len() == 7 && names[5].contains("b.txt:2:3:") && reply.status == 2, "{names:?}");
    assert!(names[6].contains("c.maze:2:3:"), "{names:?}");

    let fourth = format!("{folder}#4");
    assert_eq!(run("", &["solve", &fourth]).status, 0);
    fs::write(&fourth, WALLED).unwrap();
    assert_eq!(run("", &["solve", &fourth]).status, 1);
}

#[test]
fn a_round_must_be_one_of_a_packs() {
    let pack = [EASY, BROKEN].join("\n");
    let refusals = [
        ("stage.txt", "3", "give 1 to 2"),
        ("stage.txt", "2", "stage.txt:6:3:"),
        ("stage.txt#1", "1", "--round starts"),
    ];
    for (stage, round, words) in refusals {
        let reply = run(&pack, &["play", stage, "--round", round]);
        assert!(reply.status == 2 && reply.stderr.contains(words), "{}", reply.stderr);
    }
}
