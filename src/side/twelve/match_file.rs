//! A match as scripts write it: a seed, a roster, the moves so far, and perhaps a hand.

use super::json::{self, Json, Object, bad_number, fault, quoted};
use super::roster_file::{self, Flaw, Part};
use super::rules::duel::{Duel, Foul, Move, TURNS};
use super::rules::field::unheard;
use super::rules::fighter::Fighter;
use super::rules::table::{HAND, Hand, View};
use super::text::faults;
use crate::common::text::fault::Fault;

pub struct MatchFile {
    pub roster: Vec<Fighter>,
    /// After the file's moves.
    pub duel: Duel,
    /// Only `move` needs one.
    hand: Result<Hand, Fault>,
}

impl MatchFile {
    pub fn read(file: &[u8]) -> Result<MatchFile, Flaw> {
        let text = roster_file::text(file)?;
        let file = Object::of(json::parse(&text)?);
        let roster = roster_file::fighters(&roster_file::entries(&file)?)?;
        let seed = file.field("seed")?;
        let bad_seed = || bad_number("seed", seed, format!("0..{}", u64::MAX));
        let mut duel = Duel::new(json::read(seed).ok_or_else(bad_seed)?, TURNS);
        for (entry, nth) in file.list("moves")?.into_iter().zip(1..) {
            play(&mut duel, &roster, entry)
                .map_err(|fault| Flaw { part: Part::Move(nth), fault })?;
        }
        Ok(MatchFile { hand: hand(&file, &roster), roster, duel })
    }

    /// What the side to move knows, taking the other to own the whole roster.
    pub fn view(self) -> Result<View, Flaw> {
        let over = || Fault::plain(faults::MATCH_OVER);
        self.duel.mover().ok_or_else(over)?;
        let everyone = (0..self.roster.len()).collect();
        Ok(View::of(&self.duel, self.roster.into(), self.hand?, everyone).ok_or_else(over)?)
    }
}

fn hand(file: &Object, roster: &[Fighter]) -> Result<Hand, Fault> {
    let names = file.get("hand").and_then(json::read::<[Json; HAND]>);
    let mut hand = [0; HAND];
    for (held, name) in hand.iter_mut().zip(names.ok_or(Fault::plain(faults::BAD_HAND))?) {
        *held = find(roster, name)?;
    }
    Ok(hand)
}

fn find(roster: &[Fighter], name: Json) -> Result<usize, Fault> {
    let place = |name: String| roster.iter().position(|fighter| fighter.name == name);
    json::read(name).and_then(place).ok_or_else(|| fault(faults::UNKNOWN_NAME, &[&quoted(name)]))
}

fn play(duel: &mut Duel, roster: &[Fighter], entry: Json) -> Result<(), Fault> {
    let [name, cell] = json::read(entry).ok_or(Fault::plain(faults::BAD_MOVE))?;
    let fighter = find(roster, name)?;
    let cell = json::read(cell).ok_or_else(|| fault(faults::UNKNOWN_CELL, &[&quoted(cell)]))?;
    duel.play(roster, Move { fighter, cell }, &mut unheard).map_err(|foul| match foul {
        Foul::OwnFighter => fault(faults::OWN_FIGHTER, &[&cell]),
        Foul::MatchOver => Fault::plain(faults::MATCH_OVER),
    })
}
