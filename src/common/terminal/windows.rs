//! What only the Windows console needs.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::time::{Duration, Instant};

pub use crossterm::ansi_support::supports_ansi as speaks_ansi;
use crossterm::event::{self, Event};
pub use crossterm::terminal::size;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetConsoleOutputCP() -> u32;
    safe fn GetFileType(file: RawHandle) -> u32;
}

/// While there is a console, output may also go down a pipe to something that shows it, as it
/// does under Wine. A file shows nothing.
pub fn can_draw() -> bool {
    const FILE_TYPE_PIPE: u32 = 3;
    let stdout = io::stdout();
    let is_pipe = GetFileType(stdout.as_raw_handle()) == FILE_TYPE_PIPE;
    stdout.is_terminal() || (is_pipe && env::var_os("TERM").is_some() && size().is_ok())
}

pub fn language() -> Option<String> {
    sys_locale::get_locale().map(|locale| locale.to_lowercase())
}

/// Japanese, Simplified Chinese, Korean or Traditional Chinese.
pub fn has_east_asian_code_page() -> bool {
    matches!(GetConsoleOutputCP(), 932 | 936 | 949 | 950)
}

pub struct Keyboard;

impl Keyboard {
    pub fn open() -> io::Result<Keyboard> {
        Ok(Keyboard)
    }

    /// Returns at the deadline, or sooner if anything arrives. Fails once the console is gone.
    pub fn wait(&mut self, deadline: Instant, events: &mut Vec<Event>) -> io::Result<()> {
        // crossterm rounds down to milliseconds, and would spin through the last of them.
        let patience =
            deadline.saturating_duration_since(Instant::now()) + Duration::from_millis(1);
        if event::poll(patience)? {
            events.push(event::read()?);
        }
        Ok(())
    }
}

pub fn tells_cursor_position() -> bool {
    true
}

/// Gathers a frame for one write. On the legacy console crossterm flushes this before each move
/// or colour, which it makes by a system call, so text and calls stay in order.
pub struct Screen(BufWriter<Stdout>);

impl Default for Screen {
    fn default() -> Screen {
        Screen(BufWriter::with_capacity(1 << 16, io::stdout()))
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Windows has none.
pub struct JobControl;

impl JobControl {
    pub fn new() -> io::Result<JobControl> {
        Ok(JobControl)
    }

    pub fn should_stop(&self, _asked: bool) -> bool {
        false
    }

    pub fn was_continued(&self) -> bool {
        false
    }

    pub fn stop(&self) {}
}
