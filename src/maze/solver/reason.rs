//! Puts a [`Reason`] into words.

use super::Reason;
use crate::common::text::lang::Lang;
use crate::maze::rules::geometry::Pos;
use crate::maze::text::solver::*;

/// At most two lines of 76 columns, once wrapped.
pub fn reason(lang: Lang, reason: &Reason) -> String {
    let cell = |at: Pos| lang.fill(CELL, &[&(at.x + 1), &(at.y + 1)]);
    let (words, at) = match *reason {
        Reason::AlreadyLost => return lang.say(ALREADY_LOST).into(),
        Reason::TooLittleTime => return lang.say(TOO_LITTLE_TIME).into(),
        Reason::TooFewBombs { walls, bombs, last_wall } => {
            return lang.fill(TOO_FEW_BOMBS, &[&walls, &bombs, &cell(last_wall)]);
        }
        Reason::WalledOff { exit } => (WALLED_OFF, exit),
        Reason::BombsCostBombs { last_wall } => (BOMBS_COST_BOMBS, last_wall),
        Reason::BombsRunOut { nearest } => (BOMBS_RUN_OUT, nearest),
        Reason::CannotSteer { nearest } => (CANNOT_STEER, nearest),
        Reason::NpcsInTheWay { nearest } => (NPCS_IN_THE_WAY, nearest),
        Reason::RedInTheWay { nearest } => (RED_IN_THE_WAY, nearest),
        Reason::RedAndNpcs { nearest } => (RED_AND_NPCS, nearest),
    };
    lang.fill(words, &[&cell(at)])
}
