//! How long a maze and a puzzle take to generate, level by level, on one thread.
//!
//!     cargo bench --features workbench --bench generator [-- SEEDS]

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use gravity_maze::workbench::{LEVELS, Stage, generate, generate_puzzle};

const SEEDS: u64 = 60;

fn main() {
    let seeds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(SEEDS).max(1);
    table("Mazes", seeds, generate);
    table("Puzzles", seeds, generate_puzzle);
}

fn table(kind: &str, seeds: u64, generate: fn(u64, u8, &AtomicBool) -> Option<Stage>) {
    println!("\n{kind} of seeds 1 to {seeds}, in milliseconds\n");
    println!("| Level | Mean par | Median | 95th percentile | Slowest |");
    println!("|--:|--:|--:|--:|--:|");
    for level in LEVELS {
        let (mut times, mut total_par) = (Vec::new(), 0);
        for seed in 1..=seeds {
            let start = Instant::now();
            let stage = generate(seed, level, &AtomicBool::new(false)).expect("nothing cancels it");
            times.push(start.elapsed());
            total_par += stage.header().par.expect("a generated stage has a par");
        }
        times.sort();
        let [median, slow, slowest] = [50, 95, 100]
            .map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
        let par = f64::from(total_par) / seeds as f64;
        println!("| {level} | {par:.1} | {median:.1} | {slow:.0} | {slowest:.0} |");
    }
}
