use crate::run;

const REPLAY: &str = include_str!("../fixtures/v1/replay.txt");

#[test]
fn a_replay_of_another_stage_is_refused_as_such() {
    let other = run(REPLAY, &["play", "first-dose", "--ghost", "stage.txt"]);
    assert!(
        other.status == 2 && other.stderr.contains("a replay of another stage"),
        "{}",
        other.stderr
    );

    let own = run(REPLAY, &["play", "stage.txt", "--ghost", "stage.txt"]);
    assert!(own.stderr.contains("needs a terminal"), "{}", own.stderr);
}

#[test]
fn a_damaged_replay_is_not_played_as_a_stage() {
    let reply = run(REPLAY.replace("moves: ", "moves: L"), &["play", "stage.txt"]);
    assert!(
        reply.status == 2 && reply.stderr.contains("the replay is damaged"),
        "{}",
        reply.stderr
    );
}
