//! The game that a search plays: the real one, or an easier one that has fewer states.
//!
//! Whatever wins the real game wins every easier one, so an easier game that cannot be won is a
//! proof. All are played by the rules' own `step` and `move_player`. An easier game only takes
//! pieces off the board, or forgets something between steps and then tries all it could have been.

use std::borrow::Cow;
use std::cell::RefCell;

use super::budget::Meter;
use super::clocks;
use super::pace::{Pace, Position};
use super::regions::Regions;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::lane::Npc;
use crate::maze::rules::periods::Periods;
use crate::maze::rules::player::Action;
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::rules::stage::Stage;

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
    /// Walls that are only short cuts are loose, and cost nothing. The rest are real.
    LooseShortcuts,
    Real,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Npcs {
    Gone,
    /// As `Approximate`, without the arrows and so without freezes.
    ApproximateSpecials,
    /// Only the NPCs whose lanes the blue pill is on have a place. Others may turn out anywhere.
    Approximate,
    Real,
}

impl Walls {
    pub const ALL: [Walls; 4] = [Walls::Loose, Walls::Earned, Walls::LooseShortcuts, Walls::Real];
}

impl Model {
    pub const REAL: Model = Model { walls: Walls::Real, red: true, npcs: Npcs::Real, timer: true };
    pub const BLUE_ALONE: Model =
        Model { walls: Walls::Real, red: false, npcs: Npcs::Gone, timer: false };
    pub const BOTH_PILLS: Model = Model { red: true, ..Model::BLUE_ALONE };

    /// Whether this keeps nothing of the board that the other leaves out.
    pub fn is_within(self, other: Model) -> bool {
        self.walls <= other.walls && self.red <= other.red && self.npcs <= other.npcs
    }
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
    /// It remembers its answers.
    regions: RefCell<Regions>,
    /// For each number of bombs in hand, a bit for each cracked wall that may be gone.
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
        let regions = Regions::new(&stage, &start.round);
        let bombs = regions.tally(&start.round).map_or(0, |tally| tally.bombs);
        let loose_with = |held: u32| match model.walls {
            Walls::Loose | Walls::Earned => regions.walls_within(&start.round, held.min(bombs)),
            Walls::LooseShortcuts => regions.shortcuts,
            Walls::Real => 0,
        };
        let loose_walls = (0..=stage.bombs.len() as u32).map(loose_with).collect();
        if model.walls == Walls::Loose {
            (start.round.bombs_held, start.round.bombs_taken) = (bombs as u8, u16::MAX);
        }
        let regions = RefCell::new(regions);
        let has_arrows = stage.has_arrows();
        let periods = Periods::of_all(&stage);
        let mut game =
            Game { stage, pace, model, start, has_arrows, periods, regions, loose_walls };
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
        let start = &self.start.round;
        if self.model.walls == Walls::LooseShortcuts {
            round.walls_broken = start.walls_broken | round.walls_broken & !self.loose_walls[0];
        } else if !self.spends_bombs() {
            round.walls_broken = start.walls_broken;
            round.bombs_taken |= start.bombs_taken;
            round.bombs_held =
                start.bombs_held + (round.bombs_taken ^ start.bombs_taken).count_ones() as u8;
        }
        if !self.has_arrows {
            (round.freezes_left, round.frozen_for) = (0, 0);
        }
        match self.is_approximate() {
            true => clocks::periods_at(&self.stage, &round, round.blue).wrap(&mut round),
            false => self.periods.wrap(&mut round),
        }
        round
    }

    /// How many walls stand before the exit, unless the bombs are sure to be too few for them.
    pub fn walls_to_break(&self, round: &Round, meter: &mut Meter) -> Option<u32> {
        let mut regions = self.regions.borrow_mut();
        let has_hope = !self.spends_bombs() || regions.has_enough_bombs(round, meter);
        Some(regions.tally(round).filter(|_| has_hope)?.walls)
    }

    pub fn freezes_spent(&self, round: &Round) -> u32 {
        (self.start.round.freezes_left - round.freezes_left).into()
    }

    pub fn spends_bombs(&self) -> bool {
        self.model.walls >= Walls::LooseShortcuts
    }

    fn is_approximate(&self) -> bool {
        matches!(self.model.npcs, Npcs::Approximate | Npcs::ApproximateSpecials)
    }

    /// Fills `found` with every way on from a position, except those that lose a life.
    pub fn successors(&self, from: &Position, found: &mut Vec<Successor>) {
        found.clear();
        if from.round.is_over() {
            return;
        }
        self.pass_time(None, *from, found);
        if !from.may_press(&self.stage, self.pace) {
            return;
        }
        let round = &from.round;
        let can_blast = self.spends_bombs() && round.bombs_held > 0;
        let can_freeze = round.freezes_left > 0 && round.frozen_for == 0;
        for (action, is_possible) in
            Action::ALL.into_iter().zip([true, true, can_blast, can_freeze])
        {
            if !is_possible {
                continue;
            }
            let mut next = *from;
            next.press(&self.stage, self.pace, action);
            if action == Action::Bomb {
                next.round = self.simplified(next.round);
            }
            match next.wait {
                _ if action == Action::Bomb && next.round.walls_broken == round.walls_broken => {}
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
            if doubts != [0, 0] || self.is_approximate() {
                return self.step_every_way(position, doubts, &mut keep);
            }
            position.step(&self.stage, self.pace);
            if position.may_press(&self.stage, self.pace) || position.round.is_over() {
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
            match self.is_approximate() {
                true => clocks::each_reading(&self.stage, round, step),
                false => step(round),
            }
        }
    }

    /// For each pill, the bit of a wall under it that may or may not be there.
    fn loose_walls_below(&self, round: &Round) -> [u128; 2] {
        let loose = self.loose_walls[usize::from(round.bombs_held)];
        if loose == 0 {
            return [0, 0];
        }
        let below =
            |pill: Pos| loose & round.cell(&self.stage, pill.ahead(Heading::Down, 1)).wall_bit();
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
            Npcs::ApproximateSpecials if lane.npc == Npc::Arrow => false,
            Npcs::ApproximateSpecials | Npcs::Approximate => clocks::are_few_readings(stage, &kept),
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
