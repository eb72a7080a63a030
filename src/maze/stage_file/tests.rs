use encoding_rs::EUC_KR;
use rand::RngExt;

use crate::common::text::encoding;
use crate::common::text::fault::{Fault, Limit, Problem};
use crate::maze::catalog;
use crate::maze::rules::draft::Draft;
use crate::maze::rules::faults;
use crate::maze::rules::stage::Stage;
use crate::workbench::samples::{random_stage, seeded, stage};

const HEADER: &str = "name: First Dose\nname.ko: 첫 투약\ntime: 60\nfreezes: 1\nnpc-every: 3\n";
const MAZE: &str = "#########\n#B..*#.R#\n####.####\n#v...%.E#\n#########\n";

fn clean() -> String {
    format!("{HEADER}\n{MAZE}")
}

fn assert_reads_as_clean(file: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(file.as_ref());
    let (read, warnings) =
        Stage::read(file.as_ref()).unwrap_or_else(|problem| panic!("{problem:?}\n{shown}"));
    let expected = stage(&clean()).draft;
    assert_eq!(
        (&read.draft.header, &read.draft.rows),
        (&expected.header, &expected.rows),
        "{shown}"
    );
    assert_eq!(warnings, [], "{shown}");
    let saved = stage(&read.draft.to_string()).draft;
    assert_eq!((saved.header, saved.rows), (expected.header, expected.rows), "{shown}");
}

fn problem(file: impl AsRef<[u8]>) -> (usize, usize, Fault) {
    let Problem { line, column, fault } = Stage::read(file.as_ref()).expect_err("it is wrong");
    (line, column, fault)
}

#[test]
fn every_encoding_and_line_ending_reads_the_same() {
    for ending in ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\n"] {
        let text = clean().replace('\n', ending);
        for text in [text.trim_end().into(), format!("{text}\x1a"), text] {
            let marked = format!("\u{feff}{text}");
            assert_reads_as_clean(text);
            assert_reads_as_clean(&marked);
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_reads_as_clean(marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn an_encoding_that_is_not_read_is_refused_as_such() {
    let unmarked_utf_16 = clean().encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let utf_32 =
        format!("\u{feff}{}", clean()).chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    for file in [unmarked_utf_16, utf_32] {
        assert_eq!(problem(file), (1, 1, Fault::NotText));
    }
}

#[test]
fn the_campaigns_korean_names_are_read_from_cp949() {
    for built_in in catalog::ALL.iter().filter(|stage| stage.name.starts_with("campaign/")) {
        let name = built_in.stage().draft.header.name_ko;
        let file = EUC_KR.encode(&format!("name.ko: {name}\n{MAZE}")).0.into_owned();
        let (draft, warnings) = Draft::read(&file).unwrap();
        assert_eq!(
            (draft.header.name_ko, warnings),
            (name, Vec::from_iter(encoding::warning(&file)))
        );
    }
}

#[test]
fn a_name_reads_as_its_author_typed_it() {
    for (case, name, warning_count) in [
        ("kowalski", "Ślepy zaułek", 0),
        ("cp1251", "Первая палата", 1),
        ("decomposed", "소아 병동", 0),
        ("quoted", "Quoted", 0),
        ("fenced", "Fenced", 0),
    ] {
        let path = format!("{}/tests/cases/files/{case}.txt", env!("CARGO_MANIFEST_DIR"));
        let (draft, warnings) = Draft::read(&std::fs::read(path).unwrap()).unwrap();
        assert_eq!((draft.header.name.as_str(), warnings.len()), (name, warning_count));
        assert_eq!(draft.rows, stage("#####\n#B.E#\n#####").draft.rows, "{case}");
    }
}

#[test]
fn a_code_page_that_is_guessed_wrong_costs_only_the_name_and_is_warned_of() {
    let files: [&[u8]; 2] = [
        include_bytes!("../../../tests/cases/files/animo-cp1252.txt"),
        include_bytes!("../../../tests/cases/files/shift-jis.txt"),
    ];
    for file in files {
        let (draft, warnings) = Draft::read(file).unwrap();
        assert_eq!(warnings, [encoding::warning(file).unwrap()]);
        assert_eq!(draft.rows, stage("#####\n#B.E#\n#####").draft.rows);
    }
}

#[test]
fn a_stage_copied_from_a_chat_or_an_e_mail_reads_the_same() {
    let marked = |text: &str, before: &str, after: &str| -> String {
        text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
    };
    let (whole, maze) = (clean(), MAZE.trim_end());
    for mark in ["> ", ">", ">> ", "> > ", "  > ", ">\u{a0}", "＞"] {
        assert_reads_as_clean(marked(&whole, mark, ""));
        assert_reads_as_clean(format!("Try this one\n\n{HEADER}{}", marked(MAZE, mark, "")));
        assert_reads_as_clean(marked(&format!("```{}```", whole.trim_end()), mark, ""));
    }
    for fenced in [
        format!("```{maze}```"),
        format!("```{maze}\n```"),
        format!("```text\n{maze}```"),
        format!("{maze}```"),
        format!("````{maze}````"),
        format!("~~~\n{maze}\n~~~"),
        format!(">>> {maze}"),
        marked(MAZE, "`", "`"),
    ] {
        assert_reads_as_clean(format!("{HEADER}{fenced}\n"));
    }
    assert_reads_as_clean(format!("```{MAZE}\n{}```", HEADER.trim_end()));
    let slip = marked(&whole.replace("#B..", "#B.x"), "> ", "");
    assert_eq!(problem(slip), (8, 6, faults::unknown_cell('x')));
    assert_eq!(problem(whole.replace("#v", ">.")), (10, 1, faults::OPEN_BORDER));
    assert_eq!(stage("~~~\n~B~\n~E~\n~~~").draft.height(), 4);
}

#[test]
fn a_header_is_read_however_it_is_typed() {
    let times = [
        "TIME:60",
        "Time = 60",
        "  time :\t60",
        "time 60",
        "time: 60 ; a minute",
        "time: 60 # a minute",
        "time: \"60\"",
        "time: 060",
        "time: 60.0",
        "time: 60s",
        "time: 60 seconds",
        "time: 60초",
        "time: 1:00",
        "time: 1 min",
        "time：６０",
        "time: 60\ntime: 60",
    ];
    for time in times {
        assert_reads_as_clean(clean().replace("time: 60", time));
    }
    for (plain, typed) in [
        ("npc-every", "NPC_Every"),
        ("npc-every", "npc every"),
        ("npc-every:", "npc every"),
        ("name.ko", "Name_KO"),
        ("First Dose", "\"First Dose\""),
    ] {
        assert_reads_as_clean(clean().replace(plain, typed));
    }
    assert_reads_as_clean(format!("{MAZE}\n{HEADER}"));
}

#[test]
fn a_maze_is_read_however_it_is_typed() {
    let indented =
        |indent: &str| MAZE.lines().map(|row| format!("{indent}{row}\n")).collect::<String>();
    let mazes = [
        indented("    "),
        indented("\t"),
        indented("\u{3000}"),
        MAZE.to_lowercase(),
        MAZE.to_uppercase(),
        MAZE.replace('.', " "),
        MAZE.replace('.', "\u{a0}"),
        MAZE.replace("...", "…"),
        MAZE.replace('#', "＃"),
        MAZE.replace("R#\n", "R#  ; the top: row\n; between rows\n# and this too\n\n"),
        format!("```\n{MAZE}```\n"),
        format!("{MAZE}# the end\n# v2\n"),
    ];
    for maze in mazes {
        assert_reads_as_clean(format!("{HEADER}{maze}"));
        assert_reads_as_clean(format!("{HEADER}\n{maze}"));
    }
}

#[test]
fn what_stands_above_the_header_is_not_the_maze() {
    let tops = [
        "My first maze\n",
        "BEE\n",
        "2024\n",
        "# comment\n",
        "#comment\n",
        "# v2\n",
        "## Level: one ##\n",
        "# time: 5\n",
        "// note\n",
        "[stage]\n",
        "Title\n=====\n",
        "Nine long\n=========\n\n",
        "=== B ===\n",
        "#########\n# Maze! #\n#########\n",
        "#######\n# Bee #\n#######\n",
        "############\n# My stage #\n############\n",
        "Time to go\n",
        "#\n# notes\n#\n",
    ];
    for top in tops {
        assert_reads_as_clean(format!("{top}{}", clean()));
    }
    for top in [
        "My first maze\n",
        "# comment\n",
        "# v2\n",
        "#\n",
        "Title\n=====\n",
        "Nine long\n=========\n\n",
        "#########\n\n",
        "#########\n# Maze! #\n#########\n\n",
    ] {
        assert_eq!(stage(&format!("{top}{MAZE}")).draft.rows, stage(MAZE).draft.rows, "{top}");
    }
}

#[test]
fn walls_that_are_thick_or_part_the_maze_are_all_kept() {
    let maze = "=====\n#####\n#...#\n#####\n#B.E#\n#####\n#...#\n#####\n+++++\n";
    for file in [maze.into(), maze.replace('\n', "\n\n"), format!("time: 9\n{maze}")] {
        assert_eq!(stage(&file).draft.height(), 9, "{file}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_column() {
    let with = |right: &str, wrong: &str| problem(clean().replacen(right, wrong, 1));
    assert_eq!(with("#B..*", "  #B.x*"), (8, 6, faults::unknown_cell('x')));
    assert_eq!(with("#B..*#.R#", "#xxxxxxB#"), (8, 2, faults::unknown_cell('x')));
    assert_eq!(with("#B..*", "#B\t.*"), (8, 3, faults::unknown_cell('\t')));
    assert_eq!(with("####.####", "####.###"), (9, 9, faults::uneven_row(8, 9)));
    assert_eq!(with("#########", "##########"), (7, 10, faults::uneven_row(10, 9)));
    assert_eq!(with("#########", "########."), (7, 9, faults::OPEN_BORDER));
    assert_eq!(with("####.####", "%###.####"), (9, 1, faults::OPEN_BORDER));
    assert_eq!(with("R#", "B#"), (8, 8, faults::SECOND_BLUE));
    assert_eq!(with("E#", ".#"), (7, 1, faults::NO_EXIT));
    assert_eq!(
        with("freezes: 1", "time: 61"),
        (4, 1, Fault::RepeatedKey { key: "time", first_line: 3 })
    );
    assert_eq!(with("freezes: 1", "the story runs on"), (4, 1, Fault::NotAPair));
    assert_eq!(
        with("freezes: 1", "time: x\nversion: 2"),
        (5, 10, Fault::LaterVersion { found: 2, known: 1 })
    );
    for value in
        ["4", "3601", "-5", "", "abc", "60.5", "1.000", "1e2", "6 0", "99999999999999999999"]
    {
        assert!(
            matches!(
                with("time: 60", &format!("time: {value}")),
                (3, _, Fault::BadValue { key: "time", .. })
            ),
            "{value}"
        );
    }
    assert_eq!(problem(""), (1, 1, faults::NO_MAZE));
    assert_eq!(
        problem(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x80\x81\x82\x83\x84\x85"),
        (1, 1, Fault::NotText)
    );
}

/// However one character is spoilt, a row is never dropped without a word.
#[test]
fn a_slip_in_the_maze_is_an_error_or_a_maze_of_the_same_size() {
    let mut rng = seeded(5);
    for _ in 0..20_000 {
        let draft = random_stage(&mut rng, 8).draft;
        let mut file = draft.to_string();
        let maze_start = file.find('#').unwrap();
        let at = rng.random_range(maze_start..file.len() - 1);
        file.replace_range(
            at..=at,
            ["", "x", "xy", " ", ".", "#", "##", "0", "="][rng.random_range(0..9)],
        );
        if let Ok((read, warnings)) = Stage::read(file.as_bytes()) {
            let is_whole =
                (read.draft.width(), read.draft.height()) == (draft.width(), draft.height());
            assert!(is_whole || !warnings.is_empty(), "{file}");
        }
    }
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused() {
    let room = |width: usize, height: usize, contents: &str| {
        let cells: Vec<char> =
            format!("BE{contents:.<0$}", (width - 2) * (height - 2) - 2).chars().collect();
        let rows: String =
            cells.chunks(width - 2).map(|row| format!("#{}#\n", String::from_iter(row))).collect();
        format!("{0}\n{rows}{0}\n", "#".repeat(width))
    };
    let padded = |size: usize| format!("{MAZE}{}", "\n".repeat(size - MAZE.len()));
    let limits: [(Limit, &dyn Fn(usize) -> String); 6] = [
        (faults::COLUMNS, &|count| room(count, 3, "")),
        (faults::ROWS, &|count| room(3, count, "")),
        (faults::NPCS, &|count| room(20, 20, &">".repeat(count))),
        (faults::BOMBS, &|count| room(20, 20, &"*".repeat(count))),
        (faults::CRACKED_WALLS, &|count| room(20, 20, &"%".repeat(count))),
        (faults::STAGE_BYTES, &padded),
    ];
    assert_eq!(limits.map(|(limit, _)| limit.most), [100, 100, 32, 16, 128, 262_144]);
    for (limit, file) in limits {
        assert!(Stage::read(file(limit.most).as_bytes()).is_ok(), "{limit:?}");
        assert_eq!(problem(file(limit.most + 1)).2, Fault::Past(limit));
    }
}

#[test]
fn names_and_stories_lose_their_control_characters() {
    let header = stage(&format!("name: a\x1b[2Jb\u{9b}\u{202e}\nstory: c\x07\td; e # f\n{MAZE}"))
        .draft
        .header;
    assert_eq!((header.name.as_str(), header.story[0].as_str()), ("a[2Jb", "c d; e # f"));
}

#[test]
fn saving_keeps_comments_and_unknown_keys_in_their_places() {
    let file = format!("; mine\nversion: 1\nmood: calm\ntime: 60\n# why\n\n{MAZE}\n; below\n");
    let (draft, warnings) = Draft::read(file.as_bytes()).unwrap();
    assert_eq!(draft.to_string(), file);
    assert!(matches!(
        warnings[..],
        [Problem { line: 3, column: 1, fault: Fault::UnknownKey { .. } }]
    ));
}

#[test]
fn the_fingerprint_follows_play_and_nothing_else() {
    let id = |text: String| stage(&text).draft.fingerprint();
    assert_eq!(id(clean().replace("First", "Last").replace("####.", "#+~#.")), id(clean()));
    assert_ne!(id(clean().replace("60", "61")), id(clean()));
    assert_ne!(id(clean().replace('%', ".")), id(clean()));
}
