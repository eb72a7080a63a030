//! What can be wrong with a file that a person wrote. `fault_words` puts it into words.

use super::lang::Text;

/// A fault and its place. Lines and columns count characters from 1; line 0 is the file as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: usize,
    pub column: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The system's own words for why.
    Unreadable(String),
    Past(Limit),
    NotText,
    LaterVersion {
        found: u32,
        known: u32,
    },
    BadValue {
        key: &'static str,
        value: String,
        allowed: String,
    },
    RepeatedKey {
        key: &'static str,
        first_line: usize,
    },
    MissingKey(&'static str),
    UnknownKey {
        key: String,
        known: String,
    },
    NotAPair,
    /// A format's own words about a character, which fills their `{0}`.
    Character(Text, char),
    /// A format's own words, and what fills their gaps.
    Other(Text, Vec<String>),
}

/// The most that a reader takes of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub most: usize,
    pub of: Text,
    pub is_size: bool,
}

impl Limit {
    pub const fn count(most: usize, of: Text) -> Limit {
        Limit { most, of, is_size: false }
    }

    pub const fn kib(kib: usize, of: Text) -> Limit {
        Limit { most: kib * 1024, of, is_size: true }
    }
}

impl Fault {
    pub const fn plain(words: Text) -> Fault {
        Fault::Other(words, Vec::new())
    }

    pub fn at(self, line: usize, column: usize) -> Problem {
        Problem { line, column, fault: self }
    }
}
