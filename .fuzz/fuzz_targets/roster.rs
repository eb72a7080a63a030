//! A roster of Twelve is refused in words, or saving it changes nothing. As a match it plays.
#![no_main]

use gravity_maze::workbench::Lang;
use gravity_maze::workbench::twelve::{Level, MatchFile, Style, choose, roster_file};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match roster_file::read(file) {
        Ok(read) => {
            let saved = roster_file::write(&read.fighters);
            assert_eq!(roster_file::read(saved.as_bytes()).unwrap().fighters, read.fighters);
        }
        Err(flaw) => assert!(!flaw.describe(Lang::Korean, &"file").contains(char::is_control)),
    }
    if let Ok(view) = MatchFile::read(file).and_then(MatchFile::view) {
        let (_, cell) = choose(&view, Level::Easy, Style::default());
        assert!(!view.field.held_by(view.side).has(cell));
    }
});
