//! The search for stages that defeat the rough guide: it follows a chart, and drops every line
//! that the chart shows to be lost or too late.

use super::budget::Meter;
use super::chart::Chart;
use super::game::Game;
use super::guide::{Boredom, FREEZE};
use super::search::{End, Rank, search};
use super::tree::Again;
use crate::maze::rules::round::Outcome;

/// Haste finds a win sooner. Without it no state is met twice, which exhausts a game sooner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Hasty,
    Thorough,
}

/// The game must keep its timer, and the chart must aim to be soonest.
pub fn race(game: &Game, chart: &Chart, manner: Manner, meter: &mut Meter) -> End {
    let mut boredom = (manner == Manner::Hasty).then(|| Boredom::new(meter.allowance()));
    let mut has_hope = vec![true];
    search(game, Again::IfSooner, meter, |position, layout, meter| {
        let round = &position.round;
        if layout as usize == has_hope.len() {
            has_hope.push(game.walls_to_break(round, meter).is_some());
        }
        let Some(cost) = chart.cost(position).filter(|_| has_hope[layout as usize]) else {
            return Rank::Hopeless;
        };
        let (to_come, arrival) = (cost >> 16, u32::from(round.steps) + (cost >> 16));
        match &mut boredom {
            _ if arrival > game.stage.step_limit().into() => Rank::Late,
            _ if round.outcome == Outcome::Cleared => Rank::At(0),
            Some(boredom) => {
                let progress = u32::from(round.bombs_taken) << 8 | u32::from(round.bombs_held);
                let doubts = boredom.visit(position, progress) + game.freezes_spent(round) * FREEZE;
                Rank::At(4 * arrival + 2 * to_come + doubts)
            }
            None => Rank::At(arrival << 16 | to_come),
        }
    })
}
