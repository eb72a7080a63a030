//! What is kept of puzzles: which are solved and in how few turns, where each was left, and the
//! Daily's results.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::attempt::keeps_the_rule;
use super::book::BOOK;
use crate::common::storage::home::Home;
use crate::common::storage::save_file::{Save, SaveFile};
use crate::common::utc::Date;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::authored::file_stem;
use crate::maze::saves::open::open_replay;
use crate::maze::saves::records::Records;
use crate::maze::saves::replays::replays;

/// Puzzles are named by their fingerprints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleSave {
    /// The fewest turns, or none if every win had keys that a hint told.
    pub solved: BTreeMap<String, Option<u32>>,
    pub positions: BTreeMap<String, Position>,
    pub days: BTreeMap<Date, DayResult>,
    /// Where the book opens.
    pub last_played: Option<String>,
}

/// Where a puzzle was left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub moves: String,
    pub keys_told: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayResult {
    /// The fewest in any win.
    pub turns: u32,
    pub par: u32,
    /// Before the first win, since nobody needs telling twice.
    pub keys_told: u32,
}

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Unsolved,
    Begun,
    Solved,
    AtPar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub mark: Mark,
    pub fewest_turns: Option<u32>,
}

impl Save for PuzzleSave {
    const FILE: &'static str = "puzzles.json";
    const VERSION: u32 = 1;

    fn is_possible(&self) -> bool {
        self.positions.values().all(|position| Moves::parse(&position.moves).is_ok())
    }
}

impl PuzzleSave {
    /// It counts what earlier versions left in the records.
    pub fn standing(&self, stage: &Stage, records: &Records, home: &Home) -> Standing {
        let id = stage.draft.fingerprint();
        let own = self.solved.get(&id).copied();
        let recorded = records.fewest_turns(&id).map(|(turns, _)| turns);
        let is_better = recorded.is_some_and(|turns| own.flatten().is_none_or(|own| turns < own));
        let earlier = is_better.then(|| earlier_fewest_turns(stage, &id, records, home)).flatten();
        let fewest_turns = own.flatten().into_iter().chain(earlier).min();
        let mark = match fewest_turns.zip(stage.header().par) {
            Some((turns, par)) if turns <= par => Mark::AtPar,
            _ if own.is_some() || recorded.is_some() => Mark::Solved,
            _ if self.positions.contains_key(&id) => Mark::Begun,
            _ => Mark::Unsolved,
        };
        Standing { mark, fewest_turns }
    }

    /// Of the book's puzzles, in its order.
    pub fn standings(&self, records: &Records, home: &Home) -> Vec<Standing> {
        BOOK.puzzles.iter().map(|puzzle| self.standing(&puzzle.stage, records, home)).collect()
    }

    pub fn note_win(&mut self, id: &str, turns: Option<u32>) {
        let fewest = self.solved.entry(id.into()).or_default();
        *fewest = fewest.iter().copied().chain(turns).min();
    }

    pub fn note_day(&mut self, date: Date, result: DayResult) {
        let held = self.days.entry(date).or_insert(result);
        held.turns = held.turns.min(result.turns);
    }
}

/// The first from this place in the book on, going round.
pub fn next_unsolved(standings: &[Standing], from: usize) -> Option<usize> {
    let mut places = (from..standings.len()).chain(0..from);
    places.find(|&place| standings[place].mark < Mark::Solved)
}

/// `None` forgets the position.
pub fn keep_position(
    save: &mut SaveFile<PuzzleSave>,
    home: &mut Home,
    id: &str,
    position: Option<Position>,
) {
    let id = id.to_string();
    let replace = move |save: &mut PuzzleSave, position| match position {
        Some(position) => save.positions.insert(id.clone(), position),
        None => save.positions.remove(&id),
    };
    save.keep_parts(home, replace, position);
}

/// Before version 1.2 a key acted in mid-fall too. A record of turns does not say whether one did,
/// but the best time's moves and the replays do.
fn earlier_fewest_turns(stage: &Stage, id: &str, records: &Records, home: &Home) -> Option<u32> {
    let stems = [&stage.header().name, &stage.header().name_ko].map(|name| file_stem(name));
    let namesakes = replays(home).into_iter().filter(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        stems.iter().any(|stem| name.contains(stem))
    });
    let replays = namesakes.filter_map(|path| open_replay(&path).ok());
    // A replay that is marked as a puzzle's is of this version, and may have had its keys told.
    let lines = replays
        .filter(|replay| !replay.stage.is_puzzle() && replay.stage.draft.fingerprint() == id)
        .map(|replay| replay.moves);
    let fair = lines.chain(records.best_moves(id)).filter(|moves| keeps_the_rule(stage, moves));
    let wins = fair.map(|moves| moves.play(stage)).filter(|end| end.outcome == Outcome::Cleared);
    wins.map(|end| end.rotations).min()
}
