//! Keys, clicks, pastes and signals, as the loop sees them.

use std::collections::VecDeque;

use crate::common::console::key::Key;

/// In bytes. The rest of a longer paste is dropped, and what is left is too large for a stage.
pub const LONGEST_PASTE: usize = 1 << 20;
/// The loop is handed this many at a time, so that a flood holds up no tick.
const HANDFUL: usize = 64;
const LONGEST_QUEUE: usize = 1 << 17;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// Its lines end in `\n`, and it has no other control code but `\t`.
    Paste(String),
    /// Ctrl+Z, or a signal that stops the game or has stopped it.
    Suspend,
    /// Ctrl+C, or a signal to end.
    Interrupt,
}

/// Anything that a terminal says. Only an [`Input`] is for the loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Input(Input),
    /// The picture may be spoilt: the window was resized, or Ctrl+L says so.
    Redraw,
    /// The cursor's column, from 0.
    #[cfg(unix)]
    Column(u16),
    /// It has shown all that came before it was [asked](super::link::QUESTION).
    #[cfg(unix)]
    Ready,
}

impl Report {
    pub fn key(key: Key) -> Report {
        Report::Input(Input::Key(key))
    }

    /// Ctrl with the key that types this, in whatever layout.
    pub fn control(typed: char) -> Report {
        match Key::Char(typed).struck() {
            Key::Char('c') => Report::Input(Input::Interrupt),
            Key::Char('z') if cfg!(unix) => Report::Input(Input::Suspend),
            Key::Char('l') => Report::Redraw,
            Key::Char('h') => Report::key(Key::Backspace),
            Key::Char('i') => Report::key(Key::Tab),
            Key::Char('j' | 'm') => Report::key(Key::Enter),
            Key::Char(letter) => Report::key(Key::Control(letter)),
            other => Report::key(other),
        }
    }

    pub fn paste(text: &str) -> Report {
        let end = (0..=LONGEST_PASTE.min(text.len())).rfind(|&end| text.is_char_boundary(end));
        let text = text[..end.unwrap_or(0)].replace("\r\n", "\n").replace('\r', "\n");
        let is_text = |&c: &char| !c.is_control() || matches!(c, '\n' | '\t');
        Report::Input(Input::Paste(text.chars().filter(is_text).collect()))
    }
}

/// Inputs that have arrived and wait for the loop.
#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Input>,
    is_interrupted: bool,
}

impl Queue {
    pub fn push(&mut self, input: Input) {
        match input {
            Input::Interrupt => self.is_interrupted = true,
            _ if self.is_interrupted => {}
            _ => self.waiting.push_back(input),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && !self.is_interrupted
    }

    /// The rest should then be left with the terminal for now.
    pub fn is_full(&self) -> bool {
        self.waiting.len() >= LONGEST_QUEUE
    }

    /// The oldest few. Ctrl+C comes after those, however many more are ahead of it.
    pub fn handful(&mut self) -> Vec<Input> {
        let oldest = self.waiting.drain(..self.waiting.len().min(HANDFUL));
        oldest.chain(self.is_interrupted.then_some(Input::Interrupt)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_overtakes_a_flood_but_not_the_few_keys_before_it() {
        let handful = |keys| {
            let mut queue = Queue::default();
            (0..keys).for_each(|_| queue.push(Input::Key(Key::Left)));
            queue.push(Input::Interrupt);
            queue.push(Input::Key(Key::Right));
            queue.handful()
        };
        assert_eq!(handful(1), [Input::Key(Key::Left), Input::Interrupt]);
        assert_eq!(handful(50_000)[HANDFUL..], [Input::Interrupt]);
    }

    #[test]
    fn a_paste_has_plain_line_ends_and_no_control_codes() {
        let pasted = Report::paste("a\r\nb\rc\n\td\x03\x1b\u{9b}");
        assert_eq!(pasted, Report::Input(Input::Paste("a\nb\nc\n\td".into())));
    }

    #[test]
    fn ctrl_works_in_a_russian_layout() {
        assert_eq!(Report::control('с'), Report::Input(Input::Interrupt));
        assert_eq!(Report::control('ы'), Report::key(Key::Control('s')));
    }
}
