//! Shoppers who play a run by themselves, through the same moves as a person.

mod perks;
mod trades;

use perks::best_perk;
use trades::best_visit;

use super::rules::event::Event;
use super::rules::route::Door;
use super::rules::{Move, Phase, Run, make_move, step};

/// They differ only in how they trade: all three take perks and doors, and give orders, with care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shopper {
    /// Does whatever makes the rehearsals end best.
    Wise,
    /// Neither buys nor sells.
    Never,
    /// Sells all that it finds.
    Sell,
}

impl Shopper {
    /// The moves that get past the choice that the run is waiting at.
    pub fn moves(self, run: &Run) -> Vec<Move> {
        if let Phase::Perks(offered) = run.phase {
            return vec![Move::Take(best_perk(run, offered))];
        }
        let (bag, doors) = (run.hero.bag, doors_to_weigh(run));
        match self {
            Shopper::Wise => best_visit(run, &doors, |_| true),
            Shopper::Never => best_visit(run, &doors, |chosen| matches!(chosen, Move::Order(..))),
            Shopper::Sell => {
                let sales = bag.kinds().flat_map(|item| vec![Move::Sell(item); bag[item] as usize]);
                sales.chain(best_visit(run, &doors, |_| false)).collect()
            }
        }
    }
}

/// Takes doors and perks by chance, and shops for them as wisely as ever. It shows what choosing is worth.
#[cfg(any(test, feature = "workbench"))]
pub fn at_random(run: &Run, seed: u64) -> Vec<Move> {
    let mut dice = crate::common::dice::Dice::new(seed, (run.wins + run.hero.perks_taken) as u8);
    match run.phase {
        Phase::Perks(offered) => vec![Move::Take(dice.pick(&offered))],
        _ => best_visit(run, &[dice.pick(&doors_to_weigh(run))], |_| true),
    }
}

/// Both of the next room's. A fork beyond that is left for the next shop, and taken the easy way till then.
fn doors_to_weigh(run: &Run) -> Vec<Door> {
    match run.announced() {
        [next, then] if next.right.is_none() => vec![then.easier_door()],
        rooms => rooms[0].doors().to_vec(),
    }
}

/// Plays a run to its end, and gives whether it was won. `choose` gives the moves at each choice.
pub fn play_out(
    run: &mut Run,
    mut choose: impl FnMut(&Run) -> Vec<Move>,
    mut watch: impl FnMut(Event, &Run),
) -> bool {
    let mut moves = Vec::new().into_iter();
    loop {
        while let Some(event) = step(run) {
            watch(event, run);
        }
        if run.is_over() {
            return run.phase == Phase::Won;
        }
        match moves.next().map(|chosen| make_move(run, chosen)) {
            Some(Ok(Some(event))) => watch(event, run),
            Some(_) => {}
            None => moves = choose(run).into_iter(),
        }
    }
}
