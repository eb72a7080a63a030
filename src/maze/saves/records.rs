//! Bests and runs in progress. The file has one JSON object a line, so damage to one line costs
//! that line alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::common::settings::Speed;
use crate::common::storage::save_file::own_text;
use crate::common::text::fault::{Fault, Problem};
use crate::common::utc::Date;
use crate::maze::catalog::revisions::revision_of;
use crate::maze::rules::faults;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::run::{Grade, LIVES, Run};

pub const FORMAT_VERSION: u32 = 1;

/// `stage` is always a stage's fingerprint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "record", rename_all = "kebab-case")]
pub enum Record {
    /// `moves` is what the ghost plays.
    Time {
        stage: String,
        name: String,
        par: Option<u32>,
        steps: u16,
        speed: Speed,
        moves: String,
    },
    Turns {
        stage: String,
        turns: u32,
        speed: Speed,
    },
    Grade {
        grade: Grade,
        speed: Speed,
    },
    /// Mazes cleared in one Endless run.
    Depth {
        depth: u16,
        seed: u64,
        speed: Speed,
    },
    Daily {
        date: String,
        steps: u16,
        turns: u32,
        speed: Speed,
    },
    /// The furthest round of the campaign reached without a cheat, from 0.
    Furthest {
        round: u16,
    },
    /// What CONTINUE takes up; nothing once the run has ended.
    Campaign {
        saved: Option<SavedRun>,
    },
    Endless {
        saved: Option<SavedRun>,
    },
    /// A stage that was saved from the editor outside the data folder.
    Authored {
        path: PathBuf,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    pub run: Run,
    /// The slowest that any of it was played at.
    pub speed: Speed,
    /// Endless makes its mazes from this.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub steps: u64,
    pub speed: Speed,
}

/// Each holds one record.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Grade,
    Furthest,
    Depth,
    Campaign,
    Endless,
    Time(String),
    Turns(String),
    Daily(String),
    Authored(PathBuf),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(BTreeMap<Slot, Record>);

#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u32,
}

impl Timing {
    pub fn new(steps: impl Into<u64>, speed: Speed) -> Timing {
        Timing { steps: steps.into(), speed }
    }

    pub fn of_splits(splits: &[u32], speed: Speed) -> Timing {
        Timing { steps: splits.iter().copied().map(u64::from).sum(), speed }
    }

    /// Slow speed makes a short time easy, so any time at a faster speed ranks above it.
    fn rank(self) -> (bool, u64, Reverse<Speed>) {
        (self.speed == Speed::Slow, self.steps, Reverse(self.speed))
    }

    pub fn beats(self, other: Timing) -> bool {
        self.rank() < other.rank()
    }
}

impl SavedRun {
    pub fn is_possible(&self) -> bool {
        (1..=LIVES).contains(&self.run.lives)
            && self.run.scores.len() == usize::from(self.run.round)
    }
}

impl Record {
    fn slot(&self) -> Slot {
        match self {
            Record::Time { stage, .. } => Slot::Time(stage.clone()),
            Record::Turns { stage, .. } => Slot::Turns(stage.clone()),
            Record::Grade { .. } => Slot::Grade,
            Record::Depth { .. } => Slot::Depth,
            Record::Daily { date, .. } => Slot::Daily(date.clone()),
            Record::Furthest { .. } => Slot::Furthest,
            Record::Campaign { .. } => Slot::Campaign,
            Record::Endless { .. } => Slot::Endless,
            Record::Authored { path } => Slot::Authored(path.clone()),
        }
    }

    /// Less is better, and a tie goes to the faster speed. With no rank, the latest stands.
    fn rank(&self) -> Option<([i64; 3], Reverse<Speed>)> {
        let timed = |steps: u16, turns: u32, speed| {
            let (is_slow, steps, speed) = Timing::new(steps, speed).rank();
            ([is_slow.into(), steps as i64, turns.into()], speed)
        };
        let counted = |count: i64, speed| ([count, 0, 0], Reverse(speed));
        Some(match *self {
            Record::Time { steps, speed, .. } => timed(steps, 0, speed),
            Record::Daily { steps, turns, speed, .. } => timed(steps, turns, speed),
            Record::Turns { turns, speed, .. } => counted(turns.into(), speed),
            Record::Grade { grade, speed } => counted(grade as i64, speed),
            Record::Depth { depth, speed, .. } => counted(-i64::from(depth), speed),
            Record::Furthest { round } => counted(-i64::from(round), Speed::Normal),
            Record::Campaign { .. } | Record::Endless { .. } | Record::Authored { .. } => {
                return None;
            }
        })
    }

    /// A best on a built-in stage that has since been revised counts on the new one.
    fn carried_over(mut self) -> Record {
        let (Record::Time { stage, .. } | Record::Turns { stage, .. }) = &mut self else {
            return self;
        };
        let Some(revision) = revision_of(stage) else { return self };
        let new_stage = revision.new_stage();
        *stage = new_stage.draft.fingerprint();
        if let Record::Time { par, moves, .. } = &mut self {
            *par = new_stage.header().par;
            *moves = revision.carry_over(&Moves::parse(moves).unwrap_or_default()).to_string();
        }
        self
    }

    /// Whether the game could have written it.
    fn is_possible(&self) -> bool {
        match self {
            Record::Time { moves, .. } => Moves::parse(moves).is_ok(),
            Record::Campaign { saved } | Record::Endless { saved } => {
                saved.iter().all(SavedRun::is_possible)
            }
            _ => true,
        }
    }
}

impl Records {
    /// Every record that can be read, and whether any part could not be. Fails only if the file is
    /// too large or from a later version.
    pub fn read(file: &[u8]) -> Result<(Records, bool), Problem> {
        let text = own_text(file, faults::RECORDS_BYTES)?;
        let mut lines = text
            .trim_end_matches(['\x1a', '\0'])
            .split(['\n', '\r'])
            .filter(|line| !line.trim().is_empty())
            .peekable();
        // A crash can leave zeros where the end of the file should be.
        let mut is_damaged = file.ends_with(&[0; 4]);
        match lines.peek().map(|line| serde_json::from_str(line)) {
            Some(Ok(FirstLine { version: FORMAT_VERSION })) => _ = lines.next(),
            Some(Ok(FirstLine { version: found })) if found > FORMAT_VERSION => {
                return Err(Fault::LaterVersion { found, known: FORMAT_VERSION }.at(1, 1));
            }
            _ => is_damaged = true,
        }
        let mut records = Records::default();
        for line in lines {
            match serde_json::from_str(line).ok().filter(Record::is_possible) {
                Some(record) => _ = records.offer(record.carried_over()),
                None => is_damaged = true,
            }
        }
        Ok((records, is_damaged))
    }

    /// Keeps the record if it is better than the one on its slot, and says whether it was.
    pub fn offer(&mut self, record: Record) -> bool {
        let slot = record.slot();
        let is_better = self.0.get(&slot).is_none_or(|held| match record.rank() {
            Some(rank) => Some(rank) < held.rank(),
            None => record != *held,
        });
        if is_better {
            self.0.insert(slot, record);
        }
        is_better
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.0.values()
    }

    pub fn get(&self, slot: &Slot) -> Option<&Record> {
        self.0.get(slot)
    }

    pub fn best_steps(&self, stage: &str) -> Option<(u16, Speed)> {
        match *self.get(&Slot::Time(stage.into()))? {
            Record::Time { steps, speed, .. } => Some((steps, speed)),
            _ => None,
        }
    }

    pub fn best_moves(&self, stage: &str) -> Option<Moves> {
        match self.get(&Slot::Time(stage.into()))? {
            Record::Time { moves, .. } => Moves::parse(moves).ok(),
            _ => None,
        }
    }

    pub fn fewest_turns(&self, stage: &str) -> Option<(u32, Speed)> {
        match *self.get(&Slot::Turns(stage.into()))? {
            Record::Turns { turns, speed, .. } => Some((turns, speed)),
            _ => None,
        }
    }

    pub fn daily_steps(&self, date: Date) -> Option<(u16, Speed)> {
        match *self.get(&Slot::Daily(date.to_string()))? {
            Record::Daily { steps, speed, .. } => Some((steps, speed)),
            _ => None,
        }
    }

    pub fn furthest_round(&self) -> u16 {
        match self.get(&Slot::Furthest) {
            Some(&Record::Furthest { round }) => round,
            _ => 0,
        }
    }

    pub fn saved_run(&self, slot: &Slot) -> Option<&SavedRun> {
        match self.get(slot)? {
            Record::Campaign { saved } | Record::Endless { saved } => saved.as_ref(),
            _ => None,
        }
    }
}

impl fmt::Display for Records {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, r#"{{"format":"gravity-maze records","version":{FORMAT_VERSION}}}"#)?;
        // Only a path that is not Unicode has no JSON.
        let mut lines = self.all().filter_map(|record| serde_json::to_string(record).ok());
        lines.try_for_each(|line| writeln!(out, "{line}"))
    }
}
