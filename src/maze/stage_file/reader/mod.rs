//! Reads a stage file into a draft.

pub mod outline;

use crate::common::text::fault::{Fault, Problem};
use crate::common::text::key_value::{self, Pair};
use crate::common::text::{encoding, quoting};
use crate::maze::rules::draft::{Draft, Slot, Tile};
use crate::maze::rules::faults;
use crate::maze::rules::header::{FORMAT_VERSION, Field, Header};
use outline::Line;

pub struct Reading {
    pub draft: Draft,
    pub warnings: Vec<Problem>,
    /// The line and column of each cell.
    pub places: Vec<Vec<(usize, usize)>>,
}

pub fn read(file: &[u8]) -> Result<Reading, Problem> {
    let text = quoting::blanked(&encoding::decode(file, faults::STAGE_BYTES)?);
    match read_text(&text) {
        Ok(mut reading) => {
            reading.warnings.splice(..0, encoding::warning(file));
            Ok(reading)
        }
        Err(_) if text.contains('\0') => Err(Fault::NotText.at(1, 1)),
        Err(problem) => Err(problem),
    }
}

fn read_text(text: &str) -> Result<Reading, Problem> {
    let lines = outline::lines(text);
    refuse_later_version(&lines)?;
    let maze = outline::find_maze(&lines).ok_or(faults::NO_MAZE.at(1, 1))?;

    let mut head = Head::default();
    for line in &lines[..maze.start] {
        head.take(line, false)?;
    }
    let mut rows = Vec::new();
    for line in &lines[maze.clone()] {
        if line.is_remark() {
            head.keep_as_comment(line.text);
        } else {
            head.keep_as_comment(line.comment);
            rows.push(line);
        }
    }
    let tiles = read_rows(&rows)?;
    head.layout.push(Slot::Grid);
    for line in &lines[maze.end..] {
        head.take(line, true)?;
    }

    let places = |row: &&Line| row.cells.iter().map(|&(column, _)| (row.number, column)).collect();
    Ok(Reading {
        draft: Draft { header: head.header, rows: tiles, layout: head.layout },
        warnings: head.warnings,
        places: rows.iter().map(places).collect(),
    })
}

/// Comes first, because anything else that seems wrong may be right in that version.
fn refuse_later_version(lines: &[Line]) -> Result<(), Problem> {
    for line in lines {
        if let Some((pair, Some(Field::Version))) = setting(line.text) {
            let (value, _) = key_value::split_comment(pair.value);
            key_value::check_version(value, FORMAT_VERSION)
                .map_err(|fault| fault.at(line.number, pair.value_column))?;
        }
    }
    Ok(())
}

/// A `key: value` line, with its field if the key is known.
fn setting(line: &str) -> Option<(Pair<'_>, Option<Field>)> {
    let with_field = |pair: Pair<'_>| Field::from_key(pair.key);
    // Without this, `time 60` would pass for a title and be lost.
    let forgot_colon = key_value::pair_without_colon(line).filter(|&pair| {
        pair.key.chars().all(|c| c.is_alphabetic() || "-_ ".contains(c))
            && with_field(pair).is_some_and(|field| !field.is_text())
            && pair.value.starts_with(|c: char| c.is_ascii_digit())
    });
    forgot_colon.or(key_value::pair(line)).map(|pair| (pair, with_field(pair)))
}

/// Everything round the maze.
#[derive(Default)]
struct Head {
    header: Header,
    layout: Vec<Slot>,
    warnings: Vec<Problem>,
    /// Each field that has been given, and on which line.
    given: Vec<(Field, usize)>,
}

impl Head {
    fn take(&mut self, line: &Line, below_maze: bool) -> Result<(), Problem> {
        let column = key_value::column_of(key_value::trim(line.text), line.text);
        let is_prose = !line.is_remark() && !line.starts_with_wall();
        match setting(line.text) {
            Some((pair, Some(field))) => return self.set(field, pair, line.number),
            Some((pair, None)) => {
                let known = Field::ALL.map(Field::key).join(", ");
                let fault = Fault::UnknownKey { key: pair.key.into(), known };
                self.warnings.push(fault.at(line.number, column));
            }
            None if is_prose && below_maze => {
                self.warnings.push(faults::TEXT_AFTER_MAZE.at(line.number, column));
            }
            // A title stands above the header. Here it is more likely a story that ran on.
            None if is_prose && !self.given.is_empty() => {
                return Err(Fault::NotAPair.at(line.number, column));
            }
            None if !key_value::is_comment(line.text) && !line.is_remark() => {
                self.keep_as_comment(line.text);
                return Ok(());
            }
            None => {}
        }
        self.layout.push(Slot::Kept(line.text.trim_end().into()));
        Ok(())
    }

    fn set(&mut self, field: Field, pair: Pair, line: usize) -> Result<(), Problem> {
        let (value, comment) =
            if field.is_text() { (pair.value, "") } else { key_value::split_comment(pair.value) };
        self.keep_as_comment(comment);
        let first = self.given.iter().find(|&&(given, _)| given == field).map(|&(_, line)| line);
        let before = (!field.is_story()).then(|| self.header.values(field));
        self.header.set(field, value).map_err(|fault| fault.at(line, pair.value_column))?;
        match first {
            None => {
                self.given.push((field, line));
                self.layout.push(Slot::Field(field));
            }
            Some(first_line) if before.is_some_and(|was| was != self.header.values(field)) => {
                let fault = Fault::RepeatedKey { key: field.key(), first_line };
                return Err(fault.at(line, pair.key_column));
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Keeps text that could be read as something else once a save has moved it.
    fn keep_as_comment(&mut self, text: &str) {
        match key_value::trim(text) {
            "" => {}
            text if key_value::is_comment(text) => self.layout.push(Slot::Kept(text.into())),
            text => self.layout.push(Slot::Kept(format!("; {text}"))),
        }
    }
}

fn read_rows(rows: &[&Line]) -> Result<Vec<Vec<Tile>>, Problem> {
    if let Some(extra) = rows.get(faults::ROWS.most) {
        return Err(Fault::Past(faults::ROWS).at(extra.number, extra.cells[0].0));
    }
    let read_row = |row: &&Line| {
        if let Some(&(column, _)) = row.cells.get(faults::COLUMNS.most) {
            return Err(Fault::Past(faults::COLUMNS).at(row.number, column));
        }
        let read_cell = |&(column, symbol): &(usize, char)| {
            Tile::from_symbol(symbol).ok_or(faults::unknown_cell(symbol).at(row.number, column))
        };
        row.cells.iter().map(read_cell).collect()
    };
    let tiles = rows.iter().map(read_row).collect::<Result<Vec<Vec<Tile>>, _>>()?;

    // The odd row out is the wrong one, even if it is the first.
    let rows_as_wide = |width: &usize| tiles.iter().filter(|row| row.len() == *width).count();
    let expected = tiles.iter().rev().map(Vec::len).max_by_key(rows_as_wide).unwrap_or_default();
    match rows.iter().find(|row| row.cells.len() != expected) {
        Some(row) => {
            let width = row.cells.len();
            let column = row.cells[width.min(expected) - 1].0 + 1;
            Err(faults::uneven_row(width, expected).at(row.number, column))
        }
        None => Ok(tiles),
    }
}
