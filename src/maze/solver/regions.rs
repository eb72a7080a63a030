//! The maze cut into regions by its cracked walls, for a pill that could go any way. All that
//! matters then is which walls to break, and sets of walls are single words, so this is quick.
//!
//! A blast can clear several walls, but only one on the best way to any cell, because the others
//! border a place that the pill has already reached. So walls on the way are bombs to be spent.

use std::collections::BTreeMap;

use super::budget::Meter;
use super::survey::index;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;

/// Answers outlive the search that asked, so its allowance does not bound their memory.
const MOST_ANSWERS: usize = 100_000;

/// What can be touched from some cells: a bit for each cracked wall and each bomb.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Reach {
    walls: u128,
    bombs: u16,
    exit: bool,
}

/// A cell where a bomb can be set off.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Site {
    clears: u128,
    /// The walls that let the pill get there, or `None` if it needs none.
    behind: Option<u128>,
}

pub struct Regions {
    home: Reach,
    /// For each cracked wall, what passing through it leads to.
    beyond: Vec<Reach>,
    sites: Vec<Site>,
    /// Walls that only join a region to itself.
    pub shortcuts: u128,
    answers: BTreeMap<(u128, u16, u8), bool>,
}

/// The fewest walls that stand before the exit, and the most bombs that there could be for them.
pub struct BombCount {
    pub walls: u32,
    pub bombs: u32,
}

impl Reach {
    fn and(self, other: Reach) -> Reach {
        Reach {
            walls: self.walls | other.walls,
            bombs: self.bombs | other.bombs,
            exit: self.exit || other.exit,
        }
    }

    fn around(stage: &Stage, at: Pos) -> Reach {
        let touch = |next| {
            let cell = stage.grids[0].cell(next);
            let bombs = cell.bomb().map_or(0, |number| 1 << number);
            Reach { walls: cell.wall_bit(), bombs, exit: cell.is_exit() }
        };
        at.neighbours().into_iter().map(touch).fold(Reach::default(), Reach::and)
    }
}

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

impl Regions {
    /// For this round and all that can follow it.
    pub fn new(stage: &Stage, round: &Round) -> Regions {
        let (grid, blue) = (&stage.grids[0], round.upright(stage, round.blue));
        let is_open = |at| grid.cell(at).is_passable();
        let mut is_seen = vec![false; stage.draft.width() * stage.draft.height()];
        let mut see = |at| is_open(at) && !std::mem::replace(&mut is_seen[index(stage, at)], true);
        let mut beyond: Vec<Reach> =
            stage.cracked.iter().map(|&at| Reach::around(stage, at)).collect();
        let sites = beyond
            .iter()
            .zip(0u32..)
            .map(|(reach, wall)| Site { clears: reach.walls, behind: Some(1 << wall) });
        let mut sites: Vec<Site> = sites.collect();
        // The pill may stand where a wall was.
        let mut home = Reach::around(stage, blue);
        home.walls |= grid.cell(blue).wall_bit();
        let by_exit = Reach::around(stage, stage.exit);
        let (mut joins_one, mut joins_more) =
            (0, beyond.iter().copied().fold(by_exit, Reach::and).walls);
        for first in grid.places() {
            let mut cells = Vec::from_iter(Some(first).filter(|&at| see(at)));
            let mut done = 0;
            while let Some(&at) = cells.get(done) {
                cells.extend(at.neighbours().into_iter().filter(|&next| see(next)));
                done += 1;
            }
            let around = || cells.iter().map(|&at| Reach::around(stage, at));
            let region = around().fold(Reach::default(), Reach::and);
            let behind = Some(region.walls).filter(|_| !cells.contains(&blue));
            sites.extend(
                around()
                    .filter(|reach| reach.walls != 0)
                    .map(|reach| Site { clears: reach.walls, behind }),
            );
            if behind.is_none() {
                home = region;
            }
            members(region.walls).for_each(|wall| beyond[wall] = beyond[wall].and(region));
            joins_more |= joins_one & region.walls;
            joins_one |= region.walls;
        }
        let shortcuts = joins_one & !joins_more;
        sites.iter_mut().for_each(|site| site.clears &= !shortcuts);
        sites.retain(|site| site.clears != 0);
        sites.sort_unstable();
        sites.dedup();
        Regions { home, beyond, sites, shortcuts, answers: BTreeMap::new() }
    }

    /// All that can be reached from `reach` by passing through these walls.
    fn through(&self, mut reach: Reach, open: u128) -> Reach {
        let mut passed = 0;
        while reach.walls & open & !passed != 0 {
            let next = reach.walls & open & !passed;
            reach = members(next).fold(reach, |reach, wall| reach.and(self.beyond[wall]));
            passed |= next;
        }
        reach
    }

    /// `None` if solid walls cut the exit off.
    pub fn tally(&self, round: &Round) -> Option<BombCount> {
        let mut reach = self.through(self.home, round.walls_broken);
        let count = |reach: Reach| {
            u32::from(round.bombs_held) + (reach.bombs & !round.bombs_taken).count_ones()
        };
        let (mut walls, mut bombs) = (reach.exit.then_some(0), count(reach));
        for depth in 1.. {
            let deeper = self.through(reach, round.walls_broken | reach.walls);
            if deeper == reach {
                break;
            }
            reach = deeper;
            walls = walls.or(reach.exit.then_some(depth));
            if depth <= bombs {
                bombs = count(reach);
            }
        }
        Some(BombCount { walls: walls?, bombs })
    }

    /// Whether some order of blasts might open a way to the exit. A no is certain.
    pub fn has_enough_bombs(&mut self, round: &Round, meter: &mut Meter) -> bool {
        // One hard question must not use up the whole search.
        let give_up_at = meter.left().saturating_sub(meter.allowance() / 32 + 50);
        self.try_blasts(*round, meter, give_up_at)
    }

    fn try_blasts(&mut self, mut round: Round, meter: &mut Meter, give_up_at: u32) -> bool {
        meter.spend(1);
        let reach = self.through(self.home, round.walls_broken);
        round.bombs_held += (reach.bombs & !round.bombs_taken).count_ones() as u8;
        round.bombs_taken |= reach.bombs;
        match self.tally(&round) {
            Some(BombCount { walls, .. }) if walls <= round.bombs_held.into() => return true,
            Some(BombCount { walls, bombs }) if walls <= bombs && round.bombs_held > 0 => {}
            _ => return false,
        }
        let question = (round.walls_broken & !self.shortcuts, round.bombs_taken, round.bombs_held);
        if let Some(&answer) = self.answers.get(&question) {
            return answer;
        }
        let passed = reach.walls & round.walls_broken;
        let within_reach =
            self.sites.iter().filter(|site| site.behind.is_none_or(|walls| walls & passed != 0));
        let mut blasts: Vec<u128> = within_reach
            .map(|site| site.clears & !round.walls_broken)
            .filter(|&walls| walls != 0)
            .collect();
        blasts.dedup();
        meter.spend(blasts.len() as u32 / 4);
        // Blasts that turn up bombs are the likeliest to be right.
        blasts.sort_by_cached_key(|&walls| {
            self.through(reach, round.walls_broken | walls).bombs.count_zeros()
        });
        let answer = blasts.into_iter().any(|walls| {
            let (walls_broken, bombs_held) = (round.walls_broken | walls, round.bombs_held - 1);
            meter.left() <= give_up_at
                || self.try_blasts(Round { walls_broken, bombs_held, ..round }, meter, give_up_at)
        });
        if self.answers.len() < MOST_ANSWERS {
            self.answers.insert(question, answer);
        }
        answer
    }

    /// The walls that the pill could break with this many bombs.
    pub fn walls_within(&self, round: &Round, depth: u32) -> u128 {
        let first = self.through(self.home, round.walls_broken);
        let deeper = |reach: Reach, _| self.through(reach, round.walls_broken | reach.walls);
        if depth == 0 { 0 } else { (1..depth).fold(first, deeper).walls }
    }
}
