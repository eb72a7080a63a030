//! Makes a winning line short: fewest turns first, then fewest steps, and no key that it can do
//! without.

use super::budget::Meter;
use super::chart::{Aim, Chart};
use super::game::{Game, Model, Puzzle};
use super::guide::Boredom;
use super::pace::Position;
use super::search::{End, Rank, search};
use super::tree::{Again, Damage};
use super::trim::trim;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;

/// What a turn is worth in steps, or in boredom, in each search for a better line.
const TURN_WORTH: [u32; 3] = [16, 48, 200];
/// A turn still to come is worth this much more than one made, which draws a search onward.
const HASTE: u32 = 8;
/// A freeze costs no turn, but one spent early may be missed later.
const FREEZE: u32 = 48;

/// How far a chart strays from what the best line does with its bombs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Breadth {
    SameOrder,
    /// With any bombs, fetched in any order, but with no blast brought forward.
    SameBlasts,
    Everything,
}

impl Breadth {
    fn takes_in(self, layout: Damage, line: &[Damage]) -> bool {
        let taken = |layout: &Damage| layout.bombs_taken.count_ones();
        let spent =
            line.last().map_or(0, |last| taken(last).saturating_sub(last.bombs_held.into()));
        let is_like = |other: &Damage| {
            other.walls_broken == layout.walls_broken && taken(&layout) >= taken(other).min(spent)
        };
        match self {
            Breadth::SameOrder => line.contains(&layout),
            Breadth::SameBlasts => line.iter().any(is_like),
            Breadth::Everything => true,
        }
    }
}

struct Best<'a> {
    puzzle: Puzzle<'a>,
    real: Game<'a>,
    moves: Moves,
    /// As [`Aim::FewestTurns`] counts it.
    cost: u32,
}

/// A line at least as good, and whether it is proved to have the fewest turns.
pub fn shorten(puzzle: Puzzle, moves: Moves, meter: &mut Meter) -> (Moves, bool) {
    let real = Game::new(puzzle, Model::REAL);
    let mut best = Best { puzzle, real, moves: Moves::default(), cost: u32::MAX };
    best.offer(moves);
    let for_trimming = meter.left() / 4;
    let fewest_turns = best.follow_charts(meter);
    best.offer(trim(puzzle, best.moves.clone(), &mut meter.fresh(for_trimming)));
    (best.moves, best.cost >> 16 <= fewest_turns)
}

impl Best<'_> {
    /// Returns a number of turns that no line can do with less than.
    fn follow_charts(&mut self, meter: &mut Meter) -> u32 {
        for breadth in [Breadth::SameOrder, Breadth::SameBlasts, Breadth::Everything] {
            let (layouts, game) = (self.layouts(), Game::new(self.puzzle, Model::BLUE_ALONE));
            let allowance = meter.left() / 8 * if breadth == Breadth::SameOrder { 4 } else { 7 };
            let wanted = |layout| breadth.takes_in(layout, &layouts);
            let Some(chart) = Chart::new(game, Aim::FewestTurns, meter.allow(allowance), wanted)
            else {
                if breadth == Breadth::SameOrder {
                    self.straighten(meter);
                }
                break;
            };
            if !self.improve(&chart, meter) && self.straighten(meter) {
                self.improve(&chart, meter);
            }
            if chart.is_whole {
                return self.perfect(&chart, meter.allow(u32::MAX));
            }
            // The next chart holds all of this one and more.
            if chart.len() * 2 > meter.left() {
                break;
            }
        }
        0
    }

    /// Where the red pill or the stage's size defeats a chart of the blue pill alone, looks for
    /// short cuts close to the line, again and again. Says whether there were any.
    fn straighten(&mut self, meter: &Meter) -> bool {
        // Such lines are the worst by far, so they are worth more than the usual budget.
        let (first_cost, meter) = (self.cost, &mut meter.fresh(meter.left() * 3));
        loop {
            let (before, allowance) = (self.cost >> 16, meter.left() / 10);
            let game = Game::new(self.puzzle, Model::BOTH_PILLS);
            self.improve(
                &Chart::around(game, &self.moves, Aim::FewestTurns, meter.allow(allowance)),
                meter,
            );
            if self.cost >> 16 == before {
                return self.cost < first_cost;
            }
        }
    }

    fn offer(&mut self, moves: Moves) {
        let cost = self.spent(&Position {
            round: moves.play_from(self.puzzle.stage, self.real.start.round),
            wait: 0,
        });
        if cost <= self.cost {
            (self.moves, self.cost) = (moves, cost);
        }
    }

    fn spent(&self, Position { round, .. }: &Position) -> u32 {
        Aim::FewestTurns.cost(round.rotations, round.steps - self.real.start.round.steps)
    }

    /// The layouts that the line passes through.
    fn layouts(&self) -> Vec<Damage> {
        let Puzzle { stage, pace, start } = self.puzzle;
        let mut layouts = Vec::new();
        start.follow(stage, pace, self.moves.list(), |position| {
            layouts.push(Damage::of(&position.round))
        });
        layouts.dedup();
        layouts
    }

    /// What has been spent, and the least that is to come, if that could beat the best line.
    fn promise(&self, chart: &Chart, position: &Position) -> Option<(u32, u32)> {
        let (spent, to_come) = (self.spent(position), chart.cost(position)?);
        (spent.saturating_add(to_come) < self.cost).then_some((spent, to_come))
    }

    /// Looks for better lines, hastily at first and then with more and more patience. Says whether
    /// all but the most patient search ended, as they do if the chart is a fair guide.
    fn improve(&mut self, chart: &Chart, meter: &mut Meter) -> bool {
        for turn in TURN_WORTH {
            let allowance = meter.left() / 4;
            let mut boredom = Boredom::new(allowance);
            let rank =
                |position: &Position, layout, _: &mut Meter| match self.promise(chart, position) {
                    None => Rank::Hopeless,
                    Some(_) if position.round.outcome == Outcome::Cleared => Rank::At(0),
                    Some((spent, to_come)) => {
                        let worth = |cost: u32| (cost >> 16) * turn + (cost & 0xffff);
                        Rank::At(
                            worth(spent)
                                + worth(to_come)
                                + (to_come >> 16) * HASTE
                                + boredom.visit(position, layout) / 4
                                + self.real.freezes_spent(&position.round) * FREEZE,
                        )
                    }
                };
            match search(&self.real, Again::IfSoonerOrFewerTurns, meter.allow(allowance), rank) {
                End::Won(moves) => self.offer(moves),
                End::Exhausted { .. } => break,
                End::Undecided { .. } => return turn == TURN_WORTH[2],
            }
        }
        true
    }

    /// A* proper. Returns a number of turns that no line can do with less than.
    fn perfect(&mut self, chart: &Chart, meter: &mut Meter) -> u32 {
        let rank = |position: &Position, _, _: &mut Meter| {
            self.promise(chart, position)
                .map_or(Rank::Hopeless, |(spent, to_come)| Rank::At(spent + to_come))
        };
        match search(&self.real, Again::IfSoonerOrFewerTurns, meter, rank) {
            End::Won(moves) => self.offer(moves),
            End::Exhausted { .. } => {}
            End::Undecided { lowest_rank } => return lowest_rank >> 16,
        }
        self.cost >> 16
    }
}
