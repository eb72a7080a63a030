//! What the player has found out, and what she makes of it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::clues::{CLUES, Clue};
use super::scenes::{Line, Speaker};
use crate::side::twelve::cast::SIXTEEN;

/// What the player has pencilled beside a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    #[default]
    Unsure,
    Honest,
    Traitor,
}

/// Nothing is ever taken out of it, even when a chapter is played again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    /// By their ids.
    pub clues: BTreeSet<String>,
    /// Those who have told theirs.
    pub secrets: BTreeSet<usize>,
    pub marks: [Mark; SIXTEEN],
}

impl Notebook {
    pub fn found(&self) -> impl Iterator<Item = &'static Clue> {
        CLUES.iter().filter(|clue| self.clues.contains(clue.id))
    }

    /// Takes down the clues among lines that have been read.
    pub fn take_down<'a>(&mut self, lines: impl IntoIterator<Item = &'a Line>) {
        for line in lines {
            if let Speaker::Clue(id) = line.speaker {
                self.clues.insert(id.into());
            }
        }
    }

    /// Gives her the mark, or rubs it out if she has it.
    pub fn toggle(&mut self, her: usize, mark: Mark) {
        self.marks[her] = if self.marks[her] == mark { Mark::Unsure } else { mark };
    }

    pub fn accused(&self) -> Vec<usize> {
        (0..SIXTEEN).filter(|&her| self.marks[her] == Mark::Traitor).collect()
    }

    pub fn is_possible(&self) -> bool {
        self.found().count() == self.clues.len() && self.secrets.last() < Some(&SIXTEEN)
    }
}
