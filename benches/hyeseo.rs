//! Prints how Hyeseo's bot fares with each build, for `docs/hyeseo.md`.

use std::time::Instant;

use gravity_maze::workbench::hyeseo::{Attribute, Report, play};

const SEEDS: u64 = 50;

fn main() {
    println!("Seeds 1 to {SEEDS}; medians, with the range in brackets\n");
    println!("| Build | Finished | Level | Actions | Falls | Time a run |");
    println!("|---|--:|--:|--:|--:|--:|");
    row("All seven", &Attribute::ALL);
    for attribute in Attribute::ALL {
        row(attribute.code(), &[attribute]);
    }
}

fn row(name: &str, build: &[Attribute]) {
    let start = Instant::now();
    let reports: Vec<Report> = (1..=SEEDS).map(|seed| play(seed, build)).collect();
    let time = start.elapsed().as_millis() / u128::from(SEEDS);
    let spread = |figure: fn(&Report) -> u32| {
        let mut all: Vec<u32> = reports.iter().map(figure).collect();
        all.sort_unstable();
        format!("{} ({}–{})", all[all.len() / 2], all[0], all[all.len() - 1])
    };
    println!(
        "| {name} | {} | {} | {} | {} | {time} ms |",
        reports.iter().filter(|report| report.ending.is_some()).count(),
        spread(|report| report.level),
        spread(|report| report.actions),
        spread(|report| report.falls),
    );
}
