//! Tells a stage of ours, even one with a slip in it, from a maze in some other notation.

use super::reader::outline::{self, Line};
use crate::common::text::{encoding, key_value, quoting};
use crate::maze::rules::draft::Tile;
use crate::maze::rules::faults::STAGE_BYTES;
use crate::maze::rules::header::Field;

/// Those that no other notation uses for a trail or a frame.
const PIECES: &str = "R%~&8246";
/// How other notations mark the start.
const FOREIGN_STARTS: &str = "SP@";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Foreign,
    /// Walls, floor, a pill and an exit: nothing would be lost by reading it as a picture.
    BareStage,
    Stage,
}

pub fn origin(file: &[u8]) -> Origin {
    let text = quoting::blanked(&encoding::decode(file, STAGE_BYTES).unwrap_or_default());
    let lines = outline::lines(&text);
    let Some(maze) = outline::find_maze(&lines) else { return Origin::Foreign };
    let rows = Vec::from_iter(lines[maze].iter().filter(|line| !line.is_remark()));
    let cells = Vec::from_iter(rows.iter().flat_map(|row| row.symbols()));
    let has = |symbols: &str| cells.iter().any(|cell| symbols.contains(cell.to_ascii_uppercase()));
    let strange = cells.iter().filter(|&&cell| Tile::from_symbol(cell).is_none()).count();
    let has_header = lines.iter().any(is_a_rule);

    let has_both_ends = has("B") && has("E");
    let signs = [has("B"), has("E"), has(PIECES), has_header].into_iter().filter(|&sign| sign);
    let has_a_slip = strange <= 2 && !has(FOREIGN_STARTS);
    let is_ours = rows.iter().filter(|row| row.is_framed()).count() * 2 >= rows.len()
        && (strange == 0 && signs.count() >= 2 || has_both_ends && (has_header || has_a_slip));
    match is_ours {
        false => Origin::Foreign,
        true if has_header || has(PIECES) || has("*+=^V<>") => Origin::Stage,
        true => Origin::BareStage,
    }
}

/// A line of our header. Any maze may have a name.
fn is_a_rule(line: &Line) -> bool {
    let pair = key_value::pair(line.text).or(key_value::pair_without_colon(line.text));
    pair.and_then(|pair| Field::from_key(pair.key)).is_some_and(|field| field != Field::Name)
}
