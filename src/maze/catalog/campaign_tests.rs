//! What the campaign promises, proved with the solver. `docs/difficulty.md` lists the rounds.

use std::sync::atomic::AtomicBool;

use super::shelf;
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{Budget, Pace, Verdict, solve, solve_from};
use crate::workbench::novice;
use crate::workbench::reactor::{Cues, react};

fn campaign() -> Vec<Stage> {
    shelf("campaign").map(|built_in| built_in.stage()).collect()
}

fn round(number: usize) -> Stage {
    campaign().swap_remove(number - 1)
}

fn edited(stage: &Stage, edit: impl FnOnce(&mut Draft)) -> Stage {
    let mut draft = stage.draft.clone();
    edit(&mut draft);
    Stage::build(draft).expect("the edit leaves a sound stage")
}

fn without(stage: &Stage, unwanted: impl Fn(Tile) -> bool) -> Stage {
    let places = stage.draft.tiles().filter(|&(_, tile)| unwanted(tile));
    edited(stage, |draft| places.for_each(|(at, _)| draft.set(at, Tile::Floor)))
}

/// The red pill can only do harm, so what is unwinnable without it is unwinnable with it, and the
/// proof is far shorter.
fn without_red(stage: &Stage) -> Stage {
    without(stage, |tile| tile == Tile::Red)
}

fn verdict(stage: &Stage, pace: Pace) -> Verdict {
    solve(stage, pace, Budget::FULL, &AtomicBool::new(false))
}

fn quick_line(stage: &Stage) -> Moves {
    match verdict(stage, Pace::Quick) {
        Verdict::Winnable(solution) => solution.moves,
        other => panic!("{}: {other:?}", stage.header().name),
    }
}

#[track_caller]
fn assert_unwinnable(stage: &Stage, pace: Pace) {
    let verdict = verdict(stage, pace);
    assert!(matches!(verdict, Verdict::Unwinnable(_)), "{}: {verdict:?}", stage.header().name);
}

#[test]
fn there_are_ten_rounds_and_none_is_over_22_cells_a_side() {
    assert_eq!(campaign().len(), 10);
    for Stage { draft, .. } in campaign() {
        assert!(draft.width().max(draft.height()) <= 22, "{}", draft.header.name);
    }
}

#[test]
fn each_round_has_more_npcs_than_the_last() {
    let npcs: Vec<usize> = campaign().iter().map(|stage| stage.grids[0].lanes.len()).collect();
    assert!(npcs[0] > 0 && npcs.is_sorted_by(|fewer, more| fewer < more), "{npcs:?}");
}

#[test]
fn only_the_lifts_demand_a_turn_in_mid_fall() {
    for (stage, number) in campaign().iter().zip(1..) {
        match (number, verdict(stage, Pace::Steady)) {
            (4, Verdict::Unwinnable(_)) | (..4 | 5.., Verdict::Winnable(_)) => {}
            (_, verdict) => panic!("round {number}: {verdict:?}"),
        }
    }
}

#[test]
fn every_round_has_a_freeze_and_a_bomb() {
    for stage in campaign() {
        assert!(stage.header().freezes > 0 && !stage.bombs.is_empty(), "{}", stage.header().name);
    }
}

#[test]
fn the_bomb_of_round_1_lies_on_the_way_and_saves_four_turns() {
    let stage = round(1);
    let long_way = quick_line(&without(&stage, |tile| tile == Tile::Bomb)).play(&stage);
    assert_eq!((long_way.outcome, long_way.bombs_held), (Outcome::Cleared, 1));
    assert_eq!(quick_line(&stage).play(&stage).rotations + 4, long_way.rotations);
}

#[test]
fn from_round_2_on_no_round_can_be_won_without_its_bombs() {
    for stage in &campaign()[1..] {
        assert_unwinnable(&without(stage, |tile| tile == Tile::Bomb), Pace::Any);
    }
}

#[test]
fn the_rounds_that_teach_or_test_the_freeze_cannot_be_won_without_it() {
    for stage in [5, 6, 8, 9, 10].map(round) {
        let thawed = edited(&without_red(&stage), |draft| draft.header.freezes = 0);
        assert_unwinnable(&thawed, Pace::Any);
    }
}

#[test]
fn the_best_line_that_ignores_the_red_pill_loses_to_it() {
    use Outcome::{HitRed, RedEscaped};
    for (number, loss) in [(3, HitRed), (8, RedEscaped), (9, HitRed), (10, HitRed)] {
        let stage = round(number);
        assert_eq!(quick_line(&without_red(&stage)).play(&stage).outcome, loss, "round {number}");
    }
}

#[test]
fn a_bomb_spent_on_a_wrong_wall_loses_the_round() {
    // The cell just behind each wrong wall.
    for (number, x, y) in [(7, 5, 5), (7, 10, 5), (8, 6, 19), (9, 11, 6), (10, 10, 13)] {
        let stage = without_red(&round(number));
        let lure = edited(&stage, |draft| {
            draft.set(stage.exit, Tile::Floor);
            draft.set(Pos::new(x, y), Tile::Exit);
        });
        let misled = quick_line(&lure).play(&stage);
        let from = |position: Round| {
            solve_from(&stage, &position, 0, Pace::Any, Budget::FULL, &AtomicBool::new(false))
        };
        // With every freeze given back, only the bomb is to blame.
        let spent = Round { freezes_left: stage.header().freezes, ..misled };
        let refunded = Round { bombs_held: spent.bombs_held + 1, ..spent };
        assert!(matches!(from(spent), Verdict::Unwinnable(_)), "round {number}, ({x}, {y})");
        assert!(matches!(from(refunded), Verdict::Winnable(_)), "round {number}, ({x}, {y})");
    }
}

#[test]
fn with_cues_a_player_who_reacts_clears_every_round_on_half_of_its_lives() {
    for number in 1..=10 {
        let seen = react(&round(number), Cues::Shown, 1, 24);
        assert!(seen.lives.cleared >= 12, "round {number}: {seen:?}");
        assert!(seen.doors_made * 3 >= seen.doors_tried * 2, "round {number}: {seen:?}");
    }
}

/// Few attempts, so the bounds are loose. `benches/fairness.rs` measures the whole curve.
#[test]
fn the_simulated_player_finds_the_first_round_easy_and_the_last_hard() {
    const ATTEMPTS: u32 = 30;
    for (number, percent) in [(1, 75..=100), (6, 35..=80), (10, 10..=55)] {
        let tally = novice::trial(&round(number), 1, ATTEMPTS);
        assert!(percent.contains(&(tally.cleared * 100 / ATTEMPTS)), "round {number}: {tally:?}");
    }
}
