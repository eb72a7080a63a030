//! Prints how often each simulated player clears each round on one life.
//! `docs/difficulty.md` explains the players and the columns.

use std::array::from_fn;

use gravity_maze::workbench::{Cues, Tally, react, shelf, trial};

const SEED: u64 = 2026;
const LIVES: u32 = 2000;
/// The player who reacts takes far longer over each life.
const REACTOR_LIVES: u32 = 1000;

fn main() {
    println!("Seed {SEED}\n");
    print_the_reactor("campaign");
    print_the_reactor("classic");
    print_the_novice();
}

fn percent(count: u32, whole: u32) -> String {
    match whole {
        0 => String::new(),
        _ => format!("{:.1}%", f64::from(count) * 100.0 / f64::from(whole)),
    }
}

fn print_the_reactor(run: &str) {
    println!("| Round | With cues | Without | Runs left: early | always | never |");
    println!("|---|--:|--:|--:|--:|--:|");
    // For each setting, the share of runs that have lost no life, one, and two.
    let mut runs = [[1.0, 0.0, 0.0]; 3];
    for (built_in, number) in shelf(run).zip(1..) {
        let stage = built_in.stage();
        let seen = [Cues::Shown, Cues::Hidden].map(|cues| react(&stage, cues, SEED, REACTOR_LIVES));
        let [with, without] =
            seen.map(|seen| f64::from(seen.lives.cleared) / f64::from(REACTOR_LIVES));
        let on_first_life = if Cues::at_first(built_in) == Cues::Shown { with } else { without };
        let chances = [[on_first_life, with, with], [with; 3], [without; 3]];
        runs = from_fn(|setting| survivors(runs[setting], chances[setting]));

        let shares = [with, without].into_iter().chain(runs.map(|runs| runs.iter().sum()));
        let columns = Vec::from_iter(shares.map(|share| format!("{:.0}%", share * 100.0)));
        println!("| {number} {} | {} |", stage.header().name, columns.join(" | "));
        if seen[0].doors_tried > 0 {
            let [with, without] = seen.map(|seen| percent(seen.doors_made, seen.doors_tried));
            println!("| Its doors | {with} | {without} | | | |");
        }
    }
    println!();
}

/// The runs that get through a round, by lives lost, given the chance of clearing it on each life.
fn survivors(runs: [f64; 3], chances: [f64; 3]) -> [f64; 3] {
    let mut fallen = 0.0;
    from_fn(|lost| {
        let trying = runs[lost] + fallen;
        fallen = trying * (1.0 - chances[lost]);
        trying - fallen
    })
}

fn print_the_novice() {
    println!("| Round | Cleared | Hit an NPC | Lost to red | Stranded | Undecided |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (built_in, number) in shelf("campaign").zip(1..) {
        let stage = built_in.stage();
        let Tally { cleared, hit_npc, lost_to_red, stranded, undecided } =
            trial(&stage, SEED, LIVES);
        let columns = [cleared, hit_npc, lost_to_red, stranded, undecided];
        let columns = columns.map(|count| percent(count, LIVES)).join(" | ");
        println!("| {number} {} | {columns} |", stage.header().name);
    }
}
