//! Stands between a Unix terminal and crossterm, which is given whole keys and nothing else.
//!
//! Left to read for itself, crossterm swallows every key after an unknown `ESC [ ?` or `ESC [ <`,
//! Ctrl+C included; spells a terminal's stray reply out as keys, cheats and all; and takes an
//! arrow that arrives in two pieces for Esc.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};

use super::system::wait_for_input;

const ESC: u8 = 0x1b;
/// How long the rest of a sequence may take to arrive.
const PATIENCE_MS: i32 = 25;
const LONGEST_SEQUENCE: usize = 256;
/// Ends each batch. crossterm reads it as `FocusGained`, which the game never asks to be sent.
const END_OF_BATCH: &[u8] = b"\x1b[I";

/// What some bytes begin with, and its length.
#[derive(Debug, PartialEq, Eq)]
enum Piece {
    Key(usize),
    Junk(usize),
    Esc,
    Unfinished,
}

fn first_piece(bytes: &[u8]) -> Piece {
    match bytes {
        [] | [ESC] | [ESC, b'O'] => Piece::Unfinished,
        [ESC, b'[', b'[', _, ..] => Piece::Junk(4),
        [ESC, b'[', b'M', _, (b'!'..), (b'!'..), ..] => Piece::Key(6),
        [ESC, b'[', b'[' | b'M', ..] if bytes.len() < 6 => Piece::Unfinished,
        [ESC, b'[', rest @ ..] => control_sequence(rest),
        [ESC, b'O', b'@'..=b'~', ..] => Piece::Key(3),
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', rest @ ..] => {
            // A reply runs to BEL or `ESC \`.
            match rest.iter().position(|&byte| byte < b' ').map(|end| (end, &rest[end..])) {
                None | Some((_, [ESC])) => Piece::Unfinished,
                Some((end, [0x07, ..])) => Piece::Junk(end + 3),
                Some((end, [ESC, b'\\', ..])) => Piece::Junk(end + 4),
                Some((end, _)) => Piece::Junk(end + 2),
            }
        }
        [ESC, ..] => Piece::Esc,
        _ => character(&bytes[..bytes.len().min(4)]),
    }
}

/// `body` is what follows `ESC [`.
fn control_sequence(body: &[u8]) -> Piece {
    let Some(end) = body.iter().position(|byte| !(b' '..=b'?').contains(byte)) else {
        return Piece::Unfinished;
    };
    let are_counts = |numbers: &[u8]| numbers.iter().all(|byte| b"0123456789;".contains(byte));
    // crossterm subtracts one from a mouse's place, so a zero would overflow.
    let is_place =
        |numbers: &[u8]| are_counts(numbers) && !numbers.windows(2).any(|two| two == b";0");
    match (&body[..end], body[end]) {
        (_, ..=b'?' | 0x7f..) => Piece::Junk(end + 2),
        ([b'<', numbers @ ..], b'M' | b'm') if is_place(numbers) => Piece::Key(end + 3),
        (numbers @ ([] | [b'1'..=b'9', ..]), b'A'..=b'H' | b'Z' | b'~' | b'u')
            if are_counts(numbers) =>
        {
            Piece::Key(end + 3)
        }
        _ => Piece::Junk(end + 3),
    }
}

fn character(bytes: &[u8]) -> Piece {
    let first = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    match (first, str::from_utf8(bytes)) {
        (Some(character), _) => Piece::Key(character.len_utf8()),
        (None, Err(error)) if error.error_len().is_none() => Piece::Unfinished,
        _ => Piece::Junk(1),
    }
}

/// Reads the keyboard until it is gone.
pub fn read_events(mut deliver: impl FnMut(Event)) -> io::Result<()> {
    // crossterm settles on standard input now, while that is the terminal.
    event::poll(Duration::ZERO)?;
    let mut keyboard = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let (mut inlet, outlet) = UnixStream::pair()?;
    outlet.set_nonblocking(true)?;
    let (mut resized, on_resize) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGWINCH, on_resize)?;

    let (mut pending, mut buffer) = (Vec::new(), [0; 1024]);
    loop {
        let patience = if pending.is_empty() { -1 } else { PATIENCE_MS };
        let [has_keys, was_resized] =
            match wait_for_input([keyboard.as_raw_fd(), resized.as_raw_fd()], patience) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                ready => ready?,
            };
        if was_resized && resized.read(&mut buffer)? > 0 {
            deliver(Event::Resize(0, 0));
        }
        if has_keys {
            match keyboard.read(&mut buffer)? {
                0 => return Ok(()),
                count => pending.extend(&buffer[..count]),
            }
        }
        let mut batches = sift(&mut pending, !has_keys && !was_resized).into_iter().peekable();
        while let Some(batch) = batches.next() {
            inlet.write_all(&[&batch, END_OF_BATCH].concat())?;
            decode(outlet.as_raw_fd(), keyboard.as_raw_fd())?.into_iter().for_each(&mut deliver);
            if batches.peek().is_some() {
                deliver(Event::Key(KeyCode::Esc.into()));
            }
        }
    }
}

/// Takes the whole keys out of `pending`, in batches with a press of Esc between each two.
fn sift(pending: &mut Vec<u8>, has_gone_quiet: bool) -> Vec<Vec<u8>> {
    let (mut rest, mut batches, mut batch) = (&pending[..], Vec::new(), Vec::new());
    while !rest.is_empty() {
        let piece = match first_piece(rest) {
            Piece::Unfinished
                if has_gone_quiet && rest.len() <= 2 && rest[0] == ESC && !rest.ends_with(b"[") =>
            {
                Piece::Esc
            }
            Piece::Unfinished if has_gone_quiet || rest.len() > LONGEST_SEQUENCE => {
                Piece::Junk(rest.len())
            }
            piece => piece,
        };
        rest = match piece {
            Piece::Key(length) => {
                batch.extend(&rest[..length]);
                &rest[length..]
            }
            Piece::Esc => {
                batches.push(std::mem::take(&mut batch));
                &rest[1..]
            }
            Piece::Junk(length) => &rest[length..],
            Piece::Unfinished => break,
        };
    }
    *pending = rest.to_vec();
    batches.push(batch);
    batches
}

/// Has crossterm read one batch. It reads only standard input, so for a moment that is `outlet`.
fn decode(outlet: RawFd, keyboard: RawFd) -> io::Result<Vec<Event>> {
    // Raw mode is set through standard input too, and by someone who holds this lock.
    let _turn = io::stdout().lock();
    // SAFETY: both descriptors are open, and standard input is replaced, never left closed.
    let read_from = |source| unsafe { libc::dup2(source, libc::STDIN_FILENO) };
    read_from(outlet);
    let next = || {
        event::poll(Duration::from_secs(1)).map(|is_ready| is_ready.then(event::read)).transpose()
    };
    let events = std::iter::from_fn(next).map(Result::flatten);
    let events = events.take_while(|event| !matches!(event, Ok(Event::FocusGained)));
    // Resizes have been delivered already, when they happened.
    let events = events.filter(|event| !matches!(event, Ok(Event::Resize(..)))).collect();
    read_from(keyboard);
    events
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What gets through when the bytes come in these reads and then stop. `|` is a press of Esc.
    fn sifted(reads: &[&[u8]]) -> String {
        let (mut pending, mut keys) = (Vec::new(), Vec::new());
        for read in reads.iter().chain([&&b""[..]]) {
            pending.extend(*read);
            keys.extend(sift(&mut pending, read.is_empty()).join(&b'|'));
        }
        assert_eq!(pending, b"");
        String::from_utf8(keys).unwrap()
    }

    #[test]
    fn a_key_in_pieces_is_put_together() {
        let keys = "\x1b[D\x1bOCㅜ\x1b[3~\x1b[<0;10;5M";
        assert_eq!(sifted(&keys.as_bytes().chunks(1).collect::<Vec<_>>()), keys);
    }

    #[test]
    fn every_esc_counts() {
        assert_eq!(sifted(&[b"\x1b\x1b\r\x1b\x1b[D\x1b"]), "||\r|\x1b[D|");
    }

    #[test]
    fn junk_is_dropped_and_the_key_after_it_is_not() {
        let junk: [&[u8]; 11] = [
            b"\x1b[?997;1n",
            b"\x1b[?",
            b"\x1b[<0;",
            b"\x1b[<0;0;0M",
            b"\x1b[0;0R",
            b"\x1b[I",
            b"\x1b[[A",
            b"\xff\xe2\x82",
            b"\x1b]11;rgb:0000\x07",
            b"\x1bP1$r0m\x1b\\",
            b"\x1b]0",
        ];
        for junk in junk {
            assert_eq!(sifted(&[junk, b"\x1b[D"]), "\x1b[D", "{junk:?}");
            assert_eq!(sifted(&[junk, b"", b"n"]), "n", "{junk:?}");
        }
    }
}
