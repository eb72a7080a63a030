//! A run as version 1 of the save stored it, when the scenes were shorter and the clues were ten.

use serde::Deserialize;

use super::notebook::{Mark, Notebook};
use super::run::{Record, Run, Step};
use super::scenes::scene;
use crate::side::twelve::cast::SIXTEEN;

const CLUES: [&str; 10] =
    ["four", "key", "drain", "orders", "powder", "stable", "tower", "ledger", "gate", "frost"];

#[derive(Deserialize)]
pub struct RunVersion1 {
    chapter: usize,
    reached: usize,
    step: Step,
    friend: Option<usize>,
    records: Vec<Record>,
    clues_found: usize,
    marks: [Mark; SIXTEEN],
    wrongly_named: Vec<usize>,
    survivor: Option<usize>,
}

impl RunVersion1 {
    /// The scene in progress begins again, and the notebook gains the facts of those that are past.
    pub fn migrated(self) -> Option<Run> {
        let clues = CLUES.get(..self.clues_found)?.iter().map(|&id| id.into()).collect();
        let mut run = Run {
            chapter: self.chapter,
            reached: self.reached,
            step: self.step,
            friend: self.friend,
            records: self.records,
            notebook: Notebook { clues, marks: self.marks, ..Notebook::default() },
            wrongly_named: self.wrongly_named,
            survivor: self.survivor,
            ..Run::default()
        };
        if !run.is_possible() {
            return None;
        }
        let parts_past = |chapter| match run.step {
            _ if chapter < run.reached => &["opening", "challenge", "night"][..],
            _ if chapter != run.chapter => &[],
            Step::Opening => &[],
            Step::ChoosingFriend | Step::WithFriend | Step::Challenge => &["opening"],
            _ => &["opening", "challenge"],
        };
        for chapter in 0..=run.reached {
            let ids = parts_past(chapter).iter().map(|part| format!("{}-{part}", chapter + 1));
            run.notebook.take_down(ids.filter_map(|id| scene(&id)).flat_map(|scene| &scene.lines));
        }
        match run.step {
            Step::Challenge if run.is_last_chapter() => run.step = Step::Plan,
            Step::Night if run.is_last_chapter() => run.step = Step::Farewell,
            _ => {}
        }
        Some(run)
    }
}
