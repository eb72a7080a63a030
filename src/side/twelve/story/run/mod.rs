//! How far a player has come: the steps of a chapter, and the scene that each one shows.

mod choices;

use serde::{Deserialize, Serialize};

use super::chapters::{CHAPTERS, Chapter};
use super::is_honest;
use super::notebook::Notebook;
use super::scenes::{Line, Scene, Speaker, Subject, scene, scene_of};
use super::suspects::SUSPECTS;
use crate::side::twelve::cast::SIXTEEN;
use crate::side::twelve::rules::table::Deeds;

/// After so many wrong accusations the four give themselves up.
const MOST_WRONG: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    // Every chapter has these.
    #[default]
    Opening,
    Challenge,
    Match,
    /// The match was not won, and may be played again.
    Setback,
    Verdict,
    Night,

    // The first six have a friend before the match, and a questioning at the end.
    ChoosingFriend,
    WithFriend,
    ChoosingSuspect,
    Asking,
    /// The player looks for the page that gives her the lie.
    Checking,
    Miss,
    CheckingAgain,
    Silence,
    Secret,
    Lead,

    // The last has the accusation before the match, and the gate after it.
    Accusing,
    Wrong,
    Truth,
    Plan,
    ChoosingSurvivor,
    Farewell,
    Ending,
    StruckOut,
    TheEnd,
}

/// How a chapter's match went, the last time that it was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub friend: Option<usize>,
    pub has_won: bool,
    pub rival: Deeds,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// From 0, as is the furthest that has been `reached`.
    pub chapter: usize,
    pub reached: usize,
    pub step: Step,
    /// Of the scene in progress.
    pub line: usize,
    pub friend: Option<usize>,
    pub suspect: Option<usize>,
    pub records: Vec<Record>,
    pub notebook: Notebook,
    pub wrongly_named: Vec<usize>,
    pub survivor: Option<usize>,
    /// The fight at the gate has been told once, so on the way to another ending it is told briefly.
    pub has_seen_gate: bool,
}

impl Run {
    /// For reading an ending again, from her farewell on.
    pub fn at_farewell(her: usize) -> Run {
        let chapter = CHAPTERS.len() - 1;
        let run = Run { chapter, reached: chapter, has_seen_gate: true, ..Run::default() };
        Run { step: Step::Farewell, survivor: Some(her), ..run }
    }

    pub fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    pub fn is_last_chapter(&self) -> bool {
        self.chapter + 1 == CHAPTERS.len()
    }

    pub fn has_won(&self) -> bool {
        self.records.get(self.chapter).is_some_and(|record| record.has_won)
    }

    /// The scene in progress, at a step that is one.
    pub fn scene(&self) -> Option<&'static Scene> {
        let number = self.chapter + 1;
        let of_chapter = |part| scene(&format!("{number}-{part}"));
        let result = if self.has_won() { "won" } else { "not-won" };
        match self.step {
            Step::Opening => of_chapter("opening"),
            Step::WithFriend => scene_of("with", self.friend?),
            Step::Challenge => of_chapter("challenge"),
            Step::Verdict if self.is_last_chapter() => of_chapter(result),
            Step::Verdict if self.has_won() => scene_of("won", self.friend?),
            Step::Verdict => scene(result),
            Step::Night if self.has_seen_gate => of_chapter("again"),
            Step::Night => of_chapter("night"),
            Step::Asking => scene_of("ask", self.suspect?),
            Step::Miss => scene("miss"),
            Step::Silence => scene("silence"),
            Step::Secret => scene_of("secret", self.suspect?),
            Step::Lead => scene(&format!("lead-{number}")),
            Step::Wrong => scene(&format!("wrong-{}", self.wrongly_named.len())),
            Step::Truth => scene("truth"),
            Step::Plan => scene("plan"),
            Step::Farewell => scene_of("farewell", self.survivor?),
            Step::Ending => scene_of("ending", self.survivor?),
            Step::StruckOut => scene("struck-out"),
            Step::ChoosingFriend | Step::ChoosingSuspect | Step::ChoosingSurvivor => None,
            Step::Match | Step::Setback | Step::Checking | Step::CheckingAgain => None,
            Step::Accusing | Step::TheEnd => None,
        }
    }

    /// The scene as it is told, given who is left.
    pub fn lines(&self) -> Vec<&'static Line> {
        let is_lost = |her| self.wrongly_named.contains(&her);
        let is_told = |line: &&Line| match (line.speaker, line.subject) {
            (Speaker::Woman(her), _) => !is_lost(her),
            (_, Subject::AmongTheRest(her)) => !is_lost(her) && self.survivor != Some(her),
            (_, Subject::Lost(her)) => is_lost(her),
            _ => true,
        };
        self.scene().into_iter().flat_map(|scene| &scene.lines).filter(is_told).collect()
    }

    /// Whom the scene's `{0}` stands for.
    pub fn concerned(&self) -> Vec<usize> {
        match self.step {
            Step::Wrong => self.wrongly_named.last().copied().into_iter().collect(),
            Step::StruckOut => self.wrongly_named.clone(),
            _ => self.survivor.or(self.suspect).or(self.friend).into_iter().collect(),
        }
    }

    /// Goes to a line of the scene or, from past its last, to what follows. No clue is passed over.
    pub fn read_to(&mut self, line: usize) {
        let lines = self.lines();
        self.notebook.take_down(lines.iter().copied().take(line + 1));
        self.line = line;
        if line >= lines.len() {
            self.leave_scene();
        }
    }

    pub fn skip_scene(&mut self) {
        self.read_to(self.lines().len());
    }

    fn leave_scene(&mut self) {
        let is_last = self.is_last_chapter();
        self.line = 0;
        self.has_seen_gate |= self.step == Step::Ending;
        self.step = match self.step {
            Step::Opening if is_last => Step::Accusing,
            Step::Opening => Step::ChoosingFriend,
            Step::Wrong if self.wrongly_named.len() < MOST_WRONG => Step::Accusing,
            Step::Wrong => Step::Truth,
            Step::Truth => Step::Plan,
            Step::WithFriend | Step::Plan => Step::Challenge,
            Step::Challenge => Step::Match,
            Step::Verdict if is_last && self.survivor.is_none() => Step::ChoosingSurvivor,
            Step::Verdict if is_last => Step::Farewell,
            Step::Verdict | Step::Farewell => Step::Night,
            Step::Night if is_last => Step::Ending,
            Step::Night => Step::ChoosingSuspect,
            Step::Asking => Step::Checking,
            Step::Miss => Step::CheckingAgain,
            Step::Secret => Step::Lead,
            Step::Lead | Step::Silence => return self.open_chapter(self.chapter + 1),
            Step::Ending if !self.wrongly_named.is_empty() => Step::StruckOut,
            Step::Ending | Step::StruckOut => Step::TheEnd,
            no_scene => no_scene,
        };
    }

    /// What other chapters decided stands, so one can be played again by itself.
    pub fn open_chapter(&mut self, chapter: usize) {
        let Run { reached, records, notebook, .. } = std::mem::take(self);
        *self = Run { chapter, reached: reached.max(chapter), records, notebook, ..Run::default() };
    }

    /// Does whatever the step asks for, rightly and at once.
    pub fn cheat(&mut self) {
        match (self.step, self.suspect) {
            (Step::ChoosingFriend | Step::ChoosingSuspect | Step::ChoosingSurvivor, _) => {
                self.choose(self.candidates()[0]);
            }
            (Step::Checking | Step::CheckingAgain, Some(her)) => self.cite(SUSPECTS[her].disproof),
            (Step::Accusing, _) => self.step = Step::Truth,
            (Step::Match | Step::Setback, _) => self.finish_match(true, Deeds::default()),
            _ => self.skip_scene(),
        }
    }

    /// Whether play could have led here, as far as going on from here needs.
    pub fn is_possible(&self) -> bool {
        let friends = self.records.iter().filter_map(|record| record.friend).chain(self.friend);
        let is_in_range = self.chapter <= self.reached
            && self.reached < CHAPTERS.len()
            && self.records.len() <= CHAPTERS.len()
            && self.notebook.is_possible()
            && friends.chain(self.suspect).max() < Some(SIXTEEN)
            && self.wrongly_named.len() <= MOST_WRONG
            && self.wrongly_named.iter().chain(&self.survivor).all(|&her| is_honest(her));
        is_in_range && self.is_at_a_step()
    }

    fn is_at_a_step(&self) -> bool {
        use Step::*;
        let is_last = self.is_last_chapter();
        let has_what_it_needs = match self.step {
            Opening | Challenge | Match | Setback | Verdict => true,
            Night => !is_last || self.survivor.is_some(),
            ChoosingFriend | WithFriend | ChoosingSuspect => !is_last,
            Asking | Checking | Miss | CheckingAgain | Silence | Secret | Lead => {
                !is_last && self.suspect.is_some() && self.notebook.found().next().is_some()
            }
            Accusing => is_last && self.wrongly_named.len() < MOST_WRONG,
            Wrong | Truth | Plan | ChoosingSurvivor => is_last,
            Farewell | Ending | StruckOut | TheEnd => is_last && self.survivor.is_some(),
        };
        let is_choice = matches!(
            self.step,
            ChoosingFriend | ChoosingSuspect | ChoosingSurvivor | Checking | CheckingAgain
        );
        let has_no_scene = is_choice || matches!(self.step, Match | Setback | Accusing | TheEnd);
        has_what_it_needs && self.line < self.lines().len().max(has_no_scene.into())
    }
}
