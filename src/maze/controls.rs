//! What the player can bind a key to in a round.

use crate::common::console::key::Key;
use crate::common::settings::keys::{Bindable, Control, Controls};
use crate::common::text::lang::{Text, text};
use crate::maze::rules::player::Action;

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

/// In the order of [`Command`].
pub const CONTROLS: Controls = &[
    control("key.left", text("turn left", "왼쪽 회전"), Key::Left, Some(Key::Left)),
    control("key.right", text("turn right", "오른쪽 회전"), Key::Right, Some(Key::Right)),
    control("key.bomb", text("bomb", "폭탄"), Key::Char(' '), None),
    control("key.freeze", text("freeze", "NPC 정지"), Key::Char('n'), Some(Key::Up)),
    control("key.pause", text("pause", "일시정지"), Key::Char('p'), Some(Key::Esc)),
    control("key.rewind", text("rewind", "되감기"), Key::Char('r'), Some(Key::Backspace)),
    control("key.hint", text("hint", "힌트"), Key::Char('h'), None),
    control("key.ghost", text("ghost", "고스트"), Key::Char('g'), None),
    control("key.watch", text("watch the solver", "풀이 보기"), Key::Char('w'), None),
];

const fn control(setting: &'static str, name: Text, usual: Key, spare: Option<Key>) -> Control {
    Control { setting, name, usual, spare }
}

impl Command {
    pub const ALL: [Command; CONTROLS.len()] = {
        use Command::*;
        [Left, Right, Bomb, Freeze, Pause, Rewind, Hint, Ghost, Watch]
    };

    pub fn name(self) -> Text {
        CONTROLS[self.index()].name
    }
}

impl Bindable for Command {
    fn index(self) -> usize {
        self as usize
    }

    fn from_index(index: usize) -> Option<Command> {
        Command::ALL.get(index).copied()
    }
}

impl Bindable for Action {
    fn index(self) -> usize {
        Command::from(self).index()
    }

    fn from_index(index: usize) -> Option<Action> {
        Command::from_index(index).and_then(action)
    }
}

pub fn action(command: Command) -> Option<Action> {
    Action::ALL.into_iter().find(|&action| Command::from(action) == command)
}

impl From<Action> for Command {
    fn from(action: Action) -> Command {
        match action {
            Action::Left => Command::Left,
            Action::Right => Command::Right,
            Action::Bomb => Command::Bomb,
            Action::Freeze => Command::Freeze,
        }
    }
}
