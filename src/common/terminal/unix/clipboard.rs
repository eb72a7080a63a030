//! The desktop's clipboard, through its own program.

use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const PROGRAMS: [&[&str]; 4] =
    [&["pbcopy"], &["wl-copy"], &["xclip", "-selection", "clipboard"], &["xsel", "-ib"]];
/// The loop waits meanwhile.
const TIMEOUT: Duration = Duration::from_secs(2);

/// Says whether a program took the text.
pub fn copy(text: &str) -> bool {
    PROGRAMS.iter().any(|program| run(program, text).unwrap_or(false))
}

fn run(program: &[&str], text: &str) -> io::Result<bool> {
    // Writing to a pipe would hang on a program that does not read it.
    let mut input = tempfile::tempfile()?;
    input.write_all(text.as_bytes())?;
    input.rewind()?;
    let mut command = Command::new(program[0]);
    // pbcopy reads its input in the locale's encoding.
    command.args(&program[1..]).env("LC_ALL", "en_US.UTF-8");
    let mut child = command.stdin(input).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let deadline = Instant::now() + TIMEOUT;
    while child.try_wait()?.is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(2));
    }
    child.kill()?;
    Ok(child.wait()?.success())
}
