use crate::{Reply, run};

fn generate(seed: &str, level: &str) -> Reply {
    run("", &["generate", "--seed", seed, "--level", level])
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
