//! A match as scripts write it: a seed, a roster, the moves so far, and perhaps a hand.

use serde_json::Value;

use super::roster_file::{Flaw, Part, bad_number, fault, field, json, list, roster};
use super::rules::board::Cell;
use super::rules::duel::{Duel, Foul, Move, TURNS};
use super::rules::field::unheard;
use super::rules::fighter::Fighter;
use super::rules::table::{HAND, View};
use super::text::faults;
use crate::common::text::fault::Fault;

pub struct MatchFile {
    pub roster: Vec<Fighter>,
    /// After the file's moves.
    pub duel: Duel,
    hand: Value,
}

impl MatchFile {
    pub fn read(file: &[u8]) -> Result<MatchFile, Flaw> {
        let file = json(file)?;
        let roster = roster(&file)?;
        let seed = field(&file, "seed")?;
        let bad_seed = || bad_number("seed", seed, format!("0..{}", u64::MAX));
        let mut duel = Duel::new(seed.as_u64().ok_or_else(bad_seed)?, TURNS);
        for (entry, nth) in list(&file, "moves")?.iter().zip(1..) {
            play(&mut duel, &roster, entry)
                .map_err(|fault| Flaw { part: Part::Move(nth), fault })?;
        }
        Ok(MatchFile { roster, duel, hand: file["hand"].clone() })
    }

    /// What the side to move knows, taking the other to own the whole roster.
    pub fn view(self) -> Result<View, Flaw> {
        let over = || Fault::plain(faults::MATCH_OVER);
        self.duel.mover().ok_or_else(over)?;
        let names = self.hand.as_array().filter(|names| names.len() == HAND);
        let mut hand = [0; HAND];
        for (held, name) in hand.iter_mut().zip(names.ok_or(Fault::plain(faults::BAD_HAND))?) {
            *held = find(&self.roster, name)?;
        }
        let everyone = (0..self.roster.len()).collect();
        Ok(View::of(&self.duel, self.roster.into(), hand, everyone).ok_or_else(over)?)
    }
}

fn find(roster: &[Fighter], name: &Value) -> Result<usize, Fault> {
    let place = roster.iter().position(|fighter| *name == fighter.name);
    place.ok_or_else(|| fault(faults::UNKNOWN_NAME, &[name]))
}

fn play(duel: &mut Duel, roster: &[Fighter], entry: &Value) -> Result<(), Fault> {
    let Some([name, cell]) = entry.as_array().map(Vec::as_slice) else {
        return Err(Fault::plain(faults::BAD_MOVE));
    };
    let fighter = find(roster, name)?;
    let unknown_cell = || fault(faults::UNKNOWN_CELL, &[cell]);
    let cell = cell.as_str().and_then(Cell::named).ok_or_else(unknown_cell)?;
    duel.play(roster, Move { fighter, cell }, &mut unheard).map_err(|foul| match foul {
        Foul::OwnFighter => fault(faults::OWN_FIGHTER, &[&cell]),
        Foul::MatchOver => Fault::plain(faults::MATCH_OVER),
    })
}
