//! The search for stages that defeat the rough guide: it follows a chart, and drops every line
//! that the chart shows to be lost or too late.

use super::budget::Meter;
use super::chart::{Aim, Chart};
use super::game::{Game, Model, Puzzle, Walls};
use super::guide::Boredom;
use super::pace::Position;
use super::search::{End, Rank, search};
use super::tree::Again;
use crate::maze::round::Outcome;

pub fn race(puzzle: Puzzle, real: &Game, allowance: u32, meter: &mut Meter) -> Option<End> {
    for walls in [Walls::Real, Walls::Earned, Walls::Loose] {
        let easier = Game::new(puzzle, Model { walls, ..Model::BLUE_ALONE });
        let Some(chart) = Chart::new(&easier, Aim::Soonest, meter.allow(allowance / 3), |_| true)
        else {
            continue;
        };
        let ends = [true, false]
            .into_iter()
            .map(|is_hasty| run(real, &chart, is_hasty, meter.allow(allowance / 2)));
        return ends.into_iter().find(|end| !matches!(end, End::Undecided { .. }));
    }
    None
}

/// Haste finds a win sooner. Without it, no state is met twice, which exhausts the game sooner.
pub fn run(game: &Game, chart: &Chart, is_hasty: bool, meter: &mut Meter) -> End {
    let mut boredom = Boredom::new(if is_hasty { meter.allowance() } else { 0 });
    search(game, Again::IfSooner, meter, |position: &Position, layout, _| {
        let Some(to_come) = chart.cost(position).map(|cost| cost >> 16) else {
            return Rank::Hopeless;
        };
        match u32::from(position.round.steps) + to_come {
            arrival if arrival > game.stage.step_limit().into() => Rank::Late,
            _ if position.round.outcome == Outcome::Cleared => Rank::At(0),
            arrival if is_hasty => {
                Rank::At(4 * arrival + 2 * to_come + boredom.visit(position, layout))
            }
            arrival => Rank::At(arrival << 16 | to_come),
        }
    })
}
