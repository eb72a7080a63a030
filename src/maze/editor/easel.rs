//! The drawing itself: a draft with its history, a cursor, a brush and whatever is in hand.
//! It knows no screen, file or solver.

use super::canvas::{self, Rect, SYMMETRIES, Symmetry};
use super::command::Tool;
use super::patch::{self, Patch, Twist};
use crate::common::text::lang::Text;
use crate::common::undo::History;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::text::editor;

/// What the cursor is in the middle of. A place is where that began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hand {
    Free,
    Pen,
    Typing(Pos),
    Line(Pos),
    Box(Pos),
    Filling,
    Selecting(Pos),
    Pasting(Patch),
}

pub struct Easel {
    pub draft: Draft,
    pub cursor: Pos,
    pub brush: Tile,
    pub hand: Hand,
    pub symmetry: Symmetry,
    /// Why the last thing asked for was not done.
    pub objection: Option<Text>,
    /// Whether the next change is undone with the last, as the cells of one stroke are.
    pub is_mid_stroke: bool,
    /// The last cell of a row has been typed, and the cursor waits on it.
    is_row_full: bool,
    clipboard: Option<Patch>,
    history: History<Draft>,
}

impl Easel {
    pub fn new(draft: Draft) -> Easel {
        Easel {
            cursor: canvas::middle(&draft),
            draft,
            brush: Tile::WALL,
            hand: Hand::Free,
            symmetry: SYMMETRIES[0],
            objection: None,
            is_mid_stroke: false,
            is_row_full: false,
            clipboard: None,
            history: History::default(),
        }
    }

    /// One step of undo, if it changes anything.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft == before {
            return;
        }
        let play = |draft: &Draft| (draft.fingerprint(), draft.header.kind);
        if play(&self.draft) != play(&before) {
            self.draft.header.par = None;
        }
        if !std::mem::replace(&mut self.is_mid_stroke, true) {
            self.history.remember(before);
        }
        self.cursor = self.within(self.cursor.x.into(), self.cursor.y.into());
    }

    pub fn undo(&mut self) {
        self.travel(History::undo, editor::NOTHING_TO_UNDO);
    }

    pub fn redo(&mut self) {
        self.travel(History::redo, editor::NOTHING_TO_REDO);
    }

    fn travel(&mut self, way: fn(&mut History<Draft>, &mut Draft) -> bool, at_its_end: Text) {
        if !way(&mut self.history, &mut self.draft) {
            self.objection = Some(at_its_end);
        }
        self.cursor = self.within(self.cursor.x.into(), self.cursor.y.into());
        // The maze may have shrunk from under a corner.
        if !matches!(self.hand, Hand::Pen | Hand::Pasting(_)) {
            self.hand = Hand::Free;
        }
    }

    /// The nearest cell of the maze.
    pub fn within(&self, x: i32, y: i32) -> Pos {
        let last = Rect::whole(&self.draft).last;
        Pos { x: x.clamp(0, last.x.into()) as u8, y: y.clamp(0, last.y.into()) as u8 }
    }

    fn beside(&self, at: Pos, heading: Heading) -> Pos {
        let (right, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][heading as usize];
        self.within(i32::from(at.x) + right, i32::from(at.y) + down)
    }

    pub fn step(&mut self, heading: Heading) {
        self.move_to(self.beside(self.cursor, heading));
    }

    /// To the far end of the run of like cells that lies ahead.
    pub fn leap(&mut self, heading: Heading) {
        let kind = |at| (self.draft.tile(at), self.draft.on_border(at));
        let onward = |&at: &Pos| {
            Some(self.beside(at, heading)).filter(|&next| next != at && kind(next) == kind(at))
        };
        let run = std::iter::successors(Some(self.beside(self.cursor, heading)), onward);
        self.move_to(run.last().unwrap_or(self.cursor));
    }

    pub fn move_to(&mut self, to: Pos) {
        if self.hand == Hand::Pen { self.drag(to, self.brush) } else { self.jump(to) }
    }

    /// Paints nothing, even with the pen down.
    pub fn jump(&mut self, to: Pos) {
        (self.cursor, self.is_row_full) = (to, false);
    }

    /// Paints each cell on the way.
    pub fn drag(&mut self, to: Pos, tile: Tile) {
        for at in canvas::line(self.cursor, to).into_iter().skip(1) {
            self.cursor = at;
            self.paint_cell(tile);
        }
    }

    pub fn paint_cell(&mut self, tile: Tile) {
        let (at, symmetry) = (self.cursor, self.symmetry);
        if !canvas::can_put(&self.draft, at, tile) {
            self.objection = Some(editor::BORDER_IS_WALL);
        }
        self.edit(|draft| canvas::paint_cell(draft, at, tile, symmetry));
    }

    pub fn selection(&self) -> Option<Rect> {
        let Hand::Selecting(corner) = self.hand else { return None };
        Some(Rect::between(corner, self.cursor))
    }

    /// The cells that the hand is over.
    pub fn cells_in_hand(&self) -> Vec<Pos> {
        match &self.hand {
            Hand::Free | Hand::Pen | Hand::Typing(_) => Vec::new(),
            Hand::Line(from) => canvas::line(*from, self.cursor),
            Hand::Box(corner) => Rect::between(*corner, self.cursor).outline(),
            Hand::Filling => canvas::region(&self.draft, self.cursor),
            Hand::Selecting(corner) => Rect::between(*corner, self.cursor).cells().collect(),
            Hand::Pasting(patch) => patch.lying_at(&self.draft, self.cursor).cells().collect(),
        }
    }

    /// The draft as it will be if what is in hand is put down.
    pub fn preview(&self) -> Draft {
        let mut draft = self.draft.clone();
        match &self.hand {
            Hand::Pasting(patch) => {
                patch.stamp(&mut draft, self.cursor);
                let pasted = self.cells_in_hand().into_iter().map(|at| (at, draft.tile(at)));
                let pasted = Vec::from_iter(pasted.filter(|&(_, tile)| !canvas::is_unique(tile)));
                for (at, tile) in pasted {
                    canvas::cover(&mut draft, &[at], tile, self.symmetry);
                }
            }
            Hand::Line(_) | Hand::Box(_) | Hand::Filling => {
                self.cover(&mut draft, &self.cells_in_hand(), self.brush)
            }
            _ => {}
        }
        draft
    }

    /// There is only one of each pill and one exit, and it goes under the cursor.
    fn cover(&self, draft: &mut Draft, cells: &[Pos], tile: Tile) {
        match canvas::is_unique(tile) {
            true => canvas::paint_cell(draft, self.cursor, tile, self.symmetry),
            false => canvas::cover(draft, cells, tile, self.symmetry),
        }
    }

    /// Finishes what is in hand with this tile, or else paints one cell.
    pub fn paint(&mut self, tile: Tile) {
        match self.hand {
            Hand::Free | Hand::Pen => return self.paint_cell(tile),
            Hand::Typing(margin) => return self.type_cell(tile, margin),
            Hand::Pasting(_) => {
                let pasted = self.preview();
                self.edit(|draft| *draft = pasted);
            }
            _ => {
                let mut painted = self.draft.clone();
                self.cover(&mut painted, &self.cells_in_hand(), tile);
                self.edit(|draft| *draft = painted);
            }
        }
        self.hand = Hand::Free;
    }

    pub fn erase(&mut self) {
        match (self.selection(), &self.hand) {
            (Some(rect), _) => self.edit(|draft| patch::erase(draft, rect)),
            (_, Hand::Pasting(_)) => {}
            _ => return self.paint(Tile::Floor),
        }
        self.hand = Hand::Free;
    }

    pub fn start_typing(&mut self) {
        (self.hand, self.is_row_full) = (Hand::Typing(self.cursor), false);
    }

    /// As on a terminal, a full row wraps only when another cell is typed, so that Enter after it
    /// skips nothing. A row that began inside the border ends before it.
    fn type_cell(&mut self, tile: Tile, margin: Pos) {
        if self.is_row_full && !self.new_row(margin) {
            return;
        }
        self.paint_cell(tile);
        match usize::from(self.cursor.x) + 1 + usize::from(margin.x > 0) < self.draft.width() {
            true => self.step(Heading::Right),
            false => self.is_row_full = true,
        }
    }

    /// Backspace, while typing.
    pub fn untype(&mut self) {
        if !std::mem::take(&mut self.is_row_full) {
            self.step(Heading::Left);
        }
        self.paint_cell(Tile::Floor);
    }

    /// Says whether there is one.
    fn new_row(&mut self, margin: Pos) -> bool {
        let below = self.within(margin.x.into(), i32::from(self.cursor.y) + 1);
        let is_new = below.y != self.cursor.y;
        match is_new {
            true => self.move_to(below),
            false => self.objection = Some(editor::NO_MORE_ROWS),
        }
        is_new
    }

    /// What a tool's key does: it takes the tool up, or goes on with it.
    pub fn take_up(&mut self, tool: Tool) {
        let here = self.cursor;
        match (tool, &self.hand) {
            (Tool::Fill, Hand::Filling | Hand::Selecting(_)) => self.paint(self.brush),
            (Tool::Fill, _) => self.hand = Hand::Filling,
            (Tool::Brush, Hand::Free) => {
                self.hand = Hand::Pen;
                self.paint_cell(self.brush);
            }
            (Tool::Brush, &Hand::Typing(margin)) => _ = self.new_row(margin),
            (Tool::Brush, Hand::Pen | Hand::Selecting(_)) => self.hand = Hand::Free,
            (Tool::Brush, _) | (Tool::Box, Hand::Box(_)) => self.paint(self.brush),
            (Tool::Line, Hand::Line(_)) => {
                self.paint(self.brush);
                self.hand = Hand::Line(here);
            }
            (Tool::Line, _) => self.hand = Hand::Line(here),
            (Tool::Box, _) => self.hand = Hand::Box(here),
            (Tool::Select, Hand::Selecting(_)) => self.select(Rect::whole(&self.draft)),
            (Tool::Select, _) => self.hand = Hand::Selecting(here),
        }
    }

    fn select(&mut self, rect: Rect) {
        (self.hand, self.cursor) = (Hand::Selecting(rect.first), rect.last);
    }

    /// Leaves the cursor at the selection's top left, where a paste begins.
    pub fn copy(&mut self, and_erase: bool) {
        let Some(rect) = self.selection() else {
            return self.objection = Some(editor::SELECT_FIRST);
        };
        self.clipboard = Some(Patch::of(&self.draft, rect));
        if and_erase {
            self.erase();
        }
        (self.hand, self.cursor) = (Hand::Free, rect.first);
    }

    /// A second paste puts the piece down and keeps it in hand.
    pub fn paste(&mut self) {
        match (self.hand.clone(), &self.clipboard) {
            (held @ Hand::Pasting(_), _) => {
                self.paint(self.brush);
                self.hand = held;
            }
            (_, Some(patch)) => self.hand = Hand::Pasting(patch.clone()),
            (_, None) => self.objection = Some(editor::COPY_FIRST),
        }
    }

    /// Of the piece in hand, or else of the selection, or else of the whole maze.
    pub fn twist(&mut self, twist: Twist) {
        if let Hand::Pasting(patch) = &mut self.hand {
            return patch.twist(twist);
        }
        let (selection, mut moved_to) = (self.selection(), None);
        let rect = selection.unwrap_or(Rect::whole(&self.draft));
        self.edit(|draft| moved_to = patch::twist_in_place(draft, rect, twist));
        match moved_to {
            None => self.objection = Some(editor::NO_ROOM_TO_TURN),
            Some(rect) if selection.is_some() => self.select(rect),
            Some(_) => self.hand = Hand::Free,
        }
    }

    pub fn next_symmetry(&mut self) {
        let now = SYMMETRIES.iter().take_while(|&&symmetry| symmetry != self.symmetry).count();
        self.symmetry = SYMMETRIES[(now + 1) % SYMMETRIES.len()];
    }

    pub fn change_brush(&mut self, onward: usize) {
        let now = Tile::SYMBOLS.iter().take_while(|&&(_, tile)| tile != self.brush).count();
        self.brush = Tile::SYMBOLS[(now + onward) % Tile::SYMBOLS.len()].1;
    }
}
