//! Where a round's parts go in the window.

use crate::common::console::Area;
use crate::maze::rules::stage::Stage;

const PANEL_WIDTH: i32 = 28;
const MOST_ZOOM: i32 = 4;
/// In pixels. A map of the original's 30×30 mazes has one for each cell.
const LARGEST_MAP: i32 = 30;
/// The panel's frame, and the figures below its map.
const ROWS_BESIDE_A_MAP: i32 = 7;

/// A message line, the maze with its panel on the right, and a second message line.
#[derive(Clone, Copy)]
pub struct Layout {
    pub whole: Area,
    pub maze: Area,
    pub panel: Area,
    /// Rows to a cell.
    pub zoom: i32,
    /// At the top of the panel, if the maze has to scroll.
    pub map: Option<Area>,
}

impl Layout {
    /// 80×24, or more for a large maze if the window has it. Turning does not change it.
    pub fn new(window: Area, longest_side: usize) -> Layout {
        Layout::around(window, longest_side as i32, PANEL_WIDTH)
    }

    /// The whole maze as large as fits, or else a part of it and a map.
    pub fn of_stage(window: Area, stage: &Stage) -> Layout {
        let side = stage.draft.width().max(stage.draft.height()) as i32;
        let room = Layout::around(window, side * MOST_ZOOM, PANEL_WIDTH).maze;
        match room.height.min(room.width / 2) / side {
            0 => Layout::with_map(window, side),
            zoom => {
                let zoom = zoom.min(MOST_ZOOM);
                Layout { zoom, ..Layout::around(window, side * zoom, PANEL_WIDTH) }
            }
        }
    }

    fn with_map(window: Area, side: i32) -> Layout {
        let rows = window.height.min(side.max(22) + 2) - 2 - ROWS_BESIDE_A_MAP;
        let pixels = LARGEST_MAP.min(side).min(2 * rows);
        let layout = Layout::around(window, side, LARGEST_MAP + 2);
        let Area { x, y, width, .. } = layout.panel;
        let map = Area { x: x + 1, y: y + 1, width: width - 2, height: (pixels + 1) / 2 };
        Layout { map: Some(map), ..layout }
    }

    fn around(window: Area, rows: i32, panel_width: i32) -> Layout {
        let whole = window.middle(rows.max(25) * 2 + panel_width + 2, rows.max(22) + 2);
        let width = (whole.width - panel_width - 2) / 2 * 2;
        let maze = Area { x: whole.x + 1, y: whole.y + 1, width, height: whole.height - 2 };
        let panel = Area { x: whole.x + whole.width - panel_width, width: panel_width, ..maze };
        Layout { whole, maze, panel, zoom: 1, map: None }
    }
}
