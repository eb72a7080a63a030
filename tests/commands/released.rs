//! What each release printed, this version prints.

use serde_json::Value;

use crate::run;

/// Each line holds a stage file, and what a release answered to commands on it.
const PRINTED: &str = concat!(
    include_str!("../fixtures/v1.0/printed.jsonl"),
    include_str!("../fixtures/v1.1/printed.jsonl")
);

#[test]
fn commands_print_what_the_release_printed_and_exit_as_it_did() {
    for line in PRINTED.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let stage = case["stage"].as_str().unwrap();
        for then in case["runs"].as_array().unwrap() {
            let args = then["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
            let args: Vec<_> = args.collect();
            let mut now = run(stage, &args);
            if args == ["stages"] {
                // Stages have been added since. Those that were there keep their names and order.
                let listed = then["stdout"].as_str().unwrap();
                let was_listed = |name: &&str| listed.split_inclusive('\n').any(|old| old == *name);
                now.stdout = now.stdout.split_inclusive('\n').filter(was_listed).collect();
            }
            assert!(
                then["status"] == now.status && then["stdout"] == now.stdout,
                "{then}\n{stage}\nis now {}: {}",
                now.status,
                now.stdout
            );
        }
    }
}
