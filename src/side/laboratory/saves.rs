//! `laboratory.json`: the run in progress, today's kills and the records.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::journey::Journey;
use super::rules::Phase;
use super::rules::catalog::{Class, Kind};
use super::rules::numbers::{FIGHTS, Mode};
use crate::common::storage::save_file::Save;
use crate::common::utc::Date;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Saved {
    pub honest: Option<Journey>,
    /// Kept apart, so that it never replaces the other.
    pub cheated: Option<Journey>,
    /// The day of the `kills`.
    day: Option<Date>,
    kills: BTreeMap<Kind, u32>,
    records: BTreeMap<Mode, BTreeMap<Class, Record>>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Record {
    pub runs: u32,
    pub escapes: u32,
    /// The last fight that was reached, counting from 1.
    pub furthest: u32,
}

impl Save for Saved {
    const FILE: &'static str = "laboratory.json";
    const VERSION: u32 = 1;

    fn is_possible(&self) -> bool {
        let is_in_place = |slot: &Option<Journey>, is_cheated| {
            slot.iter().all(|journey| journey.is_possible() && journey.is_cheated == is_cheated)
        };
        let mut records = self.records.values().flat_map(BTreeMap::values);
        is_in_place(&self.honest, false)
            && is_in_place(&self.cheated, true)
            && records.all(|record| record.escapes <= record.runs && record.furthest <= FIGHTS + 1)
    }
}

/// Classic cannot be lost, so there it does not matter who shopped.
pub fn sets_a_record(journey: &Journey) -> bool {
    !journey.is_cheated && (journey.run.mode == Mode::Classic || !journey.was_helped)
}

impl Saved {
    pub fn kills(&self, today: Date, kind: Kind) -> u32 {
        self.kills.get(&kind).filter(|_| self.day == Some(today)).copied().unwrap_or(0)
    }

    pub fn record(&self, mode: Mode, class: Class) -> Option<Record> {
        self.records.get(&mode)?.get(&class).copied()
    }

    pub fn keep(&mut self, journey: &Journey) {
        *self.slot(journey) = Some(journey.clone());
    }

    pub fn count_kill(&mut self, today: Date, kind: Kind) {
        if self.day.replace(today) != Some(today) {
            self.kills.clear();
        }
        let count = self.kills.entry(kind).or_default();
        *count = count.saturating_add(1);
    }

    pub fn finish(&mut self, journey: &Journey) {
        *self.slot(journey) = None;
        if sets_a_record(journey) {
            let run = &journey.run;
            let record =
                self.records.entry(run.mode).or_default().entry(run.hero.class).or_default();
            record.runs = record.runs.saturating_add(1);
            record.escapes = record.escapes.saturating_add((run.phase == Phase::Won).into());
            record.furthest = record.furthest.max(run.wins + 1);
        }
    }

    fn slot(&mut self, journey: &Journey) -> &mut Option<Journey> {
        if journey.is_cheated { &mut self.cheated } else { &mut self.honest }
    }
}
