//! What a move would do, if the clash followed at once and nobody rolled a critical.

use super::board::{Cell, Cells, Side};
use super::clash::{clash, no_criticals};
use super::field::{Event, Field, Piece, unheard};
use super::table::Table;

pub struct Forecast {
    pub newcomer: Piece,
    /// The enemies who have her cell in reach.
    pub threats: Cells,
    /// The damage of her charge, if it is one.
    pub charge: Option<i32>,
    /// Before the clash, and after it.
    pub placed: Field,
    pub after: Field,
}

impl Forecast {
    /// None for a move that is not allowed.
    pub fn of(table: &Table, (slot, cell): (usize, Cell)) -> Option<Forecast> {
        let mut placed = table.duel.field;
        let side = table.duel.mover().filter(|&side| !placed.held_by(side).has(cell))?;
        let newcomer = Piece::new(&table.roster, table.hands[side as usize][slot], side, cell);
        let mut charge = None;
        placed.place(newcomer, cell, &mut |event, _| {
            if let Event::Charged { damage, .. } = event {
                charge = Some(damage);
            }
        });
        let mut after = placed;
        clash(&mut after, no_criticals, &mut unheard);
        Some(Forecast {
            newcomer,
            threats: placed.reaching(cell, side.other()),
            charge,
            placed,
            after,
        })
    }

    /// The HP that a side would gain in the clash, and the fighters that it would lose.
    pub fn change(&self, side: Side) -> (i32, i32) {
        let hp =
            |field: &Field| field.within(field.held_by(side)).map(|(_, her)| her.hp).sum::<i32>();
        let fallen = self.placed.held_by(side).len() - self.after.held_by(side).len();
        (hp(&self.after) - hp(&self.placed), fallen)
    }
}
