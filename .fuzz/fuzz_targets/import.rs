//! A maze from elsewhere is refused in words, or it becomes a stage that reads back the same.
#![no_main]

use gravity_maze::workbench::{Lang, Names, Stage, problem, sketch};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let named = Names { walls: vec!['#'], ..Names::default() };
    for names in [Names::default(), named] {
        match sketch(file, &names) {
            Ok(sketch) => {
                let printed = sketch.stage.draft.to_string();
                let (again, _) = Stage::read(printed.as_bytes())
                    .unwrap_or_else(|wrong| panic!("{wrong:?}\n{printed}"));
                assert_eq!(again.draft.rows, sketch.stage.draft.rows, "{printed}");
            }
            Err(wrong) => {
                assert!(!problem(Lang::Korean, &"file", &wrong).contains(char::is_control))
            }
        }
    }
});
