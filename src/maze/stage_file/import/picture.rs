//! Finds the drawing among titles, prose and code fences.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::Names;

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
    cells.split(|c| !c.is_alphabetic()).any(|run| run.len() > 1 && is_word(run))
}

/// What opens or closes a block of code or a long comment.
pub fn is_fence(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("```") || ["~~~", "/*", "/**", "*/"].contains(&line)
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

    pub fn redrawn(&self, draw: impl Fn(char) -> char) -> Row {
        Row { cells: self.cells.iter().map(|&c| draw(c)).collect(), ..*self }
    }

    pub fn drawn(&self) -> &[char] {
        &self.cells[self.extent().unwrap_or_default()]
    }

    /// Whether it is a size, a place or a count beside this row of a maze, and no row itself.
    fn is_numbers_beside(&self, other: &Row) -> bool {
        let drawn = self.drawn().strip_prefix(&['#']).unwrap_or(self.drawn());
        let digits = drawn.iter().filter(|c| c.is_ascii_digit()).count();
        let is_few = drawn.len() <= 3 || digits < drawn.len().min(6);
        let is_strange = drawn.iter().any(|c| c.is_ascii_digit() && !other.cells.contains(c));
        (1..=12).contains(&digits)
            && drawn.iter().all(|&c| c.is_ascii_digit() || " ,;x×()".contains(c))
            && (self.extent() != other.extent() || !other.cells.iter().any(char::is_ascii_digit))
            && (is_few || is_strange)
    }

    fn is_prose(&self) -> bool {
        has_word(&self.cells) || is_fence(&String::from_iter(&self.cells))
    }

    /// The row without a label on its right, if the rest is as wide as this one and drawn alike.
    fn cut_to(&self, other: &Row) -> Option<Row> {
        let extent = other.extent().filter(|at| self.at(at.end) == ' ' && !other.is_prose())?;
        let row = Row { cells: self.cells.get(..extent.end)?.to_vec(), ..*self };
        let strange = row.drawn().iter().filter(|c| !other.cells.contains(c)).count();
        (row.extent() == Some(extent) && strange <= 1 && !row.is_prose()).then_some(row)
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
        let fits = has_word(&self.cells) && !above.is_prose() && !below.is_prose();
        (fits && row.cells.iter().enumerate().any(carries_on)).then_some(row)
    }
}

impl Picture {
    /// A `None` parts one picture from the next, as prose does.
    pub fn find(rows: Vec<Option<Row>>) -> Vec<Picture> {
        let drawn = |index: usize| {
            let [above, row, below] =
                [index.wrapping_sub(1), index, index + 1].map(|at| rows.get(at)?.as_ref());
            let row = row?;
            let mut beside = [above, below].into_iter().flatten().filter(|other| !other.is_blank());
            if row.is_prose() {
                return beside
                    .find_map(|it| row.cut_to(it))
                    .or_else(|| row.between(above?, below?));
            }
            let is_numbers = beside.map(|other| row.is_numbers_beside(other)).min() == Some(true);
            (!is_numbers).then(|| row.clone())
        };
        let drawn: Vec<Option<Row>> = (0..rows.len()).map(drawn).collect();
        let pictures = drawn.split(Option::is_none).flat_map(|passage| {
            let mut rows = Vec::from_iter(passage.iter().flatten().cloned());
            rows.split_mut(Row::is_blank).for_each(uncomment);
            part_at_blank_lines(&rows)
        });
        let is_dense = |it: &Picture| it.rows.len() > 1 && it.area() <= 8 * it.symbols().count();
        pictures.filter(is_dense).map(Picture::closed_up).collect()
    }

    pub fn lines(&self) -> RangeInclusive<usize> {
        self.rows[0].number..=self.rows[self.rows.len() - 1].number
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    /// The columns from the first that holds such a character to the last.
    pub fn columns_of(&self, test: impl Fn(char) -> bool) -> Range<usize> {
        let extents = self.rows.iter().filter_map(|row| row.extent_of(&test));
        extents.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or(0..0)
    }

    pub fn drawn_columns(&self) -> Range<usize> {
        self.columns_of(|c| c != ' ')
    }

    /// The rows from the first that passes the test to the last.
    pub fn rows_of(&self, test: impl Fn(&Row) -> bool) -> Option<Range<usize>> {
        Some(self.rows.iter().position(&test)?..self.rows.iter().rposition(&test)? + 1)
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.drawn_columns().len()
    }

    /// That part of the picture, with full rows. A mark just outside an opening moves into it.
    pub fn crop(&self, rows: Range<usize>, columns: Range<usize>, names: &Names) -> Picture {
        let cut = |row: &Row| Row { cells: columns.clone().map(|x| row.at(x)).collect(), ..*row };
        let mut kept = Vec::from_iter(self.rows[rows.clone()].iter().map(cut));
        for (y, row) in self.rows.iter().enumerate() {
            for (x, &mark) in row.cells.iter().enumerate().filter(|(_, c)| names.is_mark(**c)) {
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

    /// `# # #` has a space after every cell.
    fn closed_up(mut self) -> Picture {
        let margin = self.drawn_columns().start;
        let is_spaced = |row: &Row| row.cells.iter().skip(margin + 1).step_by(2).all(|&c| c == ' ');
        if self.rows.iter().all(is_spaced) {
            for row in &mut self.rows {
                row.cells = row.cells.iter().copied().skip(margin).step_by(2).collect();
            }
        }
        self
    }
}

/// Blanks the `//` or `#` that starts each line of a comment, which could pass for a wall.
fn uncomment(rows: &mut [Row]) {
    let Some(Range { start, .. }) = rows.first().and_then(Row::extent) else { return };
    let is_all = |x: usize, symbol: char| rows.iter().all(|row| row.at(x) == symbol);
    let Some(mark) = "/#*%;-".chars().find(|&mark| is_all(start, mark)) else { return };
    let end = (start..start + 3).take_while(|&x| is_all(x, mark)).count() + start;
    let indents = rows.iter().filter_map(|row| row.cells[end..].iter().position(|&c| c != ' '));
    let is_level = commonest(indents.clone()).is_some_and(|(_, n)| n * 4 >= indents.count() * 3);
    // In `# # #` every other column is clear.
    let is_apart = is_all(end, ' ') && !(1..4).all(|cell| is_all(end + 2 * cell, ' '));
    if is_level && (is_apart || mark == '/' && end == start + 2) {
        rows.iter_mut().for_each(|row| row.cells[start..end].fill(' '));
    }
}

/// A blank line parts two pictures, unless it is double spacing, a slip, or a corridor in a maze
/// that has no border.
fn part_at_blank_lines(rows: &[Row]) -> Vec<Picture> {
    let is_double_spaced = rows.split(Row::is_blank).all(|part| part.len() <= 1);
    let (mut pictures, mut before) = (Vec::<Picture>::new(), &[][..]);
    for part in rows.split(Row::is_blank) {
        let above = std::mem::replace(&mut before, part);
        let Some(first) = part.first() else { continue };
        let is_alike = |row: &Row| first.cells.iter().any(|c| *c != ' ' && row.cells.contains(c));
        let is_corridor = match (is_framed(above), is_framed(part)) {
            (true, true) => false,
            (false, false) => true,
            _ => above.len().min(part.len()) > 1,
        };
        match (pictures.last_mut(), above.last()) {
            (Some(last), Some(_)) if is_double_spaced => last.rows.extend_from_slice(part),
            (Some(last), Some(row)) if is_alike(row) && is_broken_off(&last.rows, part) => {
                last.rows.extend_from_slice(part)
            }
            (Some(last), Some(row)) if is_alike(row) && is_corridor => {
                last.rows.push(Row { number: first.number - 1, cells: Vec::new() });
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
    let width = last.drawn().len();
    let is_solid = |row: &Row| row.extent() == last.extent() && !row.drawn().contains(&' ');
    let is_border = |row: &Row| commonest(row.drawn()).is_some_and(|(_, count)| count + 1 >= width);
    (width > 3 && [first, last].into_iter().chain(below).all(is_solid))
        && (above.len().min(below.len()) < 3 || is_border(first) && !is_border(last))
}

/// Whether nearly all of its rows begin in one column and end in another, under a full row.
fn is_framed(rows: &[Row]) -> bool {
    let extents = rows.iter().filter_map(Row::extent).map(|at| (at.start, at.end));
    let ((start, end), count) = commonest(extents).unwrap_or_default();
    let inked = |row: &Row| (start..end).filter(|&x| row.at(x) != ' ').count();
    let is_full = |row: &Row| inked(row) * 3 >= (end - start) * 2;
    (count >= 3 && count * 3 >= rows.len() * 2)
        && (rows.iter().take(2).any(is_full) && rows.last().is_some_and(is_full))
}
