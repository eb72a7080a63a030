//! Stages and chance for tests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::header::Header;
use crate::maze::rules::lane::Npc;
use crate::maze::rules::stage::Stage;
use crate::maze::solver::Reason;

pub fn stage(text: &str) -> Stage {
    Stage::read(text.as_bytes()).expect("a test's stage is valid").0
}

pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A small jumble of every kind of cell, at most `largest` across and five seconds long.
pub fn random_stage(rng: &mut Xoshiro256PlusPlus, largest: usize) -> Stage {
    let (width, height) = (rng.random_range(5..=largest), rng.random_range(4..=largest));
    let (freezes, npc_every) = (rng.random_range(0..3), rng.random_range(1..4));
    let header = Header { time: 5, freezes, npc_every, ..Header::default() };
    let mut draft = Draft::new(header, vec![vec![Tile::WALL; width]; height]);
    let mut inside: Vec<Pos> =
        draft.tiles().map(|(at, _)| at).filter(|&at| !draft.on_border(at)).collect();
    for &at in &inside {
        let heading = Heading::CLOCKWISE[rng.random_range(0..4)];
        let tile = match rng.random_range(0..40) {
            0..8 => Tile::WALL,
            8..12 => Tile::Cracked,
            12..14 => Tile::Bomb,
            14..16 => Tile::Npc(Npc::Arrow, heading),
            16 => Tile::Npc(Npc::Special, heading),
            _ => Tile::Floor,
        };
        draft.set(at, tile);
    }
    for &piece in &[Tile::Blue, Tile::Exit, Tile::Red][..rng.random_range(2..=3)] {
        draft.set(inside.swap_remove(rng.random_range(0..inside.len())), piece);
    }
    Stage::build(draft).expect("a small jumble is within the limits")
}

/// With the largest numbers that each can have.
pub fn every_reason() -> [Reason; 10] {
    let nearest = Pos::new(98, 98);
    [
        Reason::AlreadyLost,
        Reason::WalledOff { exit: nearest },
        Reason::TooFewBombs { walls: 128, bombs: 16, last_wall: nearest },
        Reason::BombsCostBombs { last_wall: nearest },
        Reason::BombsRunOut { nearest },
        Reason::CannotSteer { nearest },
        Reason::NpcsInTheWay { nearest },
        Reason::RedInTheWay { nearest },
        Reason::RedAndNpcs { nearest },
        Reason::TooLittleTime,
    ]
}
