//! Reaches a verdict by trying the real game and a ladder of easier ones in turn, each time with
//! a larger allowance. The easiest game that cannot be won says why the real one cannot.

use super::Reason;
use super::budget::Meter;
use super::game::{Game, Model, Npcs, Puzzle, Walls};
use super::guide::explore;
use super::race::race;
use super::search::End;
use super::survey::{Distance, Survey};
use super::tree::Tree;
use crate::maze::moves::Moves;
use crate::maze::npc::Npc;

const FIRST_ALLOWANCE: u32 = 8_000;

/// A winning line or a proof that there is none, unless the meter runs out first.
pub fn decide(puzzle: Puzzle, at_once: u32, meter: &mut Meter) -> Option<Result<Moves, Reason>> {
    if let Some(reason) = count_bombs(puzzle) {
        return Some(Err(reason));
    }
    let real = Game::new(puzzle, Model::REAL);
    let mut rungs = rungs(puzzle);
    let mut allowance = FIRST_ALLOWANCE.min(at_once);
    loop {
        let proof = match explore(&real, meter.allow(allowance)) {
            End::Won(moves) => return Some(Ok(moves)),
            End::Exhausted { tree, timer_told } => Some(blame(&real, &tree, timer_told)),
            End::Undecided { .. } => None,
        };
        // Even with a proof in hand, an easier game may give a plainer reason.
        if let Some(reason) = climb(puzzle, &mut rungs, allowance, meter).or(proof) {
            return Some(Err(reason));
        }
        match race(puzzle, &real, allowance, meter) {
            Some(End::Won(moves)) => return Some(Ok(moves)),
            Some(End::Exhausted { tree, timer_told }) => {
                return Some(Err(blame(&real, &tree, timer_told)));
            }
            _ => {}
        }
        if allowance == at_once || meter.left() == 0 {
            return None;
        }
        allowance = (allowance * 5).min(at_once);
    }
}

/// The cheapest proof: more cracked walls on every way to the exit than bombs to be had.
fn count_bombs(Puzzle { stage, start, .. }: Puzzle) -> Option<Reason> {
    let survey = Survey::from_blue(stage, &start.round);
    if survey.to(stage.exit) == Distance::NO_WAY {
        return Some(Reason::WalledOff { exit: stage.exit });
    }
    let (walls, bombs) =
        (survey.to(stage.exit).walls(), survey.bombs_in_reach(stage, &start.round));
    let last_wall = survey.last_wall(stage.exit).filter(|_| walls > bombs)?;
    Some(Reason::TooFewBombs { walls, bombs, last_wall })
}

/// The easier games that differ on this stage, easiest first.
fn rungs(Puzzle { stage, start, .. }: Puzzle) -> Vec<Model> {
    let has = |npc| stage.grids[0].lanes.iter().any(|lane| lane.npc == npc);
    let has_blasts = !stage.cracked.is_empty() && !stage.bombs.is_empty();
    let mut rungs = Vec::new();
    for (red, npcs) in [
        (false, Npcs::Gone),
        (false, Npcs::HazySpecials),
        (false, Npcs::Hazy),
        (true, Npcs::Gone),
        (true, Npcs::Hazy),
    ] {
        let has_npcs = match npcs {
            Npcs::Gone => true,
            Npcs::HazySpecials => has(Npc::Special) && has(Npc::Arrow),
            Npcs::Hazy | Npcs::Real => has(Npc::Special) || has(Npc::Arrow),
        };
        if has_npcs && (!red || start.round.red.is_some()) {
            let walls = [Walls::Loose, Walls::Earned, Walls::Real].into_iter();
            let walls = walls.filter(|&walls| has_blasts || walls == Walls::Real);
            rungs.extend(walls.map(|walls| Model { walls, red, npcs, timer: false }));
        }
    }
    rungs
}

/// Searches each easier game, and strikes off those that turn out to be winnable.
fn climb(
    puzzle: Puzzle,
    rungs: &mut Vec<Model>,
    allowance: u32,
    meter: &mut Meter,
) -> Option<Reason> {
    let mut undecided: Vec<Model> = Vec::new();
    for model in std::mem::take(rungs) {
        // A game is no smaller than an easier one that was too large.
        let is_easier = |other: &Model| {
            other.walls <= model.walls && other.red <= model.red && other.npcs <= model.npcs
        };
        if meter.left() == 0 || undecided.iter().any(is_easier) {
            undecided.push(model);
            continue;
        }
        let game = Game::new(puzzle, model);
        match explore(&game, meter.allow(allowance)) {
            End::Won(_) => {}
            End::Exhausted { tree, timer_told } => return Some(blame(&game, &tree, timer_told)),
            End::Undecided { .. } => undecided.push(model),
        }
    }
    *rungs = undecided;
    None
}

/// Why a game that was searched to its end cannot be won.
fn blame(game: &Game, tree: &Tree, timer_told: bool) -> Reason {
    let (stage, start) = (&*game.stage, &game.start.round);
    let to_exit = Survey::new(stage, start, [stage.exit]);
    let reached = (0..tree.len()).map(|id| tree.position(id).round);
    let cells = reached.map(|round| round.upright(stage, round.blue));
    let nearest = cells.min_by_key(|&at| to_exit.to(at)).unwrap_or(stage.blue);
    match (start.red.is_some(), !stage.grids[0].lanes.is_empty()) {
        _ if timer_told => Reason::TooLittleTime,
        (true, true) => Reason::RedAndNpcs { nearest },
        (true, false) => Reason::RedInTheWay { nearest },
        (false, true) => Reason::NpcsInTheWay { nearest },
        (false, false)
            if game.model.walls == Walls::Real
                && !stage.bombs.is_empty()
                && !stage.cracked.is_empty() =>
        {
            Reason::BombsRunOut { nearest }
        }
        (false, false) => Reason::CannotSteer { nearest },
    }
}
