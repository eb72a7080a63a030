//! Picks the whole keys out of what a Unix terminal sends, so that crossterm sees nothing else.
//!
//! Left to read for itself, crossterm blocks on half a sequence; swallows every key after an
//! unknown `ESC [ ?`, Ctrl+C included; spells a terminal's stray reply out as keys, cheats and
//! all; and takes an arrow that arrives in two pieces for Esc.

const ESC: u8 = 0x1b;
const LONGEST_SEQUENCE: usize = 256;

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

/// Takes the whole keys out of `pending`, in batches with a press of Esc between each two.
pub fn sift(pending: &mut Vec<u8>, has_gone_quiet: bool) -> Vec<Vec<u8>> {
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
