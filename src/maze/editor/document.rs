//! The stage being edited, and its history.

use crate::common::undo::History;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::faults;
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::header::Header;

const SMALLEST_SIDE: usize = 3;

pub struct Document {
    pub draft: Draft,
    history: History<Draft>,
}

/// A walled room with the pill and the exit in it, so that a new stage can be played at once.
pub fn blank(name: &str) -> Draft {
    let (width, height) = (15, 11);
    let mut draft = Draft::new(
        Header { name: name.into(), ..Header::default() },
        vec![vec![Tile::WALL; width]; height],
    );
    draft.rows[1..height - 1].iter_mut().for_each(|row| row[1..width - 1].fill(Tile::Floor));
    draft.set(Pos::new(1, 1), Tile::Blue);
    draft.set(Pos::new(width - 2, height - 2), Tile::Exit);
    draft
}

impl Document {
    pub fn new(draft: Draft) -> Document {
        Document { draft, history: History::default() }
    }

    /// Makes a change, and says whether it changed anything. One that `joins` the last is undone
    /// with it, as the cells of one stroke of the mouse are.
    pub fn edit(&mut self, joins: bool, change: impl FnOnce(&mut Draft)) -> bool {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft == before {
            return false;
        }
        if self.draft.fingerprint() != before.fingerprint() {
            self.draft.header.par = None;
        }
        if !joins {
            self.history.remember(before);
        }
        true
    }

    pub fn undo(&mut self) -> bool {
        self.history.undo(&mut self.draft)
    }

    pub fn redo(&mut self) -> bool {
        self.history.redo(&mut self.draft)
    }
}

/// There is one of each pill and one exit, so painting one moves it.
pub fn paint(draft: &mut Draft, at: Pos, tile: Tile) {
    if matches!(tile, Tile::Blue | Tile::Red | Tile::Exit) {
        draft
            .rows
            .iter_mut()
            .flatten()
            .filter(|old| **old == tile)
            .for_each(|old| *old = Tile::Floor);
    }
    draft.set(at, tile);
}

/// Moves the right or bottom wall by one cell, adding floor or taking away what was next to it.
pub fn resize(draft: &mut Draft, towards: Heading) {
    let (width, height) = (draft.width(), draft.height());
    let new_cell = |along: usize, length: usize| {
        if along == 0 || along + 1 == length { Tile::WALL } else { Tile::Floor }
    };
    match towards {
        Heading::Right if width < faults::COLUMNS.most => {
            draft
                .rows
                .iter_mut()
                .enumerate()
                .for_each(|(y, row)| row.insert(width - 1, new_cell(y, height)));
        }
        Heading::Down if height < faults::ROWS.most => {
            draft.rows.insert(height - 1, (0..width).map(|x| new_cell(x, width)).collect());
        }
        Heading::Left if width > SMALLEST_SIDE => {
            draft.rows.iter_mut().for_each(|row| _ = row.remove(width - 2))
        }
        Heading::Up if height > SMALLEST_SIDE => _ = draft.rows.remove(height - 2),
        _ => {}
    }
}
