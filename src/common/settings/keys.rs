//! Which key does what in a round.

use crate::common::console::key::Key;
use crate::common::text::key_value;
use crate::common::text::lang::{Text, text};

/// These two mean the same on every screen, so they cannot be bound.
pub const CHEAT: Key = Key::Char('0');
pub const MUTE: Key = Key::Char('m');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Left,
    Right,
    Bomb,
    Freeze,
    Pause,
    Rewind,
    Hint,
    Ghost,
    Watch,
}

/// A key for each of [`Command::ALL`], no two the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings([Key; Command::ALL.len()]);

/// The keys with names that can be bound. `;` and `#` would start a comment in the file.
pub const NAMED_KEYS: [(&str, Key); 14] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("space", Key::Char(' ')),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("home", Key::Home),
    ("end", Key::End),
    ("page-up", Key::PageUp),
    ("page-down", Key::PageDown),
    ("semicolon", Key::Char(';')),
    ("hash", Key::Char('#')),
];

impl Command {
    pub const ALL: [Command; 9] = {
        use Command::*;
        [Left, Right, Bomb, Freeze, Pause, Rewind, Hint, Ghost, Watch]
    };

    /// Its key in the settings file.
    pub fn key(self) -> &'static str {
        self.words().0
    }

    pub fn name(self) -> Text {
        self.words().1
    }

    fn words(self) -> (&'static str, Text) {
        match self {
            Command::Left => ("key.left", const { text("turn left", "왼쪽 회전") }),
            Command::Right => ("key.right", const { text("turn right", "오른쪽 회전") }),
            Command::Bomb => ("key.bomb", const { text("bomb", "폭탄") }),
            Command::Freeze => ("key.freeze", const { text("freeze", "NPC 정지") }),
            Command::Pause => ("key.pause", const { text("pause", "일시정지") }),
            Command::Rewind => ("key.rewind", const { text("rewind", "되감기") }),
            Command::Hint => ("key.hint", const { text("hint", "힌트") }),
            Command::Ghost => ("key.ghost", const { text("ghost", "고스트") }),
            Command::Watch => ("key.watch", const { text("watch the solver", "풀이 보기") }),
        }
    }
}

impl Default for Bindings {
    fn default() -> Bindings {
        let [bomb, freeze, pause, rewind, hint, ghost, watch] =
            [' ', 'n', 'p', 'r', 'h', 'g', 'w'].map(Key::Char);
        Bindings([Key::Left, Key::Right, bomb, freeze, pause, rewind, hint, ghost, watch])
    }
}

impl Bindings {
    pub fn key(&self, command: Command) -> Key {
        self.0[command as usize]
    }

    /// The key for a command, as it is written on the keyboard.
    pub fn name(&self, command: impl Into<Command>) -> String {
        let name = match self.key(command.into()) {
            Key::Left => "←",
            Key::Right => "→",
            Key::Up => "↑",
            Key::Down => "↓",
            Key::Char(' ') => "Space",
            Key::Backspace => "Bksp",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::Char(letter) => return letter.to_ascii_uppercase().into(),
            other => return name_of(other).unwrap_or_default().to_uppercase(),
        };
        name.into()
    }

    pub fn holder(&self, key: Key) -> Option<Command> {
        Command::ALL.into_iter().find(|&command| self.key(command) == key)
    }

    /// A letter that the player has bound is itself, and not the Latin one on the same key.
    pub fn struck(&self, key: Key) -> Key {
        if self.holder(key.plain()).is_some() { key.plain() } else { key.struck() }
    }

    /// For a menu: the player's own left and right, H J K L and W A S D are all arrows.
    pub fn or_arrow(&self, key: Key) -> Key {
        match (key, self.holder(self.struck(key))) {
            (Key::Char(_) | Key::Backspace | Key::Delete, Some(Command::Left)) => Key::Left,
            (Key::Char(_) | Key::Backspace | Key::Delete, Some(Command::Right)) => Key::Right,
            _ => key.or_arrow(),
        }
    }

    /// An input method can hold a letter back, so the commands that matter also have a key that
    /// is not one, unless the player has given it another use.
    pub fn command(&self, key: Key) -> Option<Command> {
        self.holder(self.struck(key)).or(match key {
            Key::Left => Some(Command::Left),
            Key::Right => Some(Command::Right),
            Key::Up => Some(Command::Freeze),
            Key::Esc => Some(Command::Pause),
            Key::Backspace => Some(Command::Rewind),
            _ => None,
        })
    }

    /// A command that had the key takes this one's old key. Says whether the key can be bound.
    pub fn bind(&mut self, command: Command, key: Key) -> bool {
        let key = key.plain();
        let is_free = name_of(key).is_some() && key != CHEAT && key != MUTE;
        if is_free {
            if let Some(holder) = self.holder(key) {
                self.0[holder as usize] = self.key(command);
            }
            self.0[command as usize] = key;
        }
        is_free
    }
}

/// How the settings file spells a key.
pub fn name_of(key: Key) -> Option<String> {
    match (NAMED_KEYS.iter().find(|&&(_, named)| named == key), key) {
        (Some((name, _)), _) => Some(name.to_string()),
        (None, Key::Char(typed)) if typed.is_ascii_graphic() || typed.is_alphanumeric() => {
            Some(typed.into())
        }
        _ => None,
    }
}

pub fn key_named(name: &str) -> Option<Key> {
    let name = key_value::unquoted(name);
    match name.parse() {
        Ok('←') => Some(Key::Left),
        Ok('→') => Some(Key::Right),
        Ok('↑') => Some(Key::Up),
        Ok('↓') => Some(Key::Down),
        Ok(single) => Some(Key::Char(single)),
        Err(_) => {
            let name = key_value::bare(name).replace("arrow", "").replace("spacebar", "space");
            NAMED_KEYS.iter().find(|(known, _)| key_value::bare(known) == name).map(|&(_, key)| key)
        }
    }
}
