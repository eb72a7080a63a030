//! A file of several stages. Each grid takes the lines between it and the grid before.

use std::ops::Range;

use super::reader::outline::Line;
use crate::common::text::fault::{Fault, Problem};
use crate::common::text::lang::{Text, text};
use crate::common::text::{encoding, key_value, quoting};
use crate::maze::rules::faults::{PACK_BYTES, PACK_LINES, PACK_STAGES, ROWS, STAGE_BYTES};
use crate::maze::rules::stage::Stage;

const TOO_LARGE: Text = text(
    "larger than the limit of {0} KiB for a stage file and {1} MiB for a pack; shorten it",
    "크기 한도(스테이지 파일 {0} KiB, 묶음 {1} MiB)를 넘었습니다. 줄이세요",
);

/// One stage's share of a file, not yet read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub bytes: Vec<u8>,
    lines_before: usize,
    /// About the whole file, and told with its first stage.
    warning: Option<Problem>,
}

/// Rows that stand together.
#[derive(Default)]
struct Block {
    /// Indexes into the file's lines.
    lines: Range<usize>,
    width: usize,
    ends_in_wall: bool,
    /// A banner is all wall, or has words in it.
    is_grid: bool,
    has_blue: bool,
    has_exit: bool,
}

impl Part {
    /// Any problem has its line in the whole file.
    pub fn read(&self) -> Result<(Stage, Vec<Problem>), Problem> {
        let placed =
            |problem: Problem| Problem { line: problem.line + self.lines_before, ..problem };
        let (stage, warnings) = Stage::read(&self.bytes).map_err(placed)?;
        Ok((
            stage,
            self.warning.clone().into_iter().chain(warnings.into_iter().map(placed)).collect(),
        ))
    }
}

/// A file with one grid, or none, is its own only part.
pub fn parts(file: &[u8]) -> Result<Vec<Part>, Problem> {
    if file.len() > PACK_BYTES.most {
        let limits = [STAGE_BYTES.most >> 10, PACK_BYTES.most >> 20].map(|most| most.to_string());
        return Err(Fault::Other(TOO_LARGE, limits.into()).at(1, 1));
    }
    let text = encoding::decode(file, PACK_BYTES)?;
    if text.lines().nth(PACK_LINES.most).is_some() {
        return Err(Fault::Past(PACK_LINES).at(PACK_LINES.most + 1, 1));
    }
    let text = quoting::blanked(&text);
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let shares = shares(&lines);
    if let Some(extra) = shares.get(PACK_STAGES.most) {
        return Err(Fault::Past(PACK_STAGES).at(extra.start + 1, 1));
    }
    let part = |share: Range<usize>| Part {
        lines_before: share.start,
        warning: (share.start == 0).then(|| encoding::warning(file)).flatten(),
        bytes: lines[share].concat().into(),
    };
    let parts = Vec::from_iter(shares.into_iter().map(part));
    // A boxed title or a stray blank line can make one stage look like two.
    let are_two_whole = || parts.iter().filter(|part| part.read().is_ok()).nth(1).is_some();
    match parts.len() > 1 && (are_two_whole() || Stage::read(file).is_err()) {
        true => Ok(parts),
        false => Ok(vec![Part { bytes: file.into(), lines_before: 0, warning: None }]),
    }
}

/// The file with one of its stages written anew and every other line as it was, in UTF-8. `None`
/// if there is no such stage, or the new text would not stand as one stage among the others.
pub fn with_stage(file: &[u8], index: usize, stage: &str) -> Option<String> {
    let text = encoding::decode(file, PACK_BYTES).ok()?;
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let shares = |text: &str| shares(&Vec::from_iter(quoting::blanked(text).lines()));
    let before = shares(&text);
    let share = before.get(index)?;
    let blank = lines[share.clone()].iter().take_while(|line| line.trim().is_empty()).count();
    let (head, tail) = (lines[..share.start + blank].concat(), lines[share.end..].concat());
    let parted = |is_touching: bool| if is_touching { "\n" } else { "" };
    let above = parted(index > 0 && blank == 0);
    let below = parted(lines.get(share.end).is_some_and(|line| !line.trim().is_empty()));
    let whole = [&head, above, stage, below, &tail].concat();

    (shares(&whole).len() == before.len()).then(|| with_line_ends_of(file, whole))
}

/// The file with one more stage at its end, likewise.
pub fn with_stage_added(file: &[u8], stage: &str) -> Option<String> {
    let text = encoding::decode(file, PACK_BYTES).ok()?;
    let whole = format!("{}\n\n{stage}", text.trim_end());
    let count = |text: &str| parts(text.as_bytes()).map(|parts| parts.len()).ok();
    (count(&whole)? == count(&text)? + 1).then(|| with_line_ends_of(file, whole))
}

fn with_line_ends_of(file: &[u8], text: String) -> String {
    if file.windows(2).any(|pair| pair == b"\r\n") { text.replace('\n', "\r\n") } else { text }
}

/// Each stage's lines. Comments after the last grid go with it; a header there has lost its grid.
fn shares(lines: &[&str]) -> Vec<Range<usize>> {
    let mut ends = Vec::from_iter(grids(lines).map(|grid| grid.lines.end));
    let rest = &lines[ends.last().copied().unwrap_or_default()..];
    if ends.len() < 2 || !rest.iter().any(|line| Line::new(line, 0).is_setting()) {
        ends.pop();
    }
    ends.push(lines.len());
    let starts = [0].into_iter().chain(ends.clone());
    starts.zip(ends).map(|(start, end)| start..end).collect()
}

fn grids(lines: &[&str]) -> impl Iterator<Item = Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut follows_header = true;
    for (index, text) in lines.iter().enumerate() {
        // No row is this long, and a line costs many times its length to look at.
        if text.len() > STAGE_BYTES.most || key_value::trim(text).is_empty() {
            continue;
        }
        let line = Line::new(text, index + 1);
        // With a side wall missing, a corridor has too few walls to be known by them.
        let is_open_ended = |above: &Block| {
            let is_under_lid = above.lines.end == index && !above.is_grid;
            is_under_lid && above.width.abs_diff(line.cells.len()) <= 1 && line.has_both_ends()
        };
        let could_be_row = line.could_be_row() || blocks.last().is_some_and(is_open_ended);
        if !could_be_row && (!line.is_framed() || line.is_remark()) {
            follows_header |= line.is_setting();
            continue;
        }
        let is_wall = line.is_all_wall();
        let opens_a_grid = || {
            let next = lines[index + 1..].iter().take(2).find(|text| !text.trim().is_empty());
            let next = next.map(|text| Line::new(text, 0));
            is_wall && next.is_some_and(|next| next.could_be_row() && !next.is_all_wall())
        };
        let is_new = |block: &Block| {
            let is_whole = block.has_blue && block.has_exit;
            let is_double_spaced = lines.get(index + 1).is_some_and(|next| next.trim().is_empty());
            let is_other = is_whole || block.width != line.cells.len();
            // Two grids may touch, but a wall may also be two rows thick, with a room beyond it.
            let is_thick_wall = |spacing: usize| {
                let rows = lines[index..].iter().step_by(spacing);
                block.width == line.cells.len() && is_side_room(rows, block.width)
            };
            match (block.lines.end == index, block.ends_in_wall) {
                (true, ends_in_wall) => {
                    is_whole && ends_in_wall && opens_a_grid() && !is_thick_wall(1)
                }
                (false, true)
                    if block.lines.end + 1 == index && is_thick_wall(2) && is_double_spaced =>
                {
                    false
                }
                (false, true) => is_wall || is_other,
                (false, false) => (is_other || !is_double_spaced) && opens_a_grid(),
            }
        };
        if std::mem::take(&mut follows_header) || blocks.last().is_none_or(is_new) {
            blocks.push(Block { lines: index..index, ..Block::default() });
        }
        let last = blocks.len() - 1;
        let block = &mut blocks[last];
        (block.lines.end, block.width, block.ends_in_wall) = (index + 1, line.cells.len(), is_wall);
        block.is_grid |= could_be_row && !is_wall;
        block.has_blue |= could_be_row && line.has('B');
        block.has_exit |= could_be_row && line.has('E');
    }
    blocks.into_iter().filter(|block| block.is_grid && block.lines.len() >= 2)
}

/// In rows. Looking any further from each row of a file that is all wall would take minutes.
const THICKEST_WALL: usize = 8;

/// Whether these rows, as far as the next thick wall, are a room with no blue pill and no exit.
fn is_side_room<'a>(rows: impl Iterator<Item = &'a &'a str>, width: usize) -> bool {
    let rows = rows.take(ROWS.most).take_while(|text| text.len() <= STAGE_BYTES.most);
    let rows = rows.map(|text| Line::new(text, 0)).take_while(|row| row.cells.len() == width);
    let (mut has_floor, mut was_wall) = (false, false);
    for (depth, row) in rows.take_while(Line::could_be_row).enumerate() {
        if row.has('B') || row.has('E') || (!has_floor && depth > THICKEST_WALL) {
            return false;
        }
        if has_floor && was_wall && row.is_all_wall() {
            break;
        }
        was_wall = row.is_all_wall();
        has_floor |= !was_wall;
    }
    has_floor
}

#[cfg(test)]
mod tests;
