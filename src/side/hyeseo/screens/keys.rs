//! What each key does in play. HJKL and the keypad walk wherever they have no other work. The player
//! can have them always walk, and that work has a second key.

use crate::common::console::key::Key;
use crate::common::text::lang::{Text, text};
use crate::side::hyeseo::rules::grid::Dir;
use crate::side::hyeseo::rules::hero::Item;
use crate::side::hyeseo::rules::illness::Spell;
use crate::side::hyeseo::saves::Walking;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Walk(Dir),
    Wait,
    Candle,
    Cast(Spell),
    Use(Item),
    NextTarget,
    Look,
    Journal,
    Status,
    Hint,
    SwitchMap,
    Pause,
}

/// Each command, its key, and its key when that one walks.
const KEYS: [(Command, char, char); 14] = [
    (Command::Cast(Spell::Cool), '1', 'q'),
    (Command::Cast(Spell::Warm), '2', 'e'),
    (Command::Cast(Spell::Soothe), '3', 'r'),
    (Command::Cast(Spell::Cleanse), '4', 't'),
    (Command::Use(Item::Tonic), '5', 'f'),
    (Command::Use(Item::Tea), '6', 'g'),
    (Command::Use(Item::Incense), '7', 'b'),
    (Command::Look, 'l', 'x'),
    (Command::Journal, 'j', 'i'),
    (Command::Hint, 'h', 'n'),
    (Command::Wait, 'z', '.'),
    (Command::Status, 'c', 'c'),
    (Command::SwitchMap, 'v', 'v'),
    (Command::Candle, ' ', ' '),
];

impl Walking {
    pub fn next(self) -> Walking {
        match self {
            Walking::Arrows => Walking::Hjkl,
            Walking::Hjkl => Walking::Keypad,
            Walking::Keypad => Walking::Arrows,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Walking::Arrows => text("Walk with: arrows, WASD", "이동 키: 방향키, WASD"),
            Walking::Hjkl => text("Walk with: HJKL as well", "이동 키: HJKL도 함께"),
            Walking::Keypad => text("Walk with: the keypad as well", "이동 키: 숫자 키패드도 함께"),
        }
    }

    fn takes(self, letter: char) -> bool {
        match self {
            Walking::Arrows => false,
            Walking::Hjkl => "hjkl".contains(letter),
            Walking::Keypad => letter.is_ascii_digit(),
        }
    }

    pub fn command(self, key: Key) -> Option<Command> {
        match key {
            Key::Esc => Some(Command::Pause),
            Key::Tab => Some(Command::NextTarget),
            Key::Char('5') if self == Walking::Keypad => Some(Command::Wait),
            Key::Char(letter) if !self.takes(letter) => KEYS
                .iter()
                .find(|&&(_, first, second)| letter == first || letter == second)
                .map(|it| it.0)
                .or(direction(key).map(Command::Walk)),
            _ => direction(key).map(Command::Walk),
        }
    }

    /// The key to show for a command.
    pub fn key(self, command: Command) -> char {
        let keys = KEYS.iter().find(|keys| keys.0 == command);
        let key =
            keys.map_or(' ', |&(_, first, second)| if self.takes(first) { second } else { first });
        key.to_ascii_uppercase()
    }
}

pub fn is_keypad_arrow(key: Key) -> bool {
    matches!(key, Key::Char('2' | '4' | '6' | '8'))
}

/// By the arrows, WASD, HJKL or the keypad.
pub fn direction(key: Key) -> Option<Dir> {
    match key.or_arrow() {
        Key::Up | Key::Char('8') => Some(Dir::North),
        Key::Right | Key::Char('6') => Some(Dir::East),
        Key::Down | Key::Char('2') => Some(Dir::South),
        Key::Left | Key::Char('4') => Some(Dir::West),
        _ => None,
    }
}
