//! Makes a stage of a maze as the rest of the world writes them.
//!
//! `source` takes the program text off an array, `picture` finds the drawing among the prose,
//! `lines` or `blocks` turns that into a plan of cells, `ends` picks the start and the goal, and
//! `tune` stretches the stage until it can be won.

mod blocks;
mod ends;
mod faults;
mod labels;
mod lines;
mod picture;
mod plan;
mod source;
mod stretch;
mod strokes;
#[cfg(test)]
mod tests;
mod tune;

use crate::common::text::fault::{Fault, Problem};
use crate::common::text::{encoding, quoting};
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::faults::{COLUMNS, ROWS, STAGE_BYTES};
use crate::maze::rules::header::Header;
use crate::maze::rules::stage::Stage;
use faults::{NOT_A_CELL, NOT_A_MAZE, too_large};
use picture::Picture;
pub use tune::{Import, tune};

/// The characters that the user has named. Whatever is left out is worked out.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub walls: Vec<char>,
    pub start: Option<char>,
    pub goal: Option<char>,
}

/// What was taken for what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    AlreadyAStage,
    Lines { first: usize, last: usize },
    Blocks { walls: String, columns: usize },
    Posts { across: usize, down: usize },
    Start(End),
    Goal(End),
    Floor(String),
    BorderAdded,
    Stretched { from: (usize, usize), to: (usize, usize) },
}

/// How the start or the goal was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Mark(char),
    NearestOf(char, usize),
    FarthestOf(char, usize),
    Gap,
    Far,
}

/// A maze as it was drawn, before the solver has seen it.
#[derive(Clone, Debug)]
pub struct Sketch {
    pub stage: Stage,
    pub notes: Vec<Note>,
}

/// Reads the largest maze in a file. It is quick; [`tune`] is the part that takes time.
pub fn sketch(file: &[u8], names: &Names) -> Result<Sketch, Problem> {
    let text = quoting::blanked(&source::without_colours(&encoding::decode(file, STAGE_BYTES)?));
    if text.contains('\0') {
        return Err(Fault::NotText.at(1, 1));
    }
    let is_guessing = names.walls.is_empty() && names.start.is_none() && names.goal.is_none();
    if is_guessing && let Some(stage) = finished_stage(file) {
        return Ok(Sketch { stage, notes: vec![Note::AlreadyAStage] });
    }
    let text = labels::without_numbering(&text);
    for picture in source::readings(&text).flat_map(Picture::find) {
        match read(&picture, picture::title(&text, picture.first_line()), names) {
            Err(problem) if problem.fault == NOT_A_MAZE => {}
            read => return read,
        }
    }
    Err(NOT_A_MAZE.at(1, 1))
}

/// The maze in a file that is no stage, unless it is just a stage with a slip in it.
pub fn foreign(file: &[u8]) -> Option<Sketch> {
    let is_ours = |notes: &[Note]| {
        let has_hashes = |note: &Note| matches!(note, Note::Blocks { walls, .. } if walls == "#");
        let is_pill_or_exit = |note: &Note| match *note {
            Note::Start(End::Mark(mark)) => mark == 'B',
            Note::Goal(End::Mark(mark) | End::NearestOf(mark, _)) => mark == 'E',
            _ => false,
        };
        notes.iter().any(has_hashes)
            && notes.iter().filter(|note| is_pill_or_exit(note)).count() > 1
    };
    sketch(file, &Names::default()).ok().filter(|sketch| !is_ours(&sketch.notes))
}

/// A stage with more to it than walls and floor, which a picture of it would lose.
fn finished_stage(file: &[u8]) -> Option<Stage> {
    let (stage, _) = Stage::read(file).ok()?;
    let is_plain = |tile| matches!(tile, Tile::WALL | Tile::Floor | Tile::Blue | Tile::Exit);
    let is_bare =
        *stage.header() == Header::default() && stage.draft.tiles().all(|(_, tile)| is_plain(tile));
    (!is_bare).then_some(stage)
}

fn read(picture: &Picture, name: String, names: &Names) -> Result<Sketch, Problem> {
    let here = |fault: Fault| fault.at(picture.first_line(), 1);
    picture.check_size().map_err(here)?;
    if let Some(row) = picture.rows.iter().find(|row| row.cells.contains(&source::UNREADABLE)) {
        return Err(NOT_A_CELL.at(row.number, 1));
    }
    let may_be_lines = names.walls.is_empty() || names.walls.iter().any(|&c| strokes::is_stroke(c));
    let may_be_lines = may_be_lines && !blocks::is_dotted_among_strokes(picture);
    let (plan, mut notes) = match may_be_lines.then(|| lines::read(picture)).flatten() {
        Some(read) => read,
        None => blocks::read(picture, &names.walls)?,
    };
    let rows = ends::place(plan, names, &mut notes).map_err(here)?;
    if rows[0].len() > COLUMNS.most || rows.len() > ROWS.most {
        return Err(here(too_large(rows[0].len(), rows.len())));
    }
    let draft = Draft::new(Header { name, ..Header::default() }, rows);
    let stage = Stage::build(draft).map_err(|(_, fault)| here(fault))?;
    Ok(Sketch { stage, notes })
}
