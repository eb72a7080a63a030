//! How Twelve's opponents fare against each other, whom `hard` picks, and how long it thinks.

use std::time::Instant;

use gravity_maze::workbench::twelve::Level::{Easy, Hard, Normal};
use gravity_maze::workbench::twelve::Player::{Computer, Newcomer, Plain};
use gravity_maze::workbench::twelve::{
    CAST, CHAPTERS, MatchFile, Series, Style, choose, series, story_wins,
};
use serde_json::json;

const MATCHES: u64 = 200;

fn main() {
    println!("| Player | Against | Won | Lost | Drawn | Slowest move |\n|---|---|--:|--:|--:|--:|");
    let pairs = [
        (Newcomer, Computer(Easy)),
        (Computer(Normal), Computer(Easy)),
        (Computer(Hard), Computer(Normal)),
        (Computer(Hard), Plain),
    ];
    let results = pairs.map(|(first, second)| {
        let result = series(first, second, MATCHES);
        let Series { won, lost, drawn, slowest_move, .. } = result;
        println!("| {first:?} | {second:?} | {won} | {lost} | {drawn} | {slowest_move:.0?} |");
        result
    });

    let [.., against_plain] = results;
    println!("\n| Fighter | Force | Picked when held |\n|---|--:|--:|");
    for (nth, person) in CAST.iter().enumerate() {
        let share = 100 * against_plain.picked[nth] / against_plain.held[nth];
        println!("| {} | {} | {share}% |", person.fighter.name, person.fighter.force);
    }

    println!("\n| Chapter | Rival's level | Newcomer wins | Plain wins |\n|--:|---|--:|--:|");
    for (chapter, number) in CHAPTERS.iter().zip(1..) {
        let [newcomer, plain] =
            [Newcomer, Plain].map(|player| story_wins(chapter, player, MATCHES));
        println!("| {number} | {} | {newcomer} | {plain} |", chapter.level.name());
    }
    crowded_boards();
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
