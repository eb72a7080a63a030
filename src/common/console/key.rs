//! A key or a click, as screens see it.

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

/// The Korean two-set layout, and the Latin letter on the same key.
const HANGUL_KEYS: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
const LATIN_KEYS: &str = "qwertyuiopasdfghjklzxcvbnmqwertop";

impl Key {
    /// The key that was struck, whatever Caps Lock or an input method made of it.
    pub fn struck(self) -> Key {
        let Key::Char(typed) = self else { return self };
        let on_same_key =
            HANGUL_KEYS.chars().zip(LATIN_KEYS.chars()).find(|&(key, _)| key == typed);
        let latin = match typed {
            '\u{3000}' => ' ',
            '！'..='～' => char::from((typed as u32 - '！' as u32) as u8 + b'!'),
            _ => on_same_key.map_or(typed, |(_, latin)| latin),
        };
        Key::Char(latin.to_ascii_lowercase())
    }

    /// Applies a typing key to a line of text that holds at most `longest` characters.
    pub fn type_into(self, line: &mut String, longest: usize) {
        match self {
            Key::Char(typed) if !typed.is_control() && line.chars().count() < longest => {
                line.push(typed)
            }
            Key::Backspace => _ = line.pop(),
            Key::Control('u') => line.clear(),
            _ => {}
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
