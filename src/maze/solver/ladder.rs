//! Reaches a verdict by trying the real game and a ladder of easier ones in turn, each time with
//! a larger allowance. The easiest game that cannot be won says why the real one cannot.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Reason;
use super::budget::Meter;
use super::chart::{Aim, Chart};
use super::game::{Game, Model, Npcs, Puzzle, Walls};
use super::guide::explore;
use super::race::{Manner, race};
use super::regions::{BombCount, Regions};
use super::search::End;
use super::survey::Survey;
use super::tree::Tree;
use crate::maze::rules::lane::Npc;
use crate::maze::rules::moves::Moves;

const FIRST_ALLOWANCE: u32 = 6_400;
const GROWTH: u32 = 5;
const AGAINST_THE_CLOCK: Model = Model { timer: true, ..Model::BLUE_ALONE };

/// A winning line, or a proof that there is none.
pub type Decision = Result<Moves, Reason>;

struct Ladder<'a> {
    puzzle: Puzzle<'a>,
    real: Game<'a>,
    /// The easier games that are not yet known to be winnable, easiest first.
    rungs: Vec<Model>,
    /// The truest chart that there has been room for.
    chart: Option<Chart<'a>>,
    /// A line that won an easier game with both pills and real walls. It may need little change.
    lead: Option<Moves>,
    allowance: u32,
}

/// `None` if the meter runs out first.
pub fn decide(puzzle: Puzzle, at_once: u32, meter: &mut Meter) -> Option<Decision> {
    if let Some(reason) = count_bombs(puzzle, meter) {
        return Some(Err(reason));
    }
    let (real, allowance) = (Game::new(puzzle, Model::REAL), FIRST_ALLOWANCE.min(at_once));
    let mut ladder =
        Ladder { puzzle, real, rungs: rungs(puzzle), chart: None, lead: None, allowance };
    loop {
        if let Break(decision) = ladder.try_everything(meter) {
            return Some(decision);
        }
        if ladder.allowance == at_once || meter.left() == 0 {
            return None;
        }
        ladder.allowance = (ladder.allowance * GROWTH).min(at_once);
    }
}

/// The cheapest proofs, which need no step to be played.
fn count_bombs(Puzzle { stage, start, .. }: Puzzle, meter: &mut Meter) -> Option<Reason> {
    let (round, mut regions) = (&start.round, Regions::new(stage, &start.round));
    let Some(BombCount { walls, bombs }) = regions.tally(round) else {
        return Some(Reason::WalledOff { exit: stage.exit });
    };
    if regions.has_enough_bombs(round, meter) {
        return None;
    }
    let last_wall =
        Survey::new(stage, round, [round.upright(stage, round.blue)]).last_wall(stage.exit)?;
    Some(match walls > bombs {
        true => Reason::TooFewBombs { walls, bombs, last_wall },
        false => Reason::BombsCostBombs { last_wall },
    })
}

/// The easier games that differ on this stage.
fn rungs(Puzzle { stage, start, .. }: Puzzle) -> Vec<Model> {
    let has = |npc| stage.grids[0].lanes.iter().any(|lane| lane.npc == npc);
    let has_blasts = !stage.cracked.is_empty() && !stage.bombs.is_empty();
    let mut rungs = Vec::new();
    for (red, npcs) in [
        (false, Npcs::Gone),
        (false, Npcs::ApproximateSpecials),
        (false, Npcs::Approximate),
        (true, Npcs::Gone),
        (true, Npcs::Approximate),
    ] {
        let has_npcs = match npcs {
            Npcs::Gone => true,
            Npcs::ApproximateSpecials => has(Npc::Special) && has(Npc::Arrow),
            Npcs::Approximate | Npcs::Real => has(Npc::Special) || has(Npc::Arrow),
        };
        if has_npcs && (!red || start.round.red.is_some()) {
            let walls = Walls::ALL.into_iter().filter(|&walls| has_blasts || walls == Walls::Real);
            rungs.extend(walls.map(|walls| Model { walls, red, npcs, timer: false }));
        }
    }
    rungs.push(AGAINST_THE_CLOCK);
    if start.round.red.is_some() && !stage.grids[0].lanes.is_empty() {
        rungs.push(Model { red: true, ..AGAINST_THE_CLOCK });
        rungs.push(Model { npcs: Npcs::Real, ..AGAINST_THE_CLOCK });
    }
    rungs
}

impl Ladder<'_> {
    fn try_everything(&mut self, meter: &mut Meter) -> ControlFlow<Decision> {
        // The rough guide takes no notice of the timer.
        let allowance =
            if self.is_time_tight() { self.allowance / 16 } else { self.share(Model::REAL) };
        let explored = settle(&self.real, explore(&self.real, meter.allow(allowance)), meter);
        if let Break(Ok(_)) = explored {
            return explored;
        }
        // Even with a proof in hand, an easier game may give a plainer reason.
        self.climb(false, meter)?;
        explored?;
        self.redraw_chart(meter);
        self.climb(true, meter)?;
        self.follow_lead(meter)?;
        settle(&self.real, self.race(&self.real, meter), meter)
    }

    /// While the blue pill cannot be got out even alone, a harder game is a poor bet.
    fn share(&self, model: Model) -> u32 {
        let is_in_doubt =
            self.allowance > FIRST_ALLOWANCE && self.rungs.contains(&Model::BLUE_ALONE);
        let is_harder = model.timer || !model.is_within(Model::BLUE_ALONE);
        if is_in_doubt && is_harder { self.allowance / 8 } else { self.allowance }
    }

    fn is_time_tight(&self) -> bool {
        let Puzzle { stage, start, .. } = self.puzzle;
        let soonest = self.chart.as_ref().and_then(|chart| chart.cost(&start));
        soonest.is_some_and(|cost| {
            2 * (cost >> 16) > u32::from(stage.step_limit() - start.round.steps)
        })
    }

    /// Searches the easier games with a timer or those without, and strikes off any that are won.
    fn climb(&mut self, timer: bool, meter: &mut Meter) -> ControlFlow<Decision> {
        let mut left: Vec<Model> = Vec::new();
        for model in self.rungs.clone() {
            // A game is seldom smaller than an easier one that was too large.
            if model.timer != timer
                || meter.left() == 0
                || left.iter().any(|other| other.timer == timer && other.is_within(model))
            {
                left.push(model);
                continue;
            }
            let (game, allowance) = (Game::new(self.puzzle, model), self.share(model));
            let end = if timer {
                self.race(&game, meter)
            } else {
                explore(&game, meter.allow(allowance))
            };
            match settle(&game, end, meter) {
                Break(Ok(line))
                    if model.walls == Walls::Real
                        && model.red == self.real.start.round.red.is_some() =>
                {
                    self.lead = Some(line)
                }
                Break(Ok(_)) => {}
                Break(proof) => return Break(proof),
                Continue(()) => left.push(model),
            }
        }
        self.rungs = left;
        Continue(())
    }

    fn follow_lead(&self, meter: &mut Meter) -> ControlFlow<Decision> {
        let Some(line) = &self.lead else { return Continue(()) };
        let (game, allowance) =
            (Game::new(self.puzzle, Model::BOTH_PILLS), self.share(Model::REAL) / 2);
        let chart = Chart::around(game, line, Aim::Soonest, meter.allow(allowance));
        // The chart leaves most of the game out, so to exhaust it proves nothing.
        match race(&self.real, &chart, Manner::Hasty, meter.allow(allowance)) {
            End::Won(moves) => Break(Ok(moves)),
            _ => Continue(()),
        }
    }

    fn redraw_chart(&mut self, meter: &mut Meter) {
        for walls in [Walls::Loose, Walls::Earned, Walls::Real] {
            if self.chart.as_ref().is_some_and(|chart| chart.walls() >= walls) {
                continue;
            }
            let game = Game::new(self.puzzle, Model { walls, ..Model::BLUE_ALONE });
            let allowance = self.share(Model::REAL) / 2;
            match Chart::new(game, Aim::Soonest, meter.allow(allowance), |_| true) {
                None => return,
                chart => self.chart = chart,
            }
        }
    }

    fn race(&self, game: &Game, meter: &mut Meter) -> End {
        let undecided = End::Undecided { lowest_rank: 0 };
        let Some(chart) = &self.chart else { return undecided };
        let mut ends = [Manner::Hasty, Manner::Thorough]
            .into_iter()
            .map(|manner| race(game, chart, manner, meter.allow(self.share(game.model) / 2)));
        ends.find(|end| !matches!(end, End::Undecided { .. })).unwrap_or(undecided)
    }
}

fn settle(game: &Game, end: End, meter: &Meter) -> ControlFlow<Decision> {
    match end {
        End::Won(moves) => Break(Ok(moves)),
        End::Exhausted { timer_told: true, .. } => Break(Err(Reason::TooLittleTime)),
        End::Exhausted { tree, .. } => Break(Err(blame(game, &tree, meter))),
        End::Undecided { .. } => Continue(()),
    }
}

/// Why a game that was searched to its end, with time to spare, cannot be won.
fn blame(game: &Game, tree: &Tree, meter: &Meter) -> Reason {
    let (stage, start) = (&*game.stage, &game.start.round);
    let to_exit = Survey::new(stage, start, [stage.exit]);
    let reached =
        (0..tree.len()).take_while(|_| !meter.is_stopped()).map(|id| tree.position(id).round);
    let cells = reached.map(|round| round.upright(stage, round.blue));
    let nearest = cells.min_by_key(|&at| to_exit.to(at)).unwrap_or(stage.blue);
    let has_blasts = game.spends_bombs() && !stage.bombs.is_empty() && !stage.cracked.is_empty();
    match (start.red.is_some(), !stage.grids[0].lanes.is_empty()) {
        (true, true) => Reason::RedAndNpcs { nearest },
        (true, false) => Reason::RedInTheWay { nearest },
        (false, true) => Reason::NpcsInTheWay { nearest },
        (false, false) if has_blasts => Reason::BombsRunOut { nearest },
        (false, false) => Reason::CannotSteer { nearest },
    }
}
