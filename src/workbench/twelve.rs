//! Matches of Twelve between computer players.

use std::time::{Duration, Instant};

pub use crate::side::twelve::cast::CAST;
use crate::side::twelve::cast::{self, SIXTEEN};
use crate::side::twelve::collection::Collection;
pub use crate::side::twelve::match_file::MatchFile;
pub use crate::side::twelve::opponent::{Level, Style, choose};
use crate::side::twelve::opponent::{best_lead, choices};
pub use crate::side::twelve::roster_file;
use crate::side::twelve::rules::board::{Cell, Side};
use crate::side::twelve::rules::duel::{Duel, Outcome, TURNS};
use crate::side::twelve::rules::field::unheard;
use crate::side::twelve::rules::table::{Table, View};
pub use crate::side::twelve::story::chapters::{CHAPTERS, Chapter};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Computer(Level),
    /// Tries every move, lets the boards fight three clashes, and keeps the best lead.
    Plain,
    /// Tries eight moves, and keeps the one whose forecast on the screen looks best.
    Newcomer,
}

/// How a series went for its first player.
#[derive(Debug, Default)]
pub struct Series {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub slowest_move: Duration,
    /// For each of the sixteen, the turns on which she was in the hand, and on which she was picked.
    pub held: [u32; SIXTEEN],
    pub picked: [u32; SIXTEEN],
}

impl Player {
    pub fn choose(self, view: &View) -> (usize, Cell) {
        let all = || choices(view, Style::default());
        match self {
            Player::Computer(level) => choose(view, level, Style::default()),
            Player::Plain => best_lead(view, &all(), 3),
            Player::Newcomer => best_lead(view, &all()[..8], 1),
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
                series.picked[view.hand[choice.0]] += 1;
                for (fighter, held) in series.held.iter_mut().enumerate() {
                    *held += u32::from(view.hand.contains(&fighter));
                }
            }
            table.play(choice, &mut unheard).expect("the computer's move is legal");
        }
        match table.duel.outcome() {
            Some(Outcome::Won(winner)) if winner == side => series.won += 1,
            Some(Outcome::Won(_)) => series.lost += 1,
            _ => series.drawn += 1,
        }
    }
    series
}

/// A chapter's match, played to its end.
pub fn story_match(chapter: &Chapter, player: Player, owned: Vec<usize>, seed: u64) -> Table {
    let mut table = chapter.deal(owned, seed);
    while let Some(view) = table.view() {
        let choice = match view.side {
            Side::X => player.choose(&view),
            Side::O => choose(&view, chapter.level, chapter.style),
        };
        table.play(choice, &mut unheard).expect("the computer's move is legal");
    }
    table
}

/// How many of a chapter's matches the player wins, with only the fighters that a story starts with.
pub fn story_wins(chapter: &Chapter, player: Player, matches: u64) -> usize {
    let play = |seed| story_match(chapter, player, Collection::default().owned(), seed);
    (0..matches).filter(|&seed| play(seed).duel.outcome() == Some(Outcome::Won(Side::X))).count()
}
