//! Matches of Twelve between computer players.

use std::time::{Duration, Instant};

use crate::side::twelve::cast::{self, SIXTEEN};
pub use crate::side::twelve::collection::Collection;
pub use crate::side::twelve::match_file::MatchFile;
pub use crate::side::twelve::opponent::{Level, Style, choose};
use crate::side::twelve::opponent::{Skill, best_lead, choices};
pub use crate::side::twelve::rivals::{Difficulty, Setting};
pub use crate::side::twelve::roster_file;
use crate::side::twelve::rules::board::{Cell, Side};
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::field::unheard;
use crate::side::twelve::rules::table::{Table, View};
use crate::side::twelve::rules::verdict::Verdict;
pub use crate::side::twelve::story::chapters::CHAPTERS;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Computer(Level),
    /// Tries every move, lets the boards fight three clashes, and keeps the best lead.
    Plain,
    /// Tries eight moves, and keeps the one whose forecast on the screen looks best.
    Newcomer,
    /// Puts the first in the hand on the first empty cell, and so fills one board.
    Stacker,
}

/// How a series went for its first player.
#[derive(Debug, Default)]
pub struct Series {
    pub won: u32,
    pub won_on_points: u32,
    pub level: u32,
    pub lost_on_points: u32,
    pub lost: u32,
    pub slowest_move: Duration,
}

impl Player {
    pub fn choose(self, view: &View) -> (usize, Cell) {
        let all = || choices(view, Style::default());
        match self {
            Player::Computer(level) => Skill::Level(level).choose(view, Style::default()),
            Player::Plain => best_lead(view, &all(), 3),
            Player::Newcomer => best_lead(view, &all()[..8], 1),
            Player::Stacker => (!view.field.occupied()).next().map_or(all()[0], |cell| (0, cell)),
        }
    }
}

/// Each seed is played twice, with the sides swapped. Both players own all sixteen.
pub fn series(first: Player, second: Player, matches: u64) -> Series {
    let mut series = Series::default();
    for number in 0..matches {
        let side = Side::BOTH[number as usize % 2];
        let owned = Side::BOTH.map(|_| (0..SIXTEEN).collect());
        let mut table = Table::deal(Duel::new(number / 2, TURNS), cast::roster(), owned);
        while let Some(view) = table.view() {
            let started = Instant::now();
            let choice = if view.side == side { first } else { second }.choose(&view);
            if view.side == side {
                series.slowest_move = series.slowest_move.max(started.elapsed());
            }
            table.play(choice, &mut unheard).expect("the computer's move is legal");
        }
        match Verdict::of(&table.duel.field) {
            Verdict::BothBoards(winner) if winner == side => series.won += 1,
            Verdict::OnPoints(winner) if winner == side => series.won_on_points += 1,
            Verdict::Level => series.level += 1,
            Verdict::OnPoints(_) => series.lost_on_points += 1,
            Verdict::BothBoards(_) => series.lost += 1,
        }
    }
    series
}

/// A chapter's match, played to its end.
pub fn story_match(
    chapter: usize,
    player: Player,
    difficulty: Difficulty,
    collection: &Collection,
    seed: u64,
) -> Table {
    let mut table = difficulty.deal(chapter, collection, &[], seed);
    while let Some(view) = table.view() {
        let choice = match view.side {
            Side::X => player.choose(&view),
            Side::O => difficulty.skill(chapter).choose(&view, CHAPTERS[chapter].style),
        };
        table.play(choice, &mut unheard).expect("the computer's move is legal");
    }
    table
}

/// The per cent of a chapter's matches that the player wins, on points or outright.
pub fn story_wins(
    chapter: usize,
    player: Player,
    difficulty: Difficulty,
    collection: &Collection,
    matches: u64,
) -> u64 {
    let play = |seed| story_match(chapter, player, difficulty, collection, seed).duel.field;
    let wins = (0..matches).filter(|&seed| Verdict::of(&play(seed)).winner() == Some(Side::X));
    100 * wins.count() as u64 / matches
}
