//! What can be wrong with a file that a person wrote. `text::faults` puts it into words.

/// A fault and its place. Lines and columns count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: usize,
    pub column: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The system's own words for why. This has no line or column.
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
    TextAfterMaze,
    NoMaze,
    UnknownCell(char),
    UnevenRow {
        width: usize,
        expected: usize,
    },
    OpenBorder,
    Missing(Piece),
    Second(Piece),
    UnknownMove(char),
    NotAReplay,
    ReplayDiffers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Blue,
    Red,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Columns,
    Rows,
    Npcs,
    Bombs,
    CrackedWalls,
    StageBytes,
    MovesBytes,
    ReplayBytes,
    SettingsBytes,
    RecordsBytes,
}

impl Limit {
    pub const fn most(self) -> usize {
        const KIB: usize = 1024;
        match self {
            Limit::Columns | Limit::Rows => 64,
            Limit::Npcs => 32,
            Limit::Bombs => 16,
            Limit::CrackedWalls => 128,
            Limit::StageBytes => 256 * KIB,
            Limit::MovesBytes => KIB * KIB,
            Limit::ReplayBytes => 2 * KIB * KIB,
            Limit::SettingsBytes => 64 * KIB,
            Limit::RecordsBytes => 16 * KIB * KIB,
        }
    }
}

impl Fault {
    pub fn at(self, line: usize, column: usize) -> Problem {
        Problem { line, column, fault: self }
    }
}
