//! What only Unix terminals need.

mod clipboard;
pub mod decoder;
mod keyboard;
mod sequence;
mod signals;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};
use std::{env, mem};

use crossterm::cursor::MoveTo;
use crossterm::style::Print;
use crossterm::{Command, queue};
use libc::STDOUT_FILENO;

use super::Unfit;
use super::input::{Input, Report};
use crate::common::screen::Pointing;
pub use clipboard::copy;
pub use keyboard::Keyboard;
pub use signals::{Signals, is_in_background, restore_on_abort, without_being_stopped};

pub fn unfit() -> Option<Unfit> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Some(Unfit::Absent);
    }
    env::var_os("TERM").is_some_and(|term| term == "dumb").then_some(Unfit::Dumb)
}

pub fn speaks_ansi() -> bool {
    true
}

pub fn queue(out: &mut impl Write, command: impl Command) -> io::Result<()> {
    queue!(out, command)
}

pub fn language() -> Option<String> {
    None
}

pub fn has_east_asian_code_page() -> bool {
    false
}

/// The Linux console's font has 256 or 512 glyphs, and no other to fall back on.
pub fn has_plain_font() -> bool {
    env::var("TERM").is_ok_and(|term| term.split(['-', '.']).any(|word| word == "linux"))
}

/// A Unix terminal does its own pasting.
pub fn paste_on_right_click(_: &mut Input) {}

/// crossterm's `size` opens `/dev/tty` each time, and runs `tput` when the terminal is gone.
pub fn size() -> io::Result<(u16, u16)> {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: TIOCGWINSZ fills in the one `winsize` that it is given.
    match unsafe { libc::ioctl(STDOUT_FILENO, libc::TIOCGWINSZ, &raw mut size) } {
        0 => Ok((size.ws_col, size.ws_row)),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Prints each glyph at the start of a row, and gives the columns that the terminal says it took,
/// for as many as it answers in time. What else it says meanwhile is added to `others`.
pub fn measure(
    glyphs: &[Vec<u8>],
    keyboard: &mut Keyboard,
    others: &mut Vec<Report>,
) -> io::Result<Vec<u16>> {
    const PATIENCE: Duration = Duration::from_millis(300);
    let mut out = Output::default();
    for glyph in glyphs {
        queue!(out, MoveTo(0, 0))?;
        out.write_all(glyph)?;
        queue!(out, Print("\x1b[6n"))?;
    }
    out.flush()?;

    let (mut widths, mut deadline) = (Vec::new(), Instant::now() + PATIENCE);
    while widths.len() < glyphs.len() {
        let is_last_look = Instant::now() >= deadline;
        let answered = widths.len();
        for report in keyboard.wait(deadline)? {
            match report {
                Report::Column(column) => widths.push(column),
                other => others.push(other),
            }
        }
        if widths.len() > answered {
            deadline = Instant::now() + PATIENCE;
        } else if is_last_look {
            break;
        }
    }
    Ok(widths)
}

/// Modes 1000, 1002 and 1003 report presses, drags and all movement. 1015 and 1006 are the forms
/// of report that reach past column 223, and a terminal takes the last that it knows.
pub fn report_mouse(out: &mut impl Write, pointing: Pointing) -> io::Result<()> {
    const CLICKS: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1015h\x1b[?1006h";
    out.write_all(b"\x1b[?1006l\x1b[?1015l\x1b[?1003l\x1b[?1002l\x1b[?1000l")?;
    match pointing {
        Pointing::No => Ok(()),
        Pointing::Clicks => write!(out, "{CLICKS}"),
        Pointing::Hover => write!(out, "{CLICKS}\x1b[?1003h"),
    }
}

/// Gathers a frame, to hand it to the terminal in one write.
pub struct Output(Vec<u8>);

impl Default for Output {
    fn default() -> Output {
        Output(Vec::with_capacity(1 << 14))
    }
}

impl Output {
    pub fn gathered(&self) -> usize {
        self.0.len()
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(&mem::take(&mut self.0))?;
        out.flush()
    }
}
