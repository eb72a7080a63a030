//! The cases in `tests/cases/import/written.txt`.

use super::grid;
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::maze::stage_file::import::{Names, sketch};
use crate::maze::text::import::note;

const CASES: &str = include_str!("../../../../../tests/cases/import/written.txt");

fn names(flags: &str) -> Names {
    let flag = |name: &str| flags.split(' ').skip_while(|&word| word != name).nth(1);
    Names {
        walls: flag("--wall").unwrap_or_default().chars().collect(),
        start: flag("--start").map(|mark| mark.parse().unwrap()),
        goal: flag("--goal").map(|mark| mark.parse().unwrap()),
        maze: flag("--maze").map(|number| number.parse().unwrap()),
    }
}

#[test]
fn each_is_read_rightly_or_refused_with_its_cause() {
    let cases = Vec::from_iter(CASES.split("\n@@@ ").skip(1));
    assert!(cases.len() > 80);
    for case in cases {
        let (head, rest) = case.split_once('\n').unwrap();
        let (file, results) = rest.split_once("\n=> ").unwrap();
        let wanted = |key| results.trim_end().split("\n=> ").find_map(|it| it.strip_prefix(key));
        let flags = head.split_once(" @ ").map_or("", |(_, flags)| flags);
        match sketch(file.as_bytes(), &names(flags)) {
            Ok(sketch) => {
                let found = grid(&sketch.stage).trim_end().replace('\n', "/");
                assert_eq!(Some(found.as_str()), wanted("grid: "), "{head}");
                assert_eq!(sketch.stage.header().name, wanted("name: ").unwrap_or(""), "{head}");
                let notes: String = sketch.notes.iter().map(|it| note(Lang::English, it)).collect();
                assert!(notes.contains(wanted("note: ").unwrap_or("")), "{head}: {notes}");
                assert_eq!(notes.contains("mazes"), results.contains("mazes"), "{head}: {notes}");
            }
            Err(problem) => {
                let said = fault_words::problem(Lang::English, &"file", &problem);
                assert!(wanted("refused: ").is_some_and(|it| said.contains(it)), "{head}: {said}");
            }
        }
    }
}
