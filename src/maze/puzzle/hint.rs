//! What H can tell: whether a position can still be won, the puzzle's idea, and the next key.

use std::sync::atomic::AtomicBool;

use super::book::Puzzle;
use super::graph::Graph;
use super::ideas::{Idea, Study};
use super::review::MOST_POSITIONS;
use super::text;
use crate::common::text::lang::Text;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::header::LONGEST_TIME;
use crate::maze::rules::moves::Move;
use crate::maze::rules::player::Action;
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{Budget, Pace, Verdict, solve_from};

/// Enough to prove every line in the book the shortest, so that hints never go round in a circle.
pub const BUDGET: Budget = Budget::states(400_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// By this key, once so many steps have passed.
    Winnable {
        key: Action,
        steps: u32,
    },
    /// It could be won so many keys ago.
    Lost {
        undos: usize,
    },
    /// Not even from the start.
    Hopeless,
    Unknown,
}

/// The puzzle's idea, and cells to mark with what they mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    pub idea: Text,
    pub marks: Vec<Pos>,
    pub about_marks: Option<Text>,
}

/// The solver's verdict on a position at rest, with the longest countdown in place of none.
pub fn verdict(stage: &Stage, round: &Round, first_key_after: u8, cancel: &AtomicBool) -> Verdict {
    let mut untimed = stage.clone();
    untimed.draft.header.time = LONGEST_TIME;
    solve_from(&untimed, round, first_key_after, Pace::Rest, BUDGET, cancel)
}

/// `history` is the position before each key that led to this round.
pub fn outlook(stage: &Stage, round: &Round, history: &[Round], cancel: &AtomicBool) -> Outlook {
    match verdict(stage, round, 0, cancel) {
        Verdict::Winnable(line) => match *line.moves.list() {
            [Move::Press(key), ..] => Outlook::Winnable { key, steps: 0 },
            [Move::Wait(steps), Move::Press(key), ..] => Outlook::Winnable { key, steps },
            _ => Outlook::Unknown,
        },
        Verdict::Unwinnable(_) => {
            let has_hope =
                |round: &Round| !matches!(verdict(stage, round, 0, cancel), Verdict::Unwinnable(_));
            match history.partition_point(has_hope) {
                0 if !has_hope(&Round::new(stage)) => Outlook::Hopeless,
                hopeful => Outlook::Lost { undos: history.len() + 1 - hopeful },
            }
        }
        Verdict::Unknown => Outlook::Unknown,
    }
}

/// Outside the book, the idea is the latest of the book's that the puzzle is proved to need.
pub fn clue(stage: &Stage, in_book: Option<&Puzzle>) -> Clue {
    if let Some(Puzzle { hint, .. }) = in_book {
        let marks = Vec::from_iter(hint.mark.map(|(_, at)| at));
        return Clue { idea: hint.words, marks, about_marks: None };
    }
    let graph = Graph::of(stage, MOST_POSITIONS);
    let Some(study) = graph.as_ref().and_then(|graph| Study::new(stage, graph, MOST_POSITIONS))
    else {
        return Clue { idea: text::WORK_BACKWARDS, marks: Vec::new(), about_marks: None };
    };
    let needed =
        Idea::ALL.into_iter().rev().find_map(|idea| Some((text::idea(idea), study.needs(idea)?)));
    let ((idea, about_marks), marks) =
        needed.unwrap_or_else(|| ((text::WORK_BACKWARDS, text::HALF_WAY), study.half_way()));
    Clue { idea, about_marks: (!marks.is_empty()).then_some(about_marks), marks }
}
