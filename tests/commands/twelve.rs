//! `twelve verify` and `twelve move`.

use serde_json::{Value, json};

use crate::{Reply, run_with};

fn twelve(file: &Value, args: &[&str]) -> Reply {
    run_with("", &[&["twelve"], args, &["-"]].concat(), file.to_string().as_bytes())
}

fn opening() -> Value {
    let roster: Value = serde_json::from_str(include_str!("../cases/twelve-roster.json")).unwrap();
    json!({
        "version": 1, "seed": 0, "roster": roster,
        "moves": [["archer", "A7"], ["archer", "a12"]],
        "hand": ["archer", "archer", "sage", "rogue"],
    })
}

fn cases() -> impl Iterator<Item = Value> {
    include_str!("../cases/twelve.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn every_worked_example_comes_out() {
    for case in cases() {
        assert_eq!(twelve(&case["match"], &["verify"]).json(), case["expect"], "{}", case["name"]);
    }
}

#[test]
fn a_position_is_one_line_in_cell_order() {
    let reply = run_with(opening().to_string(), &["twelve", "verify", "stage.txt"], b"");
    let cells = r#""cells":{"A7":["X","archer",77],"A12":["O","archer",77]}"#;
    let line = format!(r#"{{"outcome":"playing","turn":2,"points":{{"X":0,"O":0}},{cells}}}"#);
    assert_eq!((reply.status, reply.stdout), (0, line + "\n"));
}

#[test]
fn a_whole_number_may_have_a_point() {
    let mut file = opening();
    (file["version"], file["roster"][6]["force"]) = (json!(1.0), json!(24.0));
    file["roster"][6]["near"][4] = json!([5.0, 0.0]);
    assert_eq!(twelve(&file, &["verify"]).json()["cells"]["A7"], json!(["X", "archer", 77]));
}

#[test]
fn the_computer_plays_legally_from_its_hand_and_sees_no_dice_ahead() {
    for level in ["easy", "normal", "hard"] {
        let mut file = opening();
        file["moves"] = json!([["archer", "A7"]]);
        let position = twelve(&file, &["verify"]).json();
        let advice = twelve(&file, &["move", "--level", level]).json();
        let mut same_positions = 0;
        for seed in [1, 2, 3, 4, 5, u64::MAX] {
            file["seed"] = json!(seed);
            if twelve(&file, &["verify"]).json() == position {
                assert_eq!(twelve(&file, &["move", "--level", level]).json(), advice);
                same_positions += 1;
            }
        }
        assert!(same_positions > 0);
        assert!(file["hand"].as_array().unwrap().contains(&advice["fighter"]));
        file["moves"] = json!([["archer", "A7"], [advice["fighter"], advice["cell"]]]);
        assert_eq!(twelve(&file, &["verify"]).json()["turn"], 2);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_place() {
    let own_cell = json!([
        ["sage", "A1"],
        ["sage", "B1"],
        ["sage", "B1"],
        ["sage", "A1"],
        ["sage", "A1"],
        ["sage", "A1"]
    ]);
    let faults = [
        ("/moves", own_cell, "own fighter"),
        ("/moves/1/0", json!("bard"), "move 2: unknown name \"bard\""),
        ("/moves/0/1", json!("C1"), "move 1: unknown cell \"C1\""),
        ("/moves/0/1", json!("A19"), "move 1: unknown cell"),
        ("/moves/1", json!("A1"), "move 2: a move is a name and a cell"),
        ("/roster/1/name", json!("warrior"), "\"warrior\": this name is in the roster twice"),
        ("/roster/1/name", json!("\u{9b}2J"), "fighter 2: `name`"),
        ("/roster/1/class", json!("bard"), "\"knight\": `class` cannot be \"bard\""),
        ("/roster/1/force", json!(0), "\"knight\": `force` cannot be \"0\""),
        ("/roster/1/force", json!(4_294_967_297u64), "\"knight\": `force`"),
        ("/roster/1/force", json!(24.5), "\"knight\": `force` cannot be \"24.5\""),
        ("/roster/1/force", json!("24"), "write 24 without quotes"),
        ("/roster/1/near/0", json!([6, 0]), "\"knight\": `near` has the offset [6,0]"),
        ("/roster/7/across/0", json!([0, -3]), "\"gunner\": `across` has the offset"),
        ("/roster/7/single", json!("yes"), "\"gunner\": `single`"),
        ("/version", json!(2), "version 2"),
        ("/seed", json!(-1), "`seed`"),
        ("/hand", json!(null), "`hand` must be"),
        ("/hand/3", json!("bard"), "unknown name \"bard\""),
    ];
    for (place, value, words) in faults {
        let mut file = opening();
        *file.pointer_mut(place).unwrap() = value;
        let reply = twelve(&file, &["move"]);
        assert!(reply.stderr.contains(words), "{place}: {}", reply.stderr);
        assert_eq!((reply.status, reply.stdout.as_str()), (2, ""));
    }
}

#[test]
fn a_finished_match_takes_no_more_moves() {
    let mut file = cases().find(|case| case["expect"]["outcome"] == "X").unwrap()["match"].take();
    assert!(twelve(&file, &["move"]).stderr.contains("the match is finished"));
    let again = file["moves"][0].clone();
    file["moves"].as_array_mut().unwrap().push(again);
    assert!(twelve(&file, &["verify"]).stderr.contains("move 41: the match is finished"));
}

#[test]
fn a_folder_is_called_a_folder() {
    let reply = run_with("", &["twelve", "verify", "."], b"");
    assert!(reply.status == 2 && reply.stderr.contains("this is a folder"), "{}", reply.stderr);
}

/// Other systems take no notice of `ulimit -v`.
#[cfg(target_os = "linux")]
#[test]
fn the_largest_file_is_read_in_little_memory_wherever_its_bulk_is() {
    let folder = tempfile::tempdir().unwrap();
    let bulk = format!("[{}0]", r#"{"a":0},"#.repeat(520_000));
    for (place, status) in [("/notes", 0), ("/hand", 0), ("/roster/0/notes", 0), ("/moves/1", 2)] {
        let mut file = opening();
        (file["notes"], file["roster"][0]["notes"]) = (json!(0), json!(0));
        *file.pointer_mut(place).unwrap() = json!("BULK");
        let path = folder.path().join("match.json");
        std::fs::write(&path, file.to_string().replace("\"BULK\"", &bulk)).unwrap();
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", r#"ulimit -v 65536 && exec "$0" twelve verify "$1""#]);
        shell.arg(env!("CARGO_BIN_EXE_gravity-maze")).arg(&path);
        let output = shell.env("GRAVITY_MAZE_HOME", folder.path()).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{place}: {output:?}");
    }
}
