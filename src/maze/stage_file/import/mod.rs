//! Makes a stage of a maze as the rest of the world writes them.
//!
//! `source` takes the program text off an array, `picture` finds the drawings among the prose,
//! `lines` or `blocks` turns one into a plan of cells, `ends` picks the start and the goal, and
//! `tune` stretches the stage until it can be won. What is in doubt is refused, not guessed.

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

use super::own::{Origin, origin};
use super::pack::parts;
use crate::common::text::fault::{Fault, Problem};
use crate::common::text::{encoding, quoting};
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::faults::{COLUMNS, ROWS, STAGE_BYTES};
use crate::maze::rules::header::Header;
use crate::maze::rules::stage::Stage;
use faults::{A_PACK, NO_SUCH_MAZE, NOT_A_CELL, NOT_A_MAZE, TOO_LARGE, WALL_OR_FLOOR, filled};
use picture::Picture;
use plan::Plan;
pub use tune::{Import, tune};

/// No notation spends more characters than this on a cell.
const WIDEST_CELL: usize = 8;
const FEW_CELLS: usize = 25;

/// What the user has named. Whatever is left out is worked out.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub walls: Vec<char>,
    pub start: Option<char>,
    pub goal: Option<char>,
    /// Which of a file's mazes, from 1.
    pub maze: Option<usize>,
}

/// What was taken for what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    AlreadyAStage,
    OneOf { number: usize, count: usize },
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
    FirstOf(char, usize),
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
    pub warnings: Vec<Problem>,
}

/// A picture that is a maze, or is one but for a fault.
struct Found {
    picture: Picture,
    plan: Result<Plan, Problem>,
}

impl Names {
    fn is_mark(&self, symbol: char) -> bool {
        symbol.is_alphabetic() || [self.start, self.goal].contains(&Some(symbol))
    }
}

/// Reads a file's largest maze, or the one that is named. [`tune`] is the part that takes time.
pub fn sketch(file: &[u8], names: &Names) -> Result<Sketch, Problem> {
    let text = quoting::blanked(&source::without_colors(&encoding::decode(file, STAGE_BYTES)?));
    if text.contains('\0') {
        return Err(Fault::NotText.at(1, 1));
    }
    let is_guessing = names.walls.is_empty() && names.start.is_none() && names.goal.is_none();
    if is_guessing && let Some((stage, warnings)) = own_stage(file)? {
        return Ok(Sketch { stage, notes: vec![Note::AlreadyAStage], warnings });
    }
    let text = labels::without_numbering(&text);
    let mut mazes = find_mazes(&text, names);
    let count = mazes.len();
    let likeliest = (0..count).rev().max_by_key(|&index| mazes[index].rank());
    let index = match (names.maze, likeliest) {
        (_, None) => return Err(NOT_A_MAZE.at(1, 1)),
        (None, Some(index)) => index,
        (Some(number), _) if (1..=count).contains(&number) => number - 1,
        (Some(_), _) => return Err(filled(NO_SUCH_MAZE, [count]).at(0, 0)),
    };
    let Found { picture, plan } = mazes.remove(index);
    let (plan, lines) = (plan?, picture.lines());
    labels::check_row_order(&text, lines.clone())?;
    let before = mazes[..index].last().map_or(0, |maze| *maze.picture.lines().end());
    let name = labels::title(&text, before..lines.start() - 1);

    let here = |fault: Fault| fault.at(*lines.start(), 1);
    let mut notes = Vec::from_iter((count > 1).then_some(Note::OneOf { number: index + 1, count }));
    let rows = ends::place(plan, names, &mut notes).map_err(here)?;
    let (width, height) = (rows[0].len(), rows.len());
    if width > COLUMNS.most || height > ROWS.most {
        return Err(here(filled(TOO_LARGE, [width, height, COLUMNS.most, ROWS.most])));
    }
    let stage = Stage::build(Draft::new(Header { name, ..Header::default() }, rows));
    let warnings = Vec::from_iter(encoding::warning(file));
    Ok(Sketch { stage: stage.map_err(|(_, fault)| here(fault))?, notes, warnings })
}

/// The maze in a file that is no stage of ours, not even one with a slip in it.
pub fn foreign(file: &[u8]) -> Option<Sketch> {
    (origin(file) == Origin::Foreign).then(|| sketch(file, &Names::default()).ok())?
}

/// Whether [`foreign`] finds a maze, or would but for a doubt that a flag can settle.
pub fn is_foreign(file: &[u8]) -> bool {
    let is_a_doubt = |problem: Problem| matches!(problem.fault, Fault::Other(WALL_OR_FLOOR, _));
    origin(file) == Origin::Foreign && sketch(file, &Names::default()).err().is_none_or(is_a_doubt)
}

/// A stage with more to it than walls and floor, which a picture of it would lose.
fn own_stage(file: &[u8]) -> Result<Option<(Stage, Vec<Problem>)>, Problem> {
    let parts = parts(file)?;
    if parts.len() > 1 && parts.iter().any(|part| origin(&part.bytes) != Origin::Foreign) {
        return Err(filled(A_PACK, [parts.len()]).at(0, 0));
    }
    let is_plain = |(_, tile)| matches!(tile, Tile::WALL | Tile::Floor | Tile::Blue | Tile::Exit);
    let is_bare = |draft: &Draft| draft.header == Header::default() && draft.tiles().all(is_plain);
    match Stage::read(file) {
        Ok(read) => Ok(Some(read).filter(|(stage, _)| !is_bare(&stage.draft))),
        Err(problem) if origin(file) == Origin::Stage => Err(problem),
        Err(_) => Ok(None),
    }
}

/// In the file's order. Lines that one reading has made a maze of are not read another way.
fn find_mazes(text: &str, names: &Names) -> Vec<Found> {
    let mut mazes: Vec<Found> = Vec::new();
    for rows in source::readings(text) {
        let mut is_taken = vec![false; text.lines().count() + 1];
        mazes.iter().for_each(|maze| is_taken[maze.picture.lines()].fill(true));
        let is_new = |picture: &Picture| {
            picture.rows.iter().filter(|row| is_taken[row.number]).count() * 2 < picture.rows.len()
        };
        let found = Picture::find(rows).into_iter().filter(is_new);
        let found = found.map(|picture| Found { plan: read(&picture, names), picture });
        mazes.extend(found.filter(|found| found.plan != Err(NOT_A_MAZE.at(0, 0))));
    }
    // Beside a maze, a few rows of bits are only some constants.
    let is_sure = |maze: &Found| maze.rank() >= (false, FEW_CELLS);
    if mazes.iter().any(is_sure) {
        mazes.retain(is_sure);
    }
    mazes.sort_by_key(|maze| *maze.picture.lines().start());
    mazes
}

fn read(picture: &Picture, names: &Names) -> Result<Plan, Problem> {
    let sizes = [(picture.drawn_columns().end, COLUMNS), (picture.rows.len(), ROWS)];
    if let Some(&(_, limit)) = sizes.iter().find(|(size, limit)| *size > limit.most * WIDEST_CELL) {
        return Err(Fault::Past(limit).at(*picture.lines().start(), 1));
    }
    match picture.rows.iter().find(|row| row.cells.contains(&source::UNREADABLE)) {
        Some(row) => Err(NOT_A_CELL.at(row.number, 1)),
        None => lines::read(picture, names).map_or_else(|| blocks::read(picture, names), Ok),
    }
}

impl Found {
    /// A border or a mark counts for more than size.
    fn rank(&self) -> (bool, usize) {
        let is_marked = |plan: &Plan| plan.open().any(|(_, symbol)| symbol.is_alphabetic());
        match &self.plan {
            Ok(plan) => (plan.is_enclosed() || is_marked(plan), plan.width() * plan.height()),
            Err(_) => (self.picture.area() >= FEW_CELLS, self.picture.area()),
        }
    }
}
