//! How cost grows: of a step and a frame with the board, and of reading with the file.

mod common;

use std::hint::black_box;

use std::time::{Duration, Instant};

use common::heap;
use gravity_maze::workbench::{Moves, Outcome, Records, Replay, Rig, Stage};

fn time(mut work: impl FnMut()) -> Duration {
    let once = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    common::median((0..15).map(once).collect())
}

/// An open square with arrows on half its rows, up to 32. The pill is walled in, so it never ends.
fn square(side: usize) -> Stage {
    let row = |y: usize| match y {
        1 => format!("#B#E{}\n", "#".repeat(side - 4)),
        _ if y < 3 || y == side - 1 => "#".repeat(side) + "\n",
        _ => format!(
            "#{}{}#\n",
            if y - 3 < (side / 2).min(32) { '>' } else { '.' },
            ".".repeat(side - 3)
        ),
    };
    let text =
        format!("time: 3600\nnpc-every: 1\npar: 0\n{}", (0..side).map(row).collect::<String>());
    Stage::read(text.as_bytes()).unwrap().0
}

fn boards() {
    println!(
        "| Board | NPCs | Step | Frame | Frame, a cell | Frame after a turn |\n|---|---|---|---|---|---|"
    );
    let moves = |text: &str| Moves::parse(text).unwrap();
    for side in [16, 32, 64, 100] {
        let (stage, home) = (square(side), tempfile::tempdir().unwrap());
        let npcs = stage.grids[0].lanes.len();
        let step =
            time(|| assert_eq!(black_box(moves("30000").play(&stage)).outcome, Outcome::Playing))
                / 30_000;
        let mut rig = Rig::playing(stage, home.path());
        rig.keys("⏎");
        let mut show = |line: &str| _ = rig.perform(&moves(line), |rig| drop(rig.frame()));
        let frame = time(|| show("200")) / 200;
        let turn = time(|| show(&"R1".repeat(50))) / 100;
        let each = frame / (side * side) as u32;
        println!("| {side}×{side} | {npcs} | {step:?} | {frame:.0?} | {each:?} | {turn:.0?} |");
    }
}

fn reading(kind: &str, file: &str, read: fn(&[u8])) {
    heap::mark();
    let took = time(|| read(file.as_bytes()));
    let peak = heap::growth();
    println!(
        "| {kind} | {:.1} KiB | {took:.1?} | {} KiB |",
        file.len() as f64 / 1024.0,
        peak / 1024
    );
}

fn files() {
    println!("\n| File | Size | Time to read | Peak memory |\n|---|---|---|---|");
    for times in [1, 10, 100, 1000] {
        let (moves, steps) = ("1LR".repeat(30 * times), 30 * times + 1);
        let replay = format!(
            "replay: 1\nspeed: normal\nsteps: {steps}\nmoves: {moves}R1\nstage:\ntime: 3600\n####\n#BE#\n####\n"
        );
        reading("replay", &replay, |file| drop(Replay::read(file).unwrap()));
    }
    for times in [1, 10, 100, 1000] {
        let best = |stage| {
            let moves = "3R5L".repeat(12);
            format!(
                r#"{{"record":"time","stage":"{stage:016x}","name":"Ward","steps":96,"speed":"normal","moves":"{moves}"}}"#
            ) + "\n"
        };
        let records =
            format!("{{\"version\":1}}\n{}", (0..60 * times).map(best).collect::<String>());
        reading("records", &records, |file| assert!(!Records::read(file).unwrap().1));
    }
}

fn main() {
    boards();
    files();
}
