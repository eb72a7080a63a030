//! Waits for a Unix terminal's keys, and has crossterm decode those that pass the sieve.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode};

use super::sieve::sift;
use super::system::wait_for_input;

/// How long the rest of a sequence may take to arrive.
const PATIENCE: Duration = Duration::from_millis(25);
/// Ends each batch. crossterm reads it as `FocusGained`, which the game never asks to be sent.
const END_OF_BATCH: &[u8] = b"\x1b[I";

pub struct Keyboard {
    terminal: File,
    /// Can be read once the window has been resized.
    resized: UnixStream,
    /// Batches go in at the first, and crossterm reads them from the second.
    line: (UnixStream, UnixStream),
    /// The start of a sequence, and when it will be given up on.
    unfinished: Vec<u8>,
    gives_up_at: Instant,
}

impl Keyboard {
    pub fn open() -> io::Result<Keyboard> {
        // crossterm settles on standard input now, while that is the terminal.
        event::poll(Duration::ZERO)?;
        let terminal = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        let (line, (resized, on_resize)) = (UnixStream::pair()?, UnixStream::pair()?);
        line.1.set_nonblocking(true)?;
        signal_hook::low_level::pipe::register(libc::SIGWINCH, on_resize)?;
        Ok(Keyboard {
            terminal,
            resized,
            line,
            unfinished: Vec::new(),
            gives_up_at: Instant::now(),
        })
    }

    /// Returns at the deadline, or sooner if anything arrives. Fails once the terminal is gone.
    pub fn wait(&mut self, deadline: Instant, events: &mut Vec<Event>) -> io::Result<()> {
        let deadline =
            if self.unfinished.is_empty() { deadline } else { deadline.min(self.gives_up_at) };
        let sources = [self.terminal.as_raw_fd(), self.resized.as_raw_fd()];
        let [has_keys, was_resized] =
            match wait_for_input(sources, deadline.saturating_duration_since(Instant::now())) {
                Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
                ready => ready?,
            };
        let mut buffer = [0; 1024];
        if was_resized && self.resized.read(&mut buffer)? > 0 {
            events.push(Event::Resize(0, 0));
        }
        if has_keys {
            match self.terminal.read(&mut buffer)? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                count => self.unfinished.extend(&buffer[..count]),
            }
            self.gives_up_at = Instant::now() + PATIENCE;
        }
        let has_gone_quiet = !has_keys && Instant::now() >= self.gives_up_at;
        for (index, batch) in sift(&mut self.unfinished, has_gone_quiet).into_iter().enumerate() {
            events.extend((index > 0).then(|| Event::Key(KeyCode::Esc.into())));
            if !batch.is_empty() {
                self.decode(&batch, events)?;
            }
        }
        Ok(())
    }

    /// crossterm reads only standard input, so for a moment that is the line and not the terminal.
    fn decode(&mut self, batch: &[u8], events: &mut Vec<Event>) -> io::Result<()> {
        self.line.0.write_all(&[batch, END_OF_BATCH].concat())?;
        // SAFETY: both descriptors are open, and standard input is replaced, never left closed.
        let read_from = |source| unsafe { libc::dup2(source, libc::STDIN_FILENO) };
        read_from(self.line.1.as_raw_fd());
        while let Ok(true) = event::poll(Duration::from_secs(1)) {
            match event::read() {
                Ok(Event::FocusGained) | Err(_) => break,
                // This was passed on already, when it happened.
                Ok(Event::Resize(..)) => {}
                Ok(event) => events.push(event),
            }
        }
        read_from(self.terminal.as_raw_fd());
        Ok(())
    }
}
