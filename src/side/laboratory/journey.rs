//! A run as a player has it: with a name, and a log in which the story is told between the events.

use serde::{Deserialize, Serialize};

use super::rules::catalog::{Kind, Prize, Wing};
use super::rules::event::{Event, Side};
use super::rules::forecast::{Verdict, forecast};
use super::rules::loss::{self, Loss};
use super::rules::numbers::{LARGEST, LAST_LEVEL, Mode};
use super::rules::route::Door;
use super::rules::shop::Refusal;
use super::rules::{self, Move, Phase, Run};
use super::story::{self, Scene};

pub const LONGEST_NAME: usize = 12;

#[derive(Clone, Serialize, Deserialize)]
pub struct Journey {
    /// Tells it from another run with the same seed. Version 1 of the save has none.
    id: Option<u64>,
    pub name: String,
    pub seed: u64,
    pub run: Run,
    log: Vec<Line>,
    /// One step of the rules can add several lines, which are told one by one.
    told: usize,
    pub is_cheated: bool,
    /// The wise shopper has made some of the choices.
    pub was_helped: bool,
    /// For the hero as they came to the latest shop. It is saved so that nothing brings it up to date.
    #[serde(default)]
    pub forecast: Vec<Verdict>,
    /// The run as the latest fight began, from which a loss is explained.
    before_fight: Option<Box<Run>>,
}

/// Lines are kept unworded, so a run can be continued in the other language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    /// With the monster that was being fought.
    Event(Event, Kind),
    Story(Scene, usize),
    /// The hero's class makes something of the pistol.
    Weapon,
    Wing(Wing),
    /// The one found at this level.
    Note(u32),
    Shop,
    Skipped,
    Overkill(LastShot),
}

/// The blow that fells Classic's boss, and the HP that he had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastShot {
    pub hp: u32,
    pub damage: u32,
}

impl Line {
    pub fn is_story(self) -> bool {
        matches!(self, Line::Story(..) | Line::Weapon | Line::Wing(_))
    }

    pub fn event(self) -> Option<Event> {
        if let Line::Event(event, _) = self { Some(event) } else { None }
    }
}

impl Journey {
    pub fn new(id: u64, name: String, seed: u64, run: Run) -> Journey {
        let mut journey = Journey {
            id: Some(id),
            name,
            seed,
            run,
            log: Vec::new(),
            told: 0,
            is_cheated: false,
            was_helped: false,
            forecast: Vec::new(),
            before_fight: None,
        };
        journey.advance();
        journey
    }

    pub fn id(&self) -> u64 {
        self.id.unwrap_or(self.seed)
    }

    /// The lines that have been told, of which there is always one.
    pub fn log(&self) -> &[Line] {
        &self.log[..self.told]
    }

    pub fn line(&self) -> Line {
        self.log[self.told - 1]
    }

    /// The newest line, and those that are waiting behind it.
    pub fn lines_from_now(&self) -> &[Line] {
        &self.log[self.told - 1..]
    }

    /// The level whose note is being read.
    pub fn note_in_hand(&self) -> Option<u32> {
        match self.log() {
            [.., Line::Note(level)] | [.., Line::Note(level), Line::Shop] => Some(*level),
            _ => None,
        }
    }

    /// From the speech that it cuts short until its overkill has been told.
    pub fn last_shot(&self) -> Option<LastShot> {
        let Some(&Line::Overkill(shot)) = self.lines_from_now().last() else { return None };
        Some(shot)
    }

    /// What the player has to choose, once everything before it has been told.
    pub fn choice(&self) -> Option<Phase> {
        (self.told == self.log.len() && self.run.is_waiting()).then_some(self.run.phase)
    }

    /// The door taken at each fork, by its fight, counting from 0.
    pub fn doors_taken(&self) -> Vec<(u32, Door, Option<Prize>)> {
        let (mut fight, mut doors) = (0, Vec::new());
        for event in self.log().iter().filter_map(|line| line.event()) {
            match event {
                Event::Monster { .. } => fight += 1,
                Event::Door { door, prize, .. } => doors.push((fight, door, prize)),
                _ => {}
            }
        }
        doors
    }

    /// The run as its last fight began, and why that was lost, if it was.
    pub fn loss(&self) -> Option<(&Run, Loss)> {
        let before = self.before_fight.as_deref().filter(|_| self.run.phase == Phase::Lost)?;
        let events = Vec::from_iter(self.log.iter().filter_map(|line| line.event()));
        let fight = events.rsplit(|event| matches!(event, Event::Monster { .. })).next()?;
        Some((before, loss::explain(before, &self.run, fight)))
    }

    /// Tells the next line, and says whether there was one. At a choice or the end there is not.
    pub fn advance(&mut self) -> bool {
        if self.told == self.log.len() && !self.step() {
            return false;
        }
        self.told += 1;
        true
    }

    pub fn make_move(&mut self, chosen: Move) -> Result<(), Refusal> {
        let event = rules::make_move(&mut self.run, chosen)?;
        let Some(event) = event else { return Ok(()) };
        self.log_event(event);
        self.told = self.log.len();
        if let Move::Take(_) = chosen {
            self.arrive_at_shop();
        } else if self.run.phase == Phase::Shop {
            // A permanent item is used on the spot.
            while let Some(event) = rules::step(&mut self.run) {
                self.log_event(event);
            }
            self.told = self.log.len();
        }
        Ok(())
    }

    /// Skips to the far side of this fight or the next. Past the last, it skips what is left to tell.
    pub fn cheat(&mut self) {
        if !self.run.is_over() {
            self.is_cheated = true;
            while !matches!(self.run.phase, Phase::Fight(_)) {
                if !self.step() {
                    rules::default_move(&self.run).inspect(|&chosen| _ = self.make_move(chosen));
                }
            }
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
            Line::Overkill(LastShot { hp, damage }) => hp <= damage && damage <= LARGEST,
            Line::Event(..) | Line::Weapon | Line::Wing(_) | Line::Shop | Line::Skipped => true,
        };
        (1..=LONGEST_NAME).contains(&self.name.chars().count())
            && (1..=self.log.len()).contains(&self.told)
            && self.log.iter().all(is_known)
            && self.run.is_possible()
            && self.before_fight.iter().all(|run| run.is_possible())
    }

    /// A run from version 1 of the save has met no doors, so it is owed a perk for each two prizes missed.
    pub fn migrate(&mut self) {
        if self.run.mode == Mode::Breach {
            self.run.hero.perks_won = self.run.wins / 4;
        }
        self.make_forecast();
    }

    pub fn make_forecast(&mut self) {
        if self.run.mode == Mode::Breach && self.run.phase == Phase::Shop {
            self.forecast = forecast(&self.run);
        }
    }

    fn step(&mut self) -> bool {
        let is_starting = self.run.phase == Phase::Walk || self.before_fight.is_none();
        if is_starting && self.run.mode == Mode::Breach {
            self.before_fight = Some(Box::new(self.run.clone()));
        }
        let monster_hp = self.run.monster.hp;
        let Some(event) = rules::step(&mut self.run) else { return false };
        self.tell(event, monster_hp);
        self.arrive_at_shop();
        // A defeat is settled with the blow, so that it can be saved before that is shown.
        if self.run.is_beaten() {
            self.step();
        }
        true
    }

    /// Logs the event, with the story that goes before and after it.
    fn tell(&mut self, event: Event, hp_before: u32) {
        let Run { mode, wins, monster, .. } = self.run;
        match event {
            Event::Start => {
                self.log.extend([Scene::Waking, Scene::Siren].into_iter().flat_map(lines_of));
                self.log.insert(self.log.len() - 1, Line::Weapon);
            }
            Event::Monster { name, boss, .. } => {
                let is_new_wing = wins == 0 || Wing::of(wins) != Wing::of(wins - 1);
                if is_new_wing && mode == Mode::Breach {
                    self.log.push(Line::Wing(Wing::of(wins)));
                }
                let scene = if name.is_last_boss() { Scene::Entrance } else { Scene::Nest };
                self.log.extend(lines_of(scene).filter(|_| boss));
                self.log_event(event);
            }
            Event::Blow { by: Side::Hero, damage, .. } | Event::Skill { damage, .. }
                if mode == Mode::Classic && monster.kind.is_boss() && monster.hp == 0 =>
            {
                self.log.extend(lines_of(Scene::Speech));
                self.log_event(event);
                self.log.push(Line::Overkill(LastShot { hp: hp_before, damage }));
            }
            _ => self.log_event(event),
        }
        match event {
            Event::Level { level: LAST_LEVEL } => self.log.extend(lines_of(Scene::Boss)),
            Event::End { won: true } => self.log.extend(lines_of(Scene::Ending)),
            Event::End { won: false } => self.log.extend(lines_of(Scene::Defeat)),
            _ => {}
        }
    }

    fn arrive_at_shop(&mut self) {
        if self.run.phase == Phase::Shop && self.run.is_waiting() {
            let hero = &self.run.hero;
            self.log.extend((hero.exp == 0 && hero.level > 1).then_some(Line::Note(hero.level)));
            self.log.push(Line::Shop);
            self.make_forecast();
        }
    }

    fn log_event(&mut self, event: Event) {
        self.log.push(Line::Event(event, self.run.monster.kind));
    }
}

fn lines_of(scene: Scene) -> impl Iterator<Item = Line> {
    (0..scene.says().len()).map(move |index| Line::Story(scene, index))
}
