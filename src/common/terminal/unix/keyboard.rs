//! Waits for what a Unix terminal says.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::mem;
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use super::decoder::Decoder;
use crate::common::terminal::charset::Charset;
use crate::common::terminal::input::Report;

/// A read that brings this much is no typist's, and more may lie behind it.
const FLOOD: usize = 256;
const MOST_READS_AT_ONCE: usize = 64;

pub struct Keyboard {
    /// Standard input, without the buffer that would hide keys from `select`.
    terminal: File,
    /// Can be read once the window has been resized.
    resized: UnixStream,
    decoder: Decoder,
    gives_up_at: Option<Instant>,
}

impl Keyboard {
    pub fn open(charset: Charset) -> io::Result<Keyboard> {
        let terminal = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        let (resized, on_resize) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGWINCH, on_resize)?;
        Ok(Keyboard { terminal, resized, decoder: Decoder::new(charset), gives_up_at: None })
    }

    /// Returns at the deadline, or sooner if anything arrives. Fails once the terminal is gone.
    pub fn wait(&mut self, deadline: Instant) -> io::Result<Vec<Report>> {
        let deadline = self.gives_up_at.map_or(deadline, |sooner| sooner.min(deadline));
        let patience = deadline.saturating_duration_since(Instant::now());
        let sources = [self.terminal.as_raw_fd(), self.resized.as_raw_fd()];
        let [has_keys, was_resized] = match readable(sources, patience) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(Vec::new()),
            ready => ready?,
        };

        let mut reports = Vec::new();
        if was_resized && self.resized.read(&mut [0; 64])? > 0 {
            reports.push(Report::Redraw);
        }
        if has_keys {
            self.read(&mut reports)?;
        } else if self.gives_up_at.is_some_and(|then| then <= Instant::now()) {
            self.decoder.give_up(&mut reports);
        } else {
            return Ok(reports);
        }
        self.gives_up_at = self.decoder.patience().map(|patience| Instant::now() + patience);
        Ok(reports)
    }

    /// Reads on through a flood, in case Ctrl+C is behind it.
    fn read(&mut self, reports: &mut Vec<Report>) -> io::Result<()> {
        let (mut buffer, terminal) = ([0; 4096], self.terminal.as_raw_fd());
        for _ in 0..MOST_READS_AT_ONCE {
            let count = self.terminal.read(&mut buffer)?;
            if count == 0 {
                return Err(ErrorKind::UnexpectedEof.into());
            }
            self.decoder.feed(&buffer[..count], reports);
            let has_more = || matches!(readable([terminal], Duration::ZERO), Ok([true]));
            if count < FLOOD || !has_more() {
                break;
            }
        }
        Ok(())
    }
}

/// Says which files can be read without waiting. On macOS `poll` does not work on `/dev/tty`.
fn readable<const N: usize>(files: [RawFd; N], patience: Duration) -> io::Result<[bool; N]> {
    let count = files.into_iter().max().unwrap_or(0) + 1;
    if count as usize > libc::FD_SETSIZE {
        return Err(io::Error::from_raw_os_error(libc::EMFILE));
    }
    let mut timeout =
        libc::timeval { tv_sec: patience.as_secs() as _, tv_usec: patience.subsec_micros() as _ };
    // SAFETY: a zeroed `fd_set` is empty, and each descriptor fits in one.
    unsafe {
        let mut set: libc::fd_set = mem::zeroed();
        files.into_iter().for_each(|file| libc::FD_SET(file, &raw mut set));
        match libc::select(count, &raw mut set, null_mut(), null_mut(), &raw mut timeout) {
            -1 => Err(io::Error::last_os_error()),
            _ => Ok(files.map(|file| libc::FD_ISSET(file, &raw const set))),
        }
    }
}
