use crate::AMBUSH;
use crate::player::{Computer, ENTER, ESC, LEFT, RIGHT};

/// With no colour a piece is its glyph at any size.
const PRACTICE: &[&str] = &["--practice", "--colors", "none"];

#[test]
fn a_death_costs_nothing_and_can_be_rewound_and_a_win_sets_no_record() {
    let computer = Computer::with_stage("freezes: 1\n############\n#B......^.E#\n############\n");
    let mut game = computer.play(PRACTICE);
    game.send(RIGHT).see("An arrow hit").send("r").see("Time stands still at 0.2 s");
    game.send("n").see("ROUND CLEAR").see("set no record");
    assert_eq!(computer.read("data/records.jsonl"), "");
}

#[test]
fn a_held_rewind_goes_all_the_way_back() {
    let computer = Computer::with_stage(AMBUSH);
    computer.play(PRACTICE).send(ENTER).see("119").send("r".repeat(200)).see("READY").see("120");
}

#[test]
fn following_the_hints_wins_a_turn_in_mid_fall() {
    let computer = Computer::with_stage("#########\n#B......#\n####.####\n####E####\n#########\n");
    let mut game = computer.play(PRACTICE);
    game.send("h").see("press → now").send(format!("{RIGHT}h")).see("press ← on the ◎");
    assert!(game.find("◎").is_some());
    game.send(ENTER).see("press ← now").run_for(400).send(LEFT).see("ROUND CLEAR");
}

#[test]
fn a_lost_position_is_named_and_the_offer_goes_back_to_a_winnable_one() {
    let computer = Computer::with_stage("#########\n##B######\n##*..%.E#\n##%######\n#########\n");
    let mut game = computer.play(PRACTICE);
    game.send(ENTER)
        .see("A bomb!")
        .send(" h")
        .see("This position can no longer be won")
        .see("Enter rewinds");
    game.send(ENTER).see("Time stands still").see("bomb ×1").send("h").see("Hint:");
}

#[test]
fn the_ghost_runs_the_best_run_and_can_be_hidden() {
    let computer =
        Computer::with_stage(&format!("{0}\n#B{1}E#\n{0}\n", "#".repeat(22), ".".repeat(18)));
    computer.play(&[]).send(RIGHT).see("ROUND CLEAR");
    let mut game = computer.play(PRACTICE);
    game.send(ENTER).until("the ghost", |game| game.find("○").is_some()).send("h").see("Hint:");
    game.send("g").until("no ghost", |game| game.find("○").is_none());
}

#[test]
fn the_solvers_line_can_be_watched() {
    let computer = Computer::with_stage(AMBUSH);
    computer
        .play(PRACTICE)
        .send("w")
        .see("THE SOLVER'S LINE")
        .see("Delivered")
        .send(ESC)
        .see("PRACTICE");
}

#[test]
fn the_stages_menu_starts_practice() {
    Computer::new()
        .start(&[])
        .choose("STAGES")
        .see("P practise")
        .send("p")
        .see("PRACTICE")
        .see("rewind");
}
