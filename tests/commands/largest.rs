//! Stages at the limits, with little memory. Only Linux takes notice of `ulimit -v`.

use std::fs;
use std::process::Command;

use crate::Reply;

fn run_in_96_mib(file: &str, args: &[&str]) -> Reply {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("stage.txt"), file).unwrap();
    let script = r#"ulimit -v 98304 && exec "$0" --lang en "$@""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_gravity-maze")]).args(args);
    let output = shell.current_dir(&folder).output().unwrap();
    Reply {
        status: output.status.code().expect("it was not killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// One corridor that winds from the top left to the bottom.
fn winding(side: usize, [wall, floor, start, goal]: [char; 4]) -> String {
    let cell = |x: usize, y: usize| match (x, y) {
        (1, 1) => start,
        _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => wall,
        _ if (x, y) == (side / 2, side - 2) => goal,
        _ if y.is_multiple_of(8) && x != [1, side - 2][y / 8 % 2] => wall,
        _ => floor,
    };
    (0..side).flat_map(|y| (0..side).map(move |x| cell(x, y)).chain(['\n'])).collect()
}

#[test]
fn a_maze_of_100_by_100_is_imported_and_its_line_wins() {
    let imported = run_in_96_mib(&winding(100, ['1', '0', 'S', 'G']), &["import", "stage.txt"]);
    assert_eq!(imported.status, 0, "{}", imported.stderr);
    assert!(imported.stdout.ends_with(&winding(100, ['#', '.', 'B', 'E'])));

    let solved = run_in_96_mib(&imported.stdout, &["solve", "stage.txt"]).json();
    let moves = solved["moves"].as_str().unwrap();
    let played = run_in_96_mib(&imported.stdout, &["verify", "stage.txt", moves]).json();
    assert_eq!((&played["outcome"], &played["blue"]), (&"cleared".into(), &[50, 98].into()));
}

#[test]
fn one_cell_more_is_refused_with_the_limit() {
    for (symbols, command) in [(['#', '.', 'B', 'E'], "solve"), (['1', '0', 'S', 'G'], "import")] {
        let reply = run_in_96_mib(&winding(101, symbols), &[command, "stage.txt"]);
        assert!(reply.status == 2 && reply.stderr.contains("limit of 100"), "{}", reply.stderr);
    }
}
