//! Waits for the Windows console's events, which crossterm reads.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};

use super::burst;
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::terminal::charset::Charset;
use crate::common::terminal::input::{Input, LONGEST_PASTE, Report};

/// A long paste comes in pieces, no further apart than this.
const PASTE_PATIENCE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Keyboard {
    /// The symbols whose keys are down.
    down: Vec<char>,
}

impl Keyboard {
    /// The console's keys are in UTF-16, whatever the character set.
    pub fn open(_: Charset) -> io::Result<Keyboard> {
        Ok(Keyboard::default())
    }

    /// Returns at the deadline, or sooner if anything arrives. Fails once the console is gone.
    pub fn wait(&mut self, deadline: Instant) -> io::Result<Vec<Report>> {
        // crossterm rounds down to milliseconds, and would spin through the last of them.
        let patience =
            deadline.saturating_duration_since(Instant::now()) + Duration::from_millis(1);
        let mut reports = Vec::new();
        if event::poll(patience)? {
            self.gather(&mut reports, Duration::ZERO)?;
        }
        if burst::is_paste(&reports) {
            self.gather(&mut reports, PASTE_PATIENCE)?;
            return Ok(burst::as_paste(reports));
        }
        Ok(reports)
    }

    fn gather(&mut self, reports: &mut Vec<Report>, patience: Duration) -> io::Result<()> {
        // Shift is an event that crossterm drops, and it then says that nothing is waiting.
        while event::poll(patience)?
            || (super::has_events() && event::poll(Duration::from_millis(1))?)
        {
            let report = self.translate(event::read()?);
            // A moving mouse would keep a paste from ever ending.
            let is_mouse = matches!(report, Some(Report::Input(Input::Key(Key::Mouse(_)))));
            if reports.len() < LONGEST_PASTE {
                reports.extend(report);
            }
            if is_mouse && !patience.is_zero() {
                break;
            }
        }
        Ok(())
    }

    fn translate(&mut self, event: Event) -> Option<Report> {
        match event {
            // The console pastes a symbol that is on no key, such as █, as Alt and a number, and of
            // that only a release comes through.
            Event::Key(key @ KeyEvent { code: KeyCode::Char(symbol), .. })
                if !symbol.is_ascii() && !symbol.is_alphabetic() =>
            {
                let was_down = self.down.contains(&symbol);
                self.down.retain(|&down| down != symbol);
                if key.kind == KeyEventKind::Release {
                    return (!was_down).then_some(Report::key(Key::Char(symbol)));
                }
                self.down.push(symbol);
                press(key)
            }
            Event::Key(key) if key.kind != KeyEventKind::Release => press(key),
            Event::Mouse(mouse) => click(mouse).map(Report::key),
            Event::Resize(..) => Some(Report::Redraw),
            _ => None,
        }
    }
}

fn press(key: KeyEvent) -> Option<Report> {
    let [control, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|held| key.modifiers.contains(held));
    Some(Report::key(match key.code {
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        // An Alt chord is meant for the window. With Ctrl it is AltGr, which types `#` or `~`.
        _ if alt && !control => return None,
        // In raw mode the console does not paste by itself.
        KeyCode::Insert if key.modifiers.contains(KeyModifiers::SHIFT) => return super::paste(),
        KeyCode::Char(typed) if control && !alt && Key::Char(typed).struck() == Key::Char('v') => {
            return super::paste();
        }
        KeyCode::Char(typed) if control && !alt => return Some(Report::control(typed)),
        KeyCode::Char(typed) => Key::Char(typed),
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

fn click(mouse: MouseEvent) -> Option<Key> {
    let (button, act) = match mouse.kind {
        MouseEventKind::Down(button) => (button, MouseAct::Press),
        MouseEventKind::Drag(button) => (button, MouseAct::Drag),
        MouseEventKind::Up(button) => (button, MouseAct::Release),
        MouseEventKind::ScrollUp => return Some(Key::Wheel { is_up: true }),
        MouseEventKind::ScrollDown => return Some(Key::Wheel { is_up: false }),
        MouseEventKind::Moved => (MouseButton::Left, MouseAct::Hover),
        _ => return None,
    };
    let is_right_button = button == MouseButton::Right;
    Some(Key::Mouse(Mouse { x: mouse.column.into(), y: mouse.row.into(), is_right_button, act }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_not_a_second_press() {
        let left =
            |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind));
        assert_eq!(
            Keyboard::default().translate(left(KeyEventKind::Press)),
            Some(Report::key(Key::Left))
        );
        assert_eq!(Keyboard::default().translate(left(KeyEventKind::Release)), None);
    }

    #[test]
    fn a_symbol_that_comes_only_on_a_release_is_typed_once() {
        use KeyEventKind::{Press, Release};
        let mut keyboard = Keyboard::default();
        let block = |kind| {
            Event::Key(KeyEvent::new_with_kind(KeyCode::Char('█'), KeyModifiers::NONE, kind))
        };
        let typed = [Release, Release, Press, Release]
            .map(|kind| keyboard.translate(block(kind)).is_some());
        assert_eq!(typed, [true, true, true, false]);
    }

    #[test]
    fn alt_gr_types_and_alt_does_not() {
        let with = |held| press(KeyEvent::new(KeyCode::Char('#'), held));
        assert_eq!(
            with(KeyModifiers::ALT | KeyModifiers::CONTROL),
            Some(Report::key(Key::Char('#')))
        );
        assert_eq!(with(KeyModifiers::ALT), None);
    }
}
