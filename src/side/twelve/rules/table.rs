//! A match with hands: what each side owns, what it holds, and the moves so far.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{Cell, Cells, Side};
use super::duel::{Duel, Foul, Move, split_mix};
use super::field::{Event, Field};
use super::fighter::Fighter;

pub const HAND: usize = 4;

/// Places in the roster.
pub type Hand = [usize; HAND];

#[derive(Clone, Debug)]
pub struct Table {
    pub roster: Arc<[Fighter]>,
    /// Never empty. Whoever is listed twice is drawn twice as often.
    pub owned: [Vec<usize>; 2],
    pub hands: [Hand; 2],
    pub duel: Duel,
    /// Each move as a place in the hand and a cell. With the seed they give the match again.
    pub moves: Vec<(usize, Cell)>,
    pub deeds: [Deeds; 2],
}

/// How often a side has charged, and placed under the gate. The story's notebook asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deeds {
    pub charges: u8,
    pub at_gate: u8,
}

/// All that the side to move may know: no die, and not the other's hand.
#[derive(Clone, Debug)]
pub struct View {
    pub roster: Arc<[Fighter]>,
    pub field: Field,
    pub side: Side,
    pub hand: Hand,
    pub other_owns: Vec<usize>,
    pub turn: usize,
    /// With this turn's.
    pub clashes_left: usize,
    pub is_second_move: bool,
}

impl Table {
    pub fn deal(duel: Duel, roster: Arc<[Fighter]>, owned: [Vec<usize>; 2]) -> Table {
        let (hands, deeds) = ([[0; HAND]; 2], [Deeds::default(); 2]);
        let mut table = Table { roster, owned, hands, duel, moves: Vec::new(), deeds };
        table.hands = Side::BOTH.map(|side| std::array::from_fn(|nth| table.draw(side, nth)));
        table
    }

    /// A side's `nth` draw. Draws count down from the seed, as the dice count up.
    fn draw(&self, side: Side, nth: usize) -> usize {
        let owned = &self.owned[side as usize];
        let roll = split_mix(self.duel.seed, !(2 * nth as u64 + side as u64));
        owned[(roll % owned.len() as u64) as usize]
    }

    /// Plays a fighter from the mover's hand, and draws another in her place.
    pub fn play(
        &mut self,
        (slot, cell): (usize, Cell),
        report: &mut impl FnMut(Event, &Field),
    ) -> Result<(), Foul> {
        let side = self.duel.mover().ok_or(Foul::MatchOver)?;
        let next = self.draw(side, HAND + self.duel.turn());
        let is_charge = self.duel.field.at(cell).is_some();
        let held = &mut self.hands[side as usize][slot];
        self.duel.play(&self.roster, Move { fighter: *held, cell }, report)?;
        *held = next;
        self.moves.push((slot, cell));
        self.deeds[side as usize].charges += u8::from(is_charge);
        self.deeds[side as usize].at_gate += u8::from(Cells::GATE.has(cell));
        Ok(())
    }

    pub fn view(&self) -> Option<View> {
        let side = self.duel.mover()?;
        let other_owns = self.owned[side.other() as usize].clone();
        View::of(&self.duel, Arc::clone(&self.roster), self.hands[side as usize], other_owns)
    }
}

impl View {
    pub fn of(
        duel: &Duel,
        roster: Arc<[Fighter]>,
        hand: Hand,
        other_owns: Vec<usize>,
    ) -> Option<View> {
        Some(View {
            roster,
            field: duel.field,
            side: duel.mover()?,
            hand,
            other_owns,
            turn: duel.turn(),
            clashes_left: duel.turns + 1 - duel.turn(),
            is_second_move: duel.is_second_move(),
        })
    }
}
