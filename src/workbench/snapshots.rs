//! Each screen as text, in both languages. `UPDATE_SNAPSHOTS=1 cargo test snapshots` rewrites them.

use std::path::Path;
use std::{env, fs};

use crate::app::App;
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::lang::Lang;
use crate::maze::saves::Store;
use crate::maze::screens::Screen;
use crate::maze::screens::context::Context;
use crate::maze::screens::title::Title;

/// From the title. `<>^v` are the arrows, `/` is Enter, `~` is Esc and `.` is a second of ticks.
const WAYS: [(&str, &str); 22] = [
    ("title", ""),
    ("tutorial", "^/xx"),
    ("opening", "/x"),
    ("story", "v/x"),
    ("ready", "v/xx"),
    ("round", "v/xx>."),
    ("paused", "v/xx>.~"),
    ("game-over", "v/xx~v/~v/"),
    ("time-over", "v/xx/*"),
    ("game-clear", "00000000000"),
    ("life-lost", "vv/<v/>."),
    ("summary", "vv/</>."),
    ("stages", "vv/"),
    ("puzzles", "vv/>vv"),
    ("practice", "vv/vvp>.r"),
    ("records", "^^^^^/"),
    ("stage-records", "^^^^^/>"),
    ("settings", "^^^/"),
    ("chooser", "^^^^/"),
    ("editor", "^^^^//a/"),
    ("editor-header", "^^^^//a/h"),
    ("editor-leaving", "^^^^//a/#~"),
];

fn picture(way: &str, lang: Lang) -> String {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("records.jsonl"),
        include_str!("../../tests/fixtures/v1/records.jsonl"),
    )
    .unwrap();
    if way.starts_with("vv/<") {
        fs::create_dir(home.path().join("stages")).unwrap();
        fs::write(home.path().join("stages/one.txt"), "par: 1\n######\n#B..E#\n######\n").unwrap();
        fs::write(
            home.path().join("stages/two.txt"),
            "par: 1\nfreezes: 1\n########\n#B..^.E#\n########\n",
        )
        .unwrap();
    }
    let context = Context::new(Store::open(Some(home.path().into())), lang, 0);
    let mut app = App::new(context, vec![Screen::Title(Title::new())]);
    for step in way.chars() {
        match step {
            '.' => (0..40).for_each(|_| app.tick()),
            '*' => (0..20_000).for_each(|_| app.tick()),
            '<' => app.key(Key::Left),
            '>' => app.key(Key::Right),
            '^' => app.key(Key::Up),
            'v' => app.key(Key::Down),
            '/' => app.key(Key::Enter),
            '~' => app.key(Key::Esc),
            typed => app.key(Key::Char(typed)),
        }
    }
    let mut console = Console::new();
    app.draw(&mut console);
    console.text().lines().map(|line| line.trim_end().to_string() + "\n").collect()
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
