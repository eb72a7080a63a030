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

pub struct Keyboard;

impl Keyboard {
    /// The console's keys are in UTF-16, whatever the character set.
    pub fn open(_: Charset) -> io::Result<Keyboard> {
        Ok(Keyboard)
    }

    /// Returns at the deadline, or sooner if anything arrives. Fails once the console is gone.
    pub fn wait(&mut self, deadline: Instant) -> io::Result<Vec<Report>> {
        // crossterm rounds down to milliseconds, and would spin through the last of them.
        let patience =
            deadline.saturating_duration_since(Instant::now()) + Duration::from_millis(1);
        let mut reports = Vec::new();
        if event::poll(patience)? {
            gather(&mut reports, Duration::ZERO)?;
        }
        if burst::is_paste(&reports) {
            gather(&mut reports, PASTE_PATIENCE)?;
            return Ok(burst::as_paste(reports));
        }
        Ok(reports)
    }
}

fn gather(reports: &mut Vec<Report>, patience: Duration) -> io::Result<()> {
    // Shift is an event that crossterm drops, and it then says that nothing is waiting.
    while event::poll(patience)? || (super::has_events() && event::poll(Duration::from_millis(1))?)
    {
        let report = translate(event::read()?);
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

fn translate(event: Event) -> Option<Report> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => press(key),
        Event::Mouse(mouse) => click(mouse).map(Key::Mouse).map(Report::key),
        Event::Resize(..) => Some(Report::Redraw),
        _ => None,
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
        assert_eq!(translate(left(KeyEventKind::Press)), Some(Report::key(Key::Left)));
        assert_eq!(translate(left(KeyEventKind::Release)), None);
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
