//! The solver beside plain breadth-first search, on seeded mazes at every pace.
//!
//!     cargo bench --features workbench --bench solver [-- MAZES [FOLDER]]
//!
//! `MAZES` is the number in each 30×30 family. With a `FOLDER`, the mazes are only saved there.

#[allow(dead_code, reason = "other benchmarks use the rest")]
#[path = "../common/heap.rs"]
mod heap;
mod mazes;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use gravity_maze::workbench::{
    Answer, Budget, Order, Outcome, Pace, Round, Stage, Verdict, plain_search, solve,
};
use mazes::Family;

const PACES: [Pace; 3] = [Pace::Steady, Pace::Quick, Pace::Any];
/// Plain search is slow, so it gets only the first maze of each family, and this many states.
const PLAIN_MAZES: usize = 1;
const PLAIN_STATES: usize = 1_000_000;

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let count: u64 = args.first().map_or(16, |count| count.parse().expect("a number of mazes"));
    println!(
        "family   solves  won  proved  unknown  median ms  90% ms  worst ms  heap MB  | plain: answered  median ms"
    );
    use Family::*;
    for family in [Rooms, Field, Vaults, Red, Lanes, Timer, Limits] {
        let seeds = 0..if family == Limits { count.div_ceil(10) } else { count };
        let cases: Vec<_> =
            seeds.flat_map(|seed| PACES.map(|pace| (stage(family, seed, pace), pace))).collect();
        match args.get(1) {
            Some(folder) => save(family, &cases, folder),
            None => measure(family, &cases),
        }
    }
    if args.len() < 2 {
        beside_play();
    }
}

fn stage(family: Family, seed: u64, pace: Pace) -> Stage {
    let read = |time: u16| {
        let file = format!("time: {time}\n{}", mazes::maze(family, seed));
        Stage::read(file.as_bytes()).expect("the mazes are valid").0
    };
    let stage = read(if family == Family::Limits { 3600 } else { 200 });
    if family == Family::Timer
        && let Verdict::Winnable(line) = solve(&stage, pace, Budget::FULL, &AtomicBool::new(false))
    {
        // From a second more than that line needs to two seconds less.
        return read((line.steps / 10 + 1).saturating_sub(seed as u16 % 4).max(5));
    }
    stage
}

fn save(family: Family, cases: &[(Stage, Pace)], folder: &str) {
    for (number, (stage, pace)) in cases.iter().enumerate() {
        let name = format!("{family:?}-{}-{pace:?}.txt", number / PACES.len()).to_lowercase();
        fs::write(format!("{folder}/{name}"), stage.draft.to_string()).expect("the folder exists");
    }
}

fn measure(family: Family, cases: &[(Stage, Pace)]) {
    let (mut times, mut plain_times) = (Vec::new(), Vec::new());
    let (mut won, mut proved, mut plain_answers, mut heap) = (0, 0, 0, 0);
    for (number, (stage, pace)) in cases.iter().enumerate() {
        heap::mark();
        let verdict =
            timed(&mut times, || solve(stage, *pace, Budget::FULL, &AtomicBool::new(false)));
        heap = heap.max(heap::growth());
        match &verdict {
            Verdict::Winnable(line) => {
                assert!(
                    line.moves.play(stage).outcome == Outcome::Cleared
                        && pace.allows(stage, &line.moves)
                );
                won += 1;
            }
            Verdict::Unwinnable(_) => proved += 1,
            Verdict::Unknown => {}
        }
        if number < PLAIN_MAZES * PACES.len() {
            let (start, order) = (Round::new(stage), Order::BreadthFirst);
            let answer = timed(&mut plain_times, || {
                plain_search(stage, &start, pace.gap(), *pace, order, PLAIN_STATES)
            });
            let differs = matches!(
                (answer, verdict),
                (Answer::Won { .. }, Verdict::Unwinnable(_))
                    | (Answer::NoWin, Verdict::Winnable(_))
            );
            assert!(!differs, "the searches differ on\n{}", stage.draft);
            plain_answers += usize::from(answer != Answer::GaveUp);
        }
    }
    let (name, solves) = (format!("{family:?}"), cases.len());
    let unknown = solves - won - proved;
    let [median, most, worst] = [50, 90, 100].map(|percent| percentile(&mut times, percent));
    let (plain_median, plain_solves) = (percentile(&mut plain_times, 50), plain_times.len());
    print!(
        "{name:8}{solves:7}{won:5}{proved:8}{unknown:9}{median:11.1}{most:8.1}{worst:10.1}{:9.1}",
        heap as f64 / 1e6
    );
    println!("  | {plain_answers:10} of {plain_solves}{plain_median:11.1}");
}

/// The smaller budget: on the campaign, and on a stage that uses all of it.
fn beside_play() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/stages/campaign"))
        .expect("the campaign");
    let files = folder.map(|entry| fs::read(entry.expect("a stage").path()).expect("a stage"));
    let campaign = files.map(|file| Stage::read(&file).expect("a valid stage").0).collect();
    let hard = stage(Family::Limits, 0, Pace::Steady);
    for (name, stages, pace) in [
        ("the campaign", campaign, Pace::Quick),
        ("a 100×100 maze", vec![hard.clone()], Pace::Steady),
    ] {
        let mut times = Vec::new();
        heap::mark();
        let verdicts = stages.iter().map(|stage| {
            timed(&mut times, || solve(stage, pace, Budget::BESIDE_PLAY, &AtomicBool::new(false)))
        });
        let unknown = verdicts.filter(|verdict| *verdict == Verdict::Unknown).count();
        let (worst, heap) = (percentile(&mut times, 100), heap::growth() as f64 / 1e6);
        println!("Beside play, {name}: {unknown} unknown, worst {worst:.1} ms, heap {heap:.2} MB");
    }
    let mut delays = Vec::new();
    for after in (1..=10).map(|tries| Duration::from_millis(tries * 40)) {
        let cancel = AtomicBool::new(false);
        thread::scope(|scope| {
            let solver = scope.spawn(|| solve(&hard, Pace::Steady, Budget::BESIDE_PLAY, &cancel));
            thread::sleep(after);
            cancel.store(true, Ordering::Relaxed);
            timed(&mut delays, || solver.join().expect("no panic"));
        });
    }
    println!("Cancelled: stops within {:.1} ms", percentile(&mut delays, 100));
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed());
    result
}

/// In milliseconds.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}
