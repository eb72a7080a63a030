//! Which of the player's commands are the rules' actions.

use crate::common::settings::keys::Command;
use crate::maze::rules::player::Action;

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
