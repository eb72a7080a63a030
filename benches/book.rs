//! Searches for candidates for one place in the puzzle book, and prints them as a pack.
//!
//!     cargo bench --features workbench --bench book -- CHAPTER PLACE [SEEDS]

use gravity_maze::workbench::book::{candidate, figures};

const SEEDS: usize = 16;

fn main() {
    let mut numbers = std::env::args().filter_map(|arg| arg.parse::<usize>().ok());
    let (Some(chapter @ 1..=10), Some(place @ 1..=10)) = (numbers.next(), numbers.next()) else {
        return eprintln!("Give a chapter and a place in it, each from 1 to 10.");
    };
    for seed in 0..numbers.next().unwrap_or(SEEDS) {
        if let Some(stage) = candidate(chapter - 1, place - 1, seed as u64) {
            println!("; seed={seed} {}\n{}", figures(&stage).unwrap_or_default(), stage.draft);
        }
    }
}
