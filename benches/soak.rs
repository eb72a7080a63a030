//! The long runs. Name one after `--` to run it alone: `keys`, `endless` or `drift`.

mod common;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use std::time::Instant;

use gravity_maze::workbench::{Moves, Rig, rampage};

/// A million random keys, clicks, resizes and ticks through the real screens.
fn keys() {
    let (home, began) = (tempfile::tempdir().unwrap(), Instant::now());
    let seen = rampage(2026, 1_000_000, home.path());
    println!(
        "1,000,000 events in {:.0?}: no panic, and every screen was left. Seen: {seen:?}",
        began.elapsed()
    );
}

/// Other processes find the line, so that only the game's own memory is measured in this one.
fn winning_line(seed: u64, level: u64, folder: &Path) -> Moves {
    let run = |args: &[&str]| {
        Command::new(common::BINARY).args(args).current_dir(folder).output().unwrap().stdout
    };
    let maze = run(&["generate", "--seed", &seed.to_string(), "--level", &level.to_string()]);
    fs::write(folder.join("maze.txt"), maze).unwrap();
    let verdict: serde_json::Value = serde_json::from_slice(&run(&["solve", "maze.txt"])).unwrap();
    Moves::parse(verdict["moves"].as_str().unwrap()).unwrap()
}

/// Wins maze after maze by keys, saving records and replays as a player would.
fn endless() {
    const SEED: u64 = 7;
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::endless(SEED, home.path());
    rig.go_to_round();
    for depth in 1..=600 {
        let line = winning_line(SEED + depth - 1, depth.min(10), home.path());
        if depth % 100 == 0 {
            let (heap, resident) = (common::heap::in_use() / 1024, common::resident_kib("self"));
            println!("At maze {depth}: {heap} KiB of heap in use, {resident} KiB resident");
        }
        rig.keys("⏎").perform(&line, |rig| drop(rig.frame())).see("Delivered").go_to_round();
    }
}

/// Watches the real binary's timer against the wall clock for ten minutes.
#[cfg(unix)]
fn drift() {
    use std::time::Duration;
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("stage.txt"), common::STAGE).unwrap();
    let mut game = common::spawn(common::BINARY.as_ref(), &["play", "stage.txt"], home.path());
    game.see("READY").send("\r").see(" 3599");
    let began = Instant::now();
    for minute in 1..=10 {
        game.run_until(began + Duration::from_secs(60 * minute - 5)).written.clear();
        game.see(&format!(" {}", 3599 - 60 * minute));
        let late = began.elapsed().as_secs_f64() - 60.0 * minute as f64;
        println!(
            "After {minute} min: {:+.1} ms, {} KiB resident",
            late * 1000.0,
            common::resident_kib(game.pid())
        );
    }
}

fn main() {
    let named: Vec<String> = env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |run: &str| named.is_empty() || named.iter().any(|name| name == run);
    if is_wanted("endless") {
        endless();
    }
    if is_wanted("keys") {
        keys();
    }
    #[cfg(unix)]
    if is_wanted("drift") {
        drift();
    }
}
