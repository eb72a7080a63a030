//! What the player's keys do. They act between steps and never advance time.

use super::round::{Event, Round};
use super::stage::Stage;

pub const FREEZE_STEPS: u8 = 40;
/// The fewest steps from one key to the next, at every pace that a person can keep.
pub const KEY_GAP: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Left,
    Right,
    Bomb,
    Freeze,
}

impl Action {
    pub const ALL: [Action; 4] = [Action::Left, Action::Right, Action::Bomb, Action::Freeze];

    pub fn letter(self) -> char {
        match self {
            Action::Left => 'L',
            Action::Right => 'R',
            Action::Bomb => 'B',
            Action::Freeze => 'N',
        }
    }
}

/// Acts on one key, unless the round is over.
pub fn move_player(stage: &Stage, round: &mut Round, action: Action) -> Option<Event> {
    (!round.is_over()).then(|| match action {
        Action::Left => rotate_left(stage, round),
        Action::Right => rotate_right(stage, round),
        Action::Bomb => use_bomb(stage, round),
        Action::Freeze => use_freeze(round),
    })
}

fn rotate_left(stage: &Stage, round: &mut Round) -> Event {
    switch_grid(stage, round, 3);
    Event::Turned { clockwise: false }
}

fn rotate_right(stage: &Stage, round: &mut Round) -> Event {
    switch_grid(stage, round, 1);
    Event::Turned { clockwise: true }
}

/// The maze is already there in every rotation; only the pills have to be carried over.
fn switch_grid(stage: &Stage, round: &mut Round, quarters: u8) {
    let grid = round.grid(stage);
    round.blue = grid.turn(round.blue, quarters);
    round.red = round.red.map(|red| grid.turn(red, quarters));
    round.turn = (round.turn + quarters) % 4;
    round.rotations += 1;
}

/// Records that the blue pill has picked up this bomb.
pub fn create_bomb(round: &mut Round, number: u8) -> Event {
    round.bombs_taken |= 1 << number;
    round.bombs_held += 1;
    Event::BombTaken
}

fn use_bomb(stage: &Stage, round: &mut Round) -> Event {
    if round.bombs_held == 0 {
        return Event::NoBomb;
    }
    let standing = round.grid(stage).cracked_beside(round.blue) & !round.walls_broken;
    if standing == 0 {
        return Event::NoCrackedWall;
    }
    round.walls_broken |= standing;
    round.bombs_held -= 1;
    Event::WallBroken
}

fn use_freeze(round: &mut Round) -> Event {
    if round.frozen_for > 0 {
        return Event::AlreadyFrozen;
    }
    if round.freezes_left == 0 {
        return Event::NoFreeze;
    }
    round.freezes_left -= 1;
    round.frozen_for = FREEZE_STEPS;
    Event::Froze
}
