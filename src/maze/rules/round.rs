//! One round: everything that changes while a stage is played.

use super::geometry::Pos;
use super::stage::{Cell, Grid, Stage};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Outcome {
    #[default]
    Playing,
    Cleared,
    HitNpc,
    HitRed,
    RedEscaped,
    TimeOver,
}

/// What a key or a step did, for whoever draws it or sounds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turned { clockwise: bool },
    WallBroken,
    NoBomb,
    NoCrackedWall,
    Froze,
    NoFreeze,
    AlreadyFrozen,
    BombTaken,
    Landed,
    Ended(Outcome),
}

/// A position in a round. It is small and `Copy`, because the solver keeps millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Round {
    /// Clockwise quarter turns, 0 to 3: which of the stage's grids is in play.
    pub turn: u8,
    /// The pills' cells in the grid that is in play.
    pub blue: Pos,
    pub red: Option<Pos>,
    pub bombs_held: u8,
    /// A bit for each bomb that has been picked up.
    pub bombs_taken: u16,
    /// A bit for each cracked wall that is gone.
    pub walls_broken: u128,
    pub freezes_left: u8,
    /// Steps that the arrows have still to sit out.
    pub frozen_for: u8,
    pub arrow_clock: u16,
    pub special_clock: u16,
    pub steps: u16,
    pub rotations: u32,
    pub outcome: Outcome,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Outcome::Playing => "playing",
            Outcome::Cleared => "cleared",
            Outcome::HitNpc => "hit_npc",
            Outcome::HitRed => "hit_red",
            Outcome::RedEscaped => "red_escaped",
            Outcome::TimeOver => "time_over",
        }
    }
}

impl Event {
    /// Whether it tells of a key that did something.
    pub fn is_a_move(self) -> bool {
        matches!(self, Event::Turned { .. } | Event::WallBroken | Event::Froze)
    }
}

impl Round {
    pub fn new(stage: &Stage) -> Round {
        let mut round = Round::default();
        set_maze(stage, &mut round);
        round
    }

    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Playing
    }

    pub fn grid<'a>(&self, stage: &'a Stage) -> &'a Grid {
        &stage.grids[usize::from(self.turn % 4)]
    }

    /// A cell of the grid in play, as it is now.
    #[inline]
    pub fn cell(&self, stage: &Stage, at: Pos) -> Cell {
        self.as_now(self.grid(stage).cell(at))
    }

    /// Taken bombs and broken walls are floor.
    pub fn as_now(&self, cell: Cell) -> Cell {
        match cell {
            Cell::Bomb(number) if self.bombs_taken >> number & 1 == 1 => Cell::Floor,
            Cell::Cracked(number) if self.walls_broken >> number & 1 == 1 => Cell::Floor,
            Cell::Floor | Cell::Wall(_) | Cell::Cracked(_) | Cell::Bomb(_) | Cell::Exit => cell,
        }
    }

    /// Where a cell of the grid in play is in the file's own orientation.
    pub fn upright(&self, stage: &Stage, at: Pos) -> Pos {
        self.grid(stage).turn(at, 4 - self.turn)
    }

    pub fn cracked_standing(&self, stage: &Stage) -> usize {
        stage.cracked.len() - self.walls_broken.count_ones() as usize
    }
}

/// Puts the whole round back to its start.
pub fn set_maze(stage: &Stage, round: &mut Round) {
    round.turn = 0;
    round.rotations = 0;
    round.blue = stage.blue;
    round.red = stage.red;
    round.outcome = Outcome::Playing;
    reset_time(round);
    reset_bomb(round);
    reset_npc(stage, round);
}

fn reset_time(round: &mut Round) {
    round.steps = 0;
}

/// Bombs go back to where they lay, and cracked walls stand again.
fn reset_bomb(round: &mut Round) {
    round.bombs_held = 0;
    round.bombs_taken = 0;
    round.walls_broken = 0;
}

/// NPCs go back to the start of their lanes, and freezes are refilled.
fn reset_npc(stage: &Stage, round: &mut Round) {
    round.arrow_clock = 0;
    round.special_clock = 0;
    round.frozen_for = 0;
    round.freezes_left = stage.header().freezes;
}
