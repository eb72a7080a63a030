use crate::player::{Computer, ENTER, ESC, RIGHT};
use crate::{ONE_TURN, WAITING_ROOM};

const FOREIGN: &str = "+--+--+\n|S   G|\n+--+--+\n";

#[test]
fn a_foreign_maze_is_offered_and_declining_is_bad_input() {
    let computer = Computer::new();
    computer.write("maze.txt", FOREIGN);
    for (command, refusal) in [("play", ESC), ("edit", "n")] {
        let mut game = computer.start(&[command, "maze.txt"]);
        assert_eq!(game.see("Import it?").send(refusal).exit_status(), 2);
        assert!(game.output().contains("gravity-maze import maze.txt"));
        game.assert_restored();
    }
    computer
        .start(&["play", "maze.txt"])
        .see("Import it?")
        .send("y")
        .see("READY")
        .send(RIGHT)
        .see("ROUND CLEAR");
    computer.start(&["edit", "maze.txt"]).see("Import it?").send(ENTER).see("EDITOR");
    assert_eq!(computer.read("maze.txt"), FOREIGN);
}

#[test]
fn a_pack_starts_at_any_round_and_offers_the_run_that_was_left() {
    let computer = Computer::new();
    computer.write("wing.txt", [ONE_TURN, "#####\n#B?E#\n#####\n", WAITING_ROOM].join("\n"));
    computer.start(&["play", "wing.txt", "--round", "3"]).see("wing 2 / 2").see("CHEAT");

    let mut game = computer.start(&["play", "wing.txt"]);
    game.see("wing.txt:7:3: `?` is not a cell").send(RIGHT).see("ROUND CLEAR");
    computer.start(&["play", "wing.txt"]).see("CONTINUE at round 2").send(ENTER).see("wing 2 / 2");
}

#[test]
fn a_paste_opens_and_a_key_sends_it_to_the_clipboard() {
    let computer = Computer::new();
    let mut game = computer.start(&[]);
    game.see("GAME START").send(format!("\x1b[200~{}\x1b[201~", ONE_TURN.replace('\n', "\r")));
    game.see("One Turn").send("c").until("OSC 52", |game| game.output().contains("\x1b]52;c;"));
}

#[test]
fn a_replay_is_raced_on_its_own_stage() {
    let computer = Computer::new();
    computer.write(
        "friend.txt",
        format!("replay: 1\nspeed: slow\nsteps: 9\nmoves: 6R3\nstage:\n{ONE_TURN}"),
    );
    computer.start(&["play", "friend.txt"]).see("RACE").send(RIGHT).see("You win by 0.6 s");
}
