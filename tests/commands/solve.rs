use std::fs;

use crate::run;

const MID_FALL: &str = include_str!("../cases/solver/winnable-needs-midfall.txt");

#[test]
fn every_case_gets_the_verdict_in_its_name() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/solver");
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 9);
    for path in paths {
        let (name, stage) = (path.file_name().unwrap().to_str().unwrap(), fs::read(&path).unwrap());
        let reply = run(&stage, &["solve", "stage.txt"]);
        let answer = reply.json();
        assert_eq!(answer["verdict"], name.split('-').next().unwrap(), "{name}");
        let Some(moves) = answer["moves"].as_str() else {
            assert_eq!(reply.status, 1, "{name}");
            assert!(answer["reason"].as_str().unwrap().ends_with('.'), "{name}");
            continue;
        };
        assert_eq!(reply.status, 0, "{name}");
        let played = run(&stage, &["verify", "stage.txt", moves]).json();
        assert_eq!(played["outcome"], "cleared", "{name}");
        assert_eq!(played["steps"], answer["steps"], "{name}");
        assert_eq!(played["rotations"], answer["rotations"], "{name}");
    }
}

#[test]
fn the_pace_decides_and_is_quick_unless_given() {
    let status = |pace| run(MID_FALL, &["solve", "stage.txt", "--pace", pace]).status;
    assert_eq!(["rest", "steady", "quick", "any"].map(status), [1, 1, 0, 0]);
    let line =
        r#"{"verdict":"winnable","moves":"3R3L2","steps":8,"rotations":2,"fewest_turns":true}"#;
    assert_eq!(run(MID_FALL, &["solve", "stage.txt"]).stdout, format!("{line}\n"));
}

#[test]
fn a_bad_pace_or_stage_is_bad_input() {
    let reply = run(MID_FALL, &["solve", "stage.txt", "--pace", "fast"]);
    assert_eq!((reply.status, reply.stdout.as_str()), (2, ""));
    assert!(reply.stderr.contains("steady, quick, any"), "{}", reply.stderr);
    assert_eq!(run("###\n#B#\n###\n", &["solve", "stage.txt"]).status, 2);
}

/// Other systems take no notice of `ulimit -v`.
#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_an_unknown_verdict_that_says_so() {
    let slow = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/files/slow.txt");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -v 49152 && exec "$0" solve "$1" --lang en"#]);
    let output = shell.args([env!("CARGO_BIN_EXE_gravity-maze"), slow]).output().unwrap();
    let why = "The search stopped early because memory ran out.";
    assert_eq!(String::from_utf8_lossy(&output.stderr), format!("{why}\n"));
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(answer, serde_json::json!({"verdict": "unknown", "reason": why}));
    assert_eq!(output.status.code(), Some(3));
}
