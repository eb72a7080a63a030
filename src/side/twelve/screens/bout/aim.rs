//! Choosing a move, by keys, by mouse and by asking for a hint.

use super::{Bout, Layout, Phase};
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::host::Host;
use crate::side::twelve::hint::{HINTS, hint};
use crate::side::twelve::rules::board::{COLUMNS, Cell, ROWS, Side};
use crate::side::twelve::rules::forecast::Forecast;
use crate::side::twelve::rules::table::HAND;
use crate::side::twelve::text::bout as words;

/// How the cursor came to be where it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Nothing has been chosen this turn, so an Enter that was meant for the clash makes no move.
    Resting,
    Keys,
    Hover,
    /// The button is down, and letting it go here makes the move.
    Pressed,
}

impl Bout {
    /// Of the move that is being aimed.
    pub(super) fn forecast(&self) -> Option<Forecast> {
        let is_aiming = matches!(self.phase, Phase::Placing) && self.aim != Aim::Resting;
        is_aiming.then(|| Forecast::of(&self.table, (self.slot, self.cursor)))?
    }

    pub(super) fn aim(&mut self, key: Key, host: &mut Host) {
        match key {
            Key::Mouse(mouse) => self.point(mouse, host),
            Key::Enter | Key::Char(' ') if self.aim == Aim::Resting => {
                self.refusal = Some(words::AIM_FIRST)
            }
            Key::Enter | Key::Char(' ') => self.commit(host),
            Key::Left => self.walk(-1, 0),
            Key::Right => self.walk(1, 0),
            Key::Up => self.walk(0, -1),
            Key::Down => self.walk(0, 1),
            Key::Char(digit @ '1'..='4') => self.take(digit as usize - '1' as usize),
            Key::Tab => self.take((self.slot + 1) % HAND),
            Key::BackTab => self.take((self.slot + HAND - 1) % HAND),
            Key::Char('h') if self.banter.is_some() => self.suggest(host),
            _ => {}
        }
    }

    /// Asking twice about one move costs one hint.
    fn suggest(&mut self, host: &mut Host) {
        if self.hint.is_none() && self.hints_used < HINTS {
            (self.hint, self.hints_used) = (hint(&self.table), self.hints_used + 1);
        }
        let Some(hint) = &self.hint else { return self.refuse(words::NO_HINTS_LEFT, host) };
        ((self.slot, self.cursor), self.aim, self.refusal) = (hint.choice, Aim::Keys, None);
    }

    fn walk(&mut self, right: i32, down: i32) {
        let column = (self.cursor.column() + right).rem_euclid(COLUMNS);
        let level = (self.cursor.level() + down).rem_euclid(2 * ROWS);
        let moved = Cell::at((level / ROWS) as usize, column, level % ROWS);
        (self.cursor, self.aim, self.refusal) = (moved.unwrap_or(self.cursor), Aim::Keys, None);
    }

    /// Brings the cursor to the same place on that board.
    pub fn turn_to(&mut self, board: usize) {
        let cursor = self.cursor;
        self.cursor = Cell::at(board, cursor.column(), cursor.row()).unwrap_or(cursor);
    }

    /// Steps off whoever stands under the cursor, unless that is an enemy who has been aimed at.
    fn take(&mut self, slot: usize) {
        let duel = &self.table.duel;
        let is_own = duel.field.at(self.cursor).map(|her| her.side) == duel.mover();
        if is_own || self.aim == Aim::Resting {
            let nearest = (!duel.field.occupied()).min_by_key(|cell| cell.distance(self.cursor));
            self.cursor = nearest.unwrap_or(self.cursor);
        }
        (self.slot, self.aim, self.refusal) = (slot, Aim::Keys, None);
    }

    /// Pressing on a cell takes aim, letting go there commits, and dragging away cancels.
    fn point(&mut self, mouse: Mouse, host: &mut Host) {
        let under = Layout::of(host.window).cell_under(mouse.x, mouse.y);
        let is_held = self.aim == Aim::Pressed && under == Some(self.cursor);
        let is_click = mouse.act == MouseAct::Press && !mouse.is_right_button;
        let is_astir =
            self.aim != Aim::Resting || (mouse.act == MouseAct::Hover && under.is_some());
        if is_astir {
            self.aim = Aim::Hover;
        }
        match (mouse.act, under) {
            (MouseAct::Drag, _) if is_held => self.aim = Aim::Pressed,
            (MouseAct::Release, _) if is_held => self.commit(host),
            (_, Some(cell)) if is_click => {
                (self.cursor, self.aim, self.refusal) = (cell, Aim::Pressed, None)
            }
            (MouseAct::Hover, Some(cell)) if cell != self.cursor => {
                (self.cursor, self.refusal) = (cell, None)
            }
            _ => {}
        }
    }

    fn commit(&mut self, host: &mut Host) {
        let hand = self.table.hands[Side::X as usize];
        let is_meant =
            |(slot, cell): (usize, Cell)| (hand[slot], cell) == (hand[self.slot], self.cursor);
        match self.wanted {
            None => self.play((self.slot, self.cursor), host),
            // A copy of her elsewhere in the hand is as good, but the lesson counts on this one.
            Some(wanted) if is_meant(wanted) => self.play(wanted, host),
            Some(_) => self.refuse(words::NOT_THE_LESSON, host),
        }
    }
}
