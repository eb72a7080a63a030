//! `gravity-maze generate --seed N --level L`

use std::sync::atomic::AtomicBool;

use super::{Exit, print};
use crate::maze::generator::{self, LEVELS};

pub fn generate(seed: u64, level: u8) -> Exit {
    let stage = generator::generate(seed, level, &AtomicBool::new(false));
    print(&stage.expect("nothing cancels it").draft.to_string())?;
    Ok(0)
}

pub fn seed(typed: &str) -> Result<u64, String> {
    typed.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn level(typed: &str) -> Result<u8, String> {
    let level = typed.parse().ok().filter(|level| LEVELS.contains(level));
    level.ok_or(format!("a level is a whole number from {} to {}", LEVELS.start(), LEVELS.end()))
}
