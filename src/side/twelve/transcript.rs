//! A match in progress, as a save holds it.

use serde::{Deserialize, Serialize};

use super::cast;
use super::opponent::Level;
use super::rules::board::Cell;
use super::rules::duel::{Duel, TURNS};
use super::rules::field::unheard;
use super::rules::fighter::{FORCES, Fighter};
use super::rules::table::{HAND, Table};

/// How quickly a clash is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    #[default]
    Normal,
    Fast,
    Skip,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FreeMatch {
    /// With none, two people play.
    pub level: Option<Level>,
    pub transcript: Transcript,
}

/// What it takes to play a match again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub seed: u64,
    /// With none, the sixteen.
    roster: Option<Vec<Fighter>>,
    owned: [Vec<usize>; 2],
    moves: Vec<(usize, Cell)>,
    #[serde(default)]
    pub hints_used: u8,
}

impl Transcript {
    pub fn of(table: &Table) -> Transcript {
        Transcript {
            seed: table.duel.seed,
            roster: (table.roster != cast::roster()).then(|| table.roster.to_vec()),
            owned: table.owned.clone(),
            moves: table.moves.clone(),
            hints_used: 0,
        }
    }

    /// None if the rules would not have allowed it.
    pub fn table(&self) -> Option<Table> {
        let roster = self.roster.clone().map_or_else(cast::roster, Into::into);
        let is_dealt =
            |owned: &Vec<usize>| owned.iter().max().is_some_and(|&last| last < roster.len());
        let is_sound = self.owned.iter().all(is_dealt)
            && roster.iter().all(|fighter| FORCES.contains(&fighter.force))
            && self.moves.iter().all(|&(slot, _)| slot < HAND);
        let deal = || Table::deal(Duel::new(self.seed, TURNS), roster, self.owned.clone());
        let mut table = is_sound.then(deal)?;
        self.moves.iter().try_for_each(|&choice| table.play(choice, &mut unheard)).ok()?;
        Some(table)
    }
}
