//! The solver beside plain breadth-first search, on seeded mazes at every pace.
//!
//!     cargo bench --features workbench --bench solver [-- MAZES [FOLDER]]
//!
//! `MAZES` is the number in each 30×30 family. With a `FOLDER`, the mazes are only saved there.

mod mazes;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};
use std::{env, fs};

use gravity_maze::workbench::{
    Answer, Budget, Order, Outcome, Pace, Round, Stage, Verdict, plain_search, solve,
};
use mazes::Family;

const PACES: [Pace; 3] = [Pace::Steady, Pace::Quick, Pace::Any];
/// Plain search is slow, so it gets only the first mazes of each family, and this many states.
const PLAIN_MAZES: usize = 2;
const PLAIN_STATES: usize = 2_000_000;

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let count: u64 = args.first().map_or(30, |count| count.parse().expect("a number of mazes"));
    println!(
        "family   solves  won  proved  unknown  median ms  90% ms  worst ms  | plain: answered  median ms"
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
    let (mut won, mut proved, mut plain_answers) = (0, 0, 0);
    for (number, (stage, pace)) in cases.iter().enumerate() {
        let verdict =
            timed(&mut times, || solve(stage, *pace, Budget::FULL, &AtomicBool::new(false)));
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
    print!("{name:8}{solves:7}{won:5}{proved:8}{unknown:9}{median:11.1}{most:8.1}{worst:10.1}");
    println!("  | {plain_answers:10} of {plain_solves}{plain_median:11.1}");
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
