//! Mazes whose walls are as thick as their passages: `#`, `██`, or 1s among 0s.

use std::collections::BTreeSet;
use std::ops::Range;

use super::faults::{NO_SUCH_MARK, NOT_A_MAZE, SHORT_ROW, filled};
use super::lines::bands;
use super::picture::{Picture, Row, commonest, tally};
use super::plan::Plan;
use super::{Names, Note};
use crate::common::text::fault::{Fault, Problem};
use crate::maze::rules::geometry::Heading;

/// These only break a tie. Any character may be the wall.
pub const LOOKS_SOLID: &str = "#█%X*@▓■⬛1WH";
pub const LOOKS_EMPTY: &str = ".·_-░□⬜";

pub fn read(picture: &Picture, names: &Names) -> Result<Plan, Problem> {
    let picture = &full_rows(split_half_blocks(picture))?;
    let read = |walls: &[char]| with_walls(picture, &with_frame(picture, walls), names);
    if let [wall, ..] = names.walls[..] {
        let missing = Fault::Character(NO_SUCH_MARK, wall).at(*picture.lines().start(), 1);
        let is_there = picture.symbols().any(|c| names.walls.contains(&c));
        return read(&names.walls).filter(|_| is_there).ok_or(missing);
    }
    let common = tally(picture.symbols().filter(|&c| c != ' '));
    let mut walls = Vec::from_iter(common.iter().take(2).filter(|(_, count)| *count > 2));
    if walls.iter().any(|(c, _)| !LOOKS_EMPTY.contains(*c)) {
        walls.retain(|(c, _)| !LOOKS_EMPTY.contains(*c));
    }
    let guesses = walls.iter().rev().filter_map(|&&(wall, _)| {
        read(&[wall]).and_then(|plan| Some((likelihood(&plan, wall)?, plan)))
    });
    let best = guesses.max_by_key(|&(likelihood, _)| likelihood);
    best.map(|(_, plan)| plan).ok_or(NOT_A_MAZE.at(0, 0))
}

/// How much it looks like a maze, in points: its floor is in one piece, with a wall round it.
/// `None` if it does not at all.
fn likelihood(plan: &Plan, wall: char) -> Option<usize> {
    let (is_enclosed, looks_solid) = (plan.is_enclosed(), LOOKS_SOLID.contains(wall));
    let (width, height, floor) = (plan.width(), plan.height(), plan.open().count());
    let has_usual_wall = looks_solid || wall == '0' || width.min(height) >= 7;
    let region = plan.could_be_maze().then(|| plan.largest_region())?;
    let joins_corners = [(0, 0), (height - 1, width - 1)].iter().all(|at| region.contains(at));
    // A row for each cell, with a column for each of its sides.
    let is_a_list = wall.is_ascii_digit() && width <= 6 && height >= 9 && !joins_corners;
    if !is_enclosed && (is_a_list || !has_usual_wall) {
        return None;
    }
    let edge = Heading::CLOCKWISE.into_iter().flat_map(|side| plan.side(side));
    let is_no_accident = width * height >= 64 || edge.filter(|&at| plan.is_open(at)).count() <= 2;
    let border = if looks_solid && is_no_accident { 100 } else { 50 };
    let has_border = is_enclosed && width * height <= 4 * floor;
    let signs =
        [(region.len() == floor, 30), (joins_corners, 25), (has_border, border), (looks_solid, 15)];
    let points: usize = signs.iter().filter(|(is_so, _)| *is_so).map(|(_, points)| points).sum();
    Some(points + 100 * region.len() / floor)
}

/// The walls, and any sign that the top and the bottom are drawn in: wholly, or among blank floor
/// in good part, as with `[]`.
fn with_frame(picture: &Picture, walls: &[char]) -> Vec<char> {
    let ends = [picture.rows.first(), picture.rows.last()];
    let border = Vec::from_iter(ends.into_iter().flatten().flat_map(Row::drawn));
    let tenths = if picture.rows.iter().any(|row| row.drawn().contains(&' ')) { 3 } else { 9 };
    let could_be = |c: char| !c.is_alphanumeric() && c != ' ' && !LOOKS_EMPTY.contains(c);
    let frame = tally(&border).into_iter().filter(|(_, count)| count * 10 >= border.len() * tenths);
    let frame = frame.map(|(c, _)| **c).filter(|c| could_be(*c) && !walls.contains(c));
    walls.iter().copied().chain(frame).collect()
}

/// `None` if there is no such wall.
pub fn with_walls(picture: &Picture, walls: &[char], names: &Names) -> Option<Plan> {
    let is_wall = |c| walls.contains(&c);
    // As in `# = wall`.
    let is_text =
        |run: &[char]| run.iter().all(|&c| c.is_lowercase() && !is_wall(c)) && run[0] != run[2];
    let rows = picture
        .rows_of(|row| row.extent_of(is_wall).is_some() && !row.cells.windows(3).any(is_text))?;
    let columns = Picture { rows: picture.rows[rows.clone()].to_vec() }.columns_of(is_wall);
    let read = |rows, columns| cells(&picture.crop(rows, columns, names), walls, names);
    // What is outside a border is a label, unless it is floor drawn all round, as 0s or dots.
    let mut drawn = picture.drawn_columns();
    let is_full = picture.rows.iter().all(|row| drawn.clone().all(|x| row.at(x) != ' '));
    let inside = (!is_full).then(|| read(rows, columns.clone()));
    inside.filter(|plan| plan.is_enclosed() && plan.outside().is_empty()).or_else(|| {
        // A mark may stand in the right half of the first cell.
        let is_out_of_step = columns.start.abs_diff(drawn.start) % 2 == 1;
        if is_out_of_step && drawn.start > 0 && is_paired(picture, drawn.start - 1, walls) {
            drawn.start -= 1;
        }
        let plan = read(0..picture.rows.len(), drawn);
        let is_trimmed = !plan.is_enclosed() && plan.open().any(|(_, symbol)| symbol == ' ');
        Some(if is_trimmed { plan.with_trimmed_corridors() } else { plan })
    })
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
fn cells(picture: &Picture, walls: &[char], names: &Names) -> Plan {
    let (rows, is_wall) = (&picture.rows, |c| walls.contains(&c));
    let even = |length, step| Vec::from_iter((0..length).step_by(step).map(|at| at..at + step));
    // `#   #   #` has rooms that are drawn wide so as to look square, and a post at each corner.
    let are_wide_rooms = |bands: &Vec<Range<usize>>| {
        let posts =
            rows.iter().step_by(2).flat_map(|row| bands.iter().step_by(2).map(|x| row.at(x.start)));
        let has_posts = posts.into_iter().all(|post| is_wall(post) || names.is_mark(post));
        has_posts && bands.len() > 5 && bands[1].len() > 1 && !walls[0].is_ascii_digit()
    };
    let columns = if is_paired(picture, 0, walls) { 2 } else { 1 };
    let (notation, across) = match bands(rows, |_| false, is_wall, names).filter(are_wide_rooms) {
        Some(bands) => (Note::Posts { across: bands.len() / 2, down: rows.len() / 2 }, bands),
        None => (
            Note::Blocks { walls: String::from_iter(walls), columns },
            even(rows[0].cells.len(), columns),
        ),
    };
    Plan::sample(picture, [&across, &even(rows.len(), 1)], is_wall, notation, names)
}

/// `▀` and `▄` put two rows on a line.
fn split_half_blocks(picture: &Picture) -> Picture {
    if !picture.symbols().any(|c| "▀▄".contains(c)) {
        return picture.clone();
    }
    let half = |row: &Row, filled: char| {
        row.redrawn(|c| match c {
            _ if c == filled || c == '█' => '█',
            _ if filled == '▄' && c.is_alphabetic() => c,
            _ => ' ',
        })
    };
    let rows = picture.rows.iter().flat_map(|row| [half(row, '▀'), half(row, '▄')]);
    Picture { rows: rows.filter(|row| !row.is_blank()).collect() }
}

/// Where the floor is drawn too, every row is as long as the next, but for the top and the bottom
/// wall of an odd shape. A line above or below that is made of other things is dropped.
fn full_rows(mut picture: Picture) -> Result<Picture, Problem> {
    let extents = picture.rows.iter().filter_map(Row::extent).map(|at| (at.start, at.end));
    let ((start, end), count) = commonest(extents).unwrap_or_default();
    let is_full = |row: &Row| row.extent() == Some(start..end);
    let full = picture.rows.iter().filter(|row| is_full(row));
    let known = tally(full.flat_map(|row| BTreeSet::from_iter(row.drawn())).copied());
    if count * 3 < picture.rows.len() * 2 || known.iter().any(|&(c, _)| c == ' ') {
        return Ok(picture);
    }
    let is_known = |c: &char| known.iter().any(|&(known, rows)| known == *c && rows > 1);
    let kept = picture.rows_of(|row| row.drawn().iter().any(is_known) || row.drawn().len() == 1);
    picture.rows = picture.rows[kept.unwrap_or(0..picture.rows.len())].to_vec();
    let is_wall = |row: &Row| row.drawn().iter().all(|&c| LOOKS_SOLID.contains(c));
    let is_odd =
        |row: &&Row| !is_full(row) && row.at(start) != ' ' && row.drawn().iter().all(is_known);
    match picture.rows.iter().find(is_odd).filter(|row| !is_wall(row) && known.len() > 1) {
        Some(row) => Err(filled(SHORT_ROW, [row.drawn().len(), end - start]).at(row.number, 1)),
        None => Ok(picture),
    }
}
