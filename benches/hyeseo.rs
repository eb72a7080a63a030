//! Prints how Hyeseo's bot fares with each build, and how soon a key is answered, for `docs/hyeseo.md`.

use std::time::Instant;

use gravity_maze::workbench::hyeseo::{Attribute, CARD, Player, Report, play};
use gravity_maze::workbench::{Lang, Rig};

const SEEDS: u64 = 20;
/// A build of one attribute is played on fewer, since the weak ones take the bot much thought.
const FEW_SEEDS: u64 = 3;

fn main() {
    println!("Seeds from 1; medians, with the range in brackets\n");
    println!("| Player, build | Finished | Level | Actions | Falls | Mean falls | Time a run |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    row("Careful, all seven", &Attribute::ALL, Player::Careful, false);
    for attribute in Attribute::ALL {
        row(&format!("Careful, {}", attribute.code()), &[attribute], Player::Careful, false);
    }
    row("Lazy, all seven", &Attribute::ALL, Player::Lazy, false);
    row("Lazy, gentle", &Attribute::ALL, Player::Lazy, true);
    keys();
}

/// Times each key through the rules, drawing and painting, as she wanders and casts on each floor.
fn keys() {
    const WANDERING: &str = "⏎⏎→→→1↓↓ →→2↑z ←↑↑3→→→4↓↓↓⏎←←l→l";
    let home = tempfile::tempdir().expect("there is a temporary folder");
    let mut rig = Rig::guest(home.path(), Lang::English, CARD.open);
    let mut times = Vec::new();
    for _floor in 0..8 {
        rig.keys("0");
        for key in WANDERING.chars().cycle().take(1500) {
            let start = Instant::now();
            rig.keys(key.encode_utf8(&mut [0; 4])).frame();
            times.push(start.elapsed());
            rig.ticks(8);
        }
    }
    times.sort_unstable();
    let [median, slow] = [500, 999].map(|rank| times[times.len() * rank / 1000]);
    println!(
        "\n{} keys: {median:.0?} at the median, {slow:.0?} at the 99.9th percentile",
        times.len()
    );
}

fn row(name: &str, build: &[Attribute], player: Player, is_gentle: bool) {
    let seeds = if build.len() == 1 { FEW_SEEDS } else { SEEDS };
    let start = Instant::now();
    let reports: Vec<Report> =
        (1..=seeds).map(|seed| play(seed, build, player, is_gentle)).collect();
    let time = start.elapsed().as_millis() / u128::from(seeds);
    let spread = |figure: fn(&Report) -> u32| {
        let mut all: Vec<u32> = reports.iter().map(figure).collect();
        all.sort_unstable();
        format!("{} ({}–{})", all[all.len() / 2], all[0], all[all.len() - 1])
    };
    println!(
        "| {name} | {} of {seeds} | {} | {} | {} | {:.2} | {time} ms |",
        reports.iter().filter(|report| report.ending.is_some()).count(),
        spread(|report| report.level),
        spread(|report| report.actions),
        spread(|report| report.falls),
        reports.iter().map(|report| f64::from(report.falls)).sum::<f64>() / seeds as f64,
    );
}
