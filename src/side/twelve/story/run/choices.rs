//! What the player decides, and what comes of it.

use super::{Record, Run, Step};
use crate::side::twelve::cast::SIXTEEN;
use crate::side::twelve::opponent::Taste;
use crate::side::twelve::rules::table::Deeds;
use crate::side::twelve::story::chapters::CHAPTERS;
use crate::side::twelve::story::clues::{About, Clue};
use crate::side::twelve::story::notebook::Mark;
use crate::side::twelve::story::scenes::Speaker;
use crate::side::twelve::story::suspects::SUSPECTS;
use crate::side::twelve::story::{is_honest, traitors};

impl Run {
    /// Those among whom the player can now choose.
    pub fn candidates(&self) -> Vec<usize> {
        match self.step {
            Step::ChoosingFriend => self.chapter().friends.clone(),
            Step::ChoosingSuspect => {
                (0..SIXTEEN).filter(|&her| SUSPECTS[her].chapter == self.chapter).collect()
            }
            Step::ChoosingSurvivor => self.who_may_run(),
            Step::TheEnd if self.has_won() => {
                self.who_may_run().into_iter().filter(|&her| self.survivor != Some(her)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Of the twelve who are left, those who have a laurel or have told their secret. If that
    /// leaves no choice, the player's other friends join them, and then everybody.
    fn who_may_run(&self) -> Vec<usize> {
        let left = (0..SIXTEEN).filter(|her| is_honest(*her) && !self.wrongly_named.contains(her));
        let claim = |her| match self.record_with(her) {
            _ if self.has_laurel(her) || self.notebook.secrets.contains(&her) => 2,
            Some(_) => 1,
            None => 0,
        };
        let with_claim = |least| Vec::from_iter(left.clone().filter(|&her| claim(her) >= least));
        [2, 1].into_iter().map(with_claim).find(|some| some.len() > 1).unwrap_or(with_claim(0))
    }

    /// The match in which the player stood by her.
    pub fn record_with(&self, her: usize) -> Option<&Record> {
        self.records.iter().find(|record| record.friend == Some(her))
    }

    pub fn has_laurel(&self, her: usize) -> bool {
        self.record_with(her).is_some_and(|record| record.has_won)
    }

    /// One of the [candidates](Run::candidates).
    pub fn choose(&mut self, her: usize) {
        match self.step {
            Step::ChoosingFriend => (self.friend, self.step) = (Some(her), Step::WithFriend),
            Step::ChoosingSuspect => (self.suspect, self.step) = (Some(her), Step::Asking),
            _ => (self.survivor, self.step) = (Some(her), Step::Farewell),
        }
    }

    /// Reads a page of the notebook to the woman who is being questioned. She will hear two.
    pub fn cite(&mut self, page: &Clue) {
        let caught = self.suspect.filter(|&her| SUSPECTS[her].disproof.id == page.id);
        self.notebook.secrets.extend(caught);
        self.step = match self.step {
            _ if caught.is_some() => Step::Secret,
            Step::Checking => Step::Miss,
            _ => Step::Silence,
        };
    }

    /// Those whom the player cannot call in this match: the lost, and the four once they are known.
    pub fn absent(&self) -> Vec<usize> {
        let four = if self.is_last_chapter() { traitors() } else { Vec::new() };
        [four, self.wrongly_named.clone()].concat()
    }

    pub fn finish_match(&mut self, has_won: bool, rival: Deeds) {
        self.records.resize(self.records.len().max(self.chapter + 1), Record::default());
        self.records[self.chapter] = Record { friend: self.friend, has_won, rival };
        self.step = if has_won { Step::Verdict } else { Step::Setback };
    }

    pub fn play_again(&mut self) {
        (self.step, self.survivor) = (Step::Match, None);
    }

    /// In the last chapter, that leaves the choice to the Duke.
    pub fn let_result_stand(&mut self) {
        self.step = Step::Verdict;
        if self.is_last_chapter() {
            self.survivor = self.who_may_run().first().copied();
        }
    }

    /// The name of a woman who is lost has been burnt out, and takes no mark.
    pub fn mark(&mut self, her: usize, mark: Mark) {
        if !self.wrongly_named.contains(&her) {
            self.notebook.toggle(her, mark);
        }
    }

    pub fn can_accuse(&self) -> bool {
        self.notebook.accused().len() == traitors().len()
    }

    /// Names the four who are marked. The first honest woman among them is lost.
    pub fn accuse(&mut self) {
        self.step = Step::Truth;
        if let Some(wronged) = self.notebook.accused().into_iter().find(|&her| is_honest(her)) {
            self.wrongly_named.push(wronged);
            (self.notebook.marks[wronged], self.step) = (Mark::Honest, Step::Wrong);
        }
    }

    /// Whether the clue is about her. A rival's habit counts even if the player left her no room
    /// for it, since the scenes tell of it, and the answer hangs on it.
    pub fn is_about(&self, clue: &Clue, her: usize) -> bool {
        let mut matches = CHAPTERS.iter().zip(&self.records);
        let played = matches.find(|(chapter, _)| chapter.rival == Speaker::Woman(her));
        let was_seen = |times: u8, habit| times > 0 || habit == Taste::Often;
        match (&clue.about, played) {
            (About::Named(named), _) => named.contains(&her),
            (About::Cleared(cleared), _) => *cleared == her,
            (About::SeenCharging, Some((chapter, record))) => {
                was_seen(record.rival.charges, chapter.style.charging)
            }
            (About::SeenAtGate, Some((chapter, record))) => {
                was_seen(record.rival.at_gate, chapter.style.gate)
            }
            _ => false,
        }
    }
}
