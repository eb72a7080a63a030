//! What the book promises.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicBool;

use super::*;
use crate::common::console::glyphs::Glyphs;
use crate::common::dice::Dice;
use crate::common::text::lang::Lang;
use crate::maze::patients::Patient;
use crate::maze::puzzle::attempt::Attempt;
use crate::maze::puzzle::graph::{Choice, Graph, RANDOM_KEYS, turns};
use crate::maze::puzzle::hint::verdict;
use crate::maze::puzzle::ideas::{Study, room};
use crate::maze::puzzle::review::{MOST_POSITIONS, luck, review};
use crate::maze::puzzle::text;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::lane::Npc;
use crate::maze::rules::player::{Action, KEY_GAP};
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::solver::Verdict;
use crate::maze::text::phrases::stage_story;

/// The first sixteen were drawn, and keep their scenery. The rest were searched for.
fn searched() -> impl Iterator<Item = &'static Puzzle> {
    BOOK.puzzles
        .iter()
        .filter(|puzzle| puzzle.address["puzzles/".len()..].parse::<u8>().unwrap() > 16)
}

fn count(holds: impl Fn(&Stage) -> bool) -> usize {
    BOOK.puzzles.iter().filter(|puzzle| holds(&puzzle.stage)).count()
}

fn has_special(stage: &Stage) -> bool {
    stage.grids[0].lanes.iter().any(|lane| lane.npc == Npc::Special)
}

#[test]
fn ten_chapters_hold_every_puzzle_once_and_each_has_a_patient_of_its_own() {
    let addresses = BTreeSet::from_iter(BOOK.puzzles.iter().map(|puzzle| puzzle.address));
    assert_eq!((BOOK.chapters.len(), addresses.len(), BOOK.puzzles.len()), (10, 100, 100));
    for (place, puzzle) in BOOK.puzzles.iter().enumerate() {
        assert_eq!(place_of(&puzzle.stage), Some(place));
    }
    assert_eq!(catalog::find("puzzles/10").unwrap().name, "puzzles/10-next-door");

    let mut patients = BTreeSet::new();
    for (chapter, idea) in BOOK.puzzles.chunks(CHAPTER_LENGTH).zip(Idea::ALL) {
        let patient = |puzzle: &Puzzle| Lang::English.say(Patient::of(&puzzle.stage).name);
        assert!(patients.insert(patient(&chapter[0])));
        assert!(
            chapter
                .iter()
                .all(|puzzle| puzzle.ideas[0] == idea && patient(puzzle) == patient(&chapter[0]))
        );
        let joined = &chapter[CHAPTER_LENGTH - 1].ideas[1..];
        assert!(
            idea == Idea::ALL[0] || !joined.is_empty() && joined.iter().all(|&other| other < idea)
        );
    }
}

#[test]
fn boards_are_small_most_have_no_npc_and_par_runs_from_5_to_over_40() {
    assert_eq!(
        count(|stage| stage.is_puzzle() && stage.draft.width().max(stage.draft.height()) <= 13),
        100
    );
    assert_eq!(count(|stage| !stage.has_npcs()), 90);
    let pars =
        BTreeSet::from_iter(BOOK.puzzles.iter().filter_map(|puzzle| puzzle.stage.header().par));
    assert_eq!((pars.first(), pars.last()), (Some(&5), Some(&51)));
}

#[test]
fn par_climbs_through_each_chapter() {
    for chapter in BOOK.puzzles.chunks(CHAPTER_LENGTH) {
        // The first is there to show the idea, and a ⊙ makes a puzzle harder than its par.
        let rest = chapter[1..].iter().filter(|puzzle| !has_special(&puzzle.stage));
        let pars = Vec::from_iter(rest.filter_map(|puzzle| puzzle.stage.header().par));
        assert!(pars.windows(2).all(|two| (two[0]..=two[0] + 12).contains(&two[1])), "{pars:?}");
    }
}

#[test]
fn two_searches_prove_each_par_and_each_puzzle_needs_its_ideas() {
    // These turn their chapter's idea over, and `catalog` has a proof for each.
    let turned_over = ["puzzles/06", "puzzles/07", "puzzles/08", "puzzles/14"];
    for Puzzle { address, stage, ideas, .. } in &BOOK.puzzles {
        let graph = Graph::of(stage, MOST_POSITIONS).unwrap();
        assert_eq!(graph.par(), stage.header().par, "{address}");
        let Verdict::Winnable(line) =
            verdict(stage, &Round::new(stage), KEY_GAP, &AtomicBool::new(false))
        else {
            panic!("{address}");
        };
        assert_eq!((Some(line.rotations), line.fewest_turns), (graph.par(), true), "{address}");

        let study = Study::new(stage, &graph, MOST_POSITIONS).unwrap();
        for &idea in ideas.iter().filter(|_| !turned_over.contains(address)) {
            assert!(study.needs(idea).is_some(), "{address}: {idea:?}");
        }
    }
}

#[test]
fn an_idea_is_not_found_where_it_is_not_needed() {
    let needed = |name| {
        let stage = catalog::find(name).unwrap().stage();
        let graph = Graph::of(&stage, MOST_POSITIONS).unwrap();
        let study = Study::new(&stage, &graph, MOST_POSITIONS).unwrap();
        Vec::from_iter(Idea::ALL[1..].iter().copied().filter(|&idea| study.needs(idea).is_some()))
    };
    assert_eq!(needed("long-way-round"), []);
    assert_eq!(needed("one-way"), []);
    assert_eq!(needed("left-or-right"), [Idea::TwoWays]);
    assert_eq!(needed("load-bearing"), [Idea::CrackedFloor]);
}

#[test]
fn luck_wins_under_one_time_in_twenty_on_eighty_and_no_pattern_wins_those() {
    let resists = |stage: &Stage| luck(stage).unwrap() < 0.05;
    assert_eq!(count(resists), 82);
    for Puzzle { address, stage, .. } in searched().filter(|puzzle| !puzzle.stage.has_npcs()) {
        assert!(
            !resists(stage) || !Graph::of(stage, MOST_POSITIONS).unwrap().falls_to_a_pattern(),
            "{address}"
        );
    }
}

#[test]
fn luck_as_worked_out_agrees_with_random_play() {
    let (mut dice, games) = (Dice::seeded(5), 200);
    for name in ["close-behind", "next-door"] {
        let stage = Arc::new(catalog::find(name).unwrap().stage());
        let mut wins = || {
            let mut attempt = Attempt::new(Arc::clone(&stage));
            (0..RANDOM_KEYS).any(|_| {
                attempt.press(dice.pick(&[Action::Left, Action::Right]));
                while attempt.keys_waiting() > 0 || attempt.is_falling() {
                    attempt.next_key().unwrap_or_else(|| attempt.step());
                }
                let is_won = attempt.round.outcome == Outcome::Cleared;
                if attempt.round.is_over() {
                    attempt.undo();
                }
                is_won
            })
        };
        let share = (0..games).filter(|_| wins()).count() as f64 / f64::from(games);
        assert!((share - luck(&stage).unwrap()).abs() < 0.08, "{name}: {share}");
    }
}

#[test]
fn every_wall_and_piece_that_was_searched_for_changes_the_par_or_keeps_the_pills_apart() {
    for Puzzle { address, stage, .. } in searched() {
        let npcs = Vec::from_iter(stage.grids[0].lanes.iter().map(|lane| lane.start));
        let stage = stage.with_tile(&npcs, Tile::Floor).unwrap();
        let idle = review(&stage, &AtomicBool::new(false)).unwrap().idle.unwrap();
        let meet =
            |stage: &Stage| stage.red.is_none_or(|red| room(stage, stage.blue).contains(&red));
        let parts_them =
            |&wall: &Pos| !meet(&stage) && meet(&stage.with_tile(&[wall], Tile::Floor).unwrap());
        assert!(idle.pieces.is_empty() && idle.walls.iter().all(parts_them), "{address}: {idle:?}");
    }
}

#[test]
fn none_that_was_searched_for_is_like_another_however_it_is_turned_or_mirrored() {
    // All but the walls, placed from the exit.
    let cells = |stage: &Stage, way: u8| -> BTreeMap<(i32, i32), char> {
        let open = stage.draft.tiles().filter(|(_, tile)| !matches!(tile, Tile::Wall(_)));
        let placed = open.map(|(at, tile)| {
            let [at, exit] = [at, stage.exit].map(|at| stage.grids[0].turn(at, way));
            let (x, y) = (i32::from(at.x) - i32::from(exit.x), i32::from(at.y) - i32::from(exit.y));
            ((if way < 4 { x } else { -x }, y), tile.symbol())
        });
        placed.collect()
    };
    let upright =
        Vec::from_iter(BOOK.puzzles.iter().map(|puzzle| (puzzle.address, cells(&puzzle.stage, 0))));
    for puzzle in searched() {
        for one in (0..8).map(|way| cells(&puzzle.stage, way)) {
            for (_, other) in upright.iter().filter(|&&(address, _)| address != puzzle.address) {
                let unlike =
                    one.iter().filter(|&(at, symbol)| other.get(at) != Some(symbol)).count();
                let extra = other.keys().filter(|at| !one.contains_key(at)).count();
                assert!(unlike + extra >= 12, "{}", puzzle.address);
            }
        }
    }
}

#[test]
fn lines_and_hints_fit_a_message_line() {
    for lang in [Lang::English, Lang::Korean] {
        let fits = |line: &str| assert!(Glyphs::Wide.width(line) <= 78, "{line}");
        searched().for_each(|puzzle| fits(&stage_story(lang, puzzle.stage.header())));
        BOOK.puzzles.iter().for_each(|puzzle| fits(lang.say(puzzle.hint.words)));
        Idea::ALL.into_iter().for_each(|idea| fits(lang.say(text::idea(idea).0)));
    }
}

#[test]
fn each_puzzle_has_a_hint_of_its_own_and_what_it_marks_is_true() {
    for lang in [Lang::English, Lang::Korean] {
        let hints = BOOK.puzzles.iter().map(|puzzle| lang.say(puzzle.hint.words));
        assert_eq!(BTreeSet::from_iter(hints).len(), BOOK.puzzles.len());
        for Puzzle { address, hint, .. } in &BOOK.puzzles {
            assert_eq!(lang.say(hint.words).contains('◎'), hint.mark.is_some(), "{address}");
        }
    }
    for Puzzle { address, stage, hint, .. } in &BOOK.puzzles {
        let Some((what, cell)) = hint.mark else { continue };
        let graph = Graph::of(stage, MOST_POSITIONS).unwrap();
        let study = Study::new(stage, &graph, MOST_POSITIONS).unwrap();
        let is_here = |choice: Choice| study.blue(choice.at) == cell;
        let is_true = match what {
            "blue" => study.always_chooses(is_here),
            "red" => study.always_chooses(|choice| study.red(choice.at) == Some(cell)),
            "blast" => {
                study.always_chooses(|choice| choice.key == Some(Action::Bomb) && is_here(choice))
            }
            "freeze" => {
                let elsewhere =
                    |choice: Choice, _| choice.key == Some(Action::Freeze) && !is_here(choice);
                graph.line_avoiding(elsewhere).as_deref().map(turns) == graph.par()
            }
            _ => false,
        };
        assert!(is_true && stage.draft.tile(cell) == Tile::Floor, "{address}");
    }
}
