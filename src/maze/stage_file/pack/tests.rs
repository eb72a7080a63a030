use super::*;
use crate::common::dice::Dice;
use crate::maze::catalog;
use crate::maze::rules::draft::{Draft, Tile};

const SMALL: &str = "#####\n#B.E#\n#####\n";
const TALL: &str = "###\n#B#\n#.#\n#E#\n###\n";

/// Each stage's name and width, or the line of what is wrong with it.
fn read(file: &str) -> Vec<Result<(String, usize), usize>> {
    let about = |(stage, _): (Stage, _)| (stage.header().name.clone(), stage.draft.width());
    let parts = parts(file.as_bytes()).unwrap();
    parts.iter().map(|part| part.read().map(about).map_err(|problem| problem.line)).collect()
}

fn named(name: &str, width: usize) -> Result<(String, usize), usize> {
    Ok((name.into(), width))
}

#[test]
fn each_grid_takes_the_header_above_it() {
    let file = format!("My pack\n\nname: One\n\n{SMALL}\n{TALL}name: Three\n{SMALL}\n; the end\n");
    assert_eq!(read(&file), [named("One", 5), named("", 3), named("Three", 5)]);
}

#[test]
fn grids_are_parted_in_any_way_or_not_at_all() {
    for between in [
        "",
        "\n",
        "\n\n\n",
        "; two\n",
        "---\n",
        "Level 2\n",
        "```\n```\n",
        "\n#######\n# Two #\n#######\n\n",
    ] {
        assert_eq!(
            read(&[SMALL, SMALL, TALL].join(between)).iter().flatten().count(),
            3,
            "{between:?}"
        );
    }
    let double_spaced = format!("{SMALL}\n{SMALL}").replace('\n', "\n\n");
    assert_eq!(read(&double_spaced), [named("", 5), named("", 5)]);
}

#[test]
fn a_broken_stage_costs_only_itself_and_has_its_line() {
    let breaks = [
        ("#####\n#B?E#\n#####\n", 6),
        ("#####\n#B..#\n#####\n", 5),
        ("#####\n#B..E#\n#####\n", 6),
        ("## ##\n#B.E#\n#####\n", 5),
        ("#####\n#B.E#\n## ##\n", 7),
        ("#####\n#B.E#\n", 6),
        ("#####\n#B..#\n", 6),
        ("#####\n#B.E\n#####\n", 6),
        ("#####\n B.E#\n#####\n", 6),
        ("#####\n#B.E#\n#oops#\n#####\n", 7),
        ("time: soon\n#####\n#B.E#\n#####\n", 5),
        ("version: 9\n#####\n#B.E#\n#####\n", 5),
    ];
    for (broken, line) in breaks {
        let file = [SMALL, broken, SMALL].join("\n");
        assert_eq!(read(&file), [named("", 5), Err(line), named("", 5)], "{broken}");
    }
    assert_eq!(read(&format!("{SMALL}\n{SMALL}name: Cut off\n"))[2], Err(8));
}

#[test]
fn a_file_with_one_grid_is_left_whole() {
    let odd_ones = [
        format!("{SMALL}name: Below\n"),
        format!("#######\n# v 2 #\n#######\nname: Boxed\n{TALL}"),
        "#####\n#B.E#\n#####\n\n#####\n#.R.#\n#####\n".into(),
    ];
    let built_in = catalog::ALL.iter().map(|stage| stage.file);
    for file in odd_ones.iter().map(String::as_bytes).chain(built_in) {
        assert_eq!(
            parts(file).unwrap(),
            [Part { bytes: file.into(), lines_before: 0, warning: None }]
        );
    }
}

#[test]
fn the_built_in_stages_end_to_end_read_as_they_do_apart() {
    let file = catalog::ALL.iter().flat_map(|stage| stage.file).copied().collect::<Vec<u8>>();
    let together = parts(&file).unwrap().into_iter().map(|part| part.read().unwrap().0.draft);
    assert!(together.eq(catalog::ALL.iter().map(|stage| stage.stage().draft)));
}

#[test]
fn rewriting_one_stage_leaves_every_other_line() {
    let file = format!("; mine\nNAME = one\n{SMALL}\n\nname: two\n{SMALL}\ntime 1:30\n{SMALL}");
    let expected = file.replace(&format!("name: two\n{SMALL}"), TALL);
    assert_eq!(with_stage(file.as_bytes(), 1, TALL), Some(expected.clone()));
    let crlf = |text: &str| text.replace('\n', "\r\n");
    assert_eq!(with_stage(crlf(&file).as_bytes(), 1, TALL), Some(crlf(&expected)));
    assert_eq!(with_stage(file.as_bytes(), 3, TALL), None);
    assert_eq!(with_stage(file.as_bytes(), 1, "; nothing\n"), None);
}

#[test]
fn too_many_stages_or_lines_are_refused_at_the_first_extra_one() {
    let problem = parts(format!("{SMALL}\n").repeat(PACK_STAGES.most + 1).as_bytes()).unwrap_err();
    assert_eq!(problem, Fault::Past(PACK_STAGES).at(4 * PACK_STAGES.most, 1));
    let problem = parts("\n".repeat(PACK_LINES.most + 1).as_bytes()).unwrap_err();
    assert_eq!(problem, Fault::Past(PACK_LINES).at(PACK_LINES.most + 1, 1));
}

#[test]
fn a_room_beyond_a_thick_wall_is_part_of_its_stage() {
    let thick = "#####\n#B.E#\n#####\n#####\n#.R.#\n#####\n";
    for between in ["", "\n", "\nname: Next\n\n"] {
        let file = [thick, SMALL, thick].join(between);
        for file in [file.replace('\n', "\n\n"), file] {
            let parts = parts(file.as_bytes()).unwrap();
            let heights = parts.iter().map(|part| part.read().unwrap().0.draft.height());
            assert_eq!(Vec::from_iter(heights), [6, 3, 6], "{file}");
        }
    }
}

#[test]
fn whatever_can_be_drawn_is_saved_in_a_pack_and_read_back() {
    let (mut dice, file) = (Dice::seeded(19), [SMALL, SMALL, TALL].join("\n"));
    for _ in 0..600 {
        let size = (dice.within(4..=7), dice.within(3..=10));
        let mut draft = Draft::new(Default::default(), Draft::blank("", size).rows);
        for row in &mut draft.rows[1..size.1 - 1] {
            let kinds: &[u8] = dice.pick(&[&b"#"[..], b"#=~+&", b"...#", b"..#%*v^28~"]);
            let tile = || Tile::from_symbol(dice.pick(kinds).into()).unwrap();
            row[1..size.0 - 1].fill_with(tile);
        }
        let inside = draft.tiles().map(|(at, _)| at).filter(|&at| !draft.on_border(at));
        for (at, tile) in dice.shuffled(inside).into_iter().zip([Tile::Blue, Tile::Exit]) {
            draft.set(at, tile);
        }
        let (text, index) = (draft.to_string(), dice.below(3));
        let saved =
            [with_stage(file.as_bytes(), index, &text), with_stage_added(file.as_bytes(), &text)];
        for (saved, index) in saved.into_iter().zip([index, 3]) {
            let parts = parts(saved.expect(&text).as_bytes()).unwrap();
            assert_eq!(Draft::read(&parts[index].bytes).unwrap().0.rows, draft.rows, "{text}");
        }
    }
}
