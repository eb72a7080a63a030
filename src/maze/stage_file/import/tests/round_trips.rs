//! Seeded mazes are drawn in each notation, and must come back with every passage as it was.

use super::pens::{BLOCKS, BORDERED, Maze, Pen, UNMARKED, WRAPPERS, cells, lines, random_maze};
use super::{grid, import, read};
use crate::common::dice::Dice;
use crate::maze::rules::round::Outcome;
use crate::maze::solver::Verdict;
use crate::maze::stage_file::import::Note;

pub fn cases() -> u64 {
    std::env::var("IMPORT_CASES").map_or(WRAPPERS.len() as u64, |count| count.parse().unwrap())
}

fn as_stage(maze: &Maze) -> String {
    cells(maze, ["#", ".", "B", "E"])
}

fn walls(grid: &str) -> String {
    grid.replace(['B', 'E'], ".")
}

/// Draws `change`d mazes with every pen. The change leaves what should be imported as it was.
fn round_trip(pens: &[Pen], change: impl Fn(&Maze) -> Maze, compare: fn(&str) -> String) {
    let mut wrong = Vec::new();
    for (number, pen) in pens.iter().enumerate() {
        for seed in 0..cases() {
            let mut dice = Dice::new(seed, number as u8);
            let (across, down) = (dice.within(4..=16), dice.within(4..=16));
            let maze = random_maze(&mut dice, across, down);
            let file = WRAPPERS[seed as usize % WRAPPERS.len()](&pen(&change(&maze)));
            let found = read(&file);
            if found.as_deref().map(compare) != Ok(compare(&as_stage(&maze))) {
                wrong.push((
                    file.len(),
                    format!(
                        "pen {number} seed {seed}\n{file}\n{}",
                        found.unwrap_or_else(|problem| format!("{problem:?}"))
                    ),
                ));
            }
        }
    }
    wrong.sort();
    let which = Vec::from_iter(wrong.iter().filter_map(|(_, case)| case.lines().next()));
    assert!(wrong.is_empty(), "{which:?}\n{}", wrong[0].1);
}

/// Opens the border above the start and beside the goal, and moves or drops their marks.
fn through_the_border(maze: &Maze, [start, goal]: [char; 2]) -> Maze {
    let (mut maze, bottom, right) = (maze.clone(), maze.len() - 1, maze[0].len() - 1);
    (maze[0][1], maze[1][1]) = (start, ' ');
    (maze[bottom - 1][right], maze[bottom - 1][right - 1]) = (goal, ' ');
    maze
}

#[test]
fn with_marks_inside() {
    round_trip(&[BLOCKS, BORDERED].concat(), Maze::clone, str::to_owned);
}

#[test]
fn with_marks_in_the_border() {
    let change = |maze: &Maze| through_the_border(maze, ['S', 'G']);
    round_trip(&[BLOCKS, BORDERED].concat(), change, str::to_owned);
}

#[test]
fn with_gaps_in_the_border() {
    let change = |maze: &Maze| through_the_border(maze, [' ', ' ']);
    round_trip(&[BLOCKS, BORDERED, UNMARKED].concat(), change, str::to_owned);
}

#[test]
fn with_no_marks() {
    let unmark = |row: &Vec<char>| row.iter().map(|&c| if c == '#' { c } else { ' ' }).collect();
    let change = |maze: &Maze| maze.iter().map(unmark).collect();
    round_trip(&[BLOCKS, BORDERED, UNMARKED].concat(), change, walls);
}

#[test]
fn with_no_border() {
    let change = |maze: &Maze| {
        maze[1..maze.len() - 1].iter().map(|row| row[1..row.len() - 1].to_vec()).collect()
    };
    round_trip(BLOCKS, change, str::to_owned);
}

/// The walls, with each run of equal rows or columns drawn once.
fn shape(grid: &str) -> Vec<Vec<char>> {
    let mut rows = Vec::from_iter(walls(grid).lines().map(|row| Vec::from_iter(row.chars())));
    rows.dedup();
    let column = |x| Vec::from_iter(rows.iter().map(|row| row[x]));
    let mut columns = Vec::from_iter((0..rows[0].len()).map(column));
    columns.dedup();
    columns
}

#[test]
fn stretching_makes_a_maze_winnable_and_keeps_its_shape() {
    let mut stretched = [0, 0];
    for seed in 0..2 * cases() {
        // The larger size has no room to double every wall.
        let (size, is_large) = if seed % 2 == 0 { (8, 0) } else { (35, 1) };
        let maze = random_maze(&mut Dice::seeded(seed), size, size);
        let import = import(&as_stage(&maze));
        let Verdict::Winnable(line) = &import.verdict else {
            panic!("seed {seed}: {:?}", import.verdict)
        };
        assert_eq!(line.moves.play(&import.stage).outcome, Outcome::Cleared);
        assert_eq!(import.stage.header().par, Some(line.rotations));
        assert_eq!(shape(&grid(&import.stage)), shape(&as_stage(&maze)), "seed {seed}");
        stretched[is_large] +=
            import.notes.iter().filter(|note| matches!(note, Note::Stretched { .. })).count();
    }
    assert!(stretched.iter().all(|&count| count > 0), "{stretched:?}");
}

#[test]
fn a_contest_maze_of_32_rooms_by_32_fits_when_stretched() {
    let maze = random_maze(&mut Dice::seeded(32), 32, 32);
    let import = import(&lines(&maze, ["o", "---", "|"], 3, 1));
    assert!(matches!(import.verdict, Verdict::Winnable(_)), "{:?}", import.verdict);
    assert!(import.notes.contains(&Note::Stretched { from: (65, 65), to: (96, 96) }));
    assert_eq!(shape(&grid(&import.stage)), shape(&as_stage(&maze)));
}
