//! A stage is refused in words, or it plays, and saving it changes nothing.
#![no_main]

use gravity_maze::workbench::{Draft, Lang, Moves, Stage, problem};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match Stage::read(file) {
        Ok((stage, _)) => _ = Moves::parse("3R3BN3R9L2B9LL9").unwrap().play(&stage),
        Err(wrong) => assert!(!problem(Lang::Korean, &"file", &wrong).contains(char::is_control)),
    }
    if let (Ok((stage, _)), Ok((draft, _))) = (Stage::read(file), Draft::read(file)) {
        let saved = draft.to_string();
        let (again, _) =
            Stage::read(saved.as_bytes()).unwrap_or_else(|wrong| panic!("{wrong:?}\n{saved}"));
        assert_eq!(
            (again.header(), &again.draft.rows),
            (stage.header(), &stage.draft.rows),
            "{saved}"
        );
    }
});
