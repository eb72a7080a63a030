//! Who stands where, how a fighter is placed, and who holds each board.

use std::cmp::Ordering;

use super::board::{CELLS, Cell, Cells, Side};
use super::fighter::{Class, Fighter};

/// A charge strikes at this many per cent, whatever her force.
const CHARGE: i32 = 60;
/// The per cent of a blow that gets past a knight.
const GUARD: i32 = 75;

/// A fighter on a cell, with all that the rules ask of her.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Her place in the roster.
    pub fighter: usize,
    pub side: Side,
    pub class: Class,
    pub force: i32,
    pub single: bool,
    pub reach: Cells,
    pub hp: i32,
    pub has_revived: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pieces: [Option<Piece>; CELLS],
    /// Where each side stands, and where knights do: the opponents ask millions of times.
    sides: [Cells; 2],
    knights: Cells,
}

/// Each is reported with the field as it has just left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed { at: Cell },
    Charged { at: Cell, by: Piece, damage: i32, has_won: bool },
    Struck { from: Cell, targets: Cells, is_critical: bool },
    Revived { at: Cell, by: Cell },
    Fell { at: Cell },
    Healed { from: Cell, targets: Cells },
}

/// What one side has standing. More is better, and fighters count before HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength {
    pub fighters: i32,
    pub hp: i32,
}

/// For those who want only the result.
pub fn unheard(_: Event, _: &Field) {}

impl Piece {
    pub fn new(roster: &[Fighter], fighter: usize, side: Side, at: Cell) -> Piece {
        let her = &roster[fighter];
        let (class, force, single, reach) = (her.class, her.force, her.single, her.reach(side, at));
        let hp = class.figures().hp;
        Piece { fighter, side, class, force, single, reach, hp, has_revived: false }
    }

    pub fn full_hp(&self) -> i32 {
        self.class.figures().hp
    }
}

impl Field {
    pub const EMPTY: Field =
        Field { pieces: [None; CELLS], sides: [Cells::NONE; 2], knights: Cells::NONE };

    pub fn at(&self, cell: Cell) -> Option<&Piece> {
        self.pieces[cell.number()].as_ref()
    }

    pub(super) fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Piece)) {
        self.pieces[cell.number()].as_mut().map(change);
    }

    pub fn held_by(&self, side: Side) -> Cells {
        self.sides[side as usize]
    }

    pub fn occupied(&self) -> Cells {
        self.sides[0] | self.sides[1]
    }

    /// Whoever stands on these cells, in cell order.
    pub fn within(&self, cells: Cells) -> impl Iterator<Item = (Cell, &Piece)> {
        (cells & self.occupied()).filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    /// Where the fighters of a side stand who have this cell in reach.
    pub fn reaching(&self, cell: Cell, side: Side) -> Cells {
        let reaching = self.within(self.held_by(side)).filter(|(_, piece)| piece.reach.has(cell));
        reaching.map(|(from, _)| from).collect()
    }

    pub fn is_guarded(&self, cell: Cell, side: Side) -> bool {
        !(self.knights & self.held_by(side) & cell.neighbours()).is_empty()
    }

    /// What a blow at so many per cent takes from whoever stands on the cell.
    pub fn damage(&self, by: Class, per_cent: i32, cell: Cell) -> i32 {
        self.at(cell).map_or(0, |target| {
            let guard = if self.is_guarded(cell, target.side) { GUARD } else { 100 };
            (by.power() * per_cent * guard / (100 * (100 + target.class.figures().defence))).max(1)
        })
    }

    /// Stands her on an empty cell, or charges the enemy there. The cell is not her own side's.
    pub fn place(&mut self, piece: Piece, at: Cell, report: &mut impl FnMut(Event, &Field)) {
        let Some(enemy) = self.at(at) else {
            self.stand(piece, at);
            return report(Event::Placed { at }, self);
        };
        let damage = self.damage(piece.class, CHARGE, at);
        let has_won = damage >= enemy.hp;
        if has_won {
            self.remove(at);
            self.stand(piece, at);
        } else {
            self.change(at, |enemy| enemy.hp -= damage);
        }
        report(Event::Charged { at, by: piece, damage, has_won }, self);
    }

    fn stand(&mut self, piece: Piece, at: Cell) {
        self.pieces[at.number()] = Some(piece);
        self.sides[piece.side as usize] = self.held_by(piece.side) | at.into();
        if piece.class == Class::Knight {
            self.knights = self.knights | at.into();
        }
    }

    pub(super) fn remove(&mut self, at: Cell) {
        let others = !Cells::from(at);
        self.pieces[at.number()] = None;
        self.sides = self.sides.map(|held| held & others);
        self.knights = self.knights & others;
    }

    pub fn strength(&self, side: Side, board: usize) -> Strength {
        self.strength_within(side, Cells::BOARDS[board])
    }

    /// On both boards together.
    pub fn total(&self, side: Side) -> Strength {
        self.strength_within(side, Cells::ALL)
    }

    fn strength_within(&self, side: Side, cells: Cells) -> Strength {
        let held = self.held_by(side) & cells;
        Strength { fighters: held.len(), hp: self.within(held).map(|(_, piece)| piece.hp).sum() }
    }

    /// Whose point the board would be if the match ended now.
    pub fn holder(&self, board: usize) -> Option<Side> {
        match self.strength(Side::X, board).cmp(&self.strength(Side::O, board)) {
            Ordering::Greater => Some(Side::X),
            Ordering::Less => Some(Side::O),
            Ordering::Equal => None,
        }
    }

    pub fn points(&self, side: Side) -> usize {
        (0..2).filter(|&board| self.holder(board) == Some(side)).count()
    }
}
