//! Prints the campaign's difficulty curve: how often the simulated player clears each round on
//! one life. `docs/difficulty.md` explains the player and the columns.

use gravity_maze::workbench::{Tally, shelf, trial};

const SEED: u64 = 2026;
const ATTEMPTS: u32 = 2000;

fn main() {
    println!("{ATTEMPTS} attempts a round, seed {SEED}\n");
    println!("| Round | Cleared | Drop | Hit an NPC | Lost to red | Stranded | Undecided |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let percent = |count: u32| f64::from(count) * 100.0 / f64::from(ATTEMPTS);
    let mut before = None;
    for (built_in, number) in shelf("campaign").zip(1..) {
        let stage = built_in.stage();
        let Tally { cleared, hit_npc, lost_to_red, stranded, undecided } =
            trial(&stage, SEED, ATTEMPTS);
        let [cleared, npc, red, stranded, undecided] =
            [cleared, hit_npc, lost_to_red, stranded, undecided].map(percent);
        let drop = before.replace(cleared).map(|before| format!("{:.1}", before - cleared));
        println!(
            "| {number} {} | {cleared:.1}% | {} | {npc:.1}% | {red:.1}% | {stranded:.1}% | {undecided:.1}% |",
            stage.header().name,
            drop.unwrap_or_default(),
        );
    }
}
