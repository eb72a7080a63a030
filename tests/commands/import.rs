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
    for sample in SAMPLES {
        for command in
            [&["solve", "stage.txt"][..], &["verify", "stage.txt", "1"], &["play", "stage.txt"]]
        {
            let reply = run(sample, command);
            assert_eq!(reply.status, 2);
            assert!(reply.stderr.contains("`gravity-maze import stage.txt`"), "{}", reply.stderr);
        }
    }
}
