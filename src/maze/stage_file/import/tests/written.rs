//! The cases in `tests/cases/import/written.txt`.

use super::grid;
use super::round_trips::cases;
use crate::common::dice::Dice;
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::maze::rules::stage::Stage;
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
    let written = Vec::from_iter(CASES.split("\n@@@ ").skip(1));
    assert!(written.len() > 80);
    for case in written {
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

#[test]
fn a_spoilt_case_is_refused_or_gives_a_stage_that_reads_back() {
    let files = Vec::from_iter(CASES.split("\n@@@ ").filter_map(|it| it.split("\n=> ").next()));
    let noise = Vec::from_iter("#  \n\n\t01,+-|_[]'/*.So▀┼■".chars());
    let mut dice = Dice::seeded(1);
    for _ in 0..100 * cases() {
        let mut file = Vec::from_iter(dice.pick(&files).chars().skip_while(|&c| c != '\n'));
        for _ in 0..dice.within(1..=6) {
            let at = dice.below(file.len());
            let end = file.len().min(at + dice.pick(&[0, 1, 1, 30]));
            file.splice(at..end, [dice.pick(&noise)]);
        }
        let file = String::from_iter(file);
        let mut names = names(dice.pick(&["", "", "", "--wall #", "--start S", "--wall |"]));
        names.walls.extend(dice.one_in(10).then(|| dice.pick(&noise)));
        if let Ok(sketch) = sketch(file.as_bytes(), &names) {
            let again = Stage::read(sketch.stage.draft.to_string().as_bytes());
            assert_eq!(again.map(|(stage, _)| grid(&stage)), Ok(grid(&sketch.stage)), "{file}");
        }
    }
}
