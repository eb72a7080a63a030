use std::sync::atomic::AtomicBool;

use rand::RngExt;

use super::budget::Meter;
use super::chart::{Aim, Chart};
use super::game::{Game, Model, Npcs, Puzzle, Walls};
use super::pace::Position;
use super::race::{Manner, race};
use super::search::End;
use super::*;
use crate::common::text::lang::Lang;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::moves::Move;
use crate::maze::rules::player::Action;
use crate::workbench::plain::{Answer, Order, plain_search};
use crate::workbench::samples::{every_reason, random_stage, seeded, stage};

const PACES: [Pace; 4] = [Pace::Rest, Pace::Steady, Pace::Quick, Pace::Any];
const FIELD: &str = include_str!("../../../tests/cases/solver/winnable-cracked-field-1.txt");

fn verdict(text: &str, pace: Pace) -> Verdict {
    solve(&stage(text), pace, Budget::FULL, &AtomicBool::new(false))
}

fn solution(text: &str, pace: Pace) -> Solution {
    match verdict(text, pace) {
        Verdict::Winnable(solution) => solution,
        other => panic!("{other:?}"),
    }
}

fn at(x: u8, y: u8) -> Pos {
    Pos { x, y }
}

/// Small random stages at every pace, from the start or from wherever random play has led, with
/// what plain search says of each. `SOLVER_CASES` sets how many.
fn each_random_puzzle(mut check: impl FnMut(Puzzle, Answer, &str)) {
    let cases = std::env::var("SOLVER_CASES").map_or(200, |count| count.parse().unwrap());
    for seed in 0..cases {
        let mut rng = seeded(seed);
        let (mut draft, pace) = (random_stage(&mut rng, 9).draft, PACES[seed as usize / 2 % 4]);
        // Half are crowded with cracked walls, so that it matters where each bomb goes.
        for tile in draft.rows.iter_mut().flatten().filter(|tile| **tile == Tile::Floor) {
            if seed % 2 == 1 && rng.random_bool(0.4) {
                *tile = if rng.random_bool(0.2) { Tile::Bomb } else { Tile::Cracked };
            }
        }
        let Ok(stage) = Stage::build(draft) else { continue };
        let mut start = Position { round: Round::new(&stage), wait: pace.gap() };
        if rng.random_bool(0.5) {
            let mut played = Moves::default();
            for _ in 0..rng.random_range(1..16) {
                played.press(Action::ALL[rng.random_range(0..4)]);
                played.wait(rng.random_range(0..7));
                let round = played.play(&stage);
                if !round.is_over() {
                    start = Position { round, wait: rng.random_range(0..5) };
                }
            }
        }
        let Position { round, wait } = start;
        let answer = plain_search(&stage, &round, wait, pace, Order::FewestTurnsFirst, 300_000);
        let case = format!("seed {seed}, {pace:?}, {start:?}\n{}", stage.draft);
        if answer != Answer::GaveUp {
            check(Puzzle { stage: &stage, pace, start }, answer, &case);
        }
    }
}

fn wins(Puzzle { stage, pace, start }: Puzzle, line: &[Move]) -> bool {
    start.follow(stage, pace, line, |_| {}).is_some_and(|end| end.round.outcome == Outcome::Cleared)
}

#[test]
fn verdicts_and_fewest_turns_agree_with_exhaustive_search() {
    let (mut proved_fewest, mut unwinnable) = (0, 0);
    each_random_puzzle(|puzzle, answer, case| {
        let Puzzle { stage, pace, start } = puzzle;
        let cancel = AtomicBool::new(false);
        match (solve_from(stage, &start.round, start.wait, pace, Budget::FULL, &cancel), answer) {
            (Verdict::Winnable(found), Answer::Won { turns }) => {
                let line = found.moves.list();
                assert!(wins(puzzle, line), "{case}");
                assert!(
                    found.rotations == turns || found.rotations > turns && !found.fewest_turns,
                    "{case}"
                );
                let without = |gone| [&line[..gone], &line[gone + 1..]].concat();
                assert!((0..line.len()).all(|gone| !wins(puzzle, &without(gone))), "{case}");
                proved_fewest += u32::from(found.fewest_turns);
            }
            (Verdict::Unwinnable(_), Answer::NoWin) => unwinnable += 1,
            differing => panic!("{differing:?}: {case}"),
        }
    });
    println!("{proved_fewest} lines proved shortest, {unwinnable} unwinnable");
    assert!(proved_fewest > 30 && unwinnable > 30, "{proved_fewest} {unwinnable}");
}

/// Small stages are won before any easier game is tried, so the test above cannot see these.
#[test]
fn no_easier_game_or_chart_rules_out_a_stage_that_can_be_won() {
    let cancel = AtomicBool::new(false);
    let watch = Watch::new(&cancel, &|_| {});
    let meter = || Meter::new(50_000, &watch);
    each_random_puzzle(|puzzle, answer, case| {
        let real = Game::new(puzzle, Model::REAL);
        if answer == Answer::NoWin {
            return;
        }
        for walls in Walls::ALL {
            for npcs in [Npcs::Gone, Npcs::ApproximateSpecials, Npcs::Approximate, Npcs::Real] {
                for (red, timer) in [(false, false), (true, false), (true, true)] {
                    let model = Model { walls, red, npcs, timer };
                    let end = guide::explore(&Game::new(puzzle, model), &mut meter());
                    assert!(!matches!(end, End::Exhausted { .. }), "{model:?}, {case}");
                }
            }
        }
        for walls in [Walls::Loose, Walls::Earned, Walls::Real] {
            let easier = Game::new(puzzle, Model { walls, ..Model::BLUE_ALONE });
            let Some(chart) = Chart::new(easier, Aim::Soonest, &mut meter(), |_| true) else {
                break;
            };
            for manner in [Manner::Hasty, Manner::Thorough] {
                match race(&real, &chart, manner, &mut meter()) {
                    End::Won(moves) => assert!(wins(puzzle, moves.list()), "{walls:?}, {case}"),
                    End::Exhausted { .. } => panic!("{walls:?}, {case}"),
                    End::Undecided { .. } => {}
                }
            }
        }
    });
}

#[test]
fn each_reason_names_what_is_wrong() {
    let corridor = |header: &str, cells: &str| {
        let wall = "#".repeat(cells.len() + 2);
        format!("{header}\n\n{wall}\n#{cells}#\n{wall}\n")
    };
    let long_way = format!("B{}E", ".".repeat(47));
    for (text, pace, reason) in [
        (corridor("", "B.#E"), Pace::Any, Reason::WalledOff { exit: at(4, 1) }),
        (
            corridor("", "B*%%E*"),
            Pace::Any,
            Reason::TooFewBombs { walls: 2, bombs: 1, last_wall: at(4, 1) },
        ),
        (
            corridor("", "*%B%E"),
            Pace::Any,
            Reason::TooFewBombs { walls: 1, bombs: 0, last_wall: at(4, 1) },
        ),
        (corridor("", "*%*B%%E"), Pace::Any, Reason::BombsCostBombs { last_wall: at(6, 1) }),
        (
            "#######\n#B*%..#\n####.##\n####E##\n#######".into(),
            Pace::Steady,
            Reason::BombsRunOut { nearest: at(5, 1) },
        ),
        (
            "#####\n#B..#\n##.##\n##E##\n#####".into(),
            Pace::Steady,
            Reason::CannotSteer { nearest: at(1, 1) },
        ),
        (corridor("freezes: 9", "B.8.E"), Pace::Any, Reason::NpcsInTheWay { nearest: at(2, 1) }),
        (corridor("", "B.R.E"), Pace::Quick, Reason::RedInTheWay { nearest: at(1, 1) }),
        (corridor("time: 5", &long_way), Pace::Quick, Reason::TooLittleTime),
    ] {
        assert_eq!(verdict(&text, pace), Verdict::Unwinnable(reason), "{text}");
    }
    assert_eq!(
        solution(&corridor("time: 5", &long_way.replacen('.', "", 1)), Pace::Quick).steps,
        50
    );
}

#[test]
fn every_reason_fits_two_lines_in_both_languages() {
    use unicode_width::UnicodeWidthStr;
    for reason in every_reason() {
        for words in [Lang::English, Lang::Korean].map(|lang| super::reason(lang, &reason)) {
            let mut breaks = words.match_indices(' ').map(|(at, _)| words.split_at(at));
            assert!(
                breaks.any(|(one, two)| one.width() <= 76 && two.trim().width() <= 76),
                "{words}"
            );
        }
    }
}

#[test]
fn a_pace_allows_only_keys_that_keep_it() {
    let shaft = stage("###\n#B#\n#.#\n#.#\n#.#\n#.#\n###\n#E#\n###");
    let allowed = |moves| PACES.map(|pace| pace.allows(&shaft, &Moves::parse(moves).unwrap()));
    assert_eq!(allowed("7R3B"), [true, true, true, true]);
    assert_eq!(allowed("4R"), [true, false, true, true]);
    assert_eq!(allowed("3R"), [false, false, true, true]);
    assert_eq!(allowed("2R"), [false, false, false, true]);
    assert_eq!(allowed("7R2N"), [false, false, false, true]);
}

#[test]
fn rest_pace_waits_for_the_red_pill_too() {
    let deep = |side| match side {
        7 => include_str!("../../../tests/cases/puzzles/deep-7.txt"),
        9 => include_str!("../../../tests/cases/puzzles/deep-9.txt"),
        _ => include_str!("../../../tests/cases/puzzles/deep-11.txt"),
    };
    let best = [7, 9, 11].map(|side| solution(deep(side), Pace::Rest));
    assert_eq!(
        best.map(|line| (line.rotations, line.fewest_turns)),
        [(25, true), (59, true), (92, true)]
    );
    assert_eq!(solution(deep(9), Pace::Steady).rotations, 15);
}

#[test]
fn a_turn_in_mid_fall_is_needed_only_where_it_wins_and_nothing_else_does() {
    let needs = |text| needs_turn_in_mid_fall(&stage(text), Budget::FULL, &AtomicBool::new(false));
    assert!(needs(include_str!("../../../tests/cases/solver/winnable-needs-midfall.txt")));
    assert!(!needs("#####\n#B.E#\n#####"));
    assert!(!needs("#####\n#B#E#\n#####"));
}

#[test]
fn a_round_that_is_over_needs_no_search() {
    let stage = stage("######\n#B.ER#\n######");
    let after = |moves| {
        let round = Moves::parse(moves).unwrap().play(&stage);
        solve_from(&stage, &round, 0, Pace::Quick, Budget::BESIDE_PLAY, &AtomicBool::new(false))
    };
    assert_eq!(after("L1"), Verdict::Unwinnable(Reason::AlreadyLost));
    let nothing = Solution { moves: Moves::default(), steps: 0, rotations: 0, fewest_turns: true };
    assert_eq!(after("R2"), Verdict::Winnable(nothing));
}

#[test]
fn a_spent_budget_or_a_cancelled_search_is_unknown() {
    let answer =
        |budget, cancel| solve(&stage(FIELD), Pace::Quick, budget, &AtomicBool::new(cancel));
    assert_eq!(answer(Budget::states(0), false), Verdict::Unknown);
    assert_eq!(answer(Budget::states(100), false), Verdict::Unknown);
    assert_eq!(answer(Budget::FULL, true), Verdict::Unknown);
    assert!(matches!(answer(Budget::BESIDE_PLAY, false), Verdict::Winnable(_)));
}

#[test]
fn a_long_search_reports_as_it_goes() {
    let slow = stage(include_str!("../../../tests/cases/files/slow.txt"));
    let (never, reports) = (AtomicBool::new(false), std::cell::RefCell::new(Vec::new()));
    let report = |states| reports.borrow_mut().push(states);
    solve_watched(&slow, Pace::Quick, Budget::states(50_000), &Watch::new(&never, &report));
    let reports = reports.into_inner();
    assert!(reports.len() >= 5 && reports.is_sorted(), "{reports:?}");
}
