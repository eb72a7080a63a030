//! The commands for scripts, run as a script would run them.

mod bad_input;
mod generate;
mod hyeseo;
mod import;
mod laboratory;
#[cfg(target_os = "linux")]
mod largest;
mod output;
mod packs;
mod race;
mod released;
mod solve;
mod twelve;
mod verify;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

struct Reply {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Reply {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON: {}", self.stderr))
    }
}

/// Runs the binary in an empty folder that holds `file` as `stage.txt`.
fn run_with(file: impl AsRef<[u8]>, args: &[&str], stdin: &[u8]) -> Reply {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("stage.txt"), file).unwrap();
    run_in(folder.path(), args, stdin)
}

fn run_in(folder: &Path, args: &[&str], stdin: &[u8]) -> Reply {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gravity-maze"))
        .args(args)
        .current_dir(folder)
        .env("GRAVITY_MAZE_HOME", folder)
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The command may rightly stop reading early.
    _ = child.stdin.take().unwrap().write_all(stdin);
    let output = child.wait_with_output().unwrap();
    Reply {
        status: output.status.code().expect("it was not killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(file: impl AsRef<[u8]>, args: &[&str]) -> Reply {
    run_with(file, args, b"")
}
