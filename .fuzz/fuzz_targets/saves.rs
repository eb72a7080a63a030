//! A JSON save of any game, under a line that names it, is set aside or plays on.
#![no_main]

use gravity_maze::workbench::rampage_from_save;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for name in ["journal", "puzzles", "laboratory", "twelve", "hyeseo"] {
        if let Some(save) = input.strip_prefix(name.as_bytes()) {
            rampage_from_save(name, save);
        }
    }
});
