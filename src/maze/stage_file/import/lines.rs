//! Mazes of posts and lines. Their rooms may be any size on the page; each becomes one cell, and
//! so does each wall.

use std::ops::Range;

use super::Note;
use super::picture::{Picture, Row, commonest, tally};
use super::plan::{Plan, Spot};
use super::strokes::{is_box, is_dash, is_stroke, is_stub, lies, reaches, stands};
use crate::maze::rules::geometry::Heading;

/// Some of the picture's rows or columns: one that walls are drawn along, or all between two such.
pub struct Band {
    pub span: Range<usize>,
    pub is_line: bool,
}

/// `None` if the picture's strokes do not lie on a lattice.
pub fn read(picture: &Picture) -> Option<(Plan, Vec<Note>)> {
    let count = |test: fn(char) -> bool| picture.symbols().filter(|&c| test(c)).count();
    let underscores = count(|c| c == '_');
    if underscores * 2 > count(is_dash) {
        return on_lattice(&lift_underscores(picture));
    }
    let picture = without_underline(picture);
    on_lattice(&picture).or_else(|| {
        // Box drawing needs no room between its posts: its arms say where the walls are.
        let taller = (count(is_box) * 2 > count(|c| c != ' ')).then(|| spread_rows(&picture))?;
        on_lattice(&taller).or_else(|| on_lattice(&spread_columns(&taller)))
    })
}

fn on_lattice(picture: &Picture) -> Option<(Plan, Vec<Note>)> {
    let upright = odd_upright(picture);
    let is_upright = |c: char| stands(c) || Some(c) == upright;
    let post = odd_post(picture);
    let mut xs = Vec::new();
    for row in &picture.rows {
        xs.extend(
            (0..row.cells.len()).filter(|&x| is_upright(row.at(x)) || Some(row.at(x)) == post),
        );
    }
    // Beyond the outermost uprights, dashes are part of an arrow or a label.
    let columns = *xs.iter().min()?..xs.iter().max()? + 1;
    let rows_with = |test: &dyn Fn(char) -> bool| {
        let has = |&y: &usize| columns.clone().any(|x| test(picture.rows[y].at(x)));
        Vec::from_iter((0..picture.rows.len()).filter(has))
    };
    let is_ink = |c| is_stroke(c) || is_upright(c) || Some(c) == post;
    let (ys, inked) =
        (rows_with(&|c| lies(c) || is_stub(c) || Some(c) == post), rows_with(&is_ink));
    let rows = *inked.first()?..inked.last()? + 1;

    let (across, down) = (bands(&xs, &columns)?, bands(&ys, &rows)?);
    let picture = picture.crop(rows, columns);
    let plan = sample(&picture, &across, &down, is_ink);
    let rooms = |bands: &[Band]| bands.iter().filter(|band| !band.is_line).count();
    let notes =
        vec![lines_of(&picture), Note::Posts { across: rooms(&across), down: rooms(&down) }];
    plan.could_be_maze().then_some((plan, notes))
}

pub fn lines_of(picture: &Picture) -> Note {
    Note::Lines { first: picture.first_line(), last: picture.rows[picture.rows.len() - 1].number }
}

/// Parts `extent` at the widest even spacing that nearly all of the walls at `places` keep to.
/// The bands count from its start.
pub fn bands(places: &[usize], extent: &Range<usize>) -> Option<Vec<Band>> {
    let (first, last) = (*places.iter().min()?, *places.iter().max()?);
    let inner = places.iter().filter(|&&at| at != first && at != last).count();
    let fits = |&pitch: &usize| {
        let strays = places.iter().filter(|&at| (at - first) % pitch != 0).count();
        (last - first) % pitch == 0 && strays * 10 <= inner
    };
    // With no wall inside, it is a frame round something else, or else one room wide.
    let widest = if inner == 0 { 4 } else { last - first };
    let pitch =
        (2..=widest).rev().find(fits).filter(|&pitch| inner > 0 || pitch == last - first)?;

    let is_line = |at: usize| (at + extent.start).abs_diff(first) % pitch == 0;
    let mut bands: Vec<Band> = Vec::new();
    for at in 0..extent.len() {
        match bands.last_mut() {
            Some(band) if !band.is_line && !is_line(at) => band.span.end += 1,
            _ => bands.push(Band { span: at..at + 1, is_line: is_line(at) }),
        }
    }
    Some(bands)
}

/// A cell for each crossing of two bands. A post stands even where none is drawn.
pub fn sample(
    picture: &Picture,
    across: &[Band],
    down: &[Band],
    is_ink: impl Fn(char) -> bool,
) -> Plan {
    let spot = |xs: &Band, ys: &Band| {
        let rows = picture.rows[ys.span.clone()].iter();
        let symbols = Vec::from_iter(rows.flat_map(|row| xs.span.clone().map(|x| row.at(x))));
        let others = symbols.iter().copied().filter(|&c| c != ' ' && !is_ink(c));
        let mark = others.max_by_key(|c| c.is_alphanumeric());
        let is_inked = symbols.iter().any(|&c| is_ink(c));
        match (xs.is_line, ys.is_line, mark) {
            (_, _, Some(letter)) if letter.is_alphabetic() => Spot::Open(letter),
            (true, true, _) => Spot::Wall,
            (true, _, _) | (_, true, _) if is_inked => Spot::Wall,
            _ => Spot::Open(mark.unwrap_or(' ')),
        }
    };
    Plan::new(down.iter().map(|ys| across.iter().map(|xs| spot(xs, ys)).collect()).collect())
}

/// What stands for `|` down the left side, where that is something else: `I`, `:` or `#`.
fn odd_upright(picture: &Picture) -> Option<char> {
    let is_plain = |row: &&Row| !row.cells.iter().any(|&c| lies(c));
    let openers =
        picture.rows.iter().filter(is_plain).filter_map(|row| Some(row.at(row.extent()?.start)));
    let side = commonest(openers).filter(|&(_, count)| count * 4 >= picture.rows.len());
    let has_bars = picture.symbols().filter(|&c| stands(c) && !lies(c)).count() >= 2;
    side.map(|(symbol, _)| symbol).filter(|_| !has_bars)
}

/// What stands for `+` between the dashes, where that is something else: `o`, `.` or `*`.
fn odd_post(picture: &Picture) -> Option<char> {
    let pairs = picture.rows.iter().flat_map(|row| row.cells.windows(2));
    let before_dashes = pairs.filter(|pair| is_dash(pair[1]) && !is_dash(pair[0]));
    let posts = tally(before_dashes.map(|pair| pair[0]));
    let is_odd = |&post: &char| post != ' ' && !is_stroke(post);
    posts.first().map(|&(post, _)| post).filter(is_odd)
}

/// A title's underline may touch the top wall.
fn without_underline(picture: &Picture) -> Picture {
    let is_ruled = |row: &Row| row.cells.iter().all(|&c| c == ' ' || is_dash(c));
    let has_dashes = |row: &Row| row.cells.iter().any(|&c| is_dash(c));
    let mut rows = &picture.rows[..];
    if let [first, second, ..] = rows
        && is_ruled(first)
        && has_dashes(second)
    {
        rows = &rows[1..];
    }
    if let [.., before, last] = rows
        && is_ruled(last)
        && has_dashes(before)
    {
        rows = &rows[..rows.len() - 1];
    }
    Picture { rows: rows.to_vec() }
}

/// In `|_ _|`, one line holds both a row of rooms and the walls below them.
fn lift_underscores(picture: &Picture) -> Picture {
    let mut rows = Vec::new();
    for (y, row) in picture.rows.iter().enumerate() {
        let redrawn = |draw: fn(char) -> char| Row {
            cells: row.cells.iter().map(|&c| draw(c)).collect(),
            ..*row
        };
        if y > 0 || row.cells.contains(&'|') {
            rows.push(redrawn(|c| if "_.,".contains(c) { ' ' } else { c }));
        }
        rows.push(redrawn(|c| match c {
            '_' => '-',
            '|' | '.' | ',' => '+',
            _ => ' ',
        }));
    }
    Picture { rows }
}

fn spread_rows(picture: &Picture) -> Picture {
    let mut rows = vec![picture.rows[0].clone()];
    for pair in picture.rows.windows(2) {
        let joined =
            |x| reaches(pair[0].at(x), Heading::Down) && reaches(pair[1].at(x), Heading::Up);
        let cells = (0..pair[0].cells.len()).map(|x| if joined(x) { '│' } else { ' ' }).collect();
        // A plain `│` must show that it is on a row of posts.
        let posts = pair[1].cells.iter().map(|&c| if stands(c) && !lies(c) { '+' } else { c });
        rows.extend([Row { cells, ..pair[0] }, Row { cells: posts.collect(), ..pair[1] }]);
    }
    Picture { rows }
}

fn spread_columns(picture: &Picture) -> Picture {
    let spread = |row: &Row| {
        let meets = |x, heading| is_box(row.at(x)) && reaches(row.at(x), heading);
        let joint =
            |x| if meets(x, Heading::Right) && meets(x + 1, Heading::Left) { '─' } else { ' ' };
        Row { cells: (0..row.cells.len()).flat_map(|x| [row.at(x), joint(x)]).collect(), ..*row }
    };
    Picture { rows: picture.rows.iter().map(spread).collect() }
}
