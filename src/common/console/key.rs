//! A key or a click, as screens see it.

use super::layouts;
use crate::common::text::key_value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Control(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    /// The mouse is on this item of a menu. A click is this and then Enter.
    Item(usize),
    /// A click on this tab of a page.
    OpenTab(usize),
    /// No screen is sent this. Over a menu it is ↑ or ↓.
    Wheel {
        is_up: bool,
    },
    Mouse(Mouse),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub x: i32,
    pub y: i32,
    pub is_right_button: bool,
    pub act: MouseAct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAct {
    Press,
    Drag,
    Release,
    /// Moving with no button down.
    Hover,
}

impl Key {
    /// The key as it is bound: whatever Caps Lock or an input method made of it, but a letter of
    /// another layout stays that letter.
    pub fn plain(self) -> Key {
        match self {
            Key::Char('ㄱ'..='ㅣ') => self.struck(),
            Key::Char(typed) => Key::Char(key_value::plain(typed).to_ascii_lowercase()),
            _ => self,
        }
    }

    /// The key that was struck, by the Latin letter on it, in whatever layout.
    pub fn struck(self) -> Key {
        let Key::Char(typed) = self else { return self };
        Key::Char(layouts::latin(typed).unwrap_or(key_value::plain(typed)).to_ascii_lowercase())
    }

    /// The keys that a Korean input method has joined into this one, or else itself.
    pub fn taken_apart(self) -> Vec<Key> {
        let Key::Char(typed) = self else { return vec![self] };
        layouts::taken_apart(typed).into_iter().map(Key::Char).collect()
    }

    /// The arrow that H, J, K or L stands for, or W, A, S or D. Any other key is itself.
    pub fn or_arrow(self) -> Key {
        match self.struck() {
            Key::Char('h' | 'a') => Key::Left,
            Key::Char('j' | 's') => Key::Down,
            Key::Char('k' | 'w') => Key::Up,
            Key::Char('l' | 'd') => Key::Right,
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Key;

    #[test]
    fn caps_lock_and_input_methods_do_not_hide_the_key() {
        let struck =
            ['N', 'ㅜ', 'Ｎ', 'ㅔ', 'ㅖ', 'ㅡ', '０'].map(|typed| Key::Char(typed).struck());
        assert_eq!(struck, ['n', 'n', 'n', 'p', 'p', 'm', '0'].map(Key::Char));
    }
}
