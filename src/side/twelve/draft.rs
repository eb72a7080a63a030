//! A roster while it is edited, with its history and its file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::cast::CAST;
use super::roster_file::{self, Flaw, LIMIT};
use super::rules::fighter::Fighter;
use super::save::Progress;
use super::text::faults;
use crate::common::host::Host;
use crate::common::storage::document::{Document, Kind, Recovery};
use crate::common::storage::home::Home;
use crate::common::text::lang::Lang;
use crate::common::undo::History;

const USUAL_FILE: &str = "twelve-roster.json";
const KIND: Kind = Kind { folder: "twelve-recovery", limit: LIMIT };

/// Fighters are shared between the copies that undo keeps. There is always at least one.
#[derive(Clone)]
pub struct Roster {
    pub fighters: Vec<Rc<Fighter>>,
    pub selected: usize,
}

pub struct Draft {
    pub file: Document,
    pub roster: Roster,
    /// The file was missing or empty when it was opened.
    pub is_new: bool,
    history: History<Roster>,
    saved: Vec<Rc<Fighter>>,
}

/// The roster that free matches use and the menu edits.
pub fn usual_path(progress: &Progress, home: &Home) -> PathBuf {
    let in_home = || home.folder().unwrap_or(Path::new(".")).join(USUAL_FILE);
    progress.roster.as_ref().map_or_else(in_home, PathBuf::from)
}

/// The fighters that the editor last saved. A file that has gone is not taken for the sixteen.
pub fn saved_roster(progress: &Progress, home: &Home, lang: Lang) -> Result<Vec<Fighter>, String> {
    let path = usual_path(progress, home);
    let draft = Draft::open(&path, lang)?;
    match &progress.roster {
        _ if !draft.is_new => Ok(draft.roster.to_vec()),
        Some(_) => Err(lang.fill(faults::ROSTER_GONE, &[&path.display()])),
        None => Err(lang.say(faults::NO_ROSTER).into()),
    }
}

impl Roster {
    /// A new or empty roster starts as a copy of the sixteen.
    fn of(mut fighters: Vec<Fighter>) -> Roster {
        if fighters.is_empty() {
            fighters.extend(CAST.iter().map(|person| person.fighter.clone()));
        }
        Roster { fighters: fighters.into_iter().map(Rc::new).collect(), selected: 0 }
    }

    pub fn fighter(&self) -> &Fighter {
        &self.fighters[self.selected]
    }

    pub fn fighter_mut(&mut self) -> &mut Fighter {
        Rc::make_mut(&mut self.fighters[self.selected])
    }

    pub fn has(&self, name: &str) -> bool {
        self.fighters.iter().any(|fighter| fighter.name == name)
    }

    /// Puts her after the selected one, with a number after her name if that is taken.
    pub fn add(&mut self, mut fighter: Fighter) {
        let stem = fighter.name.trim_end_matches(|c: char| c.is_ascii_digit()).trim().to_owned();
        let taken: HashSet<&str> = self.fighters.iter().map(|other| &*other.name).collect();
        let mut number = 1;
        while taken.contains(&*fighter.name) {
            number += 1;
            fighter.name = format!("{stem} {number}");
        }
        self.selected += 1;
        self.fighters.insert(self.selected, Rc::new(fighter));
    }

    /// She is not the only one.
    pub fn remove(&mut self) {
        self.fighters.remove(self.selected);
        self.selected = self.selected.min(self.fighters.len() - 1);
    }

    pub fn to_vec(&self) -> Vec<Fighter> {
        self.fighters.iter().map(|fighter| Fighter::clone(fighter)).collect()
    }

    fn unless(&self, saved: &[Rc<Fighter>]) -> Option<String> {
        (self.fighters != saved).then(|| roster_file::write(&self.to_vec()))
    }
}

impl Draft {
    pub fn open(path: &Path, lang: Lang) -> Result<Draft, String> {
        let describe = |flaw: Flaw| flaw.describe(lang, &path.display());
        let mut file =
            Document::open(KIND, path).map_err(|problem| describe(problem.fault.into()))?;
        let read = roster_file::read(file.on_disk().unwrap_or_default()).map_err(describe)?;
        file.is_worth_keeping |= read.has_more;
        let (is_new, roster) = (read.fighters.is_empty(), Roster::of(read.fighters));
        Ok(Draft {
            file,
            is_new,
            saved: roster.fighters.clone(),
            roster,
            history: History::default(),
        })
    }

    /// A change that `joins` the last is undone with it, as the cells of one stroke are.
    pub fn edit(&mut self, joins: bool, change: impl FnOnce(&mut Roster)) {
        let before = self.roster.clone();
        change(&mut self.roster);
        if !joins && self.roster.fighters != before.fighters {
            self.history.remember(before);
        }
    }

    pub fn undo(&mut self) -> bool {
        self.history.undo(&mut self.roster)
    }

    pub fn redo(&mut self) -> bool {
        self.history.redo(&mut self.roster)
    }

    pub fn is_unsaved(&self) -> bool {
        self.roster.fighters != self.saved
    }

    /// Either way, it gives what to tell the author.
    pub fn save(&mut self, host: &mut Host) -> Result<String, String> {
        let said = self.file.save(host, &roster_file::write(&self.roster.to_vec()))?;
        self.saved = self.roster.fighters.clone();
        Ok(said)
    }

    pub fn tick(&mut self, host: &mut Host) {
        self.file.tick(host, || self.roster.unless(&self.saved));
    }

    /// Brings the recovery copy up to date.
    pub fn autosave(&mut self, host: &mut Host) {
        self.file.autosave(host, self.roster.unless(&self.saved));
    }

    /// The newest work that another sitting left unsaved.
    pub fn waiting(&self, home: &mut Home) -> Option<Recovery<Roster>> {
        let read = |copy: &[u8]| match roster_file::read(copy) {
            Ok(read) => Ok(Roster::of(read.fighters)),
            Err(flaw) => Err(flaw.fault.at(1, 1)),
        };
        self.file.waiting(home, read).into_iter().next()
    }

    pub fn recover(&mut self, recovery: Recovery<Roster>) {
        let work = self.file.recover(recovery);
        self.edit(false, |roster| *roster = work);
    }
}
