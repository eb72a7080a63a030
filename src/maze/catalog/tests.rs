//! What holds for every stage that ships.

use std::sync::atomic::AtomicBool;

use super::{ALL, find, shelf};
use crate::common::console::glyphs::Glyphs;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{Budget, Pace, Verdict, solve};

/// The stage's recorded line, from `tests/lines/`.
pub fn winning_line(name: &str) -> Moves {
    let files = [
        include_str!("../../../tests/lines/tutorial.txt"),
        include_str!("../../../tests/lines/campaign.txt"),
        include_str!("../../../tests/lines/puzzles.txt"),
        include_str!("../../../tests/lines/classic.txt"),
    ];
    let mut lines = files.into_iter().flat_map(str::lines).filter_map(|line| line.split_once(' '));
    let (_, moves) =
        lines.find(|&(stage, _)| stage == name).unwrap_or_else(|| panic!("{name} has no line"));
    Moves::parse(moves).unwrap()
}

#[test]
fn the_shelves_are_full() {
    assert_eq!(
        ["first-steps", "tutorial", "campaign", "puzzles", "classic"]
            .map(|name| shelf(name).count()),
        [1, 1, 10, 100, 4]
    );
}

#[test]
fn every_file_is_clean_and_in_both_languages() {
    for built_in in ALL {
        let (stage, warnings) = Stage::read(built_in.file).unwrap();
        assert_eq!(warnings, [], "{}", built_in.name);
        assert_eq!(stage.draft.to_string().as_bytes(), built_in.file, "{}", built_in.name);
        let header = stage.header();
        for (name, story) in [(&header.name, &header.story), (&header.name_ko, &header.story_ko)] {
            assert!((1..=22).contains(&Glyphs::Narrow.width(name)), "{}", built_in.name);
            let rows = Glyphs::Narrow.wrap(&story.join("\n"), 68).len();
            assert!(!story.is_empty() && rows <= 10, "{} has {rows} rows of story", built_in.name);
        }
    }
}

#[test]
fn every_stage_answers_to_its_short_name() {
    for built_in in ALL {
        let numbered = built_in.name.split_once('-').filter(|_| !built_in.is_lesson());
        let short = numbered.map_or(built_in.name, |(_, short)| short);
        assert_eq!(find(&short.to_uppercase()).unwrap().name, built_in.name);
    }
}

#[test]
fn every_recorded_line_wins_at_its_stages_pace_and_on_par() {
    for built_in in ALL {
        let (stage, line) = (built_in.stage(), winning_line(built_in.name));
        let round = line.play(&stage);
        assert_eq!(
            (round.outcome, Some(round.rotations)),
            (Outcome::Cleared, stage.header().par),
            "{}",
            built_in.name
        );
        assert!(Pace::of(&stage).allows(&stage, &line), "{}", built_in.name);
    }
}

#[test]
fn every_released_line_still_clears_its_stage_on_its_last_step() {
    let released = include_str!("../../../tests/lines/released.txt");
    assert_eq!(released.lines().count(), 31);
    for (name, line) in released.lines().filter_map(|line| line.split_once(' ')) {
        let steps = line.split(char::is_alphabetic).flat_map(str::parse::<u16>).sum();
        let round = Moves::parse(line).unwrap().play(&find(name).unwrap().stage());
        assert_eq!((round.outcome, round.steps), (Outcome::Cleared, steps), "{name}");
    }
}

#[test]
fn the_solver_wins_every_maze_in_half_its_time_and_never_beats_par() {
    for built_in in ALL.iter().filter(|built_in| !built_in.stage().is_puzzle()) {
        let stage = built_in.stage();
        let Verdict::Winnable(line) =
            solve(&stage, Pace::Quick, Budget::BESIDE_PLAY, &AtomicBool::new(false))
        else {
            panic!("{} is not won", built_in.name);
        };
        assert_eq!(line.moves.play(&stage).outcome, Outcome::Cleared);
        assert!(line.steps <= stage.step_limit() / 2, "{}", built_in.name);
        assert!(Some(line.rotations) >= stage.header().par, "{}", built_in.name);
    }
}

#[test]
fn no_stage_kills_a_player_who_has_had_no_time_to_react() {
    for built_in in ALL {
        let stage = built_in.stage();
        let outcome = |moves| Moves::parse(moves).unwrap().play(&stage).outcome;
        // In a puzzle there is all the time in the world before the first key.
        let first_keys = ["L15", "R15", "B15", "N15"].map(outcome);
        assert!(stage.is_puzzle() || first_keys == [Outcome::Playing; 4], "{}", built_in.name);
        assert_eq!(outcome("99999"), Outcome::TimeOver, "{}", built_in.name);
    }
}
