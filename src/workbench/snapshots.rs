//! Each screen as text, in both languages. `UPDATE_SNAPSHOTS=1 cargo test snapshots` rewrites them.

use std::path::Path;
use std::{env, fs};

use super::rig::Rig;
use crate::common::settings::Language;
use crate::common::text::lang::Lang;

/// The item to choose on the title, and the keys from there. `.` is a second of ticks, and `*` is
/// longer than any round.
const WAYS: &[(&str, &str, &str)] = &[
    ("title", "", ""),
    ("extras", "EXTRAS", ""),
    ("help", "", "?"),
    ("tutorial", "TUTORIAL", "0"),
    ("opening", "GAME START", "x"),
    ("story", "CONTINUE", "x"),
    ("ready", "CONTINUE", "0"),
    ("round", "CONTINUE", "0→."),
    ("paused", "CONTINUE", "0→.⎋"),
    ("cheated", "CONTINUE", "00"),
    ("game-over", "CONTINUE", "0⎋↓⏎⎋↓⏎"),
    ("time-over", "CONTINUE", "0⏎*"),
    ("game-clear", "", "00000000000"),
    ("classic", "CLASSIC", "0"),
    ("life-lost", "STAGES", "←↓⏎→."),
    ("summary", "STAGES", "←⏎→."),
    ("stages", "STAGES", ""),
    ("practice", "STAGES", "↓↓p→.r"),
    ("puzzle-book", "PUZZLES", ""),
    ("puzzle", "PUZZLES", "⏎"),
    ("daily", "DAILY", ""),
    ("more-games", "MORE GAMES", ""),
    ("records", "RECORDS", ""),
    ("stage-records", "RECORDS", "→"),
    ("settings", "SETTINGS", ""),
    ("chooser", "EDITOR", ""),
    ("editor", "EDITOR", "⏎a⏎"),
    ("editor-header", "EDITOR", "⏎a⏎h"),
    ("editor-leaving", "EDITOR", "⏎a⏎#⎋"),
];

fn picture(item: &str, way: &str, language: Language) -> String {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("records.jsonl"),
        include_str!("../../tests/fixtures/v1/records.jsonl"),
    )
    .unwrap();
    if way.starts_with('←') {
        fs::create_dir(home.path().join("stages")).unwrap();
        fs::write(home.path().join("stages/one.txt"), "par: 1\n######\n#B..E#\n######\n").unwrap();
        fs::write(
            home.path().join("stages/two.txt"),
            "par: 1\nfreezes: 1\n########\n#B..^.E#\n########\n",
        )
        .unwrap();
    }
    let mut rig = Rig::title(home.path(), Lang::English);
    if !item.is_empty() {
        rig.point_at(item);
    }
    rig.app.host.settings.language = language;
    rig.keys(if item.is_empty() { "" } else { "⏎" });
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
    for &(name, item, way) in WAYS {
        let now = [Language::English, Language::Korean]
            .map(|language| picture(item, way, language))
            .concat();
        let file =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&file, &now).unwrap();
        }
        assert!(fs::read_to_string(file).unwrap() == now, "{name} is now\n{now}");
    }
}
