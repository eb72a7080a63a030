//! Each screen as text, in both languages. `UPDATE_SNAPSHOTS=1 cargo test snapshots` rewrites them.

use std::path::Path;
use std::{env, fs};

use super::rig::Rig;
use crate::common::lang::Lang;

/// From the title. `.` is a second of ticks, and `*` is longer than any round.
const WAYS: [(&str, &str); 22] = [
    ("title", ""),
    ("tutorial", "↑⏎xx"),
    ("opening", "⏎x"),
    ("story", "↓⏎x"),
    ("ready", "↓⏎xx"),
    ("round", "↓⏎xx→."),
    ("paused", "↓⏎xx→.⎋"),
    ("game-over", "↓⏎xx⎋↓⏎⎋↓⏎"),
    ("time-over", "↓⏎xx⏎*"),
    ("game-clear", "00000000000"),
    ("life-lost", "↓↓⏎←↓⏎→."),
    ("summary", "↓↓⏎←⏎→."),
    ("stages", "↓↓⏎"),
    ("puzzles", "↓↓⏎→↓↓"),
    ("practice", "↓↓⏎↓↓p→.r"),
    ("records", "↑↑↑↑↑⏎"),
    ("stage-records", "↑↑↑↑↑⏎→"),
    ("settings", "↑↑↑⏎"),
    ("chooser", "↑↑↑↑⏎"),
    ("editor", "↑↑↑↑⏎⏎a⏎"),
    ("editor-header", "↑↑↑↑⏎⏎a⏎h"),
    ("editor-leaving", "↑↑↑↑⏎⏎a⏎#⎋"),
];

fn picture(way: &str, lang: Lang) -> String {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("records.jsonl"),
        include_str!("../../tests/fixtures/v1/records.jsonl"),
    )
    .unwrap();
    if way.starts_with("↓↓⏎←") {
        fs::create_dir(home.path().join("stages")).unwrap();
        fs::write(home.path().join("stages/one.txt"), "par: 1\n######\n#B..E#\n######\n").unwrap();
        fs::write(
            home.path().join("stages/two.txt"),
            "par: 1\nfreezes: 1\n########\n#B..^.E#\n########\n",
        )
        .unwrap();
    }
    let mut rig = Rig::title(home.path(), lang);
    for step in way.chars() {
        match step {
            '.' => rig.ticks(40),
            '*' => rig.ticks(20_000),
            key => rig.keys(&key.to_string()),
        };
    }
    rig.text().lines().map(|line| line.trim_end().to_string() + "\n").collect()
}

#[test]
fn each_screen_looks_as_it_did() {
    for (name, way) in WAYS {
        let now = [Lang::English, Lang::Korean].map(|lang| picture(way, lang)).concat();
        let file =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&file, &now).unwrap();
        }
        assert!(fs::read_to_string(file).unwrap() == now, "{name} is now\n{now}");
    }
}
