//! How Twelve's opponents fare against each other, how hard the story is, and how long `hard` thinks.

use std::time::Instant;

use gravity_maze::workbench::twelve::Level::{Easy, Hard, Normal};
use gravity_maze::workbench::twelve::Player::{Computer, Newcomer, Plain, Stacker};
use gravity_maze::workbench::twelve::{
    CHAPTERS, Collection, Difficulty, MatchFile, Series, Setting, Style, choose, series, story_wins,
};
use serde_json::json;

fn main() {
    opponents();
    story();
    crowded_boards();
}

fn opponents() {
    println!(
        "| Player | Against | Won | On points | Level | Lost on points | Lost | Slowest move |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    for (first, second) in [
        (Stacker, Computer(Easy)),
        (Newcomer, Computer(Easy)),
        (Computer(Normal), Computer(Easy)),
        (Computer(Hard), Computer(Normal)),
    ] {
        let Series { won, won_on_points, level, lost_on_points, lost, slowest_move } =
            series(first, second, 200);
        let results = format!("{won} | {won_on_points} | {level} | {lost_on_points} | {lost}");
        println!("| {first:?} | {second:?} | {results} | {slowest_move:.0?} |");
    }
}

fn story() {
    println!("\n| Chapter | 1 | 2 | 3 | 4 | 5 | 6 | 7 |\n|---|--:|--:|--:|--:|--:|--:|--:|");
    for (row, player, setting, setbacks, stars, matches) in [
        ("Newcomer", Newcomer, Setting::Normal, 0, 1, 1000),
        ("Newcomer, after a failure", Newcomer, Setting::Normal, 1, 1, 1000),
        ("Newcomer, with three stars each", Newcomer, Setting::Normal, 0, 3, 1000),
        ("Newcomer, on Hard", Newcomer, Setting::Hard, 0, 1, 200),
        ("Stacker", Stacker, Setting::Normal, 0, 1, 200),
        ("Plain", Plain, Setting::Normal, 0, 1, 200),
        ("Plain, on Hard", Plain, Setting::Hard, 0, 1, 200),
        ("Plain, on Merciless", Plain, Setting::Merciless, 0, 1, 25),
    ] {
        let wins = (0..CHAPTERS.len()).map(|chapter| {
            let (mut difficulty, mut collection) = (Difficulty::default(), Collection::default());
            difficulty.setting = setting;
            (0..setbacks).for_each(|_| difficulty.record(chapter, false));
            collection.stars = collection.stars.map(|owned| owned * stars);
            format!("{}%", story_wins(chapter, player, difficulty, &collection, matches))
        });
        println!("| {row} | {} |", Vec::from_iter(wins).join(" | "));
    }
}

/// The most work that a roster can make: everyone reaches every cell, and nobody ever falls.
fn crowded_boards() {
    let all: Vec<_> = (-5..=5).flat_map(|ahead| (-2..=2).map(move |down| [ahead, down])).collect();
    let priest = |nth| json!({"name": format!("{nth}"), "class": "priest", "force": 2, "near": all, "across": all});
    let roster: Vec<_> = (0..16).map(priest).collect();
    let cells = ["A", "B"].map(|board| (1..=18).map(move |cell| format!("{board}{cell}")));
    let moves: Vec<_> = cells.into_iter().flatten().map(|cell| json!(["0", cell])).collect();
    let think = |made: usize| {
        let file = json!({"version": 1, "seed": 0, "roster": roster, "moves": moves[..made], "hand": ["0", "1", "2", "3"]});
        let view = MatchFile::read(file.to_string().as_bytes()).and_then(MatchFile::view).unwrap();
        let started = Instant::now();
        std::hint::black_box(choose(&view, Hard, Style::default()));
        started.elapsed()
    };
    let slowest = (0..=moves.len()).map(think).max().unwrap();
    println!("\nhard, with fighters who reach every cell and never fall: {slowest:.0?} at most");
}
