//! Finds a small puzzle by annealing, as Michael Fogleman did for Rush Hour: change one thing,
//! search the board whole, and keep the change unless it is much for the worse. A board that has
//! all that was wished for then loses every wall that changes nothing.

use std::ops::RangeInclusive;

use crate::common::dice::Dice;
use crate::maze::puzzle::graph::{Graph, Node};
use crate::maze::puzzle::ideas::{removable, rooms};
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::gravity::is_at_rest;
use crate::maze::rules::header::{Header, Kind};
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;

/// A board with more positions than this is passed over.
pub const MOST_POSITIONS: usize = 4_000;
/// Well under the 5% that is promised, so that a count of sampled games agrees.
pub const SAFE_LUCK: f64 = 0.035;

// What a board's faults cost.
const A_TURN: u32 = 4;
const NO_WIN: u32 = 1_000;
/// For a board that luck always wins. One that it wins less often costs less.
const LUCK: u32 = 8;

pub struct Wish<'a> {
    /// With the border.
    pub size: (usize, usize),
    pub has_red: bool,
    pub bombs: usize,
    /// At most.
    pub cracked: usize,
    pub par: RangeInclusive<u32>,
    /// Luck must win less often than this, and no pattern of keys at all.
    pub luck: Option<f64>,
    /// Whether every change also moves the start to the best position in any rotation. That gets
    /// to a high par far sooner, but upsets a wish that depends on where the pills begin.
    pub is_start_free: bool,
    /// How often in twelve a change for the worse is refused, for each point that it costs.
    pub strictness: usize,
    /// What else is wrong with a board, as a cost.
    pub faults: &'a dyn Fn(&Stage, &Graph) -> u32,
    /// Whether a wall that makes no difference to the par may go, given the board without it.
    pub can_spare: &'a dyn Fn(&Stage, &Graph) -> bool,
}

/// A board, and how far it is from the wish.
struct Candidate {
    stage: Stage,
    graph: Graph,
    cost: u32,
}

impl Wish<'_> {
    /// Walls on about a fifth of the cells, and the pieces anywhere.
    pub fn random_board(&self, dice: &mut Dice) -> Draft {
        let (width, height) = self.size;
        let header = Header { kind: Kind::Puzzle, ..Header::default() };
        let mut draft = Draft::new(header, vec![vec![Tile::WALL; width]; height]);
        let mut pieces = vec![Tile::Blue, Tile::Exit];
        pieces.extend(self.has_red.then_some(Tile::Red));
        pieces.extend([vec![Tile::Bomb; self.bombs], vec![Tile::Cracked; self.cracked]].concat());
        for at in dice.shuffled(inner_cells(&draft)) {
            let ground = if dice.one_in(5) { Tile::WALL } else { Tile::Floor };
            draft.set(at, pieces.pop().unwrap_or(ground));
        }
        draft
    }

    /// Anneals from a board, and gives up after so many changes that bring it no nearer the wish.
    pub fn anneal(&self, dice: &mut Dice, board: Draft, patience: usize) -> Option<Stage> {
        let mut best = self.judge(board, u32::MAX)?;
        let (mut lowest_cost, mut changes) = (best.cost, 0);
        while changes < patience {
            changes += 1;
            let slack = (0..).take_while(|_| dice.below(12) >= self.strictness).count() as u32;
            let next =
                self.change(dice, &best).and_then(|draft| self.judge(draft, best.cost + slack));
            let Some(next) = next else { continue };
            best = next;
            if best.cost < lowest_cost {
                (lowest_cost, changes) = (best.cost, 0);
            }
            if best.cost == 0 {
                best = self.judge(self.prune(dice, best.stage).draft, u32::MAX)?;
                if best.cost == 0 && has_no_idle_piece(&best) {
                    return Stage::build(cropped(&best.stage)).ok();
                }
            }
        }
        None
    }

    /// `None` if the board costs more than `most`, which the cheaper checks often show.
    fn judge(&self, draft: Draft, most: u32) -> Option<Candidate> {
        let mut stage = Stage::build(draft).ok()?;
        let mut graph = Graph::of(&stage, MOST_POSITIONS)?;
        let off_par =
            |par: u32| A_TURN * par.abs_diff(par.clamp(*self.par.start(), *self.par.end()));
        if self.is_start_free
            && let Some((node, par)) = starts(&graph).min_by_key(|&(_, par)| off_par(par))
            && node > 0
        {
            let draft =
                (off_par(par) <= most).then(|| started_at(&stage, &graph.rounds[node]))??;
            stage = Stage::build(draft).ok()?;
            graph = Graph::of(&stage, MOST_POSITIONS)?;
        }
        let par = graph.par().filter(|_| is_at_rest(&stage, &Round::new(&stage)));
        let mut cost = par.map_or(NO_WIN, off_par);
        if par.is_some() && cost <= most {
            cost += (self.faults)(&stage, &graph);
        }
        if let Some(most_luck) = self.luck {
            cost += if cost > 0 { LUCK } else { cost_of_luck(&graph, most_luck) };
        }
        (cost <= most).then_some(Candidate { stage, graph, cost })
    }

    fn change(&self, dice: &mut Dice, from: &Candidate) -> Option<Draft> {
        if !self.is_start_free && dice.one_in(12) {
            return self.start_elsewhere(dice, from);
        }
        let (mut draft, cells) = (from.stage.draft.clone(), inner_cells(&from.stage.draft));
        let (at, may_crack) = (dice.pick(&cells), from.stage.cracked.len() < self.cracked);
        match draft.tile(at) {
            Tile::Floor | Tile::WALL if may_crack && dice.one_in(4) => draft.set(at, Tile::Cracked),
            Tile::Floor => draft.set(at, Tile::WALL),
            Tile::WALL if dice.one_in(2) => draft.set(at, Tile::Floor),
            tile => {
                let to = dice.pick(&cells);
                let to = if dice.one_in(2) { to } else { dice.pick(&at.neighbours()) };
                if draft.on_border(to) || draft.tile(to) == tile {
                    return None;
                }
                draft.set(at, draft.tile(to));
                draft.set(to, tile);
            }
        }
        Some(draft)
    }

    /// Starts the pills from another position that they can reach, as near as may be to the par.
    fn start_elsewhere(&self, dice: &mut Dice, from: &Candidate) -> Option<Draft> {
        let Candidate { stage, graph, .. } = from;
        let wanted = dice.within(*self.par.start() as usize..=*self.par.end() as usize) as u32;
        let upright = starts(graph).filter(|&(node, _)| graph.rounds[node].turn == 0);
        let (node, _) = upright.min_by_key(|(_, par)| par.abs_diff(wanted))?;
        started_at(stage, &graph.rounds[node])
    }

    /// Takes walls away until each that is left makes a difference.
    fn prune(&self, dice: &mut Dice, mut stage: Stage) -> Stage {
        let par = Graph::of(&stage, MOST_POSITIONS).and_then(|graph| graph.par());
        loop {
            stage = sealed(&stage);
            let mut walls = dice.shuffled(removable(&stage));
            walls.retain(|&at| stage.draft.tile(at).is_solid());
            let mut is_bare = true;
            for wall in walls {
                if let Some((barer, graph)) = without(&stage, wall)
                    && graph.par() == par
                    && (self.can_spare)(&barer, &graph)
                {
                    (stage, is_bare) = (barer, false);
                }
            }
            if is_bare {
                return stage;
            }
        }
    }
}

/// The positions that a puzzle could start from, each with its par.
fn starts(graph: &Graph) -> impl Iterator<Item = (Node, u32)> {
    let pars = graph.turns_to_win().into_iter().enumerate();
    pars.filter_map(|(node, par)| {
        Some((node, par.filter(|_| graph.rounds[node].bombs_taken == 0)?))
    })
}

/// The board as it stands in this round, unless the red pill hides a bomb.
fn started_at(stage: &Stage, round: &Round) -> Option<Draft> {
    let grid = round.grid(stage);
    let rows = vec![vec![Tile::Floor; grid.width.into()]; grid.height.into()];
    let mut draft = Draft::new(stage.header().clone(), rows);
    for (at, tile) in
        stage.draft.tiles().filter(|(_, tile)| !matches!(tile, Tile::Blue | Tile::Red))
    {
        draft.set(stage.grids[0].turn(at, round.turn), tile);
    }
    draft.set(round.blue, Tile::Blue);
    if let Some(red) = round.red {
        (draft.tile(red) == Tile::Floor).then(|| draft.set(red, Tile::Red))?;
    }
    Some(draft)
}

fn cost_of_luck(graph: &Graph, most: f64) -> u32 {
    match graph.luck() {
        luck if luck < most => u32::from(graph.falls_to_a_pattern()),
        luck => 1 + (luck.sqrt() * f64::from(LUCK - 1)) as u32,
    }
}

fn inner_cells(draft: &Draft) -> Vec<Pos> {
    draft.tiles().map(|(at, _)| at).filter(|&at| !draft.on_border(at)).collect()
}

fn without(stage: &Stage, at: Pos) -> Option<(Stage, Graph)> {
    let barer = stage.with_tile(&[at], Tile::Floor)?;
    let graph = Graph::of(&barer, MOST_POSITIONS)?;
    Some((barer, graph))
}

fn has_no_idle_piece(Candidate { stage, graph, .. }: &Candidate) -> bool {
    let matters =
        |&at: &Pos| without(stage, at).is_some_and(|(_, barer)| barer.par() != graph.par());
    stage.red.iter().chain(&stage.bombs).all(matters)
}

/// With the floor that is in neither pill's room filled in.
fn sealed(stage: &Stage) -> Stage {
    let (rooms, mut cells) = (rooms(stage), inner_cells(&stage.draft));
    cells.retain(|&at| stage.draft.tile(at) == Tile::Floor && !rooms.contains(&at));
    stage.with_tile(&cells, Tile::WALL).expect("filling floor in leaves a stage")
}

/// With a border one wall thick.
fn cropped(stage: &Stage) -> Draft {
    let open = || stage.draft.tiles().filter(|&(_, tile)| tile != Tile::WALL).map(|(at, _)| at);
    let span = |along: fn(Pos) -> u8| {
        let places = || open().map(along).map(usize::from);
        places().min().unwrap_or(1) - 1..=places().max().unwrap_or(1) + 1
    };
    let rows = stage.draft.rows[span(|at| at.y)].iter().map(|row| row[span(|at| at.x)].to_vec());
    Draft::new(stage.header().clone(), rows.collect())
}
