//! The game that a search plays: the real one, or an easier one that has fewer states.
//!
//! Whatever wins the real game wins every easier one, so an easier game that cannot be won is a
//! proof. All are played by the rules' own `step` and `move_player`. An easier game only takes
//! pieces off the board, or forgets something between steps and then tries all it could have been.

use std::borrow::Cow;

use super::budget::Meter;
use super::clocks::{self, Periods};
use super::pace::{Pace, Position};
use super::survey::Survey;
use crate::maze::draft::Tile;
use crate::maze::geometry::{Heading, Pos};
use crate::maze::npc::Npc;
use crate::maze::player::Action;
use crate::maze::round::{Outcome, Round};
use crate::maze::stage::{Cell, Stage};

/// How much of the real game is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub walls: Walls,
    pub red: bool,
    pub npcs: Npcs,
    pub timer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Walls {
    /// A cracked wall that the bombs could reach is there or gone at each step, as suits the player.
    Loose,
    /// Likewise, but only once enough bombs have been picked up to get that deep.
    Earned,
    Real,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Npcs {
    Gone,
    /// As `Hazy`, without the arrows and so without freezes.
    HazySpecials,
    /// Only the NPCs whose lanes the blue pill is on have a place. Others may turn out anywhere.
    Hazy,
    Real,
}

impl Model {
    pub const REAL: Model = Model { walls: Walls::Real, red: true, npcs: Npcs::Real, timer: true };
    pub const BLUE_ALONE: Model =
        Model { walls: Walls::Real, red: false, npcs: Npcs::Gone, timer: false };
}

/// What is to be solved.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub stage: &'a Stage,
    pub pace: Pace,
    pub start: Position,
}

/// A key or none, and where things stand when there is next a choice to make.
pub type Successor = (Option<Action>, Position);

pub struct Game<'a> {
    pub stage: Cow<'a, Stage>,
    pub pace: Pace,
    pub model: Model,
    pub start: Position,
    has_arrows: bool,
    periods: Periods,
    /// For each number of bombs picked up, a bit for each cracked wall that may be gone.
    loose_walls: Vec<u128>,
}

impl<'a> Game<'a> {
    pub fn new(puzzle: Puzzle<'a>, model: Model) -> Game<'a> {
        let Puzzle { stage, pace, mut start } = puzzle;
        let stage = if model == Model::REAL {
            Cow::Borrowed(stage)
        } else {
            Cow::Owned(eased(stage, model))
        };
        let mut loose_walls = Vec::new();
        if model.walls != Walls::Real {
            let survey = Survey::from_blue(&stage, &start.round);
            let bombs = survey.bombs_in_reach(&stage, &start.round);
            let walls_within = |depth: u32| {
                let numbered = stage.cracked.iter().zip(0u32..);
                let within = numbered.filter(|&(&at, _)| survey.to(at).walls() <= depth.min(bombs));
                within.fold(0, |bits, (_, number)| bits | 1 << number)
            };
            loose_walls = (0..=stage.bombs.len() as u32).map(walls_within).collect();
            if model.walls == Walls::Loose {
                (start.round.bombs_held, start.round.bombs_taken) = (bombs as u8, u16::MAX);
            }
        }
        let has_arrows = stage.grids[0].lanes.iter().any(|lane| lane.npc == Npc::Arrow);
        let periods = Periods::of(&stage, stage.grids[0].lanes.iter());
        let mut game = Game { stage, pace, model, start, has_arrows, periods, loose_walls };
        game.start.round.rotations = 0;
        game.start.round = game.simplified(game.start.round);
        game
    }

    /// The round without what this game ignores, so that equal prospects are equal states.
    pub fn simplified(&self, mut round: Round) -> Round {
        round.red = round.red.filter(|_| self.model.red);
        if !self.model.timer {
            round.steps = 0;
        }
        if self.model.walls != Walls::Real {
            // No blast is recorded, so no bomb is ever spent.
            let start = &self.start.round;
            round.walls_broken = start.walls_broken;
            round.bombs_taken |= start.bombs_taken;
            round.bombs_held =
                start.bombs_held + (round.bombs_taken ^ start.bombs_taken).count_ones() as u8;
        }
        if !self.has_arrows {
            (round.freezes_left, round.frozen_for) = (0, 0);
        }
        match self.is_hazy() {
            true => Periods::at(&self.stage, &round, round.blue).wrap(&mut round),
            false => self.periods.wrap(&mut round),
        }
        round
    }

    /// A survey from the blue pill, unless it shows more walls before the exit than bombs.
    pub fn has_enough_bombs(&self, round: &Round, meter: &mut Meter) -> Option<Survey> {
        let survey = Survey::from_blue(&self.stage, round);
        meter.spend(survey.work());
        let is_short =
            survey.to(self.stage.exit).walls() > survey.bombs_in_reach(&self.stage, round);
        (self.model.walls != Walls::Real || !is_short).then_some(survey)
    }

    fn is_hazy(&self) -> bool {
        matches!(self.model.npcs, Npcs::Hazy | Npcs::HazySpecials)
    }

    /// Fills `found` with every way on from a position, except those that lose a life.
    pub fn successors(&self, from: &Position, found: &mut Vec<Successor>) {
        found.clear();
        self.pass_time(None, *from, found);
        if from.wait > 0 {
            return;
        }
        let round = &from.round;
        let can_blast = self.model.walls == Walls::Real && round.bombs_held > 0;
        let can_freeze = round.freezes_left > 0 && round.frozen_for == 0;
        for (action, is_possible) in
            Action::ALL.into_iter().zip([true, true, can_blast, can_freeze])
        {
            if !is_possible {
                continue;
            }
            let mut next = *from;
            next.press(&self.stage, self.pace, action);
            match next.wait {
                _ if next.round == *round => {}
                0 => found.push((Some(action), next)),
                _ => self.pass_time(Some(action), next, found),
            }
        }
    }

    /// Steps until a key may be pressed, or until a step can go more ways than one.
    fn pass_time(&self, key: Option<Action>, mut position: Position, found: &mut Vec<Successor>) {
        let mut keep = |mut position: Position| {
            if matches!(
                position.round.outcome,
                Outcome::Playing | Outcome::Cleared | Outcome::TimeOver
            ) {
                // Callers read the time taken from `steps`; the tree drops it where it is no matter.
                position.round =
                    Round { steps: position.round.steps, ..self.simplified(position.round) };
                found.push((key, position));
            }
        };
        loop {
            let doubts = self.loose_walls_below(&position.round);
            if doubts != [0, 0] || self.is_hazy() {
                return self.step_every_way(position, doubts, &mut keep);
            }
            position.step(&self.stage, self.pace);
            if position.wait == 0 || position.round.is_over() {
                return keep(position);
            }
        }
    }

    fn step_every_way(
        &self,
        from: Position,
        [one, other]: [u128; 2],
        keep: &mut impl FnMut(Position),
    ) {
        let choices = [0, one, other, one | other];
        for (tried, &gone) in choices.iter().enumerate() {
            if choices[..tried].contains(&gone) {
                continue;
            }
            let round = Round { walls_broken: from.round.walls_broken | gone, ..from.round };
            let mut step = |round| {
                let mut next = Position { round, ..from };
                next.step(&self.stage, self.pace);
                keep(next);
            };
            match self.is_hazy() {
                true => clocks::each_reading(&self.stage, round, step),
                false => step(round),
            }
        }
    }

    /// For each pill, the bit of a wall under it that may or may not be there.
    fn loose_walls_below(&self, round: &Round) -> [u128; 2] {
        let Some(loose) = self.loose_walls.get(usize::from(round.bombs_held)) else {
            return [0, 0];
        };
        let below = |pill: Pos| match round.cell(&self.stage, pill.ahead(Heading::Down, 1)) {
            Cell::Cracked(number) => loose & 1 << number,
            _ => 0,
        };
        [below(round.blue), round.red.map_or(0, below)]
    }
}

/// The stage without the NPCs and the time limit that a model leaves out.
fn eased(stage: &Stage, model: Model) -> Stage {
    let mut draft = stage.draft.clone();
    let mut kept = Vec::new();
    for lane in &stage.grids[0].lanes {
        kept.push(lane);
        let is_kept = match model.npcs {
            Npcs::Gone => false,
            Npcs::HazySpecials if lane.npc == Npc::Arrow => false,
            Npcs::HazySpecials | Npcs::Hazy => clocks::are_few_readings(stage, &kept),
            Npcs::Real => true,
        };
        if !is_kept {
            kept.pop();
            draft.set(lane.start, Tile::Floor);
        }
    }
    if !model.timer {
        draft.header.time = 3600;
    }
    Stage::build(draft).expect("a stage with fewer NPCs is still a stage")
}
