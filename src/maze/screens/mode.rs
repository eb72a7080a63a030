//! The ways to play the maze.

use crate::common::utc::Date;
use crate::maze::catalog;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Tutorial,
    Campaign,
    Endless,
    Daily(Date),
    /// One stage, from the command line.
    Single,
    /// One stage, from the STAGES menu.
    Picked,
    Practice,
    /// Practice, from the editor.
    PlayTest,
}

pub fn campaign_rounds() -> u16 {
    catalog::shelf("campaign").count() as u16
}

impl Mode {
    pub fn is_practice(&self) -> bool {
        matches!(self, Mode::Practice | Mode::PlayTest)
    }

    pub fn has_lives(&self) -> bool {
        *self != Mode::Tutorial && !self.is_practice()
    }

    pub fn is_generated(&self) -> bool {
        matches!(self, Mode::Endless | Mode::Daily(_))
    }
}
