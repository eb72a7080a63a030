//! Where the parts of a match go in a window of any size from 80×24.

use crate::common::console::Area;
use crate::side::twelve::rules::board::{COLUMNS, Cell, Cells, ROWS};
use crate::side::twelve::rules::table::HAND;
use crate::side::twelve::screens::{portraits, sprites};

/// The columns of a fighter's name and HP.
pub const PLATE: i32 = 7;
/// The score, two walls, two rows for the hand, and the keys.
const OTHER_ROWS: i32 = 6;
const WIDEST_PANEL: i32 = 32;

#[derive(Clone, Copy)]
pub struct Layout {
    pub page: Area,
    cell_width: i32,
    cell_height: i32,
    /// How many times their size the figures are drawn. At 0 only their heads fit.
    pub zoom: i32,
}

impl Layout {
    pub fn of(window: Area) -> Layout {
        let width = (window.width - portraits::WIDTH) / COLUMNS;
        let height = (window.height - OTHER_ROWS) / (2 * ROWS);
        let zoom = ((width - PLATE) / sprites::WIDTH).min(height / sprites::HEIGHT).clamp(0, 2);
        let (widest, tallest) = match zoom {
            0 => (PLATE + 2, 3),
            _ => (sprites::WIDTH * zoom + PLATE + 4, sprites::HEIGHT * zoom + 2),
        };
        let (cell_width, cell_height) = (width.min(widest), height.min(tallest));
        let size = (COLUMNS * cell_width + WIDEST_PANEL, 2 * ROWS * cell_height + OTHER_ROWS);
        Layout { page: window.middle(size.0, size.1), cell_width, cell_height, zoom }
    }

    pub fn board(self, board: usize) -> Area {
        let height = ROWS * self.cell_height;
        let y = self.page.y + 2 + board as i32 * (height + 1);
        Area { x: self.page.x, y, width: COLUMNS * self.cell_width, height }
    }

    /// Both boards, with the wall above each.
    pub fn arena(self) -> Area {
        let first = self.board(0);
        Area { y: first.y - 1, height: 2 * first.height + 2, ..first }
    }

    pub fn cell(self, cell: Cell) -> Area {
        let (board, width, height) = (self.board(cell.board()), self.cell_width, self.cell_height);
        Area { x: board.x + cell.column() * width, y: board.y + cell.row() * height, width, height }
    }

    /// A cell without the gutter on its left, which keeps each plate apart from the next figure.
    pub fn tile(self, cell: Cell) -> Area {
        let area = self.cell(cell);
        Area { x: area.x + 1, width: area.width - 1, ..area }
    }

    pub fn cell_under(self, x: i32, y: i32) -> Option<Cell> {
        let mut cells = Cells::ALL;
        cells.find(|&cell| self.cell(cell).contains(x, y))
    }

    /// A small window gives the hand's second row to the rival's [`speech`](Self::speech).
    pub fn hand(self) -> Area {
        let arena = self.arena();
        Area { y: arena.last_row() + 1, height: if self.zoom == 0 { 1 } else { 2 }, ..arena }
    }

    pub fn card(self, slot: usize) -> Area {
        let (hand, step) = (self.hand(), self.hand().width / HAND as i32);
        Area { x: hand.x + step * slot as i32, width: step - 1, ..hand }
    }

    /// Beside the boards, from the top of the page to the row above the keys.
    pub fn panel(self) -> Area {
        let (page, boards) = (self.page, self.arena().width + 1);
        Area { x: page.x + boards, width: page.width - boards, height: page.height - 1, ..page }
    }

    pub fn speech(self) -> Area {
        let (page, panel) = (self.page, self.panel());
        match self.zoom {
            0 => Area::row(page.x, page.last_row() - 1, page.width),
            _ => Area { y: panel.y + (panel.height - 6).min(26), height: 6, ..panel },
        }
    }
}
