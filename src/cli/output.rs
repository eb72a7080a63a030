//! What a command leaves behind: its result, its complaints and its exit status.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::common::storage::files;
use crate::common::terminal;
use crate::common::text::key_value::{is_invisible, printable};
use crate::common::text::lang::Lang;
use crate::maze::text::notices;

pub const BAD_INPUT: u8 = 2;

/// A command's exit status, or what to tell the user about their input.
pub type Exit = Result<u8, String>;

pub fn complain(message: &str) {
    terminal::write_lines(io::stderr(), &printable(message));
}

/// A character from a file, or from a file's name, that a terminal would act on.
fn is_control_code(c: char) -> bool {
    !matches!(c, '\n' | '\t') && (c.is_control() || is_invisible(c))
}

/// Prints a command's result. A reader that has left, as `head` does, is no error.
pub fn print(result: &str) -> Result<(), String> {
    offer(result).map(drop)
}

pub fn print_json(result: &impl Serialize) -> Result<(), String> {
    offer_json(result).map(drop)
}

/// Prints, and says whether anyone was still reading.
fn offer(result: &str) -> Result<bool, String> {
    match io::stdout().write_all(result.replace(is_control_code, "").as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("stdout: {error}")),
        written => Ok(written.is_ok()),
    }
}

/// Control codes are escaped rather than dropped, so that a script still gets a file's true name.
pub fn offer_json(result: &impl Serialize) -> Result<bool, String> {
    let json = serde_json::to_string(result).map_err(|error| error.to_string())?;
    let escaped = |c| if is_control_code(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    offer(&(json.chars().map(escaped).collect::<String>() + "\n"))
}

/// Whether standard output is a pipe that nobody reads any more.
#[cfg(unix)]
pub fn is_pipe_closed() -> bool {
    let mut stdout = libc::pollfd { fd: libc::STDOUT_FILENO, events: 0, revents: 0 };
    // SAFETY: `stdout` is one whole `pollfd`, and outlives the call.
    unsafe { libc::poll(&mut stdout, 1, 0) };
    stdout.revents & (libc::POLLERR | libc::POLLHUP) != 0
}

/// Windows tells only the next write.
#[cfg(not(unix))]
pub fn is_pipe_closed() -> bool {
    false
}

// Windows PowerShell re-encodes what `>` redirects, so a command that makes a file can write it.
#[derive(clap::Args)]
pub struct Destination {
    /// Write the stage to this file, as UTF-8, instead of printing it
    /// ko: 스테이지를 출력하는 대신 이 파일에 UTF-8로 저장
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if there is one
    /// ko: 파일이 이미 있으면 덮어쓰기
    #[arg(long, requires = "output")]
    force: bool,
}

impl Destination {
    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Refuses before the work is done what [`Destination::write`] would refuse after it.
    pub fn check(&self, lang: Lang) -> Result<(), String> {
        match self.file() {
            Some(path) if path.is_dir() => {
                Err(lang.fill(notices::OUTPUT_IS_A_FOLDER, &[&path.display()]))
            }
            Some(path) if !self.force && path.symlink_metadata().is_ok() => {
                Err(lang.fill(notices::OUTPUT_EXISTS, &[&path.display()]))
            }
            _ => Ok(()),
        }
    }

    pub fn write(&self, result: &str) -> Result<(), String> {
        let Some(path) = self.file() else { return print(result) };
        let result = result.replace(is_control_code, "");
        let written = if self.force {
            files::replace(path, result.as_bytes())
        } else {
            create(path, &result)
        };
        written.map_err(|error| format!("{}: {error}", path.display()))
    }
}

/// Half a stage may still read as a stage, so a failed write leaves no file.
fn create(path: &Path, content: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(content.as_bytes());
    written.inspect_err(|_| _ = fs::remove_file(path))
}
