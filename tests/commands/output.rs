use std::fs;

use crate::run_in;

const GENERATE: &[&str] = &["generate", "--seed", "7", "--level", "1"];
const IMPORT: &[&str] = &["import", "미로.txt"];
#[cfg(unix)]
const STAGE: &str = "#####\n#B.E#\n#####\n";

#[test]
fn output_writes_what_would_be_printed_and_replaces_only_by_force() {
    for command in [GENERATE, IMPORT] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("미로.txt"), "#####\n#S G#\n#####\n").unwrap();
        let run = |flags: &[&str]| run_in(folder.path(), &[command, flags].concat(), b"");
        let new = folder.path().join("new.txt");
        let printed = run(&[]).stdout;
        assert_eq!(run(&["-o", "-"]).stdout, printed);

        let written = run(&["-o", "new.txt"]);
        assert_eq!((written.status, written.stdout.as_str()), (0, ""));
        assert_eq!(fs::read_to_string(&new).unwrap(), printed);

        fs::write(&new, "mine").unwrap();
        let refused = run(&["--output", "new.txt"]);
        assert!(refused.status == 2 && refused.stderr.contains("--force"), "{}", refused.stderr);
        assert_eq!(fs::read_to_string(&new).unwrap(), "mine");

        assert_eq!(run(&["--output", "new.txt", "--force"]).status, 0);
        assert_eq!(fs::read_to_string(&new).unwrap(), printed);

        for (flags, cause) in [
            (&["-o", ".", "--force"][..], "this is a folder"),
            (&["-o", "nowhere/new.txt"], "nowhere/new.txt: "),
            (&["--force"], "--output"),
        ] {
            let refused = run(flags);
            assert!(refused.status == 2 && refused.stderr.contains(cause), "{}", refused.stderr);
        }
    }
}

#[test]
fn a_refused_import_writes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let reply = run_in(folder.path(), &["import", "-", "-o", "new.txt"], b"Nothing to see.\n");
    assert_eq!((reply.status, folder.path().join("new.txt").exists()), (2, false));
}

/// The second stage takes the solver many seconds, and the cap on processor time is two.
#[cfg(unix)]
#[test]
fn solving_stops_when_the_pipe_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("0.txt"), STAGE).unwrap();
    for number in 1..20 {
        let slow = include_str!("../cases/files/slow.txt");
        fs::write(folder.path().join(format!("{number}.txt")), slow).unwrap();
    }
    let script = r#"ulimit -t 2; { "$0" solve .; echo "status $?" >&2; } | head -1"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_gravity-maze")]).current_dir(&folder);
    let output = shell.output().unwrap();
    assert!(output.stdout.starts_with(br#"{"stage":".#1","verdict":"winnable""#));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "status 0\n");
}

#[cfg(unix)]
#[test]
fn no_command_passes_on_a_control_code_from_a_file_or_its_name() {
    const CODES: &str = "\x1b]0;x\x07\u{9b}2J\x7f\u{202e}";
    let folder = tempfile::tempdir().unwrap();
    let [good, bad, foreign, pack] =
        ["good", "bad", "foreign", "pack"].map(|name| format!("{name}{CODES}"));
    let stage = format!("name: a{CODES}\n; b{CODES}\nc{CODES}: d{CODES}\n{STAGE}");
    for (name, content) in [
        (&good, stage.clone()),
        (&bad, format!("time: {CODES}\n{STAGE}")),
        (&foreign, format!("Hampton{CODES}\n%%%%%\n%S G%\n%%%%%\n")),
        (&pack, format!("{stage}\ntime: {CODES}\n{STAGE}")),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    for file in [&good, &bad, &foreign, &pack, CODES] {
        for command in
            ["import", "solve", "stages", "verify", "play", "replay", "twelve move", "--lang"]
        {
            let mut args = Vec::from_iter(command.split(' ').chain([file]));
            args.extend((command == "verify").then_some(CODES));
            let reply = run_in(folder.path(), &args, b"");
            let said = reply.stdout + &reply.stderr;
            assert!(
                !said.contains(['\x1b', '\x07', '\u{9b}', '\x7f', '\u{202e}']),
                "{command}: {said:?}"
            );
            assert!(!said.is_empty(), "{command}");
        }
    }
    let report = run_in(folder.path(), &["solve", &pack], b"").stdout;
    let first: serde_json::Value = serde_json::from_str(report.lines().next().unwrap()).unwrap();
    assert_eq!(first["stage"], format!("{pack}#1"), "a script still gets the true name");
}
