//! Moves are refused, or they play, and writing them out changes nothing.
#![no_main]

use gravity_maze::workbench::{Moves, Stage};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(moves) = Moves::read(file) {
        let (stage, _) = Stage::read(include_bytes!("../../tests/fixtures/v1/stage.txt")).unwrap();
        assert!(moves.play(&stage).steps <= stage.step_limit());
        assert_eq!(Moves::parse(&moves.to_string()), Ok(moves));
    }
});
