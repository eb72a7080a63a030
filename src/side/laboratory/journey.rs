//! A run as a player has it: with a name, and a log in which the story is told between the events.

use serde::{Deserialize, Serialize};

use super::rules::catalog::{Class, Kind};
use super::rules::event::Event;
use super::rules::numbers::{LAST_LEVEL, Mode};
use super::rules::shop::{self, Refusal};
use super::rules::{self, Phase, Run};
use super::shopper::{Move, make_move};
use super::story::{self, Scene};

pub const LONGEST_NAME: usize = 12;

#[derive(Clone, Serialize, Deserialize)]
pub struct Journey {
    pub name: String,
    pub seed: u64,
    pub run: Run,
    log: Vec<Line>,
    /// One step of the rules can add several lines, which are told one by one.
    told: usize,
    pub is_cheated: bool,
    /// The wise shopper has done some of the shopping.
    pub was_helped: bool,
}

/// Lines are kept unworded, so a run can be continued in the other language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    /// With the monster that was being fought.
    Event(Event, Kind),
    Story(Scene, usize),
    /// The one found at this level.
    Note(u32),
    Shop,
    Skipped,
}

impl Journey {
    pub fn new(name: String, mode: Mode, class: Class, seed: u64) -> Journey {
        let run = Run::new(mode, class, seed);
        let mut journey = Journey {
            name,
            seed,
            run,
            log: Vec::new(),
            told: 0,
            is_cheated: false,
            was_helped: false,
        };
        journey.advance();
        journey
    }

    /// The lines that have been told, of which there is always one.
    pub fn log(&self) -> &[Line] {
        &self.log[..self.told]
    }

    pub fn line(&self) -> Line {
        self.log[self.told - 1]
    }

    /// The level whose note is being read.
    pub fn note_in_hand(&self) -> Option<u32> {
        match self.log() {
            [.., Line::Note(level)] | [.., Line::Note(level), Line::Shop] => Some(*level),
            _ => None,
        }
    }

    pub fn is_at_shop(&self) -> bool {
        self.told == self.log.len() && self.run.phase == Phase::Shop
    }

    /// Tells the next line, and says whether there was one. At a shop or the end there is not.
    pub fn advance(&mut self) -> bool {
        if self.told == self.log.len() && !self.step() {
            return false;
        }
        self.told += 1;
        true
    }

    pub fn trade(&mut self, chosen: Move) -> Result<(), Refusal> {
        if let Some(event) = make_move(&mut self.run, chosen)? {
            self.log.push(Line::Event(event, self.run.monster.kind));
            self.told += 1;
        }
        Ok(())
    }

    /// Skips to the far side of this fight or the next. Past the last, it skips what is left to tell.
    pub fn cheat(&mut self) {
        if !self.run.is_over() {
            self.is_cheated = true;
            shop::leave(&mut self.run);
            while matches!(self.run.phase, Phase::Start | Phase::Walk) && self.step() {}
            rules::cheat(&mut self.run);
            self.log.push(Line::Skipped);
            let skipped = self.log.len();
            while self.step() {}
            if self.run.is_over() {
                self.told = skipped + 1;
                return;
            }
        }
        self.told = self.log.len();
    }

    pub fn is_possible(&self) -> bool {
        let is_known = |line: &Line| match *line {
            Line::Story(scene, index) => index < scene.says().len(),
            Line::Note(level) | Line::Event(Event::Level { level }, _) => {
                story::note(level).is_some()
            }
            Line::Event(..) | Line::Shop | Line::Skipped => true,
        };
        (1..=LONGEST_NAME).contains(&self.name.chars().count())
            && (1..=self.log.len()).contains(&self.told)
            && self.log.iter().all(is_known)
            && self.run.is_possible()
    }

    fn step(&mut self) -> bool {
        let Some(event) = rules::step(&mut self.run) else { return false };
        let (before, after): (&[Scene], &[Scene]) = match event {
            Event::Start => (&[Scene::Waking, Scene::Siren], &[]),
            Event::Level { level: LAST_LEVEL } => (&[], &[Scene::Boss]),
            Event::Monster { boss: true, .. } => (&[Scene::Entrance], &[]),
            Event::End { won: true } => (&[], &[Scene::Ending]),
            Event::End { won: false } => (&[], &[Scene::Defeat]),
            _ => (&[], &[]),
        };
        self.tell(before);
        self.log
            .extend((event != Event::Start).then_some(Line::Event(event, self.run.monster.kind)));
        self.tell(after);
        if let Event::Level { level } = event {
            self.log.push(Line::Note(level));
        }
        if self.run.phase == Phase::Shop {
            self.log.push(Line::Shop);
        }
        true
    }

    fn tell(&mut self, scenes: &[Scene]) {
        for &scene in scenes {
            self.log.extend((0..scene.says().len()).map(|index| Line::Story(scene, index)));
        }
    }
}
