//! Where a round's parts go in the window.

use crate::common::console::Area;
use crate::maze::rules::stage::Stage;

pub const PANEL_WIDTH: i32 = 28;
/// A panel and the gap between it and the maze.
const COLUMN: i32 = PANEL_WIDTH + 2;
const MOST_ZOOM: i32 = 4;
/// The side of the original's mazes. A map has a pixel for each of their cells.
const CLASSIC_SIDE: i32 = 30;
/// The panel's frame, and the figures below its map.
const ROWS_BESIDE_A_MAP: i32 = 7;
const PATIENT_ROWS: i32 = 15;
const MESSAGE_ROWS: i32 = 8;

/// The maze has its panel on the right. Messages are a line above it and a line below, unless the
/// window has columns to spare for them, or no rows.
#[derive(Clone, Copy)]
pub struct Layout {
    pub whole: Area,
    pub maze: Area,
    pub panel: Area,
    /// For `game_item_board`: the whole, or a box as wide as the panel.
    pub messages: Area,
    /// Above the messages, in a column on the left.
    pub patient: Option<Area>,
    /// Rows to a cell.
    pub zoom: i32,
    /// At the top of the panel, if the maze has to scroll.
    pub map: Option<Area>,
}

impl Layout {
    /// 80×24, or more for a large maze if the window has it. Turning does not change it.
    pub fn new(window: Area, longest_side: usize) -> Layout {
        Layout::between_lines(window, longest_side as i32, PANEL_WIDTH)
    }

    /// The whole maze as large as fits, or else a part of it and a map.
    pub fn of_stage(window: Area, stage: &Stage) -> Layout {
        let side = stage.draft.width().max(stage.draft.height()) as i32;
        let at_zoom = |zoom| {
            let rows = side * zoom;
            let between_lines = Layout::between_lines(window, rows, PANEL_WIDTH);
            let layouts = [
                Layout::three_columns(window, rows),
                Some(between_lines),
                Layout::tall(window, rows),
            ];
            let fits = |Layout { maze, .. }: &Layout| maze.height.min(maze.width / 2) >= rows;
            layouts.into_iter().flatten().find(fits).map(|layout| Layout { zoom, ..layout })
        };
        (1..=MOST_ZOOM).rev().find_map(at_zoom).unwrap_or_else(|| Layout::with_map(window, side))
    }

    pub fn has_message_lines(&self) -> bool {
        self.messages == self.whole
    }

    fn with_map(window: Area, side: i32) -> Layout {
        let rows = window.height.min(side.max(22) + 2) - 2 - ROWS_BESIDE_A_MAP;
        let pixels = CLASSIC_SIDE.min(side).min(2 * rows);
        let layout = Layout::between_lines(window, side, CLASSIC_SIDE + 2);
        let Area { x, y, width, .. } = layout.panel;
        let map = Area { x: x + 1, y: y + 1, width: width - 2, height: (pixels + 1) / 2 };
        Layout { map: Some(map), ..layout }
    }

    fn between_lines(window: Area, rows: i32, panel_width: i32) -> Layout {
        let whole = window.middle(rows.max(25) * 2 + panel_width + 2, rows.max(22) + 2);
        let width = (whole.width - panel_width - 2) / 2 * 2;
        let maze = Area { x: whole.x + 1, y: whole.y + 1, width, height: whole.height - 2 };
        let panel = Area { x: whole.x + whole.width - panel_width, width: panel_width, ..maze };
        Layout { whole, maze, panel, messages: whole, patient: None, zoom: 1, map: None }
    }

    /// At 120×30 the middle one holds a CLASSIC maze exactly.
    fn three_columns(window: Area, rows: i32) -> Option<Layout> {
        let side = rows.max(CLASSIC_SIDE);
        let whole = window.middle(2 * side + 2 * COLUMN, side);
        let left = Area { width: PANEL_WIDTH, ..whole.middle(whole.width, CLASSIC_SIDE) };
        let messages =
            Area { y: left.y + PATIENT_ROWS, height: left.height - PATIENT_ROWS, ..left };
        (whole.width >= 2 * 22 + 2 * COLUMN && messages.height > MESSAGE_ROWS).then_some(Layout {
            whole,
            maze: whole.inset(COLUMN, 0),
            panel: Area { x: whole.x + whole.width - PANEL_WIDTH, ..left },
            messages,
            patient: Some(Area { height: PATIENT_ROWS, ..left }),
            zoom: 1,
            map: None,
        })
    }

    /// The maze has every row, and the messages go below the panel.
    fn tall(window: Area, rows: i32) -> Option<Layout> {
        let whole = window.middle(2 * rows + COLUMN, rows + 1);
        let (x, height) = (whole.x + whole.width - PANEL_WIDTH, whole.height - MESSAGE_ROWS);
        let panel = Area { x, y: whole.y, width: PANEL_WIDTH, height };
        (height >= 20).then_some(Layout {
            whole,
            maze: Area { width: whole.width - COLUMN, ..whole },
            panel,
            messages: Area { y: whole.y + height, height: MESSAGE_ROWS, ..panel },
            patient: None,
            zoom: 1,
            map: None,
        })
    }
}
