use rand::RngExt;

use super::super::command::{BUTTONS, Command};
use super::super::verdict::unwinnable;
use super::*;
use crate::common::console::Area;
use crate::common::console::glyphs::Glyphs;
use crate::maze::rules::draft::{Draft, Tile};
use crate::workbench::samples::{every_reason, seeded};

const EMPTY: &str = "#B......#/#.......#/#.......#/#.......#/#......E#";

#[test]
fn each_tool_is_one_step_of_undo() {
    for (keys, drawn) in [
        ("l←←←↑↑⏎", "#B#.....#/#.##....#/#..##...#/#.......#/#......E#"),
        ("l→→→→%", "#B......#/#.......#/#...%%%%#/#.......#/#......E#"),
        ("o→→↑↑+", "#B..+++.#/#...+.+.#/#...+++.#/#.......#/#......E#"),
        ("f⏎", "#B#######/#########/#########/#########/#######E#"),
        ("a→↓=", "#B......#/#.......#/#...==..#/#...==..#/#......E#"),
        ("aa⌫", "#.......#/#.......#/#.......#/#.......#/#.......#"),
        ("|", "#......B#/#.......#/#.......#/#.......#/#E......#"),
        ("-", "#......E#/#.......#/#.......#/#.......#/#B......#"),
        ("]", "#....B#/#.....#/#.....#/#.....#/#.....#/#.....#/#E....#"),
        ("[", "#....E#/#.....#/#.....#/#.....#/#.....#/#.....#/#B....#"),
        ("ddd←↑>", "#B......#/#..>.<..#/#.......#/#..>.<..#/#......E#"),
        ("s5x4⏎", "#B..#/#..E#"),
    ] {
        let folder = folder_with(ROOM);
        let mut rig = edit(&folder, "stage.txt");
        assert_eq!(saved(rig.keys(keys), &folder), drawn, "{keys}");
        assert_eq!(saved(rig.keys("u"), &folder), EMPTY, "{keys}");
        assert_eq!(saved(rig.keys("y"), &folder), drawn, "{keys}");
    }
}

#[test]
fn tools_work_together() {
    for (keys, drawn) in [
        ("l←←l↓↓⏎", "#B......#/#.......#/#.###...#/#.#.....#/#.#....E#"),
        ("s10⏎s9x7⏎", EMPTY),
        ("l→→⎋o↓⎋a⎋", EMPTY),
        ("←←o→→→→↓↓⏎↑←f%", "#B......#/#.......#/#.#####.#/#.#%%%#.#/#.#####E#"),
        ("i# ##%⌫*⏎=", "#B......#/#.......#/#...#.###/#...*...#/#...=..E#"),
        ("i>%⎋←a←c↑p⏎", "#B......#/#...>%..#/#...>%..#/#.......#/#......E#"),
        ("i>%⎋←a←x←p]p←←|⏎", "#B......#/#.......#/#v.v....#/#%.%....#/#......E#"),
        ("i>%⎋←a←|", "#B......#/#.......#/#...%<..#/#.......#/#......E#"),
        ("i>%⎋←a←]]", "#B......#/#.......#/#...%<..#/#.......#/#......E#"),
        ("↑↑←←←axp→↓⏎", "#.......#/#.B.....#/#.......#/#.......#/#......E#"),
        ("↑↑←←←acp→↓⏎", EMPTY),
        ("i>%⎋←a←cdp←←↑⏎", "#B......#/#.>%.%<.#/#...>%..#/#.......#/#......E#"),
        ("←←s11x7⏎%", "#B........#/#.........#/#....%....#/#.........#/#........E#"),
    ] {
        let folder = folder_with(ROOM);
        assert_eq!(saved(edit(&folder, "stage.txt").keys(keys), &folder), drawn, "{keys}");
    }
}

#[test]
fn a_leap_goes_to_the_end_of_a_run_and_a_pen_stroke_is_undone_whole() {
    let folder = folder_with(ROOM);
    let mut rig = edit(&folder, "stage.txt");
    rig.keys("⏎").key(Key::Home).key(Key::PageUp).keys("⏎");
    assert_eq!(saved(&mut rig, &folder), "#B......#/##......#/#####...#/#.......#/#......E#");
    assert_eq!(saved(rig.keys("u"), &folder), EMPTY);
}

#[test]
fn the_mouse_has_every_tool() {
    let folder = folder_with(ROOM);
    let mut rig = edit(&folder, "stage.txt");
    let (middle_x, middle_y) = place_of(&mut rig, "[.");
    let cell = |(x, y): (i32, i32)| (middle_x + 2 * (x - 4), middle_y + y - 3);
    let drag = |rig: &mut Rig, from, to, is_right| {
        point(rig, cell(from), MouseAct::Press, is_right);
        point(rig, cell(to), MouseAct::Drag, is_right);
        point(rig, cell(to), MouseAct::Release, is_right);
    };
    click(&mut rig, "O box");
    drag(&mut rig, (2, 1), (5, 3), false);
    click(&mut rig, "F fill");
    click(&mut rig, " % ");
    drag(&mut rig, (3, 2), (3, 2), false);
    click(&mut rig, "L line");
    drag(&mut rig, (2, 3), (3, 3), true);
    assert_eq!(saved(&mut rig, &folder), "#B####..#/#.#%%#..#/#...##..#/#.......#/#......E#");

    click(&mut rig, "A select");
    drag(&mut rig, (2, 2), (4, 2), false);
    ["X cut", "P paste", "| mirror"].into_iter().for_each(|button| click(&mut rig, button));
    point(&mut rig, cell((1, 4)), MouseAct::Hover, false);
    drag(&mut rig, (1, 5), (1, 5), false);
    assert_eq!(saved(&mut rig, &folder), "#B####..#/#....#..#/#...##..#/#.......#/#%%#...E#");
    (0..5).for_each(|_| click(&mut rig, "U undo"));
    assert_eq!(saved(&mut rig, &folder), EMPTY);
}

#[test]
fn no_keys_or_clicks_open_the_border_or_make_a_second_pill() {
    let keys = Vec::from_iter("←→↑↓←→↑↓←→↑↓⏎⌫ lofaacxpp|-[]dis5uyg#.%BRE>8".chars());
    let (mut dice, folder) = (seeded(3), folder_with(ROOM));
    let mut rig = edit(&folder, "stage.txt");
    for round in 0..6000 {
        match dice.random_range(0..8) {
            0 => {
                let act =
                    [MouseAct::Press, MouseAct::Drag, MouseAct::Release][dice.random_range(0..3)];
                point(
                    &mut rig,
                    (dice.random_range(10..45), dice.random_range(0..24)),
                    act,
                    dice.random(),
                );
            }
            _ => _ = rig.keys(&keys[dice.random_range(0..keys.len())].to_string()),
        }
        if round % 50 == 0 {
            rig.keys("ww").see("EDITOR");
            let (draft, _) = Draft::read(read(&folder, "stage.txt").as_bytes()).unwrap();
            let count = |piece| draft.tiles().filter(|&(_, tile)| tile == piece).count();
            assert!(
                [Tile::Blue, Tile::Red, Tile::Exit].map(count).iter().all(|&count| count <= 1),
                "{draft}"
            );
            assert!(
                draft
                    .tiles()
                    .all(|(at, tile)| !draft.on_border(at) || matches!(tile, Tile::Wall(_))),
                "{draft}"
            );
        }
    }
}

#[test]
fn the_solvers_line_is_shown_on_request() {
    let folder = folder_with("#######\n#B#####\n#.#####\n#....E#\n#######\n");
    let mut rig = edit(&folder, "stage.txt");
    rig.wait_for("winnable: par 1").see_no("::").keys("g").see("::").see("R ::");
    rig.keys("g").see_no("::");
}

#[test]
fn a_verdict_marks_its_cell_and_is_whole_in_one_row_of_the_smallest_window() {
    let folder = folder_with("#######\n#B..%E#\n#######\n");
    let mut rig = edit(&folder, "stage.txt");
    rig.wait_for("unwinnable: too few bombs (needs 1, can get 0)").see("!%").see("Add a bomb");
    for reason in every_reason() {
        for message in [Lang::English, Lang::Korean].map(|lang| unwinnable(lang, &reason)) {
            for row in [message.above, message.below] {
                assert!(Glyphs::Narrow.width(&row) <= 58, "{row}");
            }
        }
    }
}

#[test]
fn every_command_has_its_own_key_a_button_in_the_smallest_window_and_a_line_of_help() {
    let folder = folder_with(ROOM);
    let mut rig = edit(&folder, "stage.txt");
    let help = rig.keys("?").text() + &rig.keys(" ").text();
    rig.keys("⎋").app.resize(Area::sized(60, 20));
    for button in &BUTTONS {
        assert_eq!(Command::of(button.key), Some(button.command));
        assert!(!matches!(button.key, Key::Char(key) if Tile::from_symbol(key).is_some()));
        assert!(help.contains(Lang::English.say(button.help)), "{help}");
        rig.see(&format!("{} {}", button.key_name(), Lang::English.say(button.label)));
    }
}

#[test]
fn a_picture_is_drawn_by_keys_alone() {
    let folder = folder_with("");
    let outline = "→→&l←←←l←←←↑↑↑l←l↓↓↓↓↓↓l←↓l↓↓↓↓l→→→→↓↓↓↓l→→→→⏎";
    let (face, background) = ("↑↑↑l←←=↑↑→→~↑↑←←←o←←↑↑+", "←←←←f#");
    let pieces = "ddd→→→↑↑↑↑↑B→→→→→→↓↓↓↓↓↓↓↓↓↓↓↓↓E";
    let mut rig = edit(&folder, "stage.txt");
    rig.keys(&["s21⏎d←←↑↑↑↑↑", outline, face, background, pieces].concat())
        .wait_for("winnable: par");
    let cat = include_str!("../../../../tests/cases/cat.txt");
    assert_eq!(saved(&mut rig, &folder), Vec::from_iter(cat.lines())[1..20].join("/"));
}

#[test]
fn enter_after_a_full_row_skips_nothing_and_the_last_row_is_not_typed_over() {
    let typed = "#B......#/#%%%%%%%#/#*******#/#+++++..#/#......E#";
    for keys in ["%%%%%%%⏎*******⏎+++++", "%%%%%%%*******+++++", "%%%%%%=⌫%⏎*******+++++"] {
        let folder = folder_with(ROOM);
        assert_eq!(saved(edit(&folder, "stage.txt").keys("←←←↑i").keys(keys), &folder), typed);
    }
    let folder = folder_with(ROOM);
    edit(&folder, "stage.txt").keys("↓↓↓←←←←i=========+").see("the last row").keys("w");
    assert!(read(&folder, "stage.txt").ends_with("\n=========\n"));
}

#[test]
fn a_copied_stage_has_its_par() {
    let folder = folder_with("name: Hall\n#####\n#B.E#\n#####\n");
    let mut rig = edit(&folder, "stage.txt");
    rig.wait_for("par 1").keys("cf").see("Saved as");
    assert!(read(&folder, "home/shared/hall-1.txt").contains("par: 1\n"));
}

#[test]
fn the_largest_stage_can_be_drawn_turned_and_saved() {
    let folder = folder_with(ROOM);
    let mut rig = edit(&folder, "stage.txt");
    rig.keys("s100x100⏎").see("100×100").keys("s→↓⏎").see("100×100");
    rig.key(Key::End).key(Key::PageDown).see("99,98").keys("*→↓↓").see("100,100").keys("]w");
    let draft = Draft::read(read(&folder, "stage.txt").as_bytes()).unwrap().0;
    assert_eq!((draft.width(), draft.height(), draft.rows[98][2]), (100, 100, Tile::Bomb));
}

#[test]
fn the_map_and_the_mark_carry_the_cursor_across_a_large_maze_with_its_tool() {
    let folder = folder_with(ROOM);
    let mut rig = edit(&folder, "stage.txt");
    rig.keys("s100⏎").see("51,51").keys("lz").see("The whole maze").keys("→→↑⏎").see("63,45");
    rig.see("Line 13×7").keys("⎋z");
    let (x, y) = place_of(&mut rig, "B");
    point(&mut rig, (x + 10, y + 2), MouseAct::Press, false);
    rig.see_no("The whole maze").see("31,16").see_no("Line");

    let walled = folder_with("#######\n#B#..E#\n#######\n#.....#\n#.....#\n#######\n");
    edit(&walled, "stage.txt")
        .wait_for("solid walls")
        .see("4,4")
        .keys("!")
        .see_no("4,4")
        .see_no("!#");
}

#[test]
fn in_a_large_window_a_small_maze_is_enlarged_and_the_mouse_still_finds_its_cells() {
    let folder = folder_with(ROOM);
    let mut rig = edit(&folder, "stage.txt");
    rig.app.resize(Area::sized(120, 30));
    let (x, y) = place_of(&mut rig, "[.");
    point(&mut rig, (x + 6, y - 3), MouseAct::Press, false);
    assert_eq!(saved(&mut rig, &folder), EMPTY.replacen("#.......#", "#....#..#", 1));
}
