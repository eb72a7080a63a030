//! A race against somebody's replay. Both sides are timed in steps, so speeds need not match.

use crate::common::settings::name::Name;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::replay::Replay;

#[derive(Clone)]
pub struct Rival {
    pub moves: Moves,
    pub steps: u16,
    pub turns: u32,
    pub player: Name,
}

/// By how much the player won a race, or lost it if that is negative. Turns settle a dead heat.
#[derive(Clone, Copy)]
pub enum Margin {
    Steps(i32),
    Turns(i64),
    DeadHeat,
}

/// Where a line's pill was after so many steps, in the file's orientation.
pub fn ghost(stage: &Stage, moves: &Moves, steps: u16) -> Pos {
    let then = moves.up_to_step(steps).play(stage);
    then.upright(stage, then.blue)
}

impl Rival {
    pub fn new(replay: &Replay) -> Rival {
        let end = replay.moves.play(&replay.stage);
        Rival {
            moves: replay.moves.clone(),
            steps: end.steps,
            turns: end.rotations,
            player: replay.player,
        }
    }

    pub fn margin(&self, steps: u16, turns: u32) -> Margin {
        match (i32::from(self.steps) - i32::from(steps), i64::from(self.turns) - i64::from(turns)) {
            (0, 0) => Margin::DeadHeat,
            (0, turns) => Margin::Turns(turns),
            (steps, _) => Margin::Steps(steps),
        }
    }
}
