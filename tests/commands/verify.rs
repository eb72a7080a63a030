use serde_json::Value;

use crate::{run, run_with};

const EXAMPLE: &str =
    "time: 60\nfreezes: 1\n\n#########\n#B..*#.R#\n####.####\n#>...%.E#\n#########\n";

#[test]
fn every_worked_example_of_the_rules_holds() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/rules.json")).unwrap();
    assert_eq!(cases.len(), 34);
    for case in cases {
        let (stage, moves) = (case["stage"].as_str().unwrap(), case["moves"].as_str().unwrap());
        let reply = run(stage, &["verify", "stage.txt", moves]);
        assert_eq!(reply.json(), case["expect"], "{}", case["name"]);
        assert_eq!(reply.status, i32::from(case["expect"]["outcome"] != "cleared"));
    }
}

#[test]
fn the_result_is_one_line_in_the_documented_order() {
    let expected = r#"{"outcome":"cleared","steps":23,"rotations":3,"turn":1,"blue":[7,3],"red":[7,1],"bombs":0,"freezes":0,"cracked":0}"#;
    assert_eq!(
        run(EXAMPLE, &["verify", "stage.txt", "3R6N3L5R3B3"]).stdout,
        format!("{expected}\n")
    );
}

#[test]
fn moves_come_from_standard_input_in_any_case_and_spacing() {
    let reply =
        run_with(EXAMPLE, &["verify", "stage.txt", "-"], b"\xef\xbb\xbf3r 2 4\r\nn3l\t5R3b3\n");
    assert_eq!((reply.status, &reply.json()["steps"]), (0, &Value::from(23)));
}

#[test]
fn a_number_of_any_size_ends_at_the_time_limit() {
    let reply = run(EXAMPLE, &["verify", "stage.txt", &"9".repeat(500)]);
    assert_eq!(reply.json()["steps"], 600);
}

#[test]
fn bad_moves_are_named_with_their_place() {
    let reply = run(EXAMPLE, &["verify", "stage.txt", "3R6X"]);
    assert_eq!((reply.status, reply.stdout.as_str()), (2, ""));
    assert!(reply.stderr.starts_with("moves:1:4: `X` is not a move"), "{}", reply.stderr);
}

#[test]
fn moves_are_refused_past_one_mebibyte() {
    let verify = |bytes| run_with(EXAMPLE, &["verify", "stage.txt", "-"], &vec![b'L'; bytes]);
    assert_eq!(verify(1 << 20).json()["rotations"], 1 << 20);
    assert!(verify((1 << 20) + 1).stderr.contains("limit of 1 MiB"));
}
