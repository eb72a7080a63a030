//! The two boards: their cells, sets of cells, and the sides that face each other on them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use serde::{Deserialize, Serialize};

pub const COLUMNS: i32 = 6;
/// Of one board.
pub const ROWS: i32 = 3;
const BOARD_CELLS: u8 = 18;
pub const CELLS: usize = 36;

/// X faces right, and O faces left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    X,
    O,
}

/// Numbered as one reads, board A first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cell(u8);

/// A set of cells, which yields them in cell order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u64);

impl Side {
    pub const BOTH: [Side; 2] = [Side::X, Side::O];

    pub fn other(self) -> Side {
        match self {
            Side::X => Side::O,
            Side::O => Side::X,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Side::X => "X",
            Side::O => "O",
        }
    }

    /// The columns that one step ahead adds.
    pub fn facing(self) -> i32 {
        match self {
            Side::X => 1,
            Side::O => -1,
        }
    }
}

impl Cell {
    pub const FIRST: Cell = Cell(0);

    /// The cell at a place on board 0 or 1, if that place is on it.
    pub fn at(board: usize, column: i32, row: i32) -> Option<Cell> {
        let is_on_board = (0..COLUMNS).contains(&column) && (0..ROWS).contains(&row);
        is_on_board.then(|| Cell(board as u8 * BOARD_CELLS + (row * COLUMNS + column) as u8))
    }

    /// `A1` to `B18`, in either case.
    pub fn named(name: &str) -> Option<Cell> {
        (0..CELLS as u8).map(Cell).find(|cell| cell.to_string().eq_ignore_ascii_case(name))
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    pub fn board(self) -> usize {
        (self.0 / BOARD_CELLS).into()
    }

    pub fn column(self) -> i32 {
        i32::from(self.0) % COLUMNS
    }

    /// On its own board.
    pub fn row(self) -> i32 {
        self.level() % ROWS
    }

    /// Its row, counting B's on from A's.
    pub fn level(self) -> i32 {
        i32::from(self.0) / COLUMNS
    }

    pub fn distance(self, other: Cell) -> i32 {
        (self.column() - other.column()).abs() + (self.level() - other.level()).abs()
    }

    /// Left, right, above and below, on the same board.
    pub fn neighbours(self) -> Cells {
        let own = 1u64 << self.0;
        let left = if self.column() > 0 { own >> 1 } else { 0 };
        let right = if self.column() < COLUMNS - 1 { own << 1 } else { 0 };
        Cells(left | right | own >> COLUMNS | own << COLUMNS) & Cells::BOARDS[self.board()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", ['A', 'B'][self.board()], self.0 % BOARD_CELLS + 1)
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> String {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Cell, Self::Error> {
        Cell::named(&name).ok_or("a cell is A1 to B18")
    }
}

impl Cells {
    pub const NONE: Cells = Cells(0);
    pub const ALL: Cells = Cells((1 << CELLS) - 1);
    pub const BOARDS: [Cells; 2] =
        [Cells((1 << BOARD_CELLS) - 1), Cells(((1 << BOARD_CELLS) - 1) << BOARD_CELLS)];
    /// A3 and A4, which in the story lie under the gate.
    pub const GATE: Cells = Cells(0b1100);

    pub fn has(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> i32 {
        self.0.count_ones() as i32
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Cells {
        Cells(1 << cell.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, |set, cell| set | cell.into())
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl Not for Cells {
    type Output = Cells;

    fn not(self) -> Cells {
        Cells(!self.0) & Cells::ALL
    }
}
