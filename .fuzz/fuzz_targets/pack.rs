//! A file that reads as one stage stays one, and rewriting a stage in a pack changes no other.
#![no_main]

use gravity_maze::workbench::{Stage, parts, with_stage};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let grids = |file: &[u8]| -> Vec<_> {
        let parts = parts(file).unwrap_or_default();
        parts.iter().map(|part| part.read().ok().map(|(stage, _)| stage.draft.rows)).collect()
    };
    let before = grids(file);
    if before.iter().flatten().count() < 2 && Stage::read(file).is_ok() {
        assert_eq!(before.len(), 1);
    }
    let index = file.len() % before.len().max(1);
    if let Some(rewritten) = with_stage(file, index, "name: New\n\n####\n#BE#\n####\n")
        && before.len() > 1
    {
        let after = grids(rewritten.as_bytes());
        for other in (0..before.len()).filter(|&other| other != index && before[other].is_some()) {
            assert_eq!(after.get(other), Some(&before[other]), "{rewritten}");
        }
    }
});
