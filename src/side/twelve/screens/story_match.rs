//! A chapter's match, from the line-up to the tickets.

use super::bout::{Bout, Rival, Signal, Stakes};
use super::muster::{Muster, Row};
use super::urn::Urn;
use super::{IDLE, Save};
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Wants};
use crate::common::ui::help::Help;
use crate::side::twelve::opponent::Style;
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::rules::table::{Deeds, Table};
use crate::side::twelve::text::names::person_name;
use crate::side::twelve::transcript::Transcript;

/// What the story says of a match.
pub struct Terms {
    /// From 0.
    pub chapter: usize,
    /// One of the sixteen, or the Steward.
    pub rival: usize,
    pub style: Style,
    /// Those who cannot be in the player's line-up.
    pub absent: Vec<usize>,
    /// A cheat's run is not, and earns nothing.
    pub is_kept: bool,
}

/// What a key has asked of the story.
pub enum Request {
    Go(Next),
    /// The [transcript](StoryMatch::transcript) has changed.
    Save,
    /// The tickets have been paid. `deeds` are the rival's.
    Finish {
        has_won: bool,
        deeds: Deeds,
    },
}

pub struct StoryMatch {
    terms: Terms,
    save: Save,
    muster: Muster,
    /// None until the line-up is settled.
    bout: Option<Bout>,
    clock: u32,
}

impl StoryMatch {
    pub fn new(terms: Terms, save: &Save, begun: Option<&Transcript>) -> StoryMatch {
        let (save, muster) = (save.clone(), Muster::default());
        let mut story_match = StoryMatch { terms, save, muster, bout: None, clock: 0 };
        if let Some((table, begun)) = begun.and_then(Transcript::table).zip(begun) {
            story_match.begin(table, begun.hints_used);
        }
        story_match
    }

    pub fn transcript(&self) -> Option<Transcript> {
        self.bout.as_ref().map(Bout::transcript)
    }

    fn begin(&mut self, table: Table, hints_used: u8) {
        let Terms { chapter, rival: who, style, is_kept, .. } = self.terms;
        let skill = self.save.borrow().difficulty.skill(chapter);
        let rival = Rival::Computer { skill, style, who, name: person_name(who) };
        let stakes = Stakes { is_story: true, earns_tickets: is_kept };
        self.bout = Some(Bout::new(table, rival, stakes, hints_used, &self.save));
    }

    fn muster_key(&mut self, key: Key, host: &mut Host) -> Request {
        match self.muster.key(key, &self.terms, &self.save, host) {
            _ if key == Key::Esc => Request::Go(Next::Back),
            Some(Row::Gacha) => Request::Go(Next::open(Urn::new(&self.save))),
            Some(Row::Begin) => {
                let (Terms { chapter, absent, .. }, save) = (&self.terms, self.save.borrow());
                let table =
                    save.difficulty.deal(*chapter, &save.collection, absent, host.dice.roll());
                drop(save);
                self.begin(table, 0);
                Request::Save
            }
            _ => Request::Go(Next::Stay),
        }
    }

    /// The story takes the cheat's key before it comes here.
    pub fn key(&mut self, key: Key, host: &mut Host) -> Request {
        let Some(bout) = &mut self.bout else { return self.muster_key(key, host) };
        let (seed, deeds) = (bout.table.duel.seed, bout.table.deeds[Side::O as usize]);
        let verdict = match bout.key(key, host) {
            Signal::Stay | Signal::Cheat => return Request::Go(Next::Stay),
            Signal::Changed => return Request::Save,
            Signal::Leave => return Request::Go(Next::Back),
            Signal::GiveUp => None,
            Signal::Finished(verdict) => Some(verdict),
        };
        let has_won = verdict.is_some_and(|verdict| verdict.winner() == Some(Side::X));
        if self.terms.is_kept {
            self.save.borrow_mut().pay_once(&mut host.home, seed, |progress| {
                progress.difficulty.record(self.terms.chapter, has_won);
                verdict.into_iter().for_each(|verdict| progress.collection.earn(verdict));
            });
        }
        self.bout = None;
        // Half a match would show too little of the rival's habits to go into the notebook.
        if verdict.is_some() { Request::Finish { has_won, deeds } } else { Request::Save }
    }

    pub fn tick(&mut self, host: &mut Host) {
        self.clock = self.clock.wrapping_add(1);
        self.bout.iter_mut().for_each(|bout| bout.tick(host));
    }

    pub fn draw(&self, console: &mut Console) {
        match &self.bout {
            Some(bout) => bout.draw(console),
            None => self.muster.draw(console, &self.terms, &self.save.borrow(), self.clock),
        }
    }

    pub fn wants(&self) -> Wants {
        self.bout.as_ref().map_or(Wants { decision: Some(u32::MAX), ..IDLE }, Bout::wants)
    }

    pub fn help(&self) -> Help {
        self.bout.as_ref().map_or_else(Muster::help, Bout::help)
    }
}
