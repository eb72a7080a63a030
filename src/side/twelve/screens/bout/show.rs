//! Plays back what the rules reported, an event at a time.

use crate::common::sound::Sounds;
use crate::side::twelve::rules::board::{Cell, Cells};
use crate::side::twelve::rules::field::{Event, Field, Piece};
use crate::side::twelve::screens::sounds;
use crate::side::twelve::transcript::Pace;

/// The tick of a beat on which the blow lands.
const IMPACT: u32 = 10;

#[derive(Clone)]
pub struct Beat {
    pub event: Event,
    pub before: Field,
    pub after: Field,
    pub turn: usize,
}

pub struct Show {
    /// Never empty.
    beats: Vec<Beat>,
    shown: usize,
    /// In ticks at the normal pace.
    pub age: u32,
    /// The player is going through it by the arrows.
    is_held: bool,
    pub is_replay: bool,
}

impl Beat {
    fn length(&self) -> u32 {
        match self.event {
            Event::Placed { .. } => 18,
            Event::Charged { .. } | Event::Revived { .. } => 48,
            Event::Struck { targets, .. } | Event::Healed { targets, .. } => {
                26 + 6 * targets.len().min(4) as u32
            }
            Event::Fell { .. } => 32,
        }
    }

    fn impact(&self) -> u32 {
        if matches!(self.event, Event::Placed { .. } | Event::Fell { .. }) { 0 } else { IMPACT }
    }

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

    /// A target's HP before and after. Whoever a charge has replaced has none left.
    pub fn hp(&self, target: Cell) -> [i32; 2] {
        let hp = |field: &Field| field.at(target).map_or(0, |her| her.hp);
        match self.event {
            Event::Charged { damage, .. } => [hp(&self.before), hp(&self.before) - damage],
            _ => [hp(&self.before).max(0), hp(&self.after)],
        }
    }

    fn sound(&self, out: &mut Sounds) {
        out.play(match self.event {
            Event::Placed { .. } => sounds::PLACE,
            Event::Charged { .. } | Event::Struck { is_critical: true, .. } => sounds::HEAVY_BLOW,
            Event::Struck { .. } => sounds::STRIKE,
            Event::Revived { .. } => sounds::REVIVE,
            Event::Fell { .. } => sounds::SMOKE,
            Event::Healed { .. } => sounds::HEAL,
        });
    }
}

impl Show {
    /// A replay starts held, since it was asked for to be studied.
    pub fn new(beats: Vec<Beat>, is_replay: bool) -> Show {
        let age = if is_replay { IMPACT } else { 0 };
        Show { beats, shown: 0, age, is_held: is_replay, is_replay }
    }

    pub fn beat(&self) -> &Beat {
        &self.beats[self.shown]
    }

    /// Which beat this is, from 1, and of how many.
    pub fn place(&self) -> (usize, usize) {
        (self.shown + 1, self.beats.len())
    }

    pub fn has_landed(&self) -> bool {
        self.age >= self.beat().impact()
    }

    pub fn field(&self) -> &Field {
        if self.has_landed() { &self.beat().after } else { &self.beat().before }
    }

    /// In per cent of what follows the impact.
    pub fn progress(&self) -> u32 {
        let beat = self.beat();
        100 * self.age.saturating_sub(beat.impact()) / (beat.length() - beat.impact())
    }

    pub fn step(&mut self, is_forward: bool) {
        let next = if is_forward { self.shown + 1 } else { self.shown.saturating_sub(1) };
        (self.shown, self.age, self.is_held) = (next.min(self.beats.len() - 1), IMPACT, true);
    }

    /// Says whether there is more to show. A move is shown even when clashes are skipped.
    pub fn tick(&mut self, pace: Pace, sounds: &mut Sounds) -> bool {
        if self.is_held {
            return true;
        }
        let speed = if pace == Pace::Normal { 1 } else { 3 };
        if (self.age..self.age + speed).contains(&self.beat().impact()) {
            self.beat().sound(sounds);
        }
        self.age += speed;
        if self.age < self.beat().length() {
            return true;
        }
        let has_more = self.shown + 1 < self.beats.len() && pace != Pace::Skip;
        if has_more {
            (self.shown, self.age) = (self.shown + 1, 0);
        }
        has_more
    }
}
