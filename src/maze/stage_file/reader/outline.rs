//! Tells a file's maze from what stands round it.
//!
//! `#` starts both a row and a comment, and `=====` is both a wall and an underline. A doubtful
//! line that touches the maze is taken as a row: then a mistake is an error, not a missing row.

use std::ops::Range;

use crate::common::text::key_value;
use crate::maze::rules::draft::Tile;

/// A line that is not blank.
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The line read as a row: each cell's column and character.
    pub cells: Vec<(usize, char)>,
    /// What follows the row's `;`.
    pub comment: &'a str,
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let numbered = text.lines().zip(1..).filter(|(line, _)| !key_value::trim(line).is_empty());
    let mut lines: Vec<Line> = numbered.map(|(text, number)| Line::new(text, number)).collect();
    // `~~~` is a code fence, unless the maze is so narrow that it could be a wall.
    let is_fence = |line: &Line| key_value::trim(line.text) == "~~~";
    if !lines.iter().any(|line| line.cells.len() == 3 && line.is_framed() && !line.is_all_wall()) {
        lines.retain(|line| !is_fence(line));
    }
    lines
}

fn is_wall(symbol: char) -> bool {
    matches!(Tile::from_symbol(symbol), Some(Tile::Wall(_)))
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, number: usize) -> Line<'a> {
        let comment_start = [";", "//"].iter().filter_map(|mark| text.find(mark)).min();
        let (row, comment) = text.split_at(comment_start.unwrap_or(text.len()));
        let row = key_value::trim(row);
        let mut cells = Vec::new();
        for (symbol, column) in row.chars().zip(key_value::column_of(row, text)..) {
            match symbol {
                // Word processors make one character of three dots.
                '…' => cells.extend([(column, '.'); 3]),
                _ if key_value::is_invisible(symbol) => {}
                _ => cells.push((column, key_value::plain(symbol))),
            }
        }
        Line { number, text, cells, comment }
    }

    pub fn symbols(&self) -> impl DoubleEndedIterator<Item = char> {
        self.cells.iter().map(|&(_, symbol)| symbol)
    }

    pub fn starts_with_wall(&self) -> bool {
        self.symbols().next().is_some_and(is_wall)
    }

    pub fn is_framed(&self) -> bool {
        self.starts_with_wall() && self.symbols().next_back().is_some_and(is_wall)
    }

    pub fn is_all_wall(&self) -> bool {
        self.starts_with_wall() && self.symbols().all(is_wall)
    }

    /// Has more strange characters than a slip of the finger would leave in a row.
    fn is_wordy(&self) -> bool {
        let marks = self.symbols().filter(|&symbol| symbol != ' ' && !is_wall(symbol));
        let strange = self.symbols().filter(|&symbol| Tile::from_symbol(symbol).is_none()).count();
        strange >= 2 && strange * 3 >= marks.count()
    }

    fn is_sentence(&self) -> bool {
        let opening = self.symbols().find(|&symbol| symbol != '#' && symbol != ' ');
        let letters = self.symbols().filter(|&symbol| symbol.is_alphabetic());
        let strange_letters = letters.filter(|&letter| Tile::from_symbol(letter).is_none()).count();
        let has_floor = self.symbols().rev().skip(1).any(|symbol| symbol == '.');
        self.is_wordy()
            && opening.is_some_and(char::is_alphabetic)
            && strange_letters > 2 + usize::from(has_floor)
    }

    pub fn is_setting(&self) -> bool {
        key_value::pair(self.text).is_some()
    }

    /// A comment, wherever it stands.
    pub fn is_remark(&self) -> bool {
        self.cells.is_empty()
            || key_value::is_comment(self.text)
            || (self.symbols().next() == Some('#') && !self.is_framed() && self.is_sentence())
    }

    pub fn has(&self, piece: char) -> bool {
        self.symbols().any(|symbol| symbol.eq_ignore_ascii_case(&piece))
    }

    /// The blue pill and the exit, among nothing but cells.
    pub fn has_both_ends(&self) -> bool {
        self.has('B')
            && self.has('E')
            && !self.is_wordy()
            && !self.is_setting()
            && !self.is_remark()
    }

    pub fn could_be_row(&self) -> bool {
        let walls = self.symbols().filter(|&symbol| is_wall(symbol)).count();

        walls >= 2 && !self.is_wordy() && !self.is_setting() && !self.is_remark()
    }
}

/// Which of the lines are the maze. Comments may stand among them.
pub fn find_maze(lines: &[Line]) -> Option<Range<usize>> {
    let is_inner = |line: &Line| line.could_be_row() && !line.is_all_wall();
    // `# v2 #` could be a row, but a maze has a pill or an exit in it.
    let has_piece = |line: &Line| line.has('B') || line.has('E');
    let has_neighbour = |index: usize| {
        let is_as_wide = |other: &Line| other.cells.len() == lines[index].cells.len();
        let beside = [index.checked_sub(1), Some(index + 1)];
        beside.into_iter().flatten().filter_map(|other| lines.get(other)).any(is_as_wide)
    };
    // A boxed title can pass for a maze, but a header parts it from a larger one.
    let numbers: Vec<usize> = (0..lines.len()).collect();
    let rows_in =
        |stretch: &&[usize]| stretch.iter().filter(|&&index| is_inner(&lines[index])).count();
    let stretches = numbers.split(|&index| lines[index].is_setting());
    let start = stretches
        .max_by_key(rows_in)
        .filter(|stretch| rows_in(stretch) > 0)
        .and_then(|stretch| stretch.first().copied())
        .unwrap_or(0);
    let inner = || (start..lines.len()).filter(|&index| is_inner(&lines[index]));
    let seed = inner()
        .find(|&index| has_piece(&lines[index]) && has_neighbour(index))
        .or_else(|| inner().next())
        // A corridor that has lost a side wall is still the maze, and the gap is its fault.
        .or_else(|| lines.iter().position(Line::has_both_ends))
        .or_else(|| lines.iter().position(Line::could_be_row))?;

    let first = reach(lines, seed, (0..seed).rev());
    let last_inner = inner().rfind(|&index| lines[index].is_framed()).unwrap_or(seed).max(seed);
    let last = reach(lines, last_inner, last_inner + 1..lines.len());
    Some(first..last + 1)
}

/// The outermost row, going `outward` from the row `from`.
fn reach(lines: &[Line], from: usize, outward: impl Iterator<Item = usize>) -> usize {
    let width = lines[from].cells.len();
    let (mut edge, mut spacing) = (from, 1);
    for index in outward.filter(|&index| !lines[index].is_remark()) {
        let line = &lines[index];
        let gap = line.number.abs_diff(lines[edge].number);
        let fits = line.cells.len() == width;
        let is_row = if lines[edge].is_all_wall() {
            // The maze could end here, so what lies beyond must be clearly of a piece with it.
            let is_underline = line.symbols().all(|symbol| "=~".contains(symbol));
            let is_inner = line.is_framed() && !line.is_all_wall();
            match (fits, gap <= spacing) {
                (true, true) => {
                    line.is_framed() || (line.symbols().any(is_wall) && !line.is_setting())
                }
                (true, false) => line.could_be_row() && is_inner,
                (false, true) => line.could_be_row() && !is_underline,
                (false, false) => false,
            }
        } else {
            line.could_be_row() || line.is_framed() || (fits && !line.is_setting())
        };
        if !is_row {
            break;
        }
        (edge, spacing) = (index, gap);
    }
    edge
}
