//! The editor as its author meets it: by keys and clicks, on a real file.

mod files;
mod packs;
mod puzzles;
mod tools;

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::text::lang::Lang;
use crate::maze::saves::authored;
use crate::maze::screens::place::Place;
use crate::workbench::rig::Rig;

/// The cursor starts in the middle.
const ROOM: &str = "#########\n#B......#\n#.......#\n#.......#\n#.......#\n#......E#\n#########\n";

fn folder_with(stage: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("stage.txt"), stage).unwrap();
    folder
}

fn edit(folder: &TempDir, address: &str) -> Rig {
    let opened = authored::open(&folder.path().join(address)).unwrap();
    Rig::at(&folder.path().join("home"), Lang::English, vec![Place::Editor(Box::new(opened))])
}

fn read(folder: &TempDir, file: &str) -> String {
    fs::read_to_string(folder.path().join(file)).unwrap()
}

/// The grid as it is saved, with `/` between its rows and without the wall above and below.
fn saved(rig: &mut Rig, folder: &TempDir) -> String {
    rig.keys("w");
    let file = read(folder, "stage.txt");
    let rows = Vec::from_iter(file.lines().filter(|line| line.starts_with('#')));
    rows[1..rows.len() - 1].join("/")
}

fn point(rig: &mut Rig, (x, y): (i32, i32), act: MouseAct, is_right_button: bool) {
    rig.key(Key::Mouse(Mouse { x, y, is_right_button, act }));
}

fn place_of(rig: &mut Rig, words: &str) -> (i32, i32) {
    let find = |(line, y): (&str, i32)| Some((line[..line.find(words)?].chars().count() as i32, y));
    rig.text().lines().zip(0..).find_map(find).unwrap_or_else(|| panic!("no {words}"))
}

fn click(rig: &mut Rig, words: &str) {
    let place = place_of(rig, words);
    [MouseAct::Press, MouseAct::Release].into_iter().for_each(|act| point(rig, place, act, false));
}
