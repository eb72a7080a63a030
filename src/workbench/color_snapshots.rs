//! Screens of all four games with their colours, as the bytes that a terminal is sent. `cat` one in
//! a window of 120×30 to see it. `UPDATE_SNAPSHOTS=1 cargo test snapshots` rewrites them.

use std::path::Path;
use std::{env, fs};

use super::rig::Rig;
use crate::common::console::Area;
use crate::common::text::lang::Lang;
use crate::side::GAMES;

/// The game, and the keys from its first screen.
const WAYS: &[(&str, &str, &str)] = &[
    ("maze-title", "maze", ""),
    ("maze-round", "maze", "000000"),
    ("laboratory-title", "laboratory", ""),
    ("laboratory-run", "laboratory", "00"),
    ("twelve-title", "twelve", ""),
    ("twelve-lesson", "twelve", "⏎"),
    ("hyeseo-title", "hyeseo", ""),
    ("hyeseo-floor", "hyeseo", "000\t"),
];

#[test]
fn each_game_has_the_colours_that_it_had() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots/colors");
    for &(name, game, keys) in WAYS {
        let home = tempfile::tempdir().unwrap();
        let mut rig = match GAMES.iter().find(|card| card.subcommand == game) {
            Some(card) => Rig::guest(home.path(), Lang::English, card.open),
            None => Rig::title(home.path(), Lang::English),
        };
        rig.app.resize(Area::sized(120, 30));
        let (now, file) = (rig.keys(keys).ticks(80).frame(), folder.join(format!("{name}.ans")));
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&file, &now).unwrap();
        }
        assert!(fs::read(file).unwrap() == now, "{name} is now\n{}", rig.text());
    }
}
