//! When each thing that the rules reported is shown. Routine blows overlap, in their true order,
//! and everything waits for a critical, a fall or a revival.

use std::ops::Range;

use crate::common::sound::{Sound, Sounds};
use crate::side::twelve::banter::News;
use crate::side::twelve::rules::board::{Cell, Cells, Side};
use crate::side::twelve::rules::field::{Event, Field, Piece};
use crate::side::twelve::screens::sounds;
use crate::side::twelve::transcript::Pace;

/// In ticks: how long a blow is in the air, and how long smoke takes to clear.
pub const FLIGHT: i32 = 10;
pub const SMOKE: i32 = 24;
/// How long the last blow's numbers stay, to be read.
const AFTERMATH: i32 = 14;
/// Where a beat that is being studied comes to rest, after its blow has landed.
const STILL: i32 = 3;

#[derive(Clone)]
pub struct Beat {
    pub event: Event,
    pub before: Field,
    pub after: Field,
}

pub struct Show {
    /// Never empty.
    beats: Vec<Beat>,
    /// The tick on which each lands. They never go back.
    landings: Vec<i32>,
    length: i32,
    age: i32,
    /// The beat that the player has stepped to by the arrows.
    held: Option<usize>,
    pub turn: usize,
    pub is_replay: bool,
}

impl Beat {
    /// Whose moment it is, and where.
    pub fn actor(&self) -> Option<(Cell, Piece)> {
        let (cell, field) = match self.event {
            Event::Charged { at, by, .. } => return Some((at, by)),
            Event::Placed { at } => (at, &self.after),
            Event::Fell { at } => (at, &self.before),
            Event::Struck { from, .. } | Event::Healed { from, .. } => (from, &self.before),
            Event::Revived { by, .. } => (by, &self.before),
        };
        field.at(cell).map(|&piece| (cell, piece))
    }

    pub fn targets(&self) -> Cells {
        match self.event {
            Event::Placed { .. } | Event::Fell { .. } => Cells::NONE,
            Event::Charged { at, .. } | Event::Revived { at, .. } => at.into(),
            Event::Struck { targets, .. } | Event::Healed { targets, .. } => targets,
        }
    }

    /// A target's HP before and after, which a blow can take below 0.
    pub fn hp(&self, target: Cell) -> [i32; 2] {
        let hp = |field: &Field| field.at(target).map_or(0, |her| her.hp);
        match self.event {
            Event::Charged { damage, .. } => [hp(&self.before), hp(&self.before) - damage],
            _ => [hp(&self.before).max(0), hp(&self.after)],
        }
    }

    /// Who goes up in smoke, and where.
    pub fn fallen(&self) -> Option<(Cell, Piece)> {
        match self.event {
            Event::Fell { at } | Event::Charged { at, has_won: true, .. } => {
                self.before.at(at).map(|&her| (at, her))
            }
            Event::Charged { at, by, .. } => Some((at, by)),
            _ => None,
        }
    }

    pub fn is_routine(&self) -> bool {
        match self.event {
            Event::Struck { is_critical, targets, .. } => {
                !is_critical && self.after.within(targets).all(|(_, her)| her.hp > 0)
            }
            Event::Healed { .. } => true,
            _ => false,
        }
    }

    /// The ticks before it lands, and those for which the next must then wait.
    fn timing(&self) -> (i32, i32) {
        match self.event {
            _ if self.is_routine() => (FLIGHT, 1 - FLIGHT),
            Event::Placed { .. } => (0, 10),
            Event::Charged { .. } => (FLIGHT, SMOKE),
            Event::Struck { is_critical: true, .. } => (FLIGHT + 2, 6),
            Event::Struck { .. } | Event::Healed { .. } => (FLIGHT, 3),
            Event::Fell { .. } => (0, SMOKE / 2),
            Event::Revived { .. } => (FLIGHT, 16),
        }
    }

    fn sound(&self) -> Sound {
        match self.event {
            Event::Placed { .. } => sounds::PLACE,
            Event::Charged { .. } | Event::Struck { is_critical: true, .. } => sounds::HEAVY_BLOW,
            Event::Struck { .. } => sounds::STRIKE,
            Event::Revived { .. } => sounds::REVIVE,
            Event::Fell { .. } => sounds::SMOKE,
            Event::Healed { .. } => sounds::HEAL,
        }
    }
}

impl Show {
    pub fn new(beats: Vec<Beat>, turn: usize) -> Show {
        let (mut landings, mut free_at, mut length) = (Vec::new(), 0, 0);
        for beat in &beats {
            let (before, after) = beat.timing();
            let lands = (free_at + before).max(landings.last().copied().unwrap_or(0));
            landings.push(lands);
            free_at = lands + after;
            let lingers = match beat.event {
                Event::Placed { .. } => 0,
                Event::Fell { .. } => SMOKE,
                _ => AFTERMATH,
            };
            length = length.max(free_at).max(lands + lingers);
        }
        Show { beats, landings, length, age: 0, held: None, turn, is_replay: false }
    }

    /// It starts held, since it was asked for to be studied.
    pub fn replay(beats: Vec<Beat>, turn: usize) -> Show {
        let mut show = Show { is_replay: true, ..Show::new(beats, turn) };
        show.hold(0);
        show
    }

    fn hold(&mut self, beat: usize) {
        (self.held, self.age) = (Some(beat), self.landings[beat] - self.beats[beat].timing().0);
    }

    pub fn step(&mut self, is_forward: bool) {
        let now = self.held.unwrap_or(self.landed().saturating_sub(1));
        self.hold(if is_forward {
            (now + 1).min(self.beats.len() - 1)
        } else {
            now.saturating_sub(1)
        });
    }

    /// The beat that is being studied, which it is from 1, and of how many.
    pub fn held(&self) -> Option<(&Beat, usize, usize)> {
        self.held.map(|nth| (&self.beats[nth], nth + 1, self.beats.len()))
    }

    fn in_view(&self) -> Range<usize> {
        self.held.map_or(0..self.beats.len(), |nth| nth..nth + 1)
    }

    fn landed(&self) -> usize {
        let in_view = self.in_view();
        in_view.start + self.landings[in_view].partition_point(|&lands| lands <= self.age)
    }

    /// The beats that have begun, each with the ticks since it landed, or minus those until it does.
    pub fn begun(&self) -> impl DoubleEndedIterator<Item = (&Beat, i32)> {
        let beats = self.in_view().map(|nth| (&self.beats[nth], self.age - self.landings[nth]));
        beats.filter(|(beat, since)| *since >= -beat.timing().0)
    }

    pub fn field(&self) -> &Field {
        self.landed().checked_sub(1).map_or(&self.beats[0].before, |nth| &self.beats[nth].after)
    }

    pub fn news(&self) -> News {
        let has_fallen = |side| {
            let fallen = self.beats.iter().filter_map(Beat::fallen);
            fallen.map(|(_, her)| her.side).any(|of| of == side)
        };
        let has_charged =
            matches!(self.beats[0].event, Event::Charged { by, .. } if by.side == Side::O);
        News { has_charged, has_felled: has_fallen(Side::X), has_lost: has_fallen(Side::O) }
    }

    pub fn is_moving(&self) -> bool {
        self.held.is_none_or(|nth| {
            let rest = if self.beats[nth].fallen().is_some() { SMOKE / 3 } else { STILL };
            self.age < self.landings[nth] + rest
        })
    }

    /// Says whether there is more to show. A move is shown even when clashes are skipped.
    pub fn tick(&mut self, pace: Pace, sounds: &mut Sounds) -> bool {
        if !self.is_moving() {
            return true;
        }
        let ticks =
            self.age..self.age + if pace == Pace::Normal || self.held.is_some() { 1 } else { 3 };
        // A volley of routine blows is heard as a few, or it would be one long hiss.
        let is_heard =
            |nth: usize| nth % 4 == 1 || !self.beats[nth].is_routine() || self.held.is_some();
        if let Some(nth) =
            self.in_view().rfind(|&nth| ticks.contains(&self.landings[nth]) && is_heard(nth))
        {
            sounds.play(self.beats[nth].sound());
        }
        self.age = ticks.end;
        let (before, after) = self.beats[0].timing();
        self.held.is_some()
            || self.age < if pace == Pace::Skip { before + after } else { self.length }
    }
}
