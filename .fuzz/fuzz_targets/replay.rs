//! A replay is refused, or it wins, and writing it out changes nothing.
#![no_main]

use gravity_maze::workbench::{Outcome, Replay};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(replay) = Replay::read(file) {
        assert_eq!(replay.moves.play(&replay.stage).outcome, Outcome::Cleared);
        let again = Replay::read(replay.to_string().as_bytes()).unwrap();
        assert_eq!((again.moves, again.speed), (replay.moves, replay.speed));
        assert_eq!(again.stage.draft.fingerprint(), replay.stage.draft.fingerprint());
    }
});
