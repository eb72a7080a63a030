//! All that is kept between sittings, in `twelve.json`.

use serde::{Deserialize, Serialize};

use super::cast;
use super::collection::Collection;
use super::opponent::Level;
use super::rules::board::Cell;
use super::rules::duel::{Duel, TURNS};
use super::rules::field::unheard;
use super::rules::fighter::{FORCES, Fighter};
use super::rules::table::{HAND, Table};
use super::story::is_honest;
use super::story::run::Run;
use crate::common::storage::save_file::Save;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub story: Option<Run>,
    pub story_match: Option<Transcript>,
    pub free_match: Option<FreeMatch>,
    pub collection: Collection,
    /// Whose endings have been found, in that order.
    pub endings: Vec<usize>,
    pub has_had_lesson: bool,
    pub pace: Pace,
    /// The file that the editor last saved.
    pub roster: Option<String>,
}

/// How quickly a clash is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    #[default]
    Normal,
    Fast,
    Skip,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FreeMatch {
    /// With none, two people play.
    pub level: Option<Level>,
    pub transcript: Transcript,
}

/// A match in progress, as what it takes to play it again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transcript {
    seed: u64,
    /// With none, the sixteen.
    roster: Option<Vec<Fighter>>,
    owned: [Vec<usize>; 2],
    moves: Vec<(usize, Cell)>,
}

impl Transcript {
    pub fn of(table: &Table) -> Transcript {
        Transcript {
            seed: table.duel.seed,
            roster: (table.roster != cast::roster()).then(|| table.roster.to_vec()),
            owned: table.owned.clone(),
            moves: table.moves.clone(),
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

impl Save for Progress {
    const FILE: &'static str = "twelve.json";
    const VERSION: u32 = 1;

    fn is_possible(&self) -> bool {
        let free_match = self.free_match.iter().map(|free| &free.transcript);
        self.story.iter().all(Run::is_possible)
            && free_match.chain(&self.story_match).all(|played| played.table().is_some())
            && self.collection.is_possible()
            && self.endings.iter().all(|&her| is_honest(her))
    }
}
