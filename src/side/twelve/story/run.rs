//! How far a player has come, and what the choices and results have decided.

use serde::{Deserialize, Serialize};

use super::chapters::{CHAPTERS, Chapter};
use super::clues::{About, CLUES, Clue};
use super::scenes::{Line, Scene, Speaker, ending, scene};
use super::{is_honest, traitors};
use crate::side::twelve::cast::{CAST, SIXTEEN};
use crate::side::twelve::rules::table::Deeds;

/// After so many wrong accusations the four give themselves up.
const MOST_WRONG: usize = 3;

/// A chapter's steps, in order. Only the last chapter has an accusation and an ending, and only
/// the others a friend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    #[default]
    Opening,
    ChoosingFriend,
    WithFriend,
    Accusing,
    Wrong,
    Truth,
    Challenge,
    Match,
    /// The match was not won, and may be played again.
    Setback,
    Verdict,
    ChoosingSurvivor,
    Night,
    Ending,
    StruckOut,
    TheEnd,
}

/// What the player has pencilled beside a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    #[default]
    Unsure,
    Honest,
    Traitor,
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
    friend: Option<usize>,
    pub records: Vec<Record>,
    pub clues_found: usize,
    pub marks: [Mark; SIXTEEN],
    pub wrongly_named: Vec<usize>,
    pub survivor: Option<usize>,
}

impl Run {
    pub fn at_ending(her: usize) -> Run {
        Run { step: Step::Ending, survivor: Some(her), ..Run::default() }
    }

    pub fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    pub fn is_last_chapter(&self) -> bool {
        self.chapter + 1 == CHAPTERS.len()
    }

    fn has_won(&self) -> bool {
        self.records.get(self.chapter).is_some_and(|record| record.has_won)
    }

    /// The scene in progress, at a step that is one.
    pub fn scene(&self) -> Option<&'static Scene> {
        let number = self.chapter + 1;
        let result = if self.has_won() { "won" } else { "not-won" };
        scene(&match self.step {
            Step::Opening => format!("{number}-opening"),
            Step::WithFriend => format!("with-{}", CAST[self.friend?].fighter.name),
            Step::Wrong => format!("wrong-{}", self.wrongly_named.len()),
            Step::Truth => "truth".into(),
            Step::Challenge => format!("{number}-challenge"),
            Step::Verdict if self.is_last_chapter() => format!("{number}-{result}"),
            Step::Verdict if self.has_won() => format!("won-{}", CAST[self.friend?].fighter.name),
            Step::Verdict => result.into(),
            Step::Night => format!("{number}-night"),
            Step::Ending => return ending(self.survivor?),
            Step::StruckOut => "struck-out".into(),
            Step::ChoosingFriend | Step::Accusing | Step::Match | Step::Setback => return None,
            Step::ChoosingSurvivor | Step::TheEnd => return None,
        })
    }

    pub fn line_in_view(&self) -> Option<&'static Line> {
        self.scene()?.lines.get(self.line)
    }

    /// Whom the scene's `{0}` stands for.
    pub fn concerned(&self) -> Vec<usize> {
        match self.step {
            Step::Wrong => self.wrongly_named.last().copied().into_iter().collect(),
            Step::StruckOut => self.wrongly_named.clone(),
            _ => self.survivor.or(self.friend).into_iter().collect(),
        }
    }

    /// Goes on to the scene's next line, or to what follows the scene.
    pub fn read_on(&mut self) {
        let Some(scene) = self.scene() else { return };
        self.line += 1;
        match scene.lines.get(self.line).map(|line| line.speaker) {
            Some(Speaker::Clue(clue)) => self.clues_found = self.clues_found.max(clue + 1),
            Some(_) => {}
            None => self.leave_scene(),
        }
    }

    pub fn skip_scene(&mut self) {
        let lines = self.scene().map_or(0, |scene| scene.lines.len());
        (self.line..lines).for_each(|_| self.read_on());
    }

    fn leave_scene(&mut self) {
        let is_last = self.is_last_chapter();
        self.line = 0;
        self.step = match self.step {
            Step::Opening if is_last => Step::Accusing,
            Step::Opening => Step::ChoosingFriend,
            Step::Wrong if self.wrongly_named.len() < MOST_WRONG => Step::Accusing,
            Step::Wrong => Step::Truth,
            Step::WithFriend | Step::Truth => Step::Challenge,
            Step::Challenge => Step::Match,
            Step::Verdict if is_last && self.survivor.is_none() => Step::ChoosingSurvivor,
            Step::Verdict => Step::Night,
            Step::Night if is_last => Step::Ending,
            Step::Night => return self.open_chapter(self.chapter + 1),
            Step::Ending if !self.wrongly_named.is_empty() => Step::StruckOut,
            _ => Step::TheEnd,
        };
    }

    /// What other chapters decided stands, so one can be played again by itself.
    pub fn open_chapter(&mut self, chapter: usize) {
        (self.chapter, self.reached) = (chapter, self.reached.max(chapter));
        (self.step, self.line, self.friend, self.survivor) = (Step::Opening, 0, None, None);
        self.wrongly_named.clear();
    }

    /// Those among whom the player must now choose.
    pub fn candidates(&self) -> Vec<usize> {
        match self.step {
            Step::ChoosingFriend => self.chapter().friends.clone(),
            Step::ChoosingSurvivor => self.who_may_leave(),
            _ => Vec::new(),
        }
    }

    /// Of the twelve who are left: those with a laurel, or else the player's friends, or else all.
    fn who_may_leave(&self) -> Vec<usize> {
        let left = (0..SIXTEEN).filter(|her| is_honest(*her) && !self.wrongly_named.contains(her));
        let claim = |her| self.record_with(her).map(|record| record.has_won);
        let best = left.clone().map(claim).max();
        left.filter(|&her| Some(claim(her)) == best).collect()
    }

    /// The match in which the player stood by her.
    pub fn record_with(&self, her: usize) -> Option<&Record> {
        self.records.iter().find(|record| record.friend == Some(her))
    }

    /// One of the [candidates](Run::candidates).
    pub fn choose(&mut self, her: usize) {
        match self.step {
            Step::ChoosingFriend => (self.friend, self.step) = (Some(her), Step::WithFriend),
            _ => (self.survivor, self.step) = (Some(her), Step::Night),
        }
    }

    pub fn finish_match(&mut self, has_won: bool, rival: Deeds) {
        self.records.resize(self.records.len().max(self.chapter + 1), Record::default());
        self.records[self.chapter] = Record { friend: self.friend, has_won, rival };
        self.step = if has_won { Step::Verdict } else { Step::Setback };
    }

    pub fn answer_setback(&mut self, plays_again: bool) {
        self.step = if plays_again { Step::Match } else { Step::Verdict };
        if !plays_again && self.is_last_chapter() {
            self.survivor = self.who_may_leave().first().copied();
        }
    }

    /// The name of a woman who is lost has been burnt out, and takes no mark.
    pub fn cycle_mark(&mut self, her: usize) {
        if !self.wrongly_named.contains(&her) {
            self.marks[her] = [Mark::Honest, Mark::Traitor, Mark::Unsure][self.marks[her] as usize];
        }
    }

    pub fn accused(&self) -> Vec<usize> {
        (0..SIXTEEN).filter(|&her| self.marks[her] == Mark::Traitor).collect()
    }

    pub fn can_accuse(&self) -> bool {
        self.accused().len() == traitors().len()
    }

    /// Names the four who are marked. The first honest woman among them is lost.
    pub fn accuse(&mut self) {
        self.step = Step::Truth;
        if let Some(wronged) = self.accused().into_iter().find(|&her| is_honest(her)) {
            self.wrongly_named.push(wronged);
            (self.marks[wronged], self.step) = (Mark::Honest, Step::Wrong);
        }
    }

    /// What a clue has on her: 1 if it names her, how often she was seen to do what it is about, or
    /// nothing if it does not name her or she has not been the rival.
    pub fn evidence(&self, clue: &Clue, her: usize) -> Option<u8> {
        let mut matches = CHAPTERS.iter().zip(&self.records);
        let seen = matches.find(|(chapter, _)| chapter.rival == Speaker::Woman(her));
        match &clue.about {
            About::Named(named) => named.contains(&her).then_some(1),
            About::SeenCharging => seen.map(|(_, record)| record.rival.charges),
            About::SeenAtGate => seen.map(|(_, record)| record.rival.at_gate),
        }
    }

    /// Does whatever the step asks for, rightly and at once.
    pub fn cheat(&mut self) {
        match self.step {
            Step::ChoosingFriend | Step::ChoosingSurvivor => self.choose(self.candidates()[0]),
            Step::Accusing => self.step = Step::Truth,
            Step::Match | Step::Setback => self.finish_match(true, Deeds::default()),
            _ => self.skip_scene(),
        }
    }

    /// Whether play could have led here, as far as going on from here needs.
    pub fn is_possible(&self) -> bool {
        let friends = self.records.iter().filter_map(|record| record.friend).chain(self.friend);
        let is_in_range = self.chapter <= self.reached
            && self.reached < CHAPTERS.len()
            && self.records.len() <= CHAPTERS.len()
            && self.clues_found <= CLUES.len()
            && friends.max() < Some(SIXTEEN)
            && self.wrongly_named.len() <= MOST_WRONG
            && self.wrongly_named.iter().chain(&self.survivor).all(|&her| is_honest(her));
        is_in_range && self.is_at_a_step()
    }

    fn is_at_a_step(&self) -> bool {
        let is_ready = match self.step {
            Step::ChoosingFriend => !self.is_last_chapter(),
            Step::Accusing => self.wrongly_named.len() < MOST_WRONG,
            Step::Match | Step::Setback | Step::ChoosingSurvivor => true,
            Step::Night if self.is_last_chapter() && self.survivor.is_none() => false,
            Step::StruckOut | Step::TheEnd if self.survivor.is_none() => false,
            Step::TheEnd => true,
            _ => return self.line_in_view().is_some(),
        };
        is_ready && self.line == 0
    }
}
