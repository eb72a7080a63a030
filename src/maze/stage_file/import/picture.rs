//! Finds the drawing among titles, prose and code fences.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::common::text::fault::Fault;
use crate::common::text::key_value;
use crate::maze::rules::faults::{COLUMNS, ROWS};

/// No notation spends more characters than this on a cell.
const WIDEST_CELL: usize = 8;
const MOST_PICTURES: usize = 3;
const LONGEST_TITLE: usize = 40;

#[derive(Clone, Debug)]
pub struct Row {
    /// The line of the file, from 1.
    pub number: usize,
    pub cells: Vec<char>,
}

/// Rows that belong together. It is never empty.
#[derive(Clone, Debug)]
pub struct Picture {
    pub rows: Vec<Row>,
}

/// How often each item comes, the commonest first.
pub fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

pub fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    tally(items).into_iter().next()
}

/// A maze may be drawn in letters, but in few different ones, and it repeats them.
fn is_word(letters: &[char]) -> bool {
    let different = tally(letters.iter().filter(|c| c.is_alphabetic()));
    let is_hangul = |&&(&letter, _): &&(&char, usize)| ('가'..='힣').contains(&letter);
    different.iter().filter(is_hangul).count() >= 2
        || (different.len() >= 4 && different.len() * 2 > letters.len())
}

pub fn has_word(cells: &[char]) -> bool {
    cells.split(|c| !c.is_alphabetic()).any(is_word)
}

/// The first words above the maze, if they are few and do not look like a program or a sentence.
pub fn title(text: &str, maze_line: usize) -> String {
    let above = text.lines().take(maze_line - 1).filter(|line| !is_fence(line));
    let mut worded = above.filter(|line| line.contains(char::is_alphabetic));
    let line = worded.next().unwrap_or_default();
    let line = match key_value::pair(line) {
        Some(pair) if ["name", "title"].contains(&key_value::bare(pair.key).as_str()) => pair.value,
        _ => line.trim_matches(|c: char| c.is_whitespace() || "#=*/;-".contains(c)),
    };
    let is_title = has_word(&Vec::from_iter(line.chars()))
        && line.chars().count() <= LONGEST_TITLE
        && !line.contains(['=', '[', '{', '<', ';', '_', '"'])
        && !line.ends_with([':', '.'])
        && !line.starts_with("import ");
    if is_title { key_value::printable(line) } else { String::new() }
}

fn is_fence(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("```") || line == "~~~"
}

impl Row {
    pub fn at(&self, column: usize) -> char {
        self.cells.get(column).copied().unwrap_or(' ')
    }

    /// From the first character that passes the test to the last.
    pub fn extent_of(&self, test: impl Fn(char) -> bool) -> Option<Range<usize>> {
        let first = self.cells.iter().position(|&c| test(c))?;
        Some(first..self.cells.iter().rposition(|&c| test(c))? + 1)
    }

    pub fn extent(&self) -> Option<Range<usize>> {
        self.extent_of(|c| c != ' ')
    }

    pub fn is_blank(&self) -> bool {
        self.extent().is_none()
    }

    fn is_prose(&self) -> bool {
        has_word(&self.cells) || is_fence(&String::from_iter(&self.cells))
    }

    /// The row without its label, if it has walls like those of the rows above and below.
    fn between(&self, above: &Row, below: &Row) -> Option<Row> {
        let mut row = self.clone();
        let words = row.cells.split_mut(|c| !c.is_alphabetic()).filter(|word| is_word(word));
        words.for_each(|word| word.fill(' '));
        let carries_on = |(column, &c): (usize, &char)| {
            c.is_ascii_punctuation() == above.at(column).is_ascii_punctuation()
                && ![c, above.at(column), below.at(column)].contains(&' ')
                && !c.is_alphabetic()
        };
        let fits = !above.is_prose() && !below.is_prose();
        (fits && row.cells.iter().enumerate().any(carries_on)).then_some(row)
    }
}

impl Picture {
    /// The few that are worth a look, the largest first.
    pub fn find(rows: Vec<Row>) -> Vec<Picture> {
        let drawn = |index: usize| match &rows[index] {
            row if !row.is_prose() => Some(row.clone()),
            row => row.between(rows.get(index.checked_sub(1)?)?, rows.get(index + 1)?),
        };
        let drawn: Vec<Option<Row>> = (0..rows.len()).map(drawn).collect();
        let passages = drawn.split(Option::is_none).map(|rows| rows.iter().flatten().cloned());
        let pictures = passages.flat_map(|rows| part_at_blank_lines(&Vec::from_iter(rows)));
        let mut pictures = Vec::from_iter(pictures.filter(|picture| picture.rows.len() > 1));
        // The sort is stable, and of a maze and its solution the maze comes first.
        pictures.sort_by_cached_key(|picture| Reverse(picture.area()));
        pictures.truncate(MOST_PICTURES);
        for picture in &mut pictures {
            picture.uncomment();
            picture.close_up();
        }
        pictures
    }

    pub fn first_line(&self) -> usize {
        self.rows[0].number
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    /// The columns from the first that holds such a character to the last.
    pub fn columns_of(&self, test: impl Fn(char) -> bool) -> Range<usize> {
        let extents = self.rows.iter().filter_map(|row| row.extent_of(&test));
        extents.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or(0..0)
    }

    fn area(&self) -> usize {
        self.rows.len().saturating_sub(1) * self.columns_of(|c| c != ' ').len()
    }

    /// Refuses what no notation could bring within the limits, before any work is spent on it.
    pub fn check_size(&self) -> Result<(), Fault> {
        let sizes = [(self.columns_of(|c| c != ' ').end, COLUMNS), (self.rows.len(), ROWS)];
        let past = sizes.into_iter().find(|(size, limit)| *size > limit.most * WIDEST_CELL);
        past.map_or(Ok(()), |(_, limit)| Err(Fault::Past(limit)))
    }

    /// That part of the picture, with full rows. A letter just outside an opening moves into it.
    pub fn crop(&self, rows: Range<usize>, columns: Range<usize>) -> Picture {
        let cut = |row: &Row| Row { cells: columns.clone().map(|x| row.at(x)).collect(), ..*row };
        let mut kept = Vec::from_iter(self.rows[rows.clone()].iter().map(cut));
        for (y, row) in self.rows.iter().enumerate() {
            for (x, &mark) in row.cells.iter().enumerate().filter(|(_, c)| c.is_alphabetic()) {
                let is_alone =
                    ![x.wrapping_sub(1), x + 1].iter().any(|&x| row.at(x).is_alphabetic());
                if is_alone && rows.contains(&y) != columns.contains(&x) {
                    let within = |at: usize, range: &Range<usize>| {
                        at.clamp(range.start, range.end - 1) - range.start
                    };
                    let edge = &mut kept[within(y, &rows)].cells[within(x, &columns)];
                    *edge = if *edge == ' ' { mark } else { *edge };
                }
            }
        }
        Picture { rows: kept }
    }

    /// Takes off the `//` of a comment in a program.
    fn uncomment(&mut self) {
        let margin = self.columns_of(|c| c != ' ').start;
        let is_comment = |row: &Row| [row.at(margin), row.at(margin + 1)] == ['/'; 2];
        let is_wall = self.symbols().filter(|&c| c == '/').count() > 2 * self.rows.len();
        if self.rows.iter().all(is_comment) && !is_wall {
            self.rows.iter_mut().for_each(|row| row.cells[margin..][..2].fill(' '));
        }
    }

    /// `# # #` has a space after every cell.
    fn close_up(&mut self) {
        let margin = self.columns_of(|c| c != ' ').start;
        let is_spaced = |row: &Row| row.cells.iter().skip(margin + 1).step_by(2).all(|&c| c == ' ');
        if self.rows.iter().all(is_spaced) {
            for row in &mut self.rows {
                row.cells = row.cells.iter().copied().skip(margin).step_by(2).collect();
            }
        }
    }
}

/// A blank line parts two pictures, unless it is double spacing or a corridor in a maze that has
/// no border.
fn part_at_blank_lines(rows: &[Row]) -> Vec<Picture> {
    let parts: Vec<&[Row]> = rows.split(Row::is_blank).collect();
    let is_double_spaced = parts.iter().all(|part| part.len() <= 1);
    let mut pictures: Vec<Picture> = Vec::new();
    for (index, &part) in parts.iter().enumerate().filter(|(_, part)| !part.is_empty()) {
        let before = index.checked_sub(1).map_or(&[][..], |index| parts[index]);
        let carries_on = |above: &Row| {
            let is_alike = part[0].cells.iter().any(|c| *c != ' ' && above.cells.contains(c));
            let could_be_one = match (is_framed(before), is_framed(part)) {
                (false, false) => true,
                (true, true) => false,
                _ => before.len().min(part.len()) > 1,
            };
            is_double_spaced || (is_alike && could_be_one)
        };
        match pictures.last_mut() {
            Some(last) if is_broken_off(&last.rows, part) => last.rows.extend_from_slice(part),
            Some(last) if before.last().is_some_and(carries_on) => {
                if !is_double_spaced {
                    last.rows.push(Row { number: part[0].number - 1, cells: Vec::new() });
                }
                last.rows.extend_from_slice(part);
            }
            _ => pictures.push(Picture { rows: part.to_vec() }),
        }
    }
    pictures
}

/// Where the floor is drawn too, a blank line is no corridor. It is a slip if it leaves too few rows
/// on one side, or rows that begin with a border and do not end with one.
fn is_broken_off(above: &[Row], below: &[Row]) -> bool {
    let (first, last) = (&above[0], &above[above.len() - 1]);
    let Some(extent) = last.extent().filter(|extent| extent.len() > 3) else { return false };
    let is_solid = |row: &Row| {
        row.extent() == Some(extent.clone()) && !row.cells[extent.clone()].contains(&' ')
    };
    let is_border = |row: &Row| {
        commonest(&row.cells[extent.clone()]).is_some_and(|(_, count)| count + 1 >= extent.len())
    };
    let is_alike = below[0].cells.iter().any(|c| *c != ' ' && last.cells.contains(c));
    is_alike
        && [first, last].into_iter().chain(below).all(is_solid)
        && (above.len().min(below.len()) < 3 || is_border(first) && !is_border(last))
}

/// Whether nearly all of its rows begin in one column and end in another, under a full row.
fn is_framed(rows: &[Row]) -> bool {
    commonest(rows.iter().filter_map(Row::extent).map(|at| (at.start, at.end))).is_some_and(
        |((start, end), count)| {
            let is_full = |row: &Row| {
                (start..end).filter(|&x| row.at(x) != ' ').count() * 3 >= (end - start) * 2
            };
            count >= 3
                && count * 3 >= rows.len() * 2
                && rows.iter().take(2).any(is_full)
                && is_full(&rows[rows.len() - 1])
        },
    )
}
