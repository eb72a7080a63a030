//! What only Unix terminals need.

use std::io::{self, IsTerminal, Write};
use std::os::fd::RawFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, mem};

use libc::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, STDIN_FILENO, STDOUT_FILENO};

pub use super::unix_keyboard::Keyboard;

pub fn can_draw() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn speaks_ansi() -> bool {
    true
}

pub fn language() -> Option<String> {
    None
}

pub fn has_east_asian_code_page() -> bool {
    false
}

/// crossterm's `size` opens `/dev/tty` each time, and runs `tput` when the terminal is gone.
pub fn size() -> io::Result<(u16, u16)> {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: TIOCGWINSZ fills in the one `winsize` that it is given.
    match unsafe { libc::ioctl(STDOUT_FILENO, libc::TIOCGWINSZ, &raw mut size) } {
        0 => Ok((size.ws_col, size.ws_row)),
        _ => Err(io::Error::last_os_error()),
    }
}

/// crossterm waits two seconds for an answer. This asks first, waits less, and reads nothing.
pub fn tells_cursor_position() -> bool {
    const PATIENCE: Duration = Duration::from_millis(300);
    let asked = io::stdout().write_all(b"\x1b[6n").and_then(|()| io::stdout().flush());
    // If the terminal has gone instead of answering, crossterm would wait for ever.
    matches!(asked.and_then(|()| wait_for_input([STDIN_FILENO], PATIENCE)), Ok([true]))
        && size().is_ok()
}

/// Says which sources can be read without waiting.
pub fn wait_for_input<const N: usize>(
    sources: [RawFd; N],
    patience: Duration,
) -> io::Result<[bool; N]> {
    let mut waits = sources.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    let patience_ms = patience.as_micros().div_ceil(1000) as i32;
    // SAFETY: `poll` is given an array and its length.
    match unsafe { libc::poll(waits.as_mut_ptr(), N as libc::nfds_t, patience_ms) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(waits.map(|wait| wait.revents != 0)),
    }
}

/// Gathers a frame, to hand it to the terminal in one write.
pub struct Screen(Vec<u8>);

impl Default for Screen {
    fn default() -> Screen {
        Screen(Vec::with_capacity(1 << 14))
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(&mem::take(&mut self.0))?;
        out.flush()
    }
}

/// Ctrl+Z, `kill -TSTP` and `fg`.
pub struct JobControl {
    told_to_stop: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

impl JobControl {
    pub fn new() -> io::Result<JobControl> {
        let flags = JobControl { told_to_stop: Arc::default(), continued: Arc::default() };
        signal_hook::flag::register(SIGTSTP, Arc::clone(&flags.told_to_stop))?;
        signal_hook::flag::register(SIGCONT, Arc::clone(&flags.continued))?;
        // ctrlc does not catch SIGQUIT, so it is passed on as a signal that ctrlc does catch.
        // SAFETY: `raise` is safe to call in a signal handler.
        unsafe { signal_hook::low_level::register(SIGQUIT, || _ = libc::raise(SIGINT)) }?;
        Ok(flags)
    }

    pub fn should_stop(&self, asked: bool) -> bool {
        self.told_to_stop.swap(false, Ordering::Relaxed) || asked
    }

    pub fn was_continued(&self) -> bool {
        self.continued.swap(false, Ordering::Relaxed)
    }

    /// Stops the whole job, as the terminal would have, and returns after `fg`. SIGSTOP would be
    /// simpler, but it stops even a process that has no shell to bring it back.
    pub fn stop(&self) {
        // The terminal is already given back, so meanwhile `kill` may simply end the game.
        let handlers =
            [SIGTSTP, SIGTERM, SIGHUP].map(|signal| (signal, swap_handler(signal, None)));
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(0, SIGTSTP) };
        for (signal, handler) in handlers {
            swap_handler(signal, Some(handler));
        }
    }
}

/// `None` is what the system does by default. Gives the handler that was there.
fn swap_handler(signal: i32, handler: Option<libc::sigaction>) -> libc::sigaction {
    // SAFETY: a zeroed `sigaction` is SIG_DFL, and any other came from this function.
    unsafe {
        let (new, mut old) = (handler.unwrap_or(mem::zeroed()), mem::zeroed());
        libc::sigaction(signal, &raw const new, &raw mut old);
        old
    }
}
