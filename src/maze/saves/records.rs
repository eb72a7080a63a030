//! Bests and runs in progress. The file has one JSON object a line, so damage to one line costs
//! that line alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::common::settings::Speed;
use crate::common::text::encoding;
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

/// Each holds one record.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pigeonhole {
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
pub struct Records(BTreeMap<Pigeonhole, Record>);

#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u32,
}

impl SavedRun {
    pub fn is_possible(&self) -> bool {
        (1..=LIVES).contains(&self.run.lives)
            && self.run.scores.len() == usize::from(self.run.round)
    }
}

impl Record {
    fn hole(&self) -> Pigeonhole {
        match self {
            Record::Time { stage, .. } => Pigeonhole::Time(stage.clone()),
            Record::Turns { stage, .. } => Pigeonhole::Turns(stage.clone()),
            Record::Grade { .. } => Pigeonhole::Grade,
            Record::Depth { .. } => Pigeonhole::Depth,
            Record::Daily { date, .. } => Pigeonhole::Daily(date.clone()),
            Record::Furthest { .. } => Pigeonhole::Furthest,
            Record::Campaign { .. } => Pigeonhole::Campaign,
            Record::Endless { .. } => Pigeonhole::Endless,
            Record::Authored { path } => Pigeonhole::Authored(path.clone()),
        }
    }

    /// Less is better, and a tie goes to the faster speed. With no rank, the latest stands.
    fn rank(&self) -> Option<(i64, u32, Reverse<Speed>)> {
        Some(match *self {
            Record::Time { steps, speed, .. } => (steps.into(), 0, Reverse(speed)),
            Record::Turns { turns, speed, .. } => (turns.into(), 0, Reverse(speed)),
            Record::Grade { grade, speed } => (grade as i64, 0, Reverse(speed)),
            Record::Depth { depth, speed, .. } => (-i64::from(depth), 0, Reverse(speed)),
            Record::Daily { steps, turns, speed, .. } => (steps.into(), turns, Reverse(speed)),
            Record::Furthest { round } => (-i64::from(round), 0, Reverse(Speed::Normal)),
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
        let text = encoding::decode(file, faults::RECORDS_BYTES)?;
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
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

    /// Keeps the record if it is better than the one on its hole, and says whether it was.
    pub fn offer(&mut self, record: Record) -> bool {
        let hole = record.hole();
        let is_better = self.0.get(&hole).is_none_or(|held| match record.rank() {
            Some(rank) => Some(rank) < held.rank(),
            None => record != *held,
        });
        if is_better {
            self.0.insert(hole, record);
        }
        is_better
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.0.values()
    }

    pub fn get(&self, hole: &Pigeonhole) -> Option<&Record> {
        self.0.get(hole)
    }

    pub fn best_steps(&self, stage: &str) -> Option<(u16, Speed)> {
        match *self.get(&Pigeonhole::Time(stage.into()))? {
            Record::Time { steps, speed, .. } => Some((steps, speed)),
            _ => None,
        }
    }

    pub fn best_moves(&self, stage: &str) -> Option<Moves> {
        match self.get(&Pigeonhole::Time(stage.into()))? {
            Record::Time { moves, .. } => Moves::parse(moves).ok(),
            _ => None,
        }
    }

    pub fn fewest_turns(&self, stage: &str) -> Option<(u32, Speed)> {
        match *self.get(&Pigeonhole::Turns(stage.into()))? {
            Record::Turns { turns, speed, .. } => Some((turns, speed)),
            _ => None,
        }
    }

    pub fn daily_steps(&self, date: Date) -> Option<u16> {
        match *self.get(&Pigeonhole::Daily(date.to_string()))? {
            Record::Daily { steps, .. } => Some(steps),
            _ => None,
        }
    }

    pub fn furthest_round(&self) -> u16 {
        match self.get(&Pigeonhole::Furthest) {
            Some(&Record::Furthest { round }) => round,
            _ => 0,
        }
    }

    pub fn saved_run(&self, hole: &Pigeonhole) -> Option<&SavedRun> {
        match self.get(hole)? {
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
