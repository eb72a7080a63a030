use rand::RngExt;

use super::moves::Moves;
use super::player::{Action, move_player};
use super::round::{Round, set_maze};
use super::run::{Grade, Run, cheat, stage_plus};
use super::stage::{Cell, Stage};
use super::step::step;
use crate::workbench::samples::{random_stage, seeded, stage};

/// Checks every position of 500 random games, with the moves that led to it.
fn in_every_position(check: impl Fn(&Stage, Round, &Moves)) {
    let mut rng = seeded(1);
    for _ in 0..500 {
        let stage = random_stage(&mut rng, 9);
        let (mut round, mut moves) = (Round::new(&stage), Moves::default());
        while !round.is_over() {
            check(&stage, round, &moves);
            if let Some(&action) = Action::ALL.get(rng.random_range(0..8)) {
                move_player(&stage, &mut round, action);
                moves.press(action);
            } else {
                step(&stage, &mut round);
                moves.wait(1);
            }
        }
    }
}

#[test]
fn four_turns_are_no_turn() {
    in_every_position(|stage, round, _| {
        for turns in ["LLLL", "RRRR", "LRRL"] {
            let turned = Moves::parse(turns).unwrap().play_from(stage, round);
            assert_eq!(turned, Round { rotations: round.rotations + 4, ..round });
        }
    });
}

#[test]
fn no_pill_is_ever_inside_a_wall() {
    in_every_position(|stage, round, _| {
        for pill in round.red.into_iter().chain([round.blue]) {
            assert!(!matches!(round.cell(stage, pill), Cell::Wall(_) | Cell::Cracked(_)));
        }
    });
}

#[test]
fn a_turn_moves_nothing_within_the_maze() {
    let places = |stage: &Stage, round: Round| {
        let npcs = round.grid(stage).lanes.iter().map(|lane| lane.runner(stage, &round));
        let all = npcs.chain(round.red).chain([round.blue]);
        all.map(|at| round.upright(stage, at)).collect::<Vec<_>>()
    };
    in_every_position(|stage, round, _| {
        let mut turned = round;
        move_player(stage, &mut turned, Action::Right);
        assert_eq!(places(stage, turned), places(stage, round));
    });
}

#[test]
fn written_moves_replay_to_the_same_position() {
    in_every_position(|stage, round, moves| {
        assert_eq!(Moves::parse(&moves.to_string()).unwrap().play(stage), round);
    });
}

#[test]
fn a_retry_restarts_the_round_whole() {
    in_every_position(|stage, mut round, _| {
        set_maze(stage, &mut round);
        assert_eq!(round, Round::new(stage));
    });
}

#[test]
fn moves_are_cut_after_a_step_and_before_the_keys_that_follow_it() {
    let moves = Moves::parse("L3R 4 1B2").unwrap();
    let cuts = [0, 3, 5, 8, 99].map(|last_step| moves.up_to_step(last_step).to_string());
    assert_eq!(cuts, ["", "L3", "L3R2", "L3R5", "L3R5B2"]);
}

fn finished_run(lives_lost: u8, steps: u16, rotations: u32) -> Run {
    let stage = stage("time: 20\n####\n#BE#\n####");
    let mut run = Run::starting_at(0);
    (0..lives_lost).for_each(|_| run.lose_life());
    run.count(&stage, &Round { steps, rotations, ..Round::new(&stage) });
    stage_plus(&mut run);
    run
}

#[test]
fn the_grade_follows_lives_lost_and_then_slowness() {
    let grades = |steps| [0, 1, 2].map(|lost| finished_run(lost, steps, 5).grade().unwrap());
    assert_eq!(grades(150), [Grade::S, Grade::A, Grade::C]);
    assert_eq!(grades(151), [Grade::S, Grade::B, Grade::D]);
}

#[test]
fn a_continued_run_is_d_and_a_cheat_has_no_grade() {
    let mut run = finished_run(0, 10, 1).continued_at(1);
    assert_eq!(run.grade(), Some(Grade::D));
    cheat(&mut run);
    assert_eq!((run.grade(), run.round, run.scores[1]), (None, 2, None));
    assert_eq!(run.continued_at(2).grade(), None);
}
