use crate::{run, run_with};

const GRID: &str = "#######\n#B..#.#\n###.#.#\n#.....#\n#.#####\n#....E#\n#######\n";
const SAMPLES: [&str; 5] = [
    include_str!("../cases/import/array.txt"),
    include_str!("../cases/import/blocks.txt"),
    include_str!("../cases/import/border-marks.txt"),
    include_str!("../cases/import/no-border.txt"),
    include_str!("../cases/import/posts.txt"),
];

#[test]
fn five_notations_give_one_stage_that_the_solver_wins_at_par() {
    for sample in SAMPLES {
        let reply = run_with("", &["import", "-"], sample.as_bytes());
        assert_eq!(reply.status, 0, "{}", reply.stderr);
        assert!(reply.stdout.ends_with(&format!("\n\n{GRID}")), "{}", reply.stdout);

        let solved = run(&reply.stdout, &["solve", "stage.txt"]);
        assert_eq!((solved.status, solved.stderr.as_str()), (0, ""));
        assert!(reply.stdout.contains(&format!("par: {}\n", solved.json()["rotations"])));
        assert_eq!(run_with("", &["import", "-"], reply.stdout.as_bytes()).stdout, reply.stdout);
    }
}

#[test]
fn it_says_what_it_took_for_what() {
    let reply =
        run("%%%%%\n%q z%\n%%%%%\n", &["import", "stage.txt", "--start", "z", "--wall", "%"]);
    assert!(reply.stdout.ends_with("#####\n#E.B#\n#####\n"), "{}", reply.stdout);
    assert!(reply.stderr.contains("walls: `%`\nstart: `z`\ngoal: `q`\n"), "{}", reply.stderr);
}

#[test]
fn an_unwinnable_maze_is_printed_and_no_maze_is_not() {
    let walled = run("#####\n#S#G#\n#####\n", &["import", "stage.txt"]);
    assert!(walled.status == 1 && walled.stdout.contains("#B#E#"), "{}", walled.stderr);
    assert!(walled.stderr.contains("unwinnable: Solid walls cut"), "{}", walled.stderr);

    let prose = run("Nothing to see.\n", &["import", "stage.txt"]);
    assert_eq!((prose.status, prose.stdout.as_str()), (2, ""));
    assert!(prose.stderr.starts_with("stage.txt:1:1: no maze was found"), "{}", prose.stderr);
}

#[test]
fn the_other_commands_name_this_one() {
    let in_doubt = "#######\n#S O  #\n#O   G#\n#######\n";
    for sample in SAMPLES.into_iter().chain([in_doubt]) {
        for command in
            [&["solve", "stage.txt"][..], &["verify", "stage.txt", "1"], &["play", "stage.txt"]]
        {
            let reply = run(sample, command);
            assert_eq!(reply.status, 2);
            assert!(reply.stderr.contains("`gravity-maze import stage.txt`"), "{}", reply.stderr);
        }
    }
}

#[test]
fn a_stage_with_a_slip_gets_its_own_error_from_every_command() {
    let stage = "name: Pond\ntime: 2\n\n~~~~~~~~~\n~B..#..E~\n~.#.#.#.~\n~.......~\n~~~~~~~~~\n";
    for command in ["import", "solve", "play", "edit"] {
        let reply = run(stage, &[command, "stage.txt"]);
        assert_eq!((reply.status, reply.stdout.as_str()), (2, ""));
        let error = "stage.txt:2:7: `time` cannot be \"2\"; give a whole number from 5 to 3600\n";
        assert_eq!(reply.stderr, error, "{command}");
    }
}

#[test]
fn any_of_a_files_mazes_can_be_taken() {
    let file = "#####\n#S E#\n#####\n\n######\n#E  S#\n######\n";
    let import = |number| run(file, &["import", "stage.txt", "--maze", number]);
    assert!(import("1").stdout.contains("#B.E#") && import("2").stdout.contains("#E..B#"));
    for refused in [import("0"), import("3")] {
        assert!(refused.status == 2 && refused.stderr.contains("1 to 2"), "{}", refused.stderr);
    }
}

#[test]
fn a_maze_in_a_code_page_gets_one_warning() {
    let file = encoding_rs::EUC_KR.encode("나의 미로\n#####\n#S E#\n#####\n").0;
    let reply = run(file, &["import", "stage.txt"]);
    assert!(reply.stdout.contains("name: 나의 미로\n"), "{}", reply.stdout);
    assert_eq!(reply.stderr.matches("read as EUC-KR").count(), 1, "{}", reply.stderr);
}
