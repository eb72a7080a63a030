//! Mazes whose walls are as thick as their passages: `#`, `██`, or 1s among 0s.

use std::ops::Range;

use super::Note;
use super::faults::{NOT_A_MAZE, no_such_mark, short_row};
use super::lines::{bands, lines_of, sample};
use super::picture::{Picture, Row, commonest, tally};
use super::plan::{Plan, Spot};
use super::strokes::is_stroke;
use crate::common::text::fault::{Fault, Problem};
use crate::maze::rules::geometry::Heading;

/// These only break a tie. Any character may be the wall.
const LOOKS_SOLID: &str = "#█%X*@▓■⬛1WH";
const LOOKS_EMPTY: &str = ".·_-░□";

type Reading = (Plan, Vec<Note>);

pub fn read(picture: &Picture, named: &[char]) -> Result<Reading, Problem> {
    let picture = full_rows(&split_half_blocks(picture))?;
    let here = |fault: Fault| fault.at(picture.first_line(), 1);
    if !named.is_empty() {
        return with_walls(&picture, named).ok_or(here(no_such_mark(named[0])));
    }
    let common = tally(picture.symbols().filter(|&c| c != ' '));
    if is_dotted_among_strokes(&picture) {
        let walls = Vec::from_iter(common.iter().map(|&(c, _)| c).filter(|&c| is_stroke(c)));
        let reading = with_walls(&picture, &walls).filter(|(plan, _)| plan.is_enclosed());
        if let Some(reading) = reading.filter(|(plan, _)| plan.could_be_maze()) {
            return Ok(reading);
        }
    }
    let has_other = common.iter().take(2).any(|&(c, _)| !LOOKS_EMPTY.contains(c));
    let most = common.first().map_or(0, |&(_, count)| count);
    // A field with a few obstacles in it.
    let is_sparse = match common[..] {
        [('0', _), ('1', _), ..] | [('1', _), ('0', _), ..] => true,
        [('.', _), (obstacle, _), ..] => LOOKS_SOLID.contains(obstacle),
        _ => false,
    };
    let is_common = |count: usize| is_sparse || count * 10 >= most;
    let could_be_wall = |&&(c, count): &&(char, usize)| {
        is_common(count) && !(LOOKS_EMPTY.contains(c) && has_other && is_common(common[1].1))
    };
    let guesses = common.iter().take(2).rev().filter(could_be_wall).filter_map(|&(wall, _)| {
        let reading = with_walls(&picture, &with_companions(&picture, wall))?;
        Some((likelihood(&reading.0, wall)?, reading))
    });
    let best = guesses.max_by_key(|&(likelihood, _)| likelihood);
    best.map(|(_, reading)| reading).ok_or(here(NOT_A_MAZE))
}

/// Pac-Man in lines. Its dots run on unbroken both across and down, so each character is a cell.
pub fn is_dotted_among_strokes(picture: &Picture) -> bool {
    let is_dot = |c: char| ".·•".contains(c);
    let is_corner = |(rows, x): (&[Row], usize)| {
        (0..3).all(|y| is_dot(rows[y].at(x))) && (0..3).all(|along| is_dot(rows[0].at(x + along)))
    };
    let top = &picture.rows[0].cells;
    let mut places =
        picture.rows.windows(3).flat_map(|rows| (0..rows[0].cells.len()).map(move |x| (rows, x)));
    top.iter().all(|&c| c == ' ' || is_stroke(c)) && places.any(is_corner)
}

/// How much it looks like a maze, in points: its floor is in one piece, with a wall round it.
/// `None` if it does not at all.
fn likelihood(plan: &Plan, wall: char) -> Option<usize> {
    let (is_enclosed, looks_solid) = (plan.is_enclosed(), LOOKS_SOLID.contains(wall));
    let floor = plan.open().count();
    let walls = plan.width() * plan.height() - floor;
    let has_usual_wall = looks_solid || wall == '0' || plan.width().min(plan.height()) >= 7;
    if !plan.could_be_maze() || !(is_enclosed || has_usual_wall) {
        return None;
    }
    let region = plan.largest_region();
    let corners = [(0, 0), (plan.height() - 1, plan.width() - 1)];
    let edge = Heading::CLOCKWISE.into_iter().flat_map(|side| plan.side(side));
    let is_no_accident = walls + floor >= 64 || edge.filter(|&at| plan.is_open(at)).count() <= 2;
    let signs = [
        (region.len() == floor, 30),
        (corners.iter().all(|corner| region.contains(corner)), 25),
        (is_enclosed && walls <= 3 * floor, if looks_solid && is_no_accident { 100 } else { 50 }),
        (looks_solid, 15),
    ];
    let points: usize = signs.iter().filter(|(is_so, _)| *is_so).map(|(_, points)| points).sum();
    Some(points + 100 * region.len() / floor)
}

/// The wall's character, and any other that a good part of the border is made of, as in `[]`.
fn with_companions(picture: &Picture, wall: char) -> Vec<char> {
    let edges = [&picture.rows[0], &picture.rows[picture.rows.len() - 1]];
    let ends = picture.rows.iter().filter_map(Row::extent).zip(&picture.rows);
    let ends = ends.flat_map(|(extent, row)| [row.at(extent.start), row.at(extent.end - 1)]);
    let border = Vec::from_iter(edges.iter().flat_map(|row| row.cells.clone()).chain(ends));
    let has_spaces =
        picture.rows.iter().any(|row| row.extent().is_some_and(|at| row.cells[at].contains(&' ')));
    let is_companion = |&(c, count): &(char, usize)| {
        let could_be =
            !c.is_alphanumeric() && c != ' ' && (is_stroke(c) || !LOOKS_EMPTY.contains(c));
        c != wall
            && has_spaces
            && could_be
            && (count * 6 >= border.len() || is_stroke(c) && count >= 4)
    };
    let companions = tally(border.iter().copied()).into_iter().filter(is_companion);
    // A frame of lines may have walls of blocks inside it.
    let inside = picture.symbols().find(|&c| is_stroke(wall) && "#█".contains(c));
    [wall].into_iter().chain(companions.map(|(c, _)| c)).chain(inside).collect()
}

/// `None` if there is no such wall.
fn with_walls(picture: &Picture, walls: &[char]) -> Option<Reading> {
    let is_wall = |c| walls.contains(&c);
    let walls_in = |row: &Row| row.cells.iter().filter(|&&c| is_wall(c)).count();
    // What is outside a border is a label or a title. With no border it is all maze.
    let fullest = picture.rows.iter().map(walls_in).max().filter(|&count| count > 0)?;
    let all_rows = 0..picture.rows.len();
    let rows_with = |fewest: usize| {
        let has_enough = |row: &Row| walls_in(row) >= fewest;
        Some(
            picture.rows.iter().position(has_enough)?
                ..picture.rows.iter().rposition(has_enough)? + 1,
        )
    };
    let inside = |rows: Range<usize>| {
        let columns = Picture { rows: picture.rows[rows.clone()].to_vec() }.columns_of(is_wall);
        cells(&picture.crop(rows, columns), walls)
    };
    let bordered = [fullest.div_ceil(3), 1].into_iter().filter_map(rows_with).map(inside);
    let mut bordered = bordered.filter(|_| !is_ringed_by_floor(picture, walls));
    bordered.find(|(plan, _)| plan.is_enclosed() && plan.outside().is_empty()).or_else(|| {
        let mut columns = picture.columns_of(|c| c != ' ');
        // A mark may stand in the right half of the first cell.
        let is_out_of_step = (picture.columns_of(is_wall).start - columns.start) % 2 == 1;
        if is_out_of_step && columns.start > 0 && is_paired(picture, columns.start - 1, walls) {
            columns.start -= 1;
        }
        let (plan, notes) = cells(&picture.crop(all_rows, columns), walls);
        let is_trimmed = !plan.is_enclosed() && plan.open().any(|(_, symbol)| symbol == ' ');
        Some((if is_trimmed { plan.with_trimmed_corridors() } else { plan }, notes))
    })
}

/// Whether floor that is drawn, such as 0s or dots, lies outside all of the walls.
fn is_ringed_by_floor(picture: &Picture, walls: &[char]) -> bool {
    let drawn = picture.columns_of(|c| c != ' ');
    let is_full = |row: &Row| drawn.clone().all(|x| row.at(x) != ' ');
    let has_no_wall = |row: &Row| !row.cells.iter().any(|c| walls.contains(c));
    picture.rows.iter().all(is_full)
        && (drawn != picture.columns_of(|c| walls.contains(&c))
            || picture.rows.iter().any(has_no_wall))
}

/// Whether the columns from `first` come in twos that are both wall or both not.
fn is_paired(picture: &Picture, first: usize, walls: &[char]) -> bool {
    let agrees = |row: &Row| {
        let mut lefts = (first..row.cells.len()).step_by(2);
        lefts.all(|x| walls.contains(&row.at(x)) == walls.contains(&row.at(x + 1)))
    };
    !walls[0].is_ascii_digit() && picture.rows.iter().all(agrees)
}

/// Reads a cropped picture at however many columns its cells take.
fn cells(picture: &Picture, walls: &[char]) -> Reading {
    let is_wall = |c| walls.contains(&c);
    if let Some(reading) = wide_rooms(picture, is_wall) {
        return reading;
    }
    let columns = if is_paired(picture, 0, walls) { 2 } else { 1 };
    let spot = |cell: &[char]| match cell.iter().max_by_key(|&&c| (c.is_alphanumeric(), c != ' ')) {
        Some(&symbol) if !is_wall(symbol) => Spot::Open(symbol),
        _ => Spot::Wall,
    };
    let rows = picture.rows.iter().map(|row| row.cells.chunks(columns).map(spot).collect());
    let notes = vec![lines_of(picture), Note::Blocks { walls: String::from_iter(walls), columns }];
    (Plan::new(rows.collect()), notes)
}

/// `#   #   #` is posts and lines in one character, with rooms drawn wide so as to look square.
fn wide_rooms(picture: &Picture, is_wall: impl Fn(char) -> bool) -> Option<Reading> {
    let (width, height) = (picture.rows[0].cells.len(), picture.rows.len());
    let walls_of = |row: &'_ Row| Vec::from_iter((0..width).filter(|&x| is_wall(row.at(x))));
    let xs = Vec::from_iter(picture.rows.iter().skip(1).step_by(2).flat_map(walls_of));
    let across =
        bands(&xs, &(0..width)).filter(|bands| bands.len() > 5 && bands[1].span.len() > 1)?;
    let down = bands(&Vec::from_iter((0..height).step_by(2)), &(0..height))?;
    let plan = sample(picture, &across, &down, &is_wall);

    let is_as_drawn = |(row, spots): (&Row, &Vec<Spot>)| {
        let mut cells = across.iter().zip(spots);
        cells.all(|(band, &spot)| {
            band.span.clone().all(|x| is_wall(row.at(x)) == (spot == Spot::Wall))
        })
    };
    let notes = vec![lines_of(picture), Note::Posts { across: across.len() / 2, down: height / 2 }];
    (down.len() == height && picture.rows.iter().zip(&plan.rows).all(is_as_drawn))
        .then_some((plan, notes))
}

/// `▀` and `▄` put two rows on a line.
fn split_half_blocks(picture: &Picture) -> Picture {
    if !picture.symbols().any(|c| "▀▄".contains(c)) {
        return picture.clone();
    }
    let half = |row: &Row, filled: char| {
        let draw = |&c: &char| match c {
            _ if c == filled || c == '█' => '█',
            _ if filled == '▄' && c.is_alphabetic() => c,
            _ => ' ',
        };
        Row { cells: row.cells.iter().map(draw).collect(), ..*row }
    };
    let rows = picture.rows.iter().flat_map(|row| [half(row, '▀'), half(row, '▄')]);
    Picture { rows: rows.filter(|row| !row.is_blank()).collect() }
}

/// Where the floor is drawn too, every row is as long as the next. A line above or below that is
/// not, such as the maze's size, is dropped; one in between is a mistake.
fn full_rows(picture: &Picture) -> Result<Picture, Problem> {
    let first_run = |row: &Row| {
        let start = row.extent()?.start;
        Some((start, row.cells[start..].iter().take_while(|&&c| c != ' ').count()))
    };
    let rows = &picture.rows;
    let only_run = |row: &Row| {
        first_run(row).filter(|(start, length)| row.extent() == Some(*start..start + length))
    };
    let Some(((start, expected), count)) = commonest(rows.iter().filter_map(only_run)) else {
        return Ok(picture.clone());
    };
    let is_full = |row: &Row| first_run(row) == Some((start, expected));
    let first = rows.iter().position(is_full).unwrap_or_default();
    let last = rows.iter().rposition(is_full).unwrap_or_default();
    let (others, rows) = (rows[..first].iter().chain(&rows[last + 1..]), &rows[first..=last]);
    // In a maze of an odd shape, the rows above and below are more of the same.
    let is_more = |row: &Row| {
        let is_known = |c: &char| *c == ' ' || rows.iter().any(|row| row.cells.contains(c));
        only_run(row).is_some_and(|(_, length)| length > 3) && row.cells.iter().all(is_known)
    };
    let is_unbroken = |row: &Row| {
        first_run(row).is_some_and(|(at, length)| {
            at == start && (at + length..start + expected).all(|x| row.at(x) == ' ')
        })
    };
    let has_floor = |row: &Row| is_full(row) && tally(&row.cells[start..][..expected]).len() > 1;
    if count * 3 < picture.rows.len() * 2
        || others.into_iter().any(is_more)
        || !rows.iter().all(is_unbroken)
        || !rows.iter().any(has_floor)
    {
        return Ok(picture.clone());
    }
    let is_plain = tally(picture.symbols()).len() <= 5;
    match rows.iter().find(|row| !is_full(row)) {
        Some(_) if !is_plain => Ok(picture.clone()),
        Some(odd) => {
            let width = first_run(odd).map_or(0, |(_, length)| length);
            Err(short_row(width, expected).at(odd.number, 1))
        }
        None => Ok(Picture { rows: rows.to_vec() }.crop(0..rows.len(), start..start + expected)),
    }
}
