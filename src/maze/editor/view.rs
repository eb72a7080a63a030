//! Draws the editor: the maze, what is in hand over it, and a line above and below.

use super::canvas::{self, Mirror, Rect};
use super::command::Tool;
use super::easel::Hand;
use super::overview::Overview;
use super::questions::Question;
use super::{Editor, Mode};
use crate::common::console::{Area, Color, Console, Ink, PAGE_SIZE, gotoxy_c};
use crate::common::settings::Look;
use crate::common::text::lang::Lang;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::Pos;
use crate::maze::screens::banner::game_item_board;
use crate::maze::screens::board::{Camera, Layout, SpriteGrid};
use crate::maze::screens::sprites;
use crate::maze::text::editor;

const MOST_ZOOM: i32 = 3;
/// Cells between the dots that show an empty floor scrolling.
const DOTS_EVERY: u8 = 5;

// Each mark has characters of its own too, so that it can be found without colour.
const CURSOR: Ink = Color::Black.on(Color::Cyan);
const REFLECTION: Ink = Color::Cyan.on(Color::DarkCyan);
const IN_HAND: Ink = Color::White.on(Color::DarkCyan);
const TROUBLE: Ink = Color::White.on(Color::DarkRed);
const IDLE: Ink = Color::Black.on(Color::Grey);
const TRAIL: Ink = Color::Cyan.on(Color::DarkBlue);
const KEY_ON_TRAIL: Ink = Color::Yellow.on(Color::DarkBlue);

impl Editor {
    pub(super) fn layout(&self, window: Area) -> (Layout, Camera) {
        layout(window, &self.easel.draft, self.focus)
    }

    pub(super) fn show(&self, console: &mut Console, look: Look) {
        let shown = match &self.mode {
            Mode::Header(form) => return form.draw(console, &self.easel.draft.header),
            Mode::Asking(Question::Recover(_, waiting)) => waiting[0].work.clone(),
            _ => self.easel.preview(),
        };
        let (layout, camera) = layout(console.window(), &shown, self.focus);
        match self.mode {
            Mode::Overview => {
                let overview = Overview::of(&shown, layout.maze);
                overview.draw(console, &shown);
                let trouble = self.judge.trouble_spot().map(|at| (at, TROUBLE, '!'));
                for (at, ink, sign) in trouble.into_iter().chain([(self.easel.cursor, CURSOR, '+')])
                {
                    overview.mark(console, at, ink, sign);
                }
            }
            Mode::Asking(Question::Recover(..)) => draw_maze(console, camera, &shown, look),
            _ => {
                draw_maze(console, camera, &shown, look);
                self.draw_marks(console, camera, layout.zoom, &shown);
            }
        }
        self.draw_panel(console, layout.panel, look);

        let mut message = self.judge.message(console.lang);
        message.below = self.advice(console.lang, message.below);
        game_item_board(console, layout.whole, &message);
        draw_if_long(console, layout.whole, &self.remark);

        if let Mode::Asking(question) = &self.mode {
            self.draw_question(console, layout.whole, question);
        }
    }

    /// Later marks cover earlier ones.
    fn draw_marks(&self, console: &mut Console, camera: Camera, zoom: i32, shown: &Draft) {
        let mut mark = |at: Pos, ink: Ink, two_columns: &str| {
            let (x, y) = camera.screen_place(at);
            if camera.area.contains(x, y) {
                let width = 2 * zoom as usize;
                for row in 0..zoom {
                    let sign = if row == (zoom - 1) / 2 { two_columns } else { "" };
                    gotoxy_c(
                        console,
                        x,
                        y + row,
                        ink,
                        &format!("{:^width$}", format!("{sign:2.2}")),
                    );
                }
            }
        };
        let spelt = |sign: char, at: Pos| format!("{sign}{}", shown.tile(at).symbol());
        let easel = &self.easel;
        let mut trail = if self.shows_line { self.judge.trail() } else { Vec::new() };
        trail.sort_by_key(|(_, keys)| !keys.is_empty());
        for (at, keys) in trail {
            match shown.tile(at) {
                Tile::Floor | Tile::Cracked if keys.is_empty() => mark(at, TRAIL, "::"),
                Tile::Floor | Tile::Cracked => mark(at, KEY_ON_TRAIL, &keys),
                _ => {}
            }
        }
        if let Some(idle) = self.judge.idle() {
            // Most walls of a half-drawn puzzle are idle, and would hide the drawing.
            let walls = idle.walls.iter().filter(|_| self.shows_line);
            idle.pieces.iter().chain(walls).for_each(|&at| mark(at, IDLE, &spelt('?', at)));
        }
        self.judge.trouble_spot().into_iter().for_each(|at| mark(at, TROUBLE, &spelt('!', at)));
        for at in easel.cells_in_hand() {
            let symbol = shown.tile(at).symbol();
            mark(
                at,
                IN_HAND,
                &format!("{symbol}{}", if shown.tile(at).is_solid() { symbol } else { ' ' }),
            );
        }
        for (at, _) in canvas::images(shown, easel.cursor, easel.brush, easel.symmetry) {
            mark(at, REFLECTION, &spelt('(', at));
        }
        mark(easel.cursor, CURSOR, &spelt('[', easel.cursor));
        console.focus = Some(camera.screen_place(easel.cursor));
    }

    /// The bottom line: what has just happened, or how to go on.
    fn advice(&self, lang: Lang, mend: String) -> String {
        let size = |corner: Pos| Rect::between(corner, self.easel.cursor).size();
        let (words, (width, height)) = match (&self.mode, &self.easel.hand) {
            _ if !self.remark.is_empty() => return self.remark.clone(),
            (Mode::Overview, _) => (editor::IN_OVERVIEW, (0, 0)),
            (Mode::Resizing(typed), _) if typed.text().is_empty() => (editor::RESIZING, (0, 0)),
            (Mode::Resizing(typed), _) => return lang.fill(editor::TYPING_SIZE, &[&typed.text()]),
            (_, Hand::Pen) => (editor::PEN_IS_DOWN, (0, 0)),
            (_, Hand::Typing(_)) => (editor::TYPING_CELLS, (0, 0)),
            (_, &Hand::Line(from)) => (editor::IN_LINE, size(from)),
            (_, &Hand::Box(corner)) => (editor::IN_BOX, size(corner)),
            (_, Hand::Filling) => (editor::IN_FILL, (0, 0)),
            (_, &Hand::Selecting(corner)) => (editor::SELECTING, size(corner)),
            (_, Hand::Pasting(patch)) => (editor::PASTING, patch.size()),
            (_, Hand::Free) => match (self.mouse_tool, self.easel.symmetry) {
                (Tool::Fill, _) => (editor::CLICK_TO_FILL, (0, 0)),
                (Tool::Line | Tool::Box | Tool::Select, _) => (editor::DRAG_IT, (0, 0)),
                _ if !mend.is_empty() => return mend,
                _ if self.shows_line => (editor::ABOUT_LINE, (0, 0)),
                (_, []) => (editor::HOW_TO_PAINT, (0, 0)),
                (_, [Mirror::LeftRight]) => (editor::TWIN_LEFT_RIGHT, (0, 0)),
                (_, [Mirror::TopBottom]) => (editor::TWIN_TOP_BOTTOM, (0, 0)),
                _ => (editor::TWIN_BOTH, (0, 0)),
            },
        };
        lang.fill(words, &[&width, &height])
    }
}

fn layout(window: Area, draft: &Draft, focus: Pos) -> (Layout, Camera) {
    let (width, height) = (draft.width(), draft.height());
    let (size, side) = ((width as i32, height as i32), width.max(height));
    let room = Layout::new(window, side * MOST_ZOOM as usize).maze;
    let most = if window.height > PAGE_SIZE.1 { MOST_ZOOM } else { 1 };
    let zoom = (room.width / 2 / size.0).min(room.height / size.1).clamp(1, most);
    let layout = Layout { zoom, ..Layout::new(window, side * zoom as usize) };
    (layout, Camera::zoomed(layout.maze, size, focus, zoom))
}

fn draw_maze(console: &mut Console, camera: Camera, draft: &Draft, look: Look) {
    let mut maze = SpriteGrid::of_draft(draft).in_look(look);
    for lane in draft.lanes() {
        lane.cells().for_each(|at| maze.put_on_floor(at, sprites::lane(lane.npc)));
    }
    camera.draw(console, &maze, (0, 0), 0);

    let far_corner = camera.screen_place(Rect::whole(draft).last);
    if !camera.area.contains(camera.x, camera.y)
        || !camera.area.contains(far_corner.0, far_corner.1)
    {
        let is_dotted = |at: Pos| {
            (at.x + 1).is_multiple_of(DOTS_EVERY) && (at.y + 1).is_multiple_of(DOTS_EVERY)
        };
        for (at, _) in draft.tiles().filter(|&(at, tile)| tile == Tile::Floor && is_dotted(at)) {
            let (x, y) = camera.screen_place(at);
            if camera.area.contains(x, y) {
                gotoxy_c(console, x + 1, y, Color::DarkGrey, "'");
            }
        }
    }
}

/// A remark that names a file may not fit its row, and then rises over the maze.
fn draw_if_long(console: &mut Console, whole: Area, remark: &str) {
    let lines = console.glyphs.wrap(remark, whole.width - 2);
    let rows = lines.len().min(3) as i32;
    for (line, y) in
        lines.iter().zip(whole.last_row() + 1 - rows..=whole.last_row()).filter(|_| rows > 1)
    {
        gotoxy_c(console, whole.x + 1, y, Color::White, line);
        console.repeat(Color::White, " ", whole.width - 1 - console.glyphs.width(line));
    }
}
