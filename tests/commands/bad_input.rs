use crate::{Reply, run};

const STAGE: &str = "#####\n#B.E#\n#####\n";

#[track_caller]
fn assert_refused(reply: Reply, words: &str) {
    assert_eq!((reply.status, reply.stdout.as_str()), (2, ""), "{}", reply.stderr);
    assert!(reply.stderr.contains(words), "{}", reply.stderr);
}

#[test]
fn every_command_gives_a_wrong_stages_place_cause_and_mend() {
    for command in [
        &["verify", "stage.txt", "1"][..],
        &["solve", "stage.txt"],
        &["play", "stage.txt"],
        &["edit", "stage.txt"],
    ] {
        assert_refused(
            run(STAGE.replace('.', "?"), command),
            "stage.txt:2:3: `?` is not a cell; use #",
        );
    }
    assert_refused(
        run(STAGE.replace('.', "?"), &["--lang", "ko", "solve", "stage.txt"]),
        "stage.txt:2:3: `?`: 칸이 아닙니다",
    );
}

#[test]
fn an_unknown_key_is_a_warning_with_its_line() {
    let reply = run(format!("\ntmie: 9\n{STAGE}"), &["verify", "stage.txt", "R2"]);
    assert_eq!(reply.status, 0);
    assert!(reply.stderr.starts_with("stage.txt:2:1: unknown key `tmie`"), "{}", reply.stderr);
}

#[test]
fn an_error_never_repeats_a_control_code() {
    for file in [
        format!("time: \x1b[2J\n{STAGE}"),
        format!("a\x1b[2J: 1\n{STAGE}"),
        STAGE.replace('.', "\x1b"),
    ] {
        let stderr = run(file, &["verify", "stage.txt", "1"]).stderr;
        assert!(!stderr.is_empty() && !stderr.contains('\x1b'), "{stderr:?}");
    }
}

#[test]
fn a_stage_is_a_file_or_else_a_built_in_name() {
    assert_eq!(run("", &["verify", "tutorial", "1"]).json()["outcome"], "playing");
    assert_refused(run("", &["verify", "nowhere", "1"]), "nowhere: no such file or built-in stage");
    assert_eq!(run("", &["stages"]).stdout.lines().count(), 116);
}

#[test]
fn a_round_that_does_not_exist_is_refused() {
    for round in ["0", "11", "-1"] {
        assert_refused(run("", &["--round", round]), "give 1 to 10");
    }
    assert_refused(run("", &["--lang", "xx"]), "possible values: auto, en, ko");
}

#[test]
fn with_no_terminal_it_says_that_it_needs_one() {
    for command in [&[][..], &["play", "stage.txt"], &["edit", "stage.txt"]] {
        assert_refused(run(STAGE, command), "needs a terminal");
    }
}

#[test]
fn a_damaged_or_oversized_replay_is_refused() {
    assert_refused(run(STAGE, &["replay", "stage.txt"]), "stage.txt:1:1: this is not a replay");
    assert_refused(run(vec![b'\n'; (2 << 20) + 1], &["replay", "stage.txt"]), "limit of 2 MiB");
}

/// An endless file, with 64 MiB of memory and two seconds of processor time to refuse it in.
#[cfg(target_os = "linux")]
#[test]
fn size_limits_hold_under_a_cap_on_memory_and_time() {
    let commands = [
        ("verify /dev/zero 1", "256 KiB"),
        ("solve /dev/zero", "256 KiB"),
        ("edit /dev/zero", "256 KiB"),
        ("verify tutorial - </dev/zero", "1 MiB"),
        ("replay /dev/zero", "2 MiB"),
    ];
    for (command, limit) in commands {
        let script = format!("ulimit -v 65536; ulimit -t 2; LC_ALL=C exec \"$0\" {command}");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_gravity-maze")]).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{command}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(limit), "{command}");
    }
}

#[test]
fn help_the_man_page_and_completions_cover_every_command() {
    assert_eq!(
        run("", &["--version"]).stdout,
        format!("gravity-maze {}\n", env!("CARGO_PKG_VERSION"))
    );
    for manual in
        [&["--help"][..], &["man"], &["completions", "bash"], &["completions", "powershell"]]
    {
        let text = run("", manual).stdout;
        for word in ["play", "edit", "replay", "verify", "solve", "generate", "ascii"] {
            assert!(text.contains(word), "{manual:?} lacks {word}");
        }
    }
}
