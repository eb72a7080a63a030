//! `laboratory.json`: the run in progress, today's kills and the records.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::journey::Journey;
use super::rules::catalog::{Class, Depth, Kind};
use super::rules::numbers::{FIGHTS, Mode};
use super::rules::{Phase, Run};
use crate::common::storage::save_file::Save;
use crate::common::utc::Date;

type Records = BTreeMap<Class, Record>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Saved {
    pub honest: Option<Journey>,
    /// Kept apart, so that it never replaces the other.
    pub cheated: Option<Journey>,
    /// The day of the `kills`.
    day: Option<Date>,
    kills: BTreeMap<Kind, u32>,
    classic: Records,
    breach: BTreeMap<Depth, Records>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub runs: u32,
    pub escapes: u32,
    /// The last fight that was reached, counting from 1.
    pub furthest: u32,
}

impl Save for Saved {
    const FILE: &'static str = "laboratory.json";
    const VERSION: u32 = 2;

    fn is_possible(&self) -> bool {
        let is_in_place = |slot: &Option<Journey>, is_cheated| {
            slot.iter().all(|journey| journey.is_possible() && journey.is_cheated == is_cheated)
        };
        let mut records = self.breach.values().chain([&self.classic]).flat_map(BTreeMap::values);
        is_in_place(&self.honest, false)
            && is_in_place(&self.cheated, true)
            && records.all(|record| record.escapes <= record.runs && record.furthest <= FIGHTS + 1)
    }

    /// Version 1 had records by mode. Its Breach becomes the first depth.
    fn migrate(_: u32, mut save: Value) -> Option<Saved> {
        let fields = save.as_object_mut()?;
        let records = fields.remove("records")?;
        let of_mode = |mode| records.get(mode).cloned().unwrap_or(json!({}));
        fields.insert("classic".into(), of_mode("classic"));
        fields.insert("breach".into(), json!({ "1": of_mode("breach") }));
        let mut saved = serde_json::from_value(save).ok().filter(Saved::is_possible)?;
        saved.honest.iter_mut().chain(&mut saved.cheated).for_each(Journey::migrate);
        Some(saved)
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

    pub fn record(&self, mode: Mode, depth: Depth, class: Class) -> Option<Record> {
        let records =
            if mode == Mode::Classic { &self.classic } else { self.breach.get(&depth)? };
        records.get(&class).copied()
    }

    /// A win with any class opens the next depth for all of them.
    pub fn deepest_open(&self) -> Depth {
        let is_won = |records: &Records| records.values().any(|record| record.escapes > 0);
        let deepest_won = self.breach.iter().rfind(|(_, records)| is_won(records));
        deepest_won.map_or(Depth::FIRST, |(&depth, _)| depth.next().unwrap_or(depth))
    }

    pub fn slot(&mut self, is_cheated: bool) -> &mut Option<Journey> {
        if is_cheated { &mut self.cheated } else { &mut self.honest }
    }

    pub fn count_kill(&mut self, today: Date, kind: Kind) {
        if self.day.replace(today) != Some(today) {
            self.kills.clear();
        }
        let count = self.kills.entry(kind).or_default();
        *count = count.saturating_add(1);
    }

    pub fn count_run(&mut self, run: &Run) {
        let records = match run.mode {
            Mode::Classic => &mut self.classic,
            Mode::Breach => self.breach.entry(run.depth).or_default(),
        };
        let record = records.entry(run.hero.class).or_default();
        record.runs = record.runs.saturating_add(1);
        record.escapes = record.escapes.saturating_add((run.phase == Phase::Won).into());
        record.furthest = record.furthest.max(run.wins + 1);
    }
}
