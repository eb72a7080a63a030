//! Prints how often Laboratory's Breach is won at each depth, what choosing well is worth, which
//! perks are taken, how long a scripted run takes, and what play costs. `docs/laboratory.md`
//! explains the players. With the argument `costs`, it prints only the last two.

mod common;

use std::collections::BTreeMap;
use std::process::Command;
use std::time::Instant;

use gravity_maze::workbench::Lang;
use gravity_maze::workbench::laboratory::rules::catalog::{Class, Depth, Perk};
use gravity_maze::workbench::laboratory::rules::event::Event;
use gravity_maze::workbench::laboratory::rules::numbers::Mode;
use gravity_maze::workbench::laboratory::rules::{Move, Run};
use gravity_maze::workbench::laboratory::shopper::{Shopper, at_random, play_out};

const SEEDS: u64 = 1000;
const TIMED_RUNS: usize = 100;

/// How often each perk was taken, and how often it was offered.
type Picks = BTreeMap<Perk, (u32, u32)>;

fn main() {
    if !std::env::args().any(|arg| arg == "costs") {
        compare_players();
    }
    println!();
    ["classic", "breach"].into_iter().for_each(time_scripted_runs);
    #[cfg(unix)]
    watch_a_run();
}

fn compare_players() {
    println!("Breach, seeds 0 to {}\n", SEEDS - 1);
    println!("| Wins | {} |", Class::ALL.map(|class| Lang::English.say(class.name)).join(" | "));
    println!("|---|--:|--:|--:|--:|");
    let mut picks = Picks::new();
    for depth in Depth::all() {
        row("`wise`", depth, &mut picks, |run, _| Shopper::Wise.moves(run));
    }
    let third = Depth::try_from(3).expect("there are five");
    row("Doors and perks at random", third, &mut Picks::new(), at_random);
    row("`never`", Depth::FIRST, &mut Picks::new(), |run, _| Shopper::Never.moves(run));

    println!("\n| Perk | Taken by `wise` when offered |\n|---|--:|");
    for (perk, (taken, offered)) in picks {
        println!("| {} | {}% |", Lang::English.say(perk.name), taken * 100 / offered);
    }
}

/// `choose` is given the run and its seed.
fn row(player: &str, depth: Depth, picks: &mut Picks, choose: impl Fn(&Run, u64) -> Vec<Move>) {
    let mut count = |event, _: &Run| {
        if let Event::Perk { name, offered } = event {
            offered.into_iter().for_each(|perk| picks.entry(perk).or_default().1 += 1);
            picks.entry(name).or_default().0 += 1;
        }
    };
    let shares = Class::ALL.map(|class| {
        let is_won = |&seed: &u64| {
            let mut run = Run::new(Mode::Breach, depth, class, seed);
            play_out(&mut run, |run| choose(run, seed), &mut count)
        };
        format!("{:.1}%", (0..SEEDS).filter(is_won).count() as f64 * 100.0 / SEEDS as f64)
    });
    println!("| {player}, depth {} | {} |", depth.number(), shares.join(" | "));
}

/// Breach with auto-shop, at the usual speed, in a real pseudo-terminal.
#[cfg(unix)]
fn watch_a_run() {
    let home = tempfile::tempdir().unwrap();
    let args = ["laboratory", "--seed", "1", "--mute"];
    let mut game = common::spawn(common::BINARY.as_ref(), &args, home.path());
    game.see("Breach").send("\x1b[B\r\r\x1b[B\ra").see("AUTO");
    let (start, before) = (Instant::now(), common::processor_time(game.pid()));
    game.run_for(60_000);
    let used = common::processor_time(game.pid()) - before;
    println!("A minute of play: {:.2}% of a core", 100.0 * used.div_duration_f64(start.elapsed()));
}

/// The whole process, from its start to its last line.
fn time_scripted_runs(mode: &str) {
    let time = |seed: usize| {
        let mut command = Command::new(common::BINARY);
        command.args(["laboratory", "--auto", "--mode", mode, "--seed", &seed.to_string()]);
        command.args(["--class", &(seed % Class::ALL.len()).to_string()]);
        let start = Instant::now();
        assert!(!command.output().expect("the game runs").stdout.is_empty());
        start.elapsed()
    };
    let mut times = Vec::from_iter((0..TIMED_RUNS).map(time));
    times.sort();
    let (median, longest) = (times[TIMED_RUNS / 2], times[TIMED_RUNS - 1]);
    println!(
        "A scripted run of {mode}: median {median:.1?}, longest of {TIMED_RUNS} {longest:.1?}"
    );
}
