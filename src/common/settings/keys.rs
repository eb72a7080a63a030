//! The keys that the player has bound to a game's controls.

use crate::common::console::key::Key;
use crate::common::text::key_value;
use crate::common::text::lang::Text;

/// These two mean the same on every screen, so they cannot be bound.
pub const CHEAT: Key = Key::Char('0');
pub const MUTE: Key = Key::Char('m');

const MOST_CONTROLS: usize = 12;

/// Something that the player can bind a key to.
#[derive(Debug, PartialEq, Eq)]
pub struct Control {
    /// Its key in the settings file.
    pub setting: &'static str,
    pub name: Text,
    pub usual: Key,
    /// An input method can hold a letter back, so a control that matters also has a key that is
    /// not one, unless the player has given that another use.
    pub spare: Option<Key>,
}

pub type Controls = &'static [Control];

/// A game's own name for each of its [`Controls`].
pub trait Bindable: Copy {
    fn index(self) -> usize;
    fn from_index(index: usize) -> Option<Self>;
}

impl Bindable for usize {
    fn index(self) -> usize {
        self
    }

    fn from_index(index: usize) -> Option<usize> {
        Some(index)
    }
}

/// A key for each control, no two the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings {
    pub controls: Controls,
    keys: [Key; MOST_CONTROLS],
}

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

impl Bindings {
    pub fn new(controls: Controls) -> Bindings {
        let mut keys = [MUTE; MOST_CONTROLS];
        controls.iter().enumerate().for_each(|(index, control)| keys[index] = control.usual);
        Bindings { controls, keys }
    }

    pub fn key(&self, command: impl Bindable) -> Key {
        self.keys[command.index()]
    }

    /// The key for a command, as it is written on the keyboard.
    pub fn name(&self, command: impl Bindable) -> String {
        let name = match self.key(command) {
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

    fn holder(&self, key: Key) -> Option<usize> {
        self.keys[..self.controls.len()].iter().position(|&bound| bound == key)
    }

    pub fn is_bound(&self, key: Key) -> bool {
        self.holder(key).is_some()
    }

    /// A letter that the player has bound is itself, and not the Latin one on the same key.
    pub fn struck(&self, key: Key) -> Key {
        if self.is_bound(key.plain()) { key.plain() } else { key.struck() }
    }

    /// For a menu: the player's own left and right, H J K L and W A S D are all arrows.
    pub fn or_arrow(&self, key: Key) -> Key {
        match (key, self.holder(self.struck(key)).map(|holder| self.controls[holder].usual)) {
            (
                Key::Char(_) | Key::Backspace | Key::Delete,
                Some(arrow @ (Key::Left | Key::Right)),
            ) => arrow,
            _ => key.or_arrow(),
        }
    }

    /// What the key is bound to, or else is the spare key for.
    pub fn command<C: Bindable>(&self, key: Key) -> Option<C> {
        let spare = || self.controls.iter().position(|control| control.spare == Some(key));
        self.holder(self.struck(key)).or_else(spare).and_then(C::from_index)
    }

    /// A command that had the key takes this one's old key. Says whether the key can be bound.
    pub fn bind(&mut self, command: impl Bindable, key: Key) -> bool {
        let key = key.plain();
        let is_free = name_of(key).is_some() && key != CHEAT && key != MUTE;
        if is_free {
            if let Some(holder) = self.holder(key) {
                self.keys[holder] = self.key(command);
            }
            self.keys[command.index()] = key;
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
