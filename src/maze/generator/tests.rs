//! Every promise in `docs/generator.md`, checked on the printed file with the solver and the rules.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::{Outcome, Round};
use crate::workbench::samples::stage as drawn;

fn generated(seed: u64, level: u8) -> Stage {
    generate(seed, level, &AtomicBool::new(false)).unwrap()
}

fn verdict(stage: &Stage, pace: Pace) -> Verdict {
    solver::solve(stage, pace, Budget::BESIDE_PLAY, &AtomicBool::new(false))
}

fn line(stage: &Stage) -> Solution {
    best_line(stage, &AtomicBool::new(false)).expect("a line at quick pace")
}

fn outcome(stage: &Stage, moves: &str) -> Outcome {
    Moves::parse(moves).unwrap().play(stage).outcome
}

fn without(stage: &Stage, is_gone: fn(Tile) -> bool) -> Stage {
    let mut draft = stage.draft.clone();
    draft
        .rows
        .iter_mut()
        .flatten()
        .filter(|tile| is_gone(**tile))
        .for_each(|tile| *tile = Tile::Floor);
    Stage::build(draft).unwrap()
}

fn check_promises(seed: u64, number: u8) {
    let stage = search(seed, number, &AtomicBool::new(false));
    let file = stage.expect("no need for the spare seed").draft.to_string();
    let (stage, warnings) = Stage::read(file.as_bytes()).unwrap();
    let (header, level) = (stage.header(), Level::new(number));
    let promise =
        |kept: bool, what: &str| assert!(kept, "{what}: seed {seed}, level {number}\n{file}");

    promise(warnings.is_empty() && stage.draft.to_string() == file, "a clean file");
    promise(
        Field::ALL.iter().all(|field| {
            let is_left_out = field.is_story() || matches!(field, Field::Kind | Field::Author);
            is_left_out != file.contains(&format!("{}: ", field.key()))
        }),
        "a full header, with no story",
    );
    promise(stage.draft.width().max(stage.draft.height()) <= 22, "fits 80×24");
    promise(!["blue", "red"].contains(&WALL_COLORS[header.walls]), "walls unlike the pills");

    let best = line(&stage);
    promise(best.moves.play(&stage).outcome == Outcome::Cleared, "winnable");
    promise(best.steps * 2 <= stage.step_limit(), "in half the time");
    promise(header.par == Some(best.rotations), "par is the solver's");
    promise(level.par.contains(&(best.rotations as usize)), "par suits the level");
    promise(matches!(verdict(&stage, Pace::Steady), Verdict::Winnable(_)), "winnable at rest");

    let calm = without(&stage, |tile| matches!(tile, Tile::Npc(..)));
    let keys = survey::survey(&calm, Round::new(&calm)).route.unwrap();
    promise(fairness::forgives(&stage, &keys, level.window), "no haste is needed");
    promise(best.rotations as usize <= turns(&keys), "par is no worse than leisure");
    promise(level.may_trap || fairness::has_no_traps(&stage), "no traps");

    promise(stage.bombs.len() == level.bombs, "the level's bombs");
    promise(stage.red.is_some() == level.has_red, "the level's red pill");
    promise(stage.draft.lanes().len() == level.arrows + level.specials, "the level's NPCs");
    if level.bombs > 0 {
        let unarmed = verdict(&without(&stage, |tile| tile == Tile::Bomb), Pace::Any);
        promise(matches!(unarmed, Verdict::Unwinnable(_)), "bombs are needed");
    }
    let ignoring = |is_gone| line(&without(&stage, is_gone)).moves.play(&stage).outcome;
    if level.has_red {
        let end = ignoring(|tile| tile == Tile::Red);
        promise(matches!(end, Outcome::HitRed | Outcome::RedEscaped), "red is in the way");
    }
    if level.arrows > 0 {
        let end = ignoring(|tile| matches!(tile, Tile::Npc(..)));
        promise(end == Outcome::HitNpc, "NPCs are in the way");
    }

    for opening in ["", "L", "R", "B", "N", "1L", "1R", "17L", "17R"] {
        let end = outcome(&stage, &format!("{opening}99999"));
        promise(end == Outcome::TimeOver, "safe until the second key");
    }
}

/// Each seed at one level, taking the levels in turn.
fn check_seeds(seeds: Range<u64>) {
    seeds.zip(LEVELS.cycle()).for_each(|(seed, level)| check_promises(seed, level));
}

#[test]
fn the_spare_seed_has_a_stage_for_every_level() {
    LEVELS.for_each(|level| check_promises(SPARE_SEED, level));
}

#[test]
fn stages_keep_their_promises() {
    check_seeds(1..31);
}

#[test]
#[ignore = "takes minutes"]
fn thousands_of_stages_keep_their_promises() {
    check_seeds(1000..4000);
}

#[test]
fn par_rises_with_every_level() {
    let total = |level| (100..110).filter_map(|seed| generated(seed, level).header().par).sum();
    let totals: Vec<u32> = LEVELS.map(total).collect();
    assert!(totals.is_sorted_by(|easier, harder| easier < harder), "{totals:?}");
}

#[test]
fn seeds_give_different_mazes_of_every_kind() {
    let stages = Vec::from_iter((0..24).map(|seed| generated(u64::MAX - seed, 4)));
    assert_eq!(
        BTreeSet::from_iter(stages.iter().map(|stage| stage.draft.fingerprint())).len(),
        stages.len()
    );
    for kind in Kind::ALL {
        let is_one = |stage: &Stage| {
            kind.names().iter().any(|&name| Lang::English.say(name) == stage.header().name)
        };
        assert!(stages.iter().any(is_one), "{kind:?}");
    }
}

#[test]
fn names_fit_the_panel() {
    for &name in Kind::ALL.into_iter().flat_map(Kind::names) {
        for lang in [Lang::English, Lang::Korean] {
            assert!(lang.say(name).width() <= 22, "{name:?}");
        }
    }
}

#[test]
fn a_cancelled_search_gives_nothing() {
    assert!(LEVELS.into_iter().all(|level| generate(1, level, &AtomicBool::new(true)).is_none()));
}

#[test]
fn a_route_is_forgiving_only_as_wide_as_the_gap_between_npcs() {
    // The pill crosses the foot of a lane of 4, where the arrow is on 2 steps in every 8. It may
    // neither land on the arrow nor be there when it comes, which leaves 5.
    let file = "#######\n###v###\n###.###\n###.###\n#B...E#\n#######\n";
    let stage = drawn(file);
    let keys = survey::survey(&stage, Round::new(&stage)).route.unwrap();
    assert!(fairness::forgives(&stage, &keys, 5));
    assert!(!fairness::forgives(&stage, &keys, 6));
}

#[test]
fn a_side_turning_that_the_pill_slides_past_is_a_trap() {
    // Left leads to the exit. Right drops into a passage whose mouth cannot be stopped at again.
    let trap = "#########\n#E.B..###\n#####.###\n###.....#\n#########\n";
    assert!(!fairness::has_no_traps(&drawn(trap)));
    assert!(fairness::has_no_traps(&drawn(&trap.replace("###.....#", "###...###"))));
}
