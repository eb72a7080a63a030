//! Prints how often each simulated player clears the campaign's rounds on one life.
//! `docs/difficulty.md` explains the players and the columns.

use gravity_maze::workbench::{Cues, Reactions, Tally, react, shelf, trial};

const SEED: u64 = 2026;
const LIVES: u32 = 2000;

fn main() {
    println!("{LIVES} lives a round, seed {SEED}\n");
    print_the_reactor();
    println!();
    print_the_novice();
}

fn percent(count: u32, whole: u32) -> String {
    match whole {
        0 => String::new(),
        _ => format!("{:.1}%", f64::from(count) * 100.0 / f64::from(whole)),
    }
}

fn print_the_reactor() {
    println!("| Round | Cleared | Doors made | Cleared with no cues | Doors made with no cues |");
    println!("|---|--:|--:|--:|--:|");
    for (built_in, number) in shelf("campaign").zip(1..=4) {
        let stage = built_in.stage();
        let columns = [Cues::Shown, Cues::Hidden].map(|cues| {
            let Reactions { lives, doors_tried, doors_made } = react(&stage, cues, SEED, LIVES);
            format!("{} | {}", percent(lives.cleared, LIVES), percent(doors_made, doors_tried))
        });
        println!("| {number} {} | {} |", stage.header().name, columns.join(" | "));
    }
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
