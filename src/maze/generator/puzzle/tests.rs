use super::*;
use crate::common::fnv::fnv;
use crate::maze::generator::LEVELS;
use crate::maze::puzzle::review::review;
use crate::maze::solver::{Budget, Pace, Verdict, solve};

fn file(seed: u64, level: u8) -> String {
    generate(seed, level, &AtomicBool::new(false)).unwrap().draft.to_string()
}

/// Players share seeds and the Daily, so a seed must never change its puzzle by accident.
#[test]
fn every_level_keeps_its_promises_and_a_seed_keeps_its_puzzle() {
    let never = AtomicBool::new(false);
    let files = Vec::from_iter(LEVELS.map(|level| file(2026, level)));
    for (level, file) in LEVELS.zip(&files) {
        let (stage, warnings) = Stage::read(file.as_bytes()).unwrap();
        let (side, par) = side_and_par(level);
        assert!(warnings.is_empty() && stage.is_puzzle() && !stage.has_npcs(), "{file}");
        assert!(stage.draft.width().max(stage.draft.height()) <= side, "{file}");

        let Verdict::Winnable(best) = solve(&stage, Pace::Rest, Budget::FULL, &never) else {
            panic!("{file}");
        };
        assert!(best.fewest_turns && par.contains(&best.rotations), "{file}");
        assert_eq!(stage.header().par, Some(best.rotations), "{file}");

        let review = review(&stage, &never).unwrap();
        let pieces = review.idle.unwrap().pieces;
        assert!(pieces.iter().all(|&at| stage.draft.tile(at).is_solid()), "{file}");
        assert!(level < FIRST_GUARDED_LEVEL || review.luck.unwrap() < 0.05, "{file}");
    }
    assert_eq!(fnv(files.concat().as_bytes()), "b4731aacdf9bacd7");
}

#[test]
fn seeds_differ_and_a_cancelled_search_gives_nothing() {
    assert_ne!(file(0, 2), file(1, 2));
    assert!(generate(0, 2, &AtomicBool::new(true)).is_none());
}
