//! Keys, clicks and signals, as the loop sees them.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::system::Keyboard;
use crate::common::console::key::{Key, Mouse, MouseAct};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// The picture on the terminal may be spoilt: it was resized, or Ctrl+L says so.
    Redraw,
    Suspend,
    /// Ctrl+C, or a signal to end.
    Interrupt,
}

pub struct Inputs {
    keyboard: Keyboard,
    interrupted: Arc<AtomicBool>,
}

impl Inputs {
    /// From here on a signal asks the game to end, and does not end it.
    pub fn open() -> io::Result<Inputs> {
        let interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&interrupted);
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        Ok(Inputs { keyboard: Keyboard::open()?, interrupted })
    }

    /// Whatever arrives first, or nothing at the deadline. That is one read's worth at most, so a
    /// flood loses no key and holds up no tick. Fails once the terminal is gone.
    pub fn wait(&mut self, deadline: Instant) -> io::Result<impl Iterator<Item = Input> + use<>> {
        let mut events = Vec::new();
        self.keyboard.wait(deadline, &mut events)?;
        let signal = self.interrupted.load(Ordering::Relaxed).then_some(Input::Interrupt);
        Ok(events.into_iter().filter_map(translate).chain(signal))
    }
}

fn translate(event: Event) -> Option<Input> {
    match event {
        // Windows reports both the press and the release.
        Event::Key(key) if key.kind != KeyEventKind::Release => press(key),
        Event::Mouse(mouse) => click(mouse).map(Key::Mouse).map(Input::Key),
        Event::Resize(..) => Some(Input::Redraw),
        _ => None,
    }
}

fn press(key: KeyEvent) -> Option<Input> {
    // Windows reports AltGr, which types `#` and `~` on many keyboards, as Ctrl with Alt.
    let is_alt_gr = cfg!(windows) && key.modifiers.contains(KeyModifiers::ALT);
    let is_control = key.modifiers.contains(KeyModifiers::CONTROL) && !is_alt_gr;
    Some(Input::Key(match key.code {
        KeyCode::Char(typed) if is_control => match Key::Char(typed).struck() {
            Key::Char('c') => return Some(Input::Interrupt),
            Key::Char('z') if cfg!(unix) => return Some(Input::Suspend),
            Key::Char('l') => return Some(Input::Redraw),
            Key::Char('j') => Key::Enter,
            Key::Char('h') => Key::Backspace,
            Key::Char(letter) => Key::Control(letter),
            other => other,
        },
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    }))
}

fn click(mouse: MouseEvent) -> Option<Mouse> {
    let (button, act) = match mouse.kind {
        MouseEventKind::Down(button) => (button, MouseAct::Press),
        MouseEventKind::Drag(button) => (button, MouseAct::Drag),
        MouseEventKind::Up(button) => (button, MouseAct::Release),
        MouseEventKind::Moved => (MouseButton::Left, MouseAct::Hover),
        _ => return None,
    };
    let is_right_button = button == MouseButton::Right;
    Some(Mouse { x: mouse.column.into(), y: mouse.row.into(), is_right_button, act })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_not_a_second_press() {
        let left =
            |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind));
        assert_eq!(translate(left(KeyEventKind::Press)), Some(Input::Key(Key::Left)));
        assert_eq!(translate(left(KeyEventKind::Release)), None);
    }
}
