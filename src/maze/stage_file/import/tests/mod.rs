mod pens;
mod round_trips;
mod written;

use std::sync::atomic::AtomicBool;

use super::*;
use crate::maze::solver::Verdict;

fn grid(stage: &Stage) -> String {
    let spell =
        |row: &Vec<Tile>| row.iter().map(|tile| tile.symbol()).chain(['\n']).collect::<String>();
    stage.draft.rows.iter().map(spell).collect()
}

fn read(file: &str) -> Result<String, Problem> {
    sketch(file.as_bytes(), &Names::default()).map(|sketch| grid(&sketch.stage))
}

fn import(file: &str) -> Import {
    tune(sketch(file.as_bytes(), &Names::default()).unwrap(), &AtomicBool::new(false))
}

/// Rows are parted by `/` here, to keep each case on a line or two.
#[track_caller]
fn assert_reads(file: &str, expected: &str) {
    let found = read(&file.replace('/', "\n")).map(|grid| grid.trim_end().replace('\n', "/"));
    assert_eq!(found.as_deref(), Ok(expected), "{file}");
}

#[test]
fn a_contest_maze_ends_at_the_nearest_of_its_goals() {
    let file = "o---o---o---o\n|     G   G |\no   o   o   o\n| S | G   G |\no---o---o---o\n";
    assert_eq!(read(file).unwrap(), "#######\n#..E..#\n#.#.#.#\n#B#...#\n#######\n");
    assert!(import(file).notes.contains(&Note::Goal(End::NearestOf('G', 4))));
}

#[test]
fn a_contest_maze_with_hardly_a_wall_keeps_its_rooms() {
    assert_reads(
        "o---o---o---o/|         G |/o   o   o   o/|           |/o   o   o   o/| S         |/o---o---o---o",
        "#######/#....E#/#.#.#.#/#.....#/#.#.#.#/#B....#/#######",
    );
}

#[test]
fn the_end_of_a_wall_shows_where_the_posts_are() {
    assert_reads(
        "┌───┬───┐/│ S │ G │/│   ╵   │/│       │/└───────┘",
        "#####/#B#E#/#.#.#/#...#/#####",
    );
}

#[test]
fn pacman_goes_for_a_ghost_or_else_the_farthest_dot() {
    assert_reads("%%%%%%%/%o.P.G%/%.%%% %/%%%%%%%", "#######/#..B.E#/#.###.#/#######");
    assert_reads("%%%%%%%/%. P .%/% %%%.%/%%%%%%%", "#######/#..B..#/#.###E#/#######");
    assert_reads("%%%%%%%/%.P...%/%.%%%.%/%%%%%%%", "#######/#.B...#/#.###E#/#######");
}

#[test]
fn a_drawn_solution_is_floor() {
    let expected = "#######/#B..#.#/###.#.#/#....E#/#######";
    assert_reads("#*#####/#***# #/###*# #/#  ***#/#####*#", expected);
    assert_reads("+ . +---+---+/| . . . |   |/+---+ . +   +/|     . . . |/+---+---+ . +", expected);
    assert_reads("1211111/1222101/1112101/1002221/1111121", expected);
}

#[test]
fn labels_and_marks_outside_the_border_are_not_the_maze() {
    let backwards = "#######/#E..#.#/###.#.#/#....B#/#######";
    assert_reads(" E/# #####/#   # #/### # #/#     #/##### #/     S", backwards);
    assert_reads("  #######/E     # #/  ### # #/  #       S/  #######", backwards);
    let forwards = "#######/#B..#.#/###.#.#/#....E#/#######";
    assert_reads("#######/#S  # #  <- start/### # #/#    E#  <- goal/#######", forwards);
    assert_reads(
        "    +--+--+--+/-->       |  |/    +--+  +  +/    |          -->/    +--+--+--+",
        forwards,
    );
    assert_reads("  0123456/0 #######/1 #S  # #/2 ### # #/3 #    E#/4 #######", forwards);
    assert_reads("> #######/> #S  # #/> ### # #/> #    E#/> #######", forwards);
    assert_reads("#######//#S  # #//### # #//#    E#//#######", forwards);
    assert_reads("+-----+/|S  # |/|## # |/|    E|/+-----+", forwards);
}

#[test]
fn the_paper_round_an_odd_shape_is_no_short_cut() {
    assert_reads(
        "  # #/### ###/#     #/# #####/#   #/### #",
        "#######/###B###/#.....#/#.#####/#..E###/#######",
    );
}

#[test]
fn with_no_border_ones_are_the_floor_if_only_they_join_up() {
    assert_reads("1 0 0 0/1 1 0 1/0 1 0 0/1 1 1 1", "######/#B####/#..#.#/##.###/#...E#/######");
    assert_reads(
        "4 6/101111/101010/101011/111011",
        "########/#B#....#/#.#.#.##/#.#.#..#/#...#.E#/########",
    );
    assert_reads("0 0 0 0/0 1 1 0/0 0 1 0/1 0 1 0", "######/#....#/#.##.#/#..#.#/##B#E#/######");
}

#[test]
fn a_field_with_a_few_obstacles_is_not_read_inside_out() {
    let expected = "#########/#B..#...#/#...#...#/#.......#/#...#...#/#......E#/#########";
    assert_reads("2001000/0001000/0000000/0001000/0000003", expected);
    assert_reads("S..#.../...#.../......./...#.../......G", expected);
    assert_reads("A..X.../...X.../......./...X.../......B", expected);
    let unmarked = read("0001000\n0001000\n0000000\n0001000\n0000000").unwrap();
    assert_eq!(
        unmarked.replace(['B', 'E'], "."),
        expected.replace(['B', 'E'], ".").replace('/', "\n") + "\n"
    );
}

#[test]
fn an_array_is_read_whatever_is_written_round_its_numbers() {
    let files = [
        "int m[] = {1,1,1,1,1,1,1,\n1,0,0,0,1,0,1, /* top */\n/* 2 */ 1,1,1,0,1,0,1,\n1,0,0,0,0,0,1,\n1,1,1,1,1,1,1};",
        "byte m[] = {\n0b1111111, 0b1000101,\n0b1110101,\n0b1000001,\n0b1111111};",
        "M = [1 1 1 1 1 1 1; 1 0 0 0 1 0 1; 1 1 1 0 1 0 1; 1 0 0 0 0 0 1; 1 1 1 1 1 1 1];",
        "0x01,1,1,1,1,1,1\n1,0x00,0,0,1,0,1\n1,1,1,0,1,0,1\n1,0,0,0,0,0,1\n1,1,1,1,1,1,1",
        ",0,1,2,3,4,5,6\n8,1,1,1,1,1,1,1\n9,1,0,0,0,1,0,1\n10,1,1,1,0,1,0,1\n11,1,0,0,0,0,0,1\n12,1,1,1,1,1,1,1",
        "1,1,1,1,1,1,1\n\n1,0,0,0,1,0,1\n1,1,1,0,1,0,1\n1,0,0,0,0,0,1\n1,1,1,1,1,1,1",
        "  01234\n0 ...#.\n1 ##.#.\n2 .....\n3 #####",
    ];
    for file in files {
        let expected = "#######\n#B..#E#\n###.#.#\n#.....#\n#######\n";
        assert_eq!(read(file).unwrap(), expected, "{file}");
    }
    let dirty = "1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,1,n/a,1,1";
    assert_eq!(read(dirty), Err(NOT_A_CELL.at(4, 1)));
}

#[test]
fn a_word_in_a_room_is_its_mark() {
    assert_reads(
        "+-----+-----+/| END |START|/+     +     +/|           |/+-----+-----+",
        "#####/#E#B#/#.#.#/#...#/#####",
    );
}

#[test]
fn pacman_in_lines_has_a_cell_for_each_character() {
    let expected = "#######/#....E#/#.###.#/#.###.#/#B....#/#######";
    assert_reads("╔═════╗/║.....║/║.┌─┐.║/║.└─┘.║/║P....║/╚═════╝", expected);
    assert_reads("+-----+/|.....|/|.+-+.|/|.+-+.|/|P....|/+-----+", expected);
}

#[test]
fn a_dent_in_the_outline_is_no_way_in() {
    assert_reads(
        "#########/#.......#/###.#.###/  #.#.#  /  #.#.#  /###.#.###/#...#...#/#########",
        "#########/#.......#/###.#.###/###.#.###/###.#.###/###.#.###/#B..#..E#/#########",
    );
}

#[test]
fn no_row_of_an_odd_shape_is_dropped() {
    assert_reads(
        "  1111/1110011/1S01001/1000001/10001E1/1111111",
        "#######/###..##/#B.#..#/#.....#/#...#E#/#######",
    );
}

#[test]
fn a_start_that_is_walled_in_is_unwinnable_and_still_a_maze() {
    assert!(matches!(import("#######\n#S#   #\n### # #\n#######").verdict, Verdict::Unwinnable(_)));
}

#[test]
fn of_a_maze_and_its_solution_the_first_is_taken() {
    let file = "#####\n#S E#\n#####\n\n#####\n#E*S#\n#####\n";
    assert_eq!(read(file).unwrap(), "#####\n#B.E#\n#####\n");
}

#[test]
fn named_characters_overrule_the_guess() {
    let named = |walls: &str, start, goal| {
        let names = Names { walls: walls.chars().collect(), start, goal, maze: None };
        sketch(b".....\n.S#E.\n.#.q.\n.....", &names).map(|sketch| grid(&sketch.stage))
    };
    assert_eq!(named(".", Some('Q'), Some('S')).unwrap(), "#####\n#E..#\n#.#B#\n#####\n");
    assert_eq!(
        named("%", None, None).unwrap_err().fault,
        Fault::Character(faults::NO_SUCH_MARK, '%')
    );
    assert_eq!(
        named(".", Some('z'), None).unwrap_err().fault,
        Fault::Character(faults::NO_SUCH_MARK, 'z')
    );
}

#[test]
fn a_title_becomes_the_name() {
    let name =
        |above: &str| import(&format!("{above}\n#####\n#S E#\n#####")).stage.header().name.clone();
    assert_eq!(name("## Hampton Court\n\nSome words about it."), "Hampton Court");
    assert_eq!(name("Title: Hampton\x1b Court"), "Hampton Court");
    assert_eq!(name("Here is one that I made:"), "");
}

#[test]
fn a_stage_keeps_its_pieces_and_its_header() {
    let import = import("time: 30\n#######\n#B*.%E#\n#######\n");
    assert_eq!(grid(&import.stage), "#######\n#B*.%E#\n#######\n");
    assert_eq!((import.stage.header().time, import.stage.header().par), (30, Some(1)));
}

#[test]
fn what_is_no_maze_is_refused() {
    let files = [
        "",
        "Dear Sam,\nthe maze is in the post.\nYours,\nKim\n",
        "#####\n#####\n#####\n",
        "0 0 0\n0 0 0\n0 0 0\n",
        "3,1,4,1\n5,9,2,6\n5,3,5,8\n9,7,9,3\n",
        "id,age,kg\n1,34,70\n2,51,82\n3,18,64\n4,22,59\n",
        "| a | b |\n|---|---|\n| 1 | 2 |\n",
        "+---+---+\n| 1 | 2 |\n+---+---+\n| 3 | 4 |\n+---+---+\n",
        "+-------+\n|       |\n| Hello |\n|       |\n+-------+\n",
        "a\nb\nc\nd\n",
        "======\nAn essay\n======\n",
        "# -----\n#\n# -----\n",
        "            }\n        }\n    }\n}\n",
        "int a = 1;\nint b = 2;\nint c = 3;\n",
        include_str!("../plan.rs"),
    ];
    for file in files {
        assert_eq!(read(file).map_err(|problem| problem.fault), Err(NOT_A_MAZE), "{file}");
    }
}

#[test]
fn a_short_row_of_digits_and_a_maze_past_the_limits_are_named() {
    assert_eq!(
        read("11111\n10001\n1011\n10001\n11111"),
        Err(filled(faults::SHORT_ROW, [4, 5]).at(3, 1))
    );
    let corridor =
        |width: usize| format!("{0}\n#S{1}E#\n{0}", "#".repeat(width), " ".repeat(width - 4));
    assert!(read(&corridor(100)).is_ok());
    assert_eq!(read(&corridor(101)), Err(filled(TOO_LARGE, [101, 3, 100, 100]).at(1, 1)));
    assert_eq!(read(&corridor(50_001)), Err(Fault::Past(COLUMNS).at(1, 1)));
}

#[test]
fn a_stage_with_a_slip_in_it_is_not_foreign() {
    assert!(foreign(b"#####\n#B?E#\n#####").is_none());
    let slips = [
        ("time: 60", "time: 9999"),
        ("time: 60", "version: 9"),
        ("E", "."),
        ("R", "B"),
        ("..", ".x"),
        ("..", "."),
    ];
    for (wall, (right, wrong)) in "#+=~&".chars().flat_map(|wall| slips.map(|slip| (wall, slip))) {
        let stage = "time: 60\nWWWWWWWWW\nWB..#.R.W\nW.#>#.#EW\nWWWWWWWWW\n"
            .replace('W', &wall.to_string());
        let file = stage.replacen(right, wrong, 1);
        assert!(foreign(file.as_bytes()).is_none(), "{file}");
        assert_eq!(read(&file).err(), Some(Stage::read(file.as_bytes()).unwrap_err()), "{file}");
    }
    assert!(foreign(b"#####\n#S E#\n#####").is_some());
    assert!(foreign(b"#####\n#A B#\n#####").is_some());
}
