//! What the first of the bytes from a Unix terminal mean.

use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::terminal::charset::Charset;
use crate::common::terminal::input::Report;

pub const ESC: u8 = 0x1b;
pub const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;

/// What some bytes mean, if anything, and how many they are.
pub type Piece = (Option<Report>, usize);

/// `None` if more bytes are needed to tell. `is_all` says that no more are coming.
pub fn first_piece(bytes: &[u8], charset: Charset, is_all: bool) -> Option<Piece> {
    let esc = Some((Some(Report::key(Key::Esc)), 1));
    let piece = match bytes {
        [] => return None,
        [ESC] | [ESC, ESC] | [ESC, ESC, b'[' | b'O'] => return esc.filter(|_| is_all),
        // So rxvt sends Alt with an arrow. An arrow is an arrow whatever is held with it.
        [ESC, ESC, b'[' | b'O', b'A'..=b'D', ..] => Some((None, 1)),
        [ESC, ESC | CTRL_C, ..] => esc,
        [ESC, b'[', body @ ..] => control_sequence(body).map(|piece| after(2, piece)),
        [ESC, b'O'] => None,
        [ESC, b'O', last @ b'@'..=b'~', ..] => Some((keypad(*last).map(Report::key), 3)),
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', body @ ..] => {
            stray_reply(body).map(|length| (None, 2 + length))
        }
        // An Alt chord is meant for the window or the desktop.
        [ESC, key @ ..] => character(key, charset, is_all).map(|(_, length)| (None, 1 + length)),
        _ => character(bytes, charset, is_all),
    };
    piece.or(is_all.then_some((None, bytes.len())))
}

fn after(start: usize, (report, length): Piece) -> Piece {
    (report, start + length)
}

fn character(bytes: &[u8], charset: Charset, is_all: bool) -> Option<Piece> {
    let (character, length) = charset.first_character(bytes, is_all)?;
    Some((typed(character), length))
}

fn typed(character: char) -> Option<Report> {
    match character {
        '\x01'..='\x1a' => Some(Report::control(char::from(character as u8 | 0x60))),
        '\x1b' => Some(Report::key(Key::Esc)),
        '\x7f' => Some(Report::key(Key::Backspace)),
        _ if character.is_control() => None,
        _ => Some(Report::key(Key::Char(character))),
    }
}

/// The length of a reply to some other program's question, which runs to BEL or `ESC \`.
fn stray_reply(body: &[u8]) -> Option<usize> {
    let end = body.iter().position(|&byte| byte < b' ')?;
    match body[end..] {
        [ESC] => None,
        [BELL, ..] => Some(end + 1),
        [ESC, b'\\', ..] => Some(end + 2),
        _ => Some(end),
    }
}

/// `body` is what follows `ESC [`.
fn control_sequence(body: &[u8]) -> Option<Piece> {
    match *body {
        // The Linux console's F1 to F5.
        [b'[', letter, ..] => return Some(((letter == b'A').then(|| Report::key(Key::F1)), 2)),
        // The oldest mouse report: three bytes, each 32 more than it means.
        [b'M', button, x, y, ..] => {
            let [button, x, y] = [button, x, y].map(|byte| u32::from(byte.wrapping_sub(32)));
            return Some((mouse(button, x, y, false), 4));
        }
        [b'[' | b'M', ..] => return None,
        _ => {}
    }
    // rxvt ends a shifted key with `$`, which elsewhere is the middle of a sequence.
    let is_rxvt_end = |at: usize| at == 1 && body[at] == b'$';
    let end = (0..body.len()).find(|&at| !matches!(body[at], b' '..=b'?') || is_rxvt_end(at))?;
    match body[end] {
        last @ b'$'..=b'~' => Some((meaning(&body[..end], last), end + 1)),
        // It was cut short, and this byte begins something else.
        _ => Some((None, end)),
    }
}

fn meaning(parameters: &[u8], last: u8) -> Option<Report> {
    if let [b'<', parameters @ ..] = parameters {
        return match (&numbers(parameters)?[..], last) {
            (&[button, x, y], b'M' | b'm') => mouse(button, x, y, last == b'm'),
            _ => None,
        };
    }
    match (&numbers(parameters)?[..], last) {
        (&[button, x, y], b'M') => mouse(button.checked_sub(32)?, x, y, false),
        (&[_, column], b'R') => Some(Report::Column(column.checked_sub(1)?.try_into().ok()?)),
        ([0], b'n') => Some(Report::Ready),
        (&[code], b'u') => modified(code, 1),
        (&[code, modifiers], b'u') | (&[27, modifiers, code], b'~') => modified(code, modifiers),
        (&[number, ..], b'~' | b'$' | b'^' | b'@') => numbered(number).map(Report::key),
        ([] | [1, ..], _) => lettered(last).map(Report::key),
        _ => None,
    }
}

fn numbers(parameters: &[u8]) -> Option<Vec<u32>> {
    str::from_utf8(parameters).ok()?.split_terminator(';').map(|n| n.parse().ok()).collect()
}

/// The small letters are rxvt's, for an arrow with Shift or Ctrl.
fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' | b'a' => Key::Up,
        b'B' | b'b' => Key::Down,
        b'C' | b'c' => Key::Right,
        b'D' | b'd' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P' => Key::F1,
        b'Z' => Key::BackTab,
        _ => return None,
    })
}

fn numbered(number: u32) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11 => Key::F1,
        _ => return None,
    })
}

/// `last` is what follows `ESC O`.
fn keypad(last: u8) -> Option<Key> {
    match last {
        b'M' => Some(Key::Enter),
        // `*+,-./` and the digits, each 64 above its character.
        b'j'..=b'y' => Some(Key::Char(char::from(last - 64))),
        _ => lettered(last),
    }
}

/// A key in the form that another program may have left switched on.
fn modified(code: u32, modifiers: u32) -> Option<Report> {
    let is_held = |bit: u32| modifiers.saturating_sub(1) & bit != 0;
    let [shift, alt, control] = [1, 2, 4].map(is_held);
    match char::from_u32(code)? {
        // Keys that type nothing are numbered in the private use area.
        '\u{e000}'..='\u{f8ff}' => None,
        _ if alt => None,
        '\t' if shift => Some(Report::key(Key::BackTab)),
        character if control && !character.is_control() => Some(Report::control(character)),
        character if shift => typed(character.to_ascii_uppercase()),
        character => typed(character),
    }
}

/// The place counts from 1. The side buttons mean nothing.
fn mouse(code: u32, x: u32, y: u32, is_release: bool) -> Option<Report> {
    const MOVED: u32 = 32;
    const MODIFIERS: u32 = 4 | 8 | 16;
    const WHEEL_UP: u32 = 64;
    const WHEEL_DOWN: u32 = 65;
    const RIGHT_BUTTON: u32 = 2;
    const NO_BUTTON: u32 = 3;
    let button = code & 3;
    let act = match (code & MOVED != 0, button == NO_BUTTON || is_release) {
        (false, false) => MouseAct::Press,
        (false, true) => MouseAct::Release,
        (true, false) => MouseAct::Drag,
        (true, true) => MouseAct::Hover,
    };
    let place = |number: u32| u16::try_from(number.checked_sub(1)?).ok().map(i32::from);
    let mouse = Mouse { x: place(x)?, y: place(y)?, is_right_button: button == RIGHT_BUTTON, act };
    match code & !MODIFIERS {
        WHEEL_UP | WHEEL_DOWN => Some(Report::key(Key::Wheel { is_up: button == 0 })),
        _ => (code < WHEEL_UP).then(|| Report::key(Key::Mouse(mouse))),
    }
}
