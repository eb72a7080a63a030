use std::fs;

use crate::{Reply, run};

fn generate(seed: &str, level: &str) -> Reply {
    run("", &["generate", "--seed", seed, "--level", level])
}

/// Players share seeds and the daily maze, so a seed must never change its stage by accident.
#[test]
fn seeds_give_the_stages_in_the_golden_file() {
    let seeds = [0, 1, 2, 3, 7, 42, 20_270_101, 1 << 32, 1 << 63, u64::MAX];
    let entry = |(seed, level): (u64, u8)| {
        let stage = generate(&seed.to_string(), &level.to_string()).stdout;
        format!("; generate --seed {seed} --level {level}\n{stage}\n")
    };
    let made: String = seeds.into_iter().zip(1..).map(entry).collect();

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/generate.txt");
    assert!(
        made == fs::read_to_string(path).unwrap(),
        "see docs/generator.md; they are now\n{made}"
    );
}

#[test]
fn a_generated_stage_is_solved_in_par_and_verified() {
    let reply = generate("18446744073709551615", "3");
    assert_eq!((reply.status, reply.stderr.as_str()), (0, ""));

    let solved = run(&reply.stdout, &["solve", "stage.txt"]).json();
    let verified = run(&reply.stdout, &["verify", "stage.txt", solved["moves"].as_str().unwrap()]);
    assert_eq!((verified.status, verified.stderr.as_str()), (0, ""));
    assert!(reply.stdout.contains(&format!("\npar: {}\n", solved["rotations"])), "{solved}");
}

#[test]
fn a_bad_seed_or_level_is_refused_with_what_is_allowed() {
    let seeds = ["-1", "18446744073709551616", "seven", "1.5", ""].map(|seed| {
        (generate(seed, "1"), "a seed is a whole number from 0 to 18446744073709551615")
    });
    let levels = ["-1", "0", "11", "256", "easy", ""]
        .map(|level| (generate("1", level), "a level is a whole number from 1 to 10"));
    let missing = [("--seed", "provided:\n  --level"), ("--level", "provided:\n  --seed")]
        .map(|(given, words)| (run("", &["generate", given, "1"]), words));
    for (reply, words) in seeds.into_iter().chain(levels).chain(missing) {
        assert_eq!((reply.status, reply.stdout.as_str()), (2, ""));
        assert!(reply.stderr.contains(words), "{}", reply.stderr);
    }
}

#[test]
fn a_generated_puzzle_is_solved_at_rest_in_par() {
    let file = run("", &["generate", "--kind", "puzzle", "--seed", "7", "--level", "2"]).stdout;
    let solved = run(&file, &["solve", "stage.txt", "--pace", "rest"]).json();
    assert_eq!(solved["fewest_turns"], true);
    assert!(file.contains("\nkind: puzzle\n"), "{file}");
    assert!(file.contains(&format!("\npar: {}\n", solved["rotations"])), "{solved}");
}
