//! Prints how often each shopper wins Laboratory's Breach, what the wise one buys, how long a
//! scripted run takes, and what play costs. `docs/laboratory.md` explains the shoppers.
//! With the argument `costs`, it leaves the shoppers out.

mod common;

use std::process::Command;
use std::time::Instant;

use gravity_maze::workbench::Lang;
use gravity_maze::workbench::laboratory::{
    Class, Event, Item, Mode, Move, Run, Shopper, Side, best_moves, make_move, play_out,
};

const SEEDS: u64 = 1000;
const TIMED_RUNS: usize = 100;

#[derive(Default)]
struct Tally {
    wins: u32,
    boss_rounds: Vec<u32>,
    spent: [u32; Item::ALL.len()],
}

fn main() {
    if !std::env::args().any(|arg| arg == "costs") {
        compare_shoppers();
    }
    println!();
    ["classic", "breach"].into_iter().for_each(time_scripted_runs);
    #[cfg(unix)]
    watch_a_run();
}

fn compare_shoppers() {
    let wise = Class::ALL.map(|class| tally(class, |run| Shopper::Wise.moves(run)));
    println!("Breach, seeds 0 to {}\n", SEEDS - 1);
    heading("Wins");
    row("`wise`", wise.each_ref().map(|tally| share(tally.wins)));
    for (name, shopper) in [("`never`", Shopper::Never), ("`sell`", Shopper::Sell)] {
        row(name, Class::ALL.map(|class| share(tally(class, |run| shopper.moves(run)).wins)));
    }
    for item in Item::ALL {
        let best = |class| {
            let weighing = tally(class, |run| only(item, run)).wins;
            share(weighing.max(tally(class, |run| all_it_can(item, run)).wins))
        };
        row(&format!("Only {}", name(item)), Class::ALL.map(best));
    }
    row("Boss's rounds under `wise`, median", wise.each_ref().map(median_rounds));

    heading("Gold that `wise` spends in a run");
    for item in Item::ALL {
        let spent = |tally: &Tally| (u64::from(tally.spent[item as usize]) / SEEDS).to_string();
        row(name(item), wise.each_ref().map(spent));
    }
}

/// Breach with auto-shop, at the usual speed, in a real pseudo-terminal.
#[cfg(unix)]
fn watch_a_run() {
    let home = tempfile::tempdir().unwrap();
    let args = ["laboratory", "--seed", "1", "--mute"];
    let mut game = common::spawn(common::BINARY.as_ref(), &args, home.path());
    game.see("Breach").send("\x1b[B\r\x1b[B\ra").see("AUTO");
    let (start, before) = (Instant::now(), common::processor_time(game.pid()));
    game.run_for(60_000);
    let used = common::processor_time(game.pid()) - before;
    println!("A minute of play: {:.2}% of a core", 100.0 * used.div_duration_f64(start.elapsed()));
}

/// Sells and gives orders as `wise` does, and buys the one item when that looks best.
fn only(item: Item, run: &Run) -> Vec<Move> {
    best_moves(run, |chosen| !matches!(chosen, Move::Buy(other) if other != item))
}

/// The same, after buying as many of the item as it can.
fn all_it_can(item: Item, run: &Run) -> Vec<Move> {
    let (mut run, mut moves) = (run.clone(), Vec::new());
    while make_move(&mut run, Move::Buy(item)).is_ok() {
        moves.push(Move::Buy(item));
    }
    let rest = only(item, &run).into_iter().filter(|&chosen| chosen != Move::Sell(item));
    moves.into_iter().chain(rest).collect()
}

fn tally(class: Class, shop: impl Fn(&Run) -> Vec<Move>) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..SEEDS {
        let mut rounds = 0;
        let watch = |event, run: &Run| match event {
            Event::Buy { name, gold, .. } => tally.spent[name as usize] += gold,
            Event::Blow { by: Side::Hero, .. } | Event::Skill { .. } => {
                rounds += u32::from(run.monster.kind.is_boss());
            }
            _ => {}
        };
        let is_won = play_out(&mut Run::new(Mode::Breach, class, seed), &shop, watch);
        tally.wins += u32::from(is_won);
        tally.boss_rounds.extend((rounds > 0).then_some(rounds));
    }
    tally.boss_rounds.sort();
    tally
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

fn median_rounds(tally: &Tally) -> String {
    tally.boss_rounds[tally.boss_rounds.len() / 2].to_string()
}

fn share(wins: u32) -> String {
    format!("{:.1}%", f64::from(wins) * 100.0 / SEEDS as f64)
}

fn name(item: Item) -> &'static str {
    Lang::English.say(item.ware().name)
}

fn heading(title: &str) {
    println!();
    row(title, Class::ALL.map(|class| Lang::English.say(class.calling().name).into()));
    println!("|---|--:|--:|--:|--:|");
}

fn row(title: &str, cells: [String; Class::ALL.len()]) {
    println!("| {title} | {} |", cells.join(" | "));
}
