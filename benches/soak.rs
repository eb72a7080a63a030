//! The long runs. Name one after `--` to run it alone: `keys`, `endless` or `drift`.

mod common;

use std::env;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use gravity_maze::workbench::{Budget, Pace, Rig, Verdict, generate, rampage, solve};

/// A million random keys, clicks, resizes and ticks through the real screens.
fn keys() {
    let (home, began) = (tempfile::tempdir().unwrap(), Instant::now());
    let seen = rampage(2026, 1_000_000, home.path());
    println!(
        "1,000,000 events in {:.0?}: no panic, and every screen was left. Seen: {seen:?}",
        began.elapsed()
    );
}

/// Wins maze after maze by keys, saving records and replays as a player would.
fn endless() {
    const SEED: u64 = 7;
    let (home, never) = (tempfile::tempdir().unwrap(), AtomicBool::new(false));
    let mut rig = Rig::endless(SEED, home.path());
    rig.wait_for_maze();
    for depth in 1..=1000 {
        let stage = generate(SEED + depth - 1, depth.min(10) as u8, &never).unwrap();
        let Verdict::Winnable(line) = solve(&stage, Pace::Quick, Budget::BESIDE_PLAY, &never)
        else {
            panic!("maze {depth} was not solved");
        };
        rig.enter();
        rig.perform(&line.moves);
        assert!(rig.go_to_next_round(), "maze {depth} was not won");
        if depth == 50 || depth % 200 == 0 {
            println!(
                "After {depth} mazes: {:.1} MiB resident",
                common::resident_kib("self") as f64 / 1024.0
            );
        }
    }
}

/// Watches the real binary's timer against the wall clock for ten minutes.
#[cfg(unix)]
fn drift() {
    use std::time::Duration;
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("stage.txt"), common::STAGE).unwrap();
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
