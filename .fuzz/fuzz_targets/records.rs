//! Whatever is saved from a records file is written back whole and undamaged.
#![no_main]

use gravity_maze::workbench::Records;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok((records, _)) = Records::read(file) {
        assert_eq!(Records::read(records.to_string().as_bytes()), Ok((records, false)));
    }
});
