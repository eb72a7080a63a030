//! What the sixteen drawn puzzles and the classic mazes promise, proved with the solver. An insight
//! is put as a slip that loses at quick pace, so that no turn in mid-fall gets round it.

use std::sync::atomic::AtomicBool;

use super::{find, shelf};
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{Budget, Pace, Verdict, solve_from};
use Change::*;

#[derive(Clone, Copy, Debug)]
enum Change {
    /// The cell at this column and row becomes another.
    Cell(usize, usize, Tile),
    /// All cells with one of these symbols become floor.
    Without(&'static str),
    OneFreezeFewer,
    /// These moves have been played.
    After(&'static str),
}

const NO_RED: Change = Without("R");
const NO_NPCS: Change = Without("^>v<8624");

/// The changed stage, and a line that wins it or `None` for a proof that nothing does.
fn attempt(name: &str, changes: &[Change], pace: Pace) -> (Stage, Option<Moves>) {
    let mut draft = find(name).expect("the stage is built in").stage().draft;
    let mut opening = Moves::default();
    for &change in changes {
        match change {
            Cell(x, y, tile) => draft.set(Pos::new(x, y), tile),
            Without(symbols) => {
                let tiles = draft.rows.iter_mut().flatten();
                tiles.filter(|tile| symbols.contains(tile.symbol())).for_each(|t| *t = Tile::Floor);
            }
            OneFreezeFewer => draft.header.freezes -= 1,
            After(moves) => opening = Moves::parse(moves).unwrap(),
        }
    }
    let stage = Stage::build(draft).expect("the changes leave a sound stage");
    let start = opening.play(&stage);
    assert!(!start.is_over(), "{name} is over after {opening}");
    match solve_from(&stage, &start, pace.gap(), pace, Budget::FULL, &AtomicBool::new(false)) {
        Verdict::Winnable(solution) => (stage, Some(solution.moves)),
        Verdict::Unwinnable(_) => (stage, None),
        Verdict::Unknown => panic!("{name} with {changes:?} is undecided"),
    }
}

fn is_winnable(name: &str, changes: &[Change], pace: Pace) -> bool {
    attempt(name, changes, pace).1.is_some()
}

#[test]
fn the_classics_are_30_by_30_and_need_no_turn_in_mid_fall() {
    for name in shelf("classic").map(|built_in| built_in.name) {
        let (Stage { draft, .. }, line) = attempt(name, &[], Pace::Steady);
        assert!(line.is_some(), "{name}");
        assert_eq!((draft.width(), draft.height()), (30, 30), "{name}");
    }
}

#[test]
fn a_puzzle_is_lost_without_its_insight() {
    // The slip, and a second change that makes up for it and so shows what was to blame.
    let slips = [
        ("left-or-right", After("3R4R"), NO_RED),
        ("cold-feet", OneFreezeFewer, NO_NPCS),
        ("waiting-room", Cell(3, 5, Tile::WALL), NO_RED),
        ("two-for-one", After("3R3B"), Cell(7, 4, Tile::Floor)),
        ("one-way", Cell(5, 1, Tile::WALL), NO_NPCS),
        ("petty-cash", After("3R3L3R3L3B"), Cell(5, 5, Tile::Floor)),
        ("right-on-time", After("3N"), Without("2")),
        ("side-door", Without("*"), NO_RED),
        ("triage", OneFreezeFewer, Cell(6, 7, Tile::Floor)),
        ("load-bearing", After("3R3L3L3B"), NO_RED),
        ("load-bearing", Without("%"), NO_RED),
        ("changing-wards", Cell(1, 2, Tile::WALL), NO_RED),
        ("changing-wards", Cell(1, 7, Tile::WALL), NO_RED),
        ("hiding-place", Cell(9, 1, Tile::WALL), NO_RED),
        ("second-opinion", After("3R3L3L3B"), Cell(5, 4, Tile::Floor)),
    ];
    for (name, slip, amends) in slips {
        assert!(!is_winnable(name, &[slip], Pace::Quick), "{name}: {slip:?}");
        assert!(is_winnable(name, &[slip, amends], Pace::Quick), "{name}: {amends:?}");
    }
}

#[test]
fn close_behind_is_won_with_the_red_pill_just_above_the_exit() {
    let (stage, line) = attempt("close-behind", &[], Pace::Quick);
    let end = line.unwrap().play(&stage);
    assert!([1, 2].map(|cells| Some(end.blue.ahead(Heading::Up, cells))).contains(&end.red));
}

#[test]
fn steering_the_red_pill_is_most_of_the_work_in_two_puzzles() {
    for name in ["next-door", "second-opinion"] {
        let [alone, together] = [&[NO_RED][..], &[]].map(|changes| {
            let (stage, line) = attempt(name, changes, Pace::Quick);
            line.unwrap().play(&stage).rotations
        });
        assert!(together > 2 * alone, "{name}: {together} turns against {alone}");
    }
}

#[test]
fn a_classic_needs_every_bomb_and_a_freeze() {
    for built_in in shelf("classic") {
        let (name, stage) = (built_in.name, built_in.stage());
        assert!((1..=5).contains(&stage.bombs.len()), "{name}");
        for bomb in &stage.bombs {
            let missing = Cell(bomb.x.into(), bomb.y.into(), Tile::Floor);
            assert!(!is_winnable(name, &[missing, NO_RED, NO_NPCS], Pace::Any), "{name}: {bomb:?}");
        }
        let mut thawed = vec![OneFreezeFewer; stage.header().freezes.into()];
        thawed.push(NO_RED);
        assert!(!is_winnable(name, &thawed, Pace::Any), "{name}");
    }
}

#[test]
fn the_red_pill_and_the_npcs_of_a_classic_are_in_the_way() {
    for built_in in shelf("classic") {
        let name = built_in.name;
        assert!((5..=10).contains(&built_in.stage().grids[0].lanes.len()), "{name}");
        let bare = attempt(name, &[NO_RED, NO_NPCS], Pace::Steady).1.unwrap();
        for (gone, loss) in [(NO_NPCS, Outcome::HitRed), (NO_RED, Outcome::HitNpc)] {
            assert_eq!(bare.play(&attempt(name, &[gone], Pace::Steady).0).outcome, loss, "{name}");
        }
    }
}
