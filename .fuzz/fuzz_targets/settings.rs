//! A change saved into any settings file is read back, with every other setting as it was.
#![no_main]

use gravity_maze::workbench::{CONTROLS, Dial, SettingsFile};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(read) = SettingsFile::read(file, CONTROLS) {
        let mut settings = read.settings;
        settings.speed.turn(true);
        let saved = read.with(&settings);
        let again = SettingsFile::read(saved.as_bytes(), CONTROLS).unwrap();
        assert_eq!((again.settings, again.is_damaged), (settings, false), "{saved}");
    }
});
