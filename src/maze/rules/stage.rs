//! A checked, immutable stage and its four precomputed rotations.

use super::draft::{Draft, Scenery, Tile};
use super::faults;
use super::geometry::Pos;
use super::header::{Header, Kind};
use super::lane::{Lane, Npc};
use crate::common::text::fault::{Fault, Limit};

pub const STEPS_PER_SECOND: u16 = 10;

/// What never moves. Bombs and cracked walls carry a number, the same in every rotation, so that
/// a round can remember which are gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Floor,
    Wall(Scenery),
    Cracked(u8),
    Bomb(u8),
    Exit,
}

/// What each kind of cell does. The rules and the solver ask here, and no match has a catch-all,
/// so a new kind cannot be solid to one and open to the other.
impl Cell {
    /// Whether a pill comes to rest on it.
    pub fn is_solid(self) -> bool {
        match self {
            Cell::Wall(_) | Cell::Cracked(_) => true,
            Cell::Floor | Cell::Bomb(_) | Cell::Exit => false,
        }
    }

    /// Whether a pill that enters it ends the round.
    pub fn is_exit(self) -> bool {
        match self {
            Cell::Exit => true,
            Cell::Floor | Cell::Wall(_) | Cell::Cracked(_) | Cell::Bomb(_) => false,
        }
    }

    /// Whether a pill can go in at one side and out at another.
    pub fn is_passable(self) -> bool {
        !self.is_solid() && !self.is_exit()
    }

    pub fn is_breakable(self) -> bool {
        self.wall_bit() != 0
    }

    /// Its bit in a round's `walls_broken`, or 0 if no blast breaks it.
    pub fn wall_bit(self) -> u128 {
        match self {
            Cell::Cracked(number) => 1 << number,
            Cell::Floor | Cell::Wall(_) | Cell::Bomb(_) | Cell::Exit => 0,
        }
    }

    /// The number of the bomb that the blue pill picks up here.
    pub fn bomb(self) -> Option<u8> {
        match self {
            Cell::Bomb(number) => Some(number),
            Cell::Floor | Cell::Wall(_) | Cell::Cracked(_) | Cell::Exit => None,
        }
    }
}

/// The maze in one rotation. Down is always towards the last row.
#[derive(Clone, Debug)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
    pub lanes: Vec<Lane>,
    cells: Vec<Cell>,
    /// For each cell, a bit for each lane through it: a step costs the same with 32 NPCs as with 1.
    crossings: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Stage {
    pub draft: Draft,
    /// Indexed by clockwise quarter turns. `grids[0]` is the file's own orientation, which the
    /// places below are in.
    pub grids: [Grid; 4],
    pub blue: Pos,
    pub red: Option<Pos>,
    pub exit: Pos,
    pub bombs: Vec<Pos>,
    pub cracked: Vec<Pos>,
}

impl Grid {
    fn new(width: u8, height: u8, cells: Vec<Cell>, lanes: Vec<Lane>) -> Grid {
        let mut crossings = vec![0; cells.len()];
        for (number, lane) in lanes.iter().enumerate() {
            for at in lane.cells() {
                crossings[index(width, at)] |= 1 << number;
            }
        }
        Grid { width, height, lanes, cells, crossings }
    }

    fn turned(&self, quarters: u8) -> Grid {
        let (width, height) = match quarters % 2 {
            0 => (self.width, self.height),
            _ => (self.height, self.width),
        };
        let mut cells = self.cells.clone();
        for at in self.places() {
            cells[index(width, self.turn(at, quarters))] = self.cell(at);
        }
        let turn_lane = |lane: &Lane| Lane {
            start: self.turn(lane.start, quarters),
            heading: lane.heading.turned(quarters),
            ..*lane
        };
        Grid::new(width, height, cells, self.lanes.iter().map(turn_lane).collect())
    }

    #[inline]
    pub fn cell(&self, at: Pos) -> Cell {
        self.cells[index(self.width, at)]
    }

    /// A bit for each cracked wall that a bomb at this cell reaches, broken or not.
    pub fn cracked_beside(&self, at: Pos) -> u128 {
        at.neighbours().into_iter().map(|next| self.cell(next).wall_bit()).sum()
    }

    /// Every cell, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos { x, y }))
    }

    /// Where a cell of this grid is after `quarters` more clockwise turns.
    pub fn turn(&self, at: Pos, quarters: u8) -> Pos {
        at.turned(self.width, self.height, quarters)
    }

    pub fn lanes_through(&self, at: Pos) -> impl Iterator<Item = &Lane> {
        let mut bits = self.crossings[index(self.width, at)];
        std::iter::from_fn(move || {
            let lane = self.lanes.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(lane)
        })
    }
}

fn index(width: u8, at: Pos) -> usize {
    usize::from(at.y) * usize::from(width) + usize::from(at.x)
}

impl Stage {
    /// Checks a draft and computes its rotations, or names the first cell that is wrong.
    pub fn build(draft: Draft) -> Result<Stage, (Pos, Fault)> {
        if let Some((at, _)) =
            draft.tiles().find(|&(at, tile)| draft.on_border(at) && !matches!(tile, Tile::Wall(_)))
        {
            return Err((at, faults::OPEN_BORDER));
        }
        let missing = |fault| (Pos::default(), fault);
        let blue =
            only(&draft, Tile::Blue, faults::SECOND_BLUE)?.ok_or(missing(faults::NO_BLUE))?;
        let exit =
            only(&draft, Tile::Exit, faults::SECOND_EXIT)?.ok_or(missing(faults::NO_EXIT))?;
        let red = only(&draft, Tile::Red, faults::SECOND_RED)?;
        let bombs = at_most(&draft, faults::BOMBS, |tile| tile == Tile::Bomb)?;
        let cracked = at_most(&draft, faults::CRACKED_WALLS, |tile| tile == Tile::Cracked)?;
        at_most(&draft, faults::NPCS, |tile| matches!(tile, Tile::Npc(..)))?;

        let number =
            |among: &[Pos], at| among.iter().take_while(|&&other| other != at).count() as u8;
        let cells = draft.tiles().map(|(at, tile)| match tile {
            Tile::Wall(scenery) => Cell::Wall(scenery),
            Tile::Cracked => Cell::Cracked(number(&cracked, at)),
            Tile::Bomb => Cell::Bomb(number(&bombs, at)),
            Tile::Exit => Cell::Exit,
            Tile::Floor | Tile::Blue | Tile::Red | Tile::Npc(..) => Cell::Floor,
        });
        let (width, height) = (draft.width() as u8, draft.height() as u8);
        let upright = Grid::new(width, height, cells.collect(), draft.lanes());
        let grids = [0, 1, 2, 3].map(|quarters| upright.turned(quarters));
        Ok(Stage { draft, grids, blue, red, exit, bombs, cracked })
    }

    /// The stage with another tile at each of these cells, if that is still a stage.
    pub fn with_tile(&self, cells: &[Pos], tile: Tile) -> Option<Stage> {
        let mut draft = self.draft.clone();
        cells.iter().for_each(|&at| draft.set(at, tile));
        Stage::build(draft).ok()
    }

    pub fn header(&self) -> &Header {
        &self.draft.header
    }

    pub fn is_puzzle(&self) -> bool {
        self.header().kind == Kind::Puzzle
    }

    pub fn has_npcs(&self) -> bool {
        !self.grids[0].lanes.is_empty()
    }

    pub fn has_arrows(&self) -> bool {
        self.grids[0].lanes.iter().any(|lane| lane.npc == Npc::Arrow)
    }

    pub fn step_limit(&self) -> u16 {
        self.header().time * STEPS_PER_SECOND
    }
}

fn only(draft: &Draft, wanted: Tile, if_two: Fault) -> Result<Option<Pos>, (Pos, Fault)> {
    let mut found = draft.tiles().filter(|&(_, tile)| tile == wanted).map(|(at, _)| at);
    match (found.next(), found.next()) {
        (_, Some(second)) => Err((second, if_two)),
        (first, None) => Ok(first),
    }
}

fn at_most(
    draft: &Draft,
    limit: Limit,
    counts: fn(Tile) -> bool,
) -> Result<Vec<Pos>, (Pos, Fault)> {
    let found: Vec<Pos> =
        draft.tiles().filter(|&(_, tile)| counts(tile)).map(|(at, _)| at).collect();
    match found.get(limit.most) {
        Some(&extra) => Err((extra, Fault::Past(limit))),
        None => Ok(found),
    }
}
