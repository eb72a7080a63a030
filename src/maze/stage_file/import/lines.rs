//! Mazes of posts and lines. Their rooms may be any size on the page; each becomes one cell, and
//! so does each wall. A drawing that is not quite regular has a cell for each character instead.

use std::collections::BTreeSet;
use std::ops::Range;

use super::picture::{Picture, Row, commonest, tally};
use super::plan::{Plan, Spot};
use super::strokes::{is_box, is_dash, is_stroke, lies, reaches, stands};
use super::{Names, Note, blocks};
use crate::maze::rules::geometry::Heading;

/// `None` unless the walls are strokes.
pub fn read(picture: &Picture, names: &Names) -> Option<Plan> {
    let count = |test: fn(char) -> bool| picture.symbols().filter(|&c| test(c)).count();
    picture.symbols().find(|&c| lies(c))?;
    let picture = &match count(|c| c == '_') * 2 > count(is_dash) && count(|c| c == '|') > 0 {
        true => lift_underscores(picture),
        false => without_underline(picture),
    };
    let on_lattice = |picture: &Picture| on_lattice(picture, names);
    let unspaced = || {
        // Box drawing needs no room between its posts: its arms say where the walls are.
        let taller = (count(is_box) * 2 > count(|c| c != ' ')).then(|| spread_rows(picture))?;
        on_lattice(&taller).or_else(|| on_lattice(&spread_columns(&taller)))
    };
    let as_drawn = || {
        let is_wall = |c: &char| is_stroke(*c) || names.walls.contains(c) || "#█".contains(*c);
        let walls = Vec::from_iter(BTreeSet::from_iter(picture.symbols().filter(is_wall)));
        walls.iter().find(|&&c| stands(c) && !lies(c))?;
        let plan = blocks::with_walls(picture, &walls, names).filter(Plan::is_enclosed);
        plan.filter(|plan| plan.could_be_maze() || !names.walls.is_empty())
    };
    on_lattice(picture).or_else(unspaced).or_else(as_drawn)
}

fn on_lattice(picture: &Picture, names: &Names) -> Option<Plan> {
    let (upright, posts) = (odd_upright(picture), odd_posts(picture));
    let is_upright = |c| stands(c) || Some(c) == upright || posts.contains(&c);
    let is_ink = |c| is_upright(c) || lies(c) || names.walls.contains(&c);
    // Beyond the outermost walls, a stroke is part of an arrow or a label.
    let columns = picture.columns_of(is_upright);
    let rows = picture.rows_of(|row| columns.clone().filter(|&x| is_ink(row.at(x))).count() > 1)?;
    let picture = picture.crop(rows, columns, names);

    let column = |x| Row { number: 0, cells: picture.rows.iter().map(|row| row.at(x)).collect() };
    let columns = Vec::from_iter((0..picture.rows[0].cells.len()).map(column));
    let across = bands(&picture.rows, is_upright, is_ink, names)?;
    let down =
        bands(&columns, |c| lies(c) || posts.contains(&c) && Some(c) != upright, is_ink, names)?;
    let notation = Note::Posts { across: across.len() / 2, down: down.len() / 2 };
    let mut plan = Plan::sample(&picture, [&across, &down], is_ink, notation, names);
    // A post stands even where none is drawn.
    for post in plan.rows.iter_mut().step_by(2).flat_map(|row| row.iter_mut().step_by(2)) {
        match *post {
            // Pac-Man's dots run on where a post would be, so each character is a cell.
            Spot::Open('.' | '·' | '•') => return None,
            Spot::Open(mark) if names.is_mark(mark) => {}
            _ => *post = Spot::Wall,
        }
    }
    plan.could_be_maze().then_some(plan)
}

/// Parts lines of equal length into posts and the spans between them, turn about. The posts are as
/// far apart as they can be with no wall that `crosses` a span, and every span blank or drawn alike.
pub fn bands(
    lines: &[Row],
    crosses: impl Fn(char) -> bool,
    is_ink: impl Fn(char) -> bool,
    names: &Names,
) -> Option<Vec<Range<usize>>> {
    let last = lines[0].cells.len() - 1;
    let fits = |&pitch: &usize| {
        let spans = lines.iter().flat_map(|line| line.cells[1..].chunks(pitch));
        let spans = spans.map(|span| &span[..pitch - 1]);
        let ink = |span: &[char]| Vec::from_iter(span.iter().map(|&c| is_ink(c)));
        let is_plain = |span: &&[char]| span.iter().all(|&c| is_ink(c) || !names.is_mark(c));
        let mut drawn = spans.clone().filter(is_plain).map(ink).filter(|ink| ink.contains(&true));
        let first = drawn.next();
        !spans.clone().flatten().any(|&c| crosses(c)) && drawn.all(|ink| Some(ink) == first)
    };
    let pitch = (2..=last).rev().filter(|&pitch| last.is_multiple_of(pitch)).find(fits)?;
    let bands = (0..=last).step_by(pitch).flat_map(|at| [at..at + 1, at + 1..at + pitch]);
    // With no wall inside, it is a frame round something else, or else one room wide.
    (pitch < last || last <= 4).then(|| bands.filter(|band| band.start <= last).collect())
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
fn odd_posts(picture: &Picture) -> Vec<char> {
    let pairs = picture.rows.iter().flat_map(|row| row.cells.windows(2));
    let before_dashes = pairs.filter(|pair| is_dash(pair[1]) && !is_dash(pair[0]));
    let posts =
        tally(before_dashes.map(|pair| pair[0])).into_iter().filter(|&(_, count)| count > 1);
    posts.map(|(post, _)| post).filter(|&post| !" <".contains(post) && !is_stroke(post)).collect()
}

/// A title's underline may touch the top wall, and a ruled line the bottom one.
fn without_underline(picture: &Picture) -> Picture {
    let is_underline = |row: &Row, inner: &Row| {
        row.cells.iter().all(|&c| c == ' ' || is_dash(c)) && inner.cells.iter().any(|&c| is_dash(c))
    };
    let (rows, last) = (&picture.rows, picture.rows.len() - 1);
    let top = usize::from(last > 2 && is_underline(&rows[0], &rows[1]));
    let bottom = usize::from(last > 2 && is_underline(&rows[last], &rows[last - 1]));
    Picture { rows: rows[top..=last - bottom].to_vec() }
}

/// In `|_ _|`, one line holds both a row of rooms and the walls below them.
fn lift_underscores(picture: &Picture) -> Picture {
    let lift = |row: &Row| {
        let has_walls = row.cells.contains(&'_');
        let below = row.redrawn(|c| match c {
            '_' => '-',
            '.' | ',' if has_walls => '+',
            '|' => '|',
            _ => ' ',
        });
        let rooms = row.redrawn(|c| if "_.,".contains(c) { ' ' } else { c });
        [rooms, below]
    };
    let rows = picture.rows.iter().flat_map(lift).skip_while(Row::is_blank);
    Picture { rows: rows.collect() }
}

fn spread_rows(picture: &Picture) -> Picture {
    let mut rows = vec![picture.rows[0].clone()];
    for pair in picture.rows.windows(2) {
        let joined =
            |x| reaches(pair[0].at(x), Heading::Down) && reaches(pair[1].at(x), Heading::Up);
        let cells = (0..pair[0].cells.len()).map(|x| if joined(x) { '│' } else { ' ' }).collect();
        // A plain `│` must show that it is on a row of posts.
        let posts = pair[1].redrawn(|c| if stands(c) && !lies(c) { '+' } else { c });
        rows.extend([Row { cells, ..pair[0] }, posts]);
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
