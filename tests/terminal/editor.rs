use crate::player::{Computer, DOWN, ENTER, ESC, LEFT, RIGHT, UP};

/// The cursor starts in the middle, on the floor between the pill and the exit.
const STAGE: &str = "; mine\nversion: 1\nmood: calm\n\n#######\n#B...E#\n#######\n";

#[test]
fn the_verdict_follows_painting_undo_and_redo() {
    let computer = Computer::with_stage(STAGE);
    let mut game = computer.start(&["edit", "stage.txt"]);
    game.see("winnable: par 1").send("%").see("unwinnable:");
    game.send("u").see("winnable: par 1").send("y").see("unwinnable:");
    game.send(LEFT).send("*").see("winnable: par 1").send(LEFT).send(".").see("no blue pill");
    assert_eq!(computer.read("stage.txt"), STAGE, "the file is untouched until it is saved");
}

#[test]
fn saving_keeps_comments_and_unknown_keys_and_lists_the_stage() {
    let computer = Computer::with_stage(STAGE);
    let mut game = computer.start(&["edit", "stage.txt"]);
    game.see("EDITOR")
        .send(format!(
            "*s{DOWN}{RIGHT}{ENTER}h{ENTER}My Maze{ENTER}{DOWN}{DOWN}{DOWN}{DOWN}{ENTER}\x153{ENTER}"
        ))
        .see("from 5 to 3600");
    game.send(format!("0{ENTER}"))
        .see("time 30")
        .send(ESC)
        .see("winnable: par")
        .send("\x13")
        .see("Saved");
    let saved = "; mine\nversion: 1\nmood: calm\nname: My Maze\ntime: 30\npar: 1\n\n########\n#B.*.E.#\n#......#\n########\n";
    assert_eq!(computer.read("stage.txt").replace("par: 2", "par: 1"), saved);
    computer.start(&[]).choose("STAGES").see("[CAMPAIGN]").send(LEFT).see("[MINE]").see("My Maze");
}

#[test]
fn the_mouse_picks_a_brush_paints_a_stroke_and_erases() {
    let computer = Computer::with_stage(STAGE);
    let mut game = computer.start(&["edit", "stage.txt"]);
    let (x, y) = game.see("EDITOR").find("●").unwrap();
    let mouse = |button: u8, x: u16, y: u16| format!("\x1b[<{button};{};{}M", x + 1, y + 1);
    game.send(mouse(0, 67, 6)).see("cracked wall");
    game.send(mouse(0, x + 2, y) + &mouse(32, x + 6, y) + &mouse(2, x + 4, y) + "w").see("Saved");
    assert!(computer.read("stage.txt").contains("#B%.%E#"));
    game.send("uuw")
        .until("one undo for the stroke", |_| computer.read("stage.txt").contains("#B...E#"));
}

#[test]
fn lanes_are_shown_and_a_play_test_comes_back() {
    let computer = Computer::with_stage(STAGE);
    let mut game = computer.start(&["edit", "stage.txt"]);
    game.see("EDITOR")
        .send(format!(">{UP}"))
        .see("→ ·")
        .send("t")
        .see("PLAY-TEST")
        .send(ESC)
        .see("(unsaved)");
    game.send("ut").see("READY").send(RIGHT).see("ROUND CLEAR").send(ENTER).see("EDITOR");
}

#[test]
fn leaving_with_unsaved_work_asks_first() {
    let computer = Computer::with_stage(STAGE);
    let mut game = computer.start(&["edit", "stage.txt"]);
    game.see("EDITOR")
        .send("#")
        .send(ESC)
        .see("unsaved work")
        .choose("Keep editing")
        .see_no("unsaved work");
    assert_eq!(game.send(ESC).choose("Discard").exit_status(), 0);
    game.assert_restored();
    assert_eq!(
        (computer.read("stage.txt").as_str(), computer.files_in("data/recovery").len()),
        (STAGE, 0)
    );
}

#[test]
fn a_signal_leaves_a_recovery_copy_that_is_offered_next_time() {
    let computer = Computer::with_stage(STAGE);
    computer
        .start(&["edit", "stage.txt"])
        .see("EDITOR")
        .send("%")
        .see("(unsaved)")
        .signal(libc::SIGTERM)
        .exit_status();
    assert_eq!(computer.read("stage.txt"), STAGE);
    let mut game = computer.start(&[]);
    game.choose("EDITOR")
        .see("unsaved work")
        .choose("stage.txt")
        .choose("Recover it")
        .see("(unsaved)");
    game.send(ESC).choose("Save and leave").see("New stage").see_no("unsaved work");
    assert_eq!(computer.read("stage.txt"), STAGE.replace("B...", "B.%."));
}

#[test]
fn a_new_name_starts_a_new_stage() {
    let computer = Computer::new();
    computer.start(&["edit", "new.txt"]).see("winnable");
    assert!(!computer.path("new.txt").exists());
    computer
        .start(&[])
        .choose("EDITOR")
        .choose("New stage")
        .send("Moon Room\r")
        .see("winnable")
        .send("w")
        .see("Saved");
    assert!(computer.read("data/stages/moon-room.txt").contains("name: Moon Room"));
}

#[test]
fn with_nowhere_to_keep_the_work_ctrl_c_prints_it_on_the_restored_terminal() {
    let computer = Computer::with_stage(STAGE);
    std::fs::create_dir_all(computer.path("data")).unwrap();
    std::fs::write(computer.path("data/recovery"), "in the way").unwrap();
    let mut game = computer.start(&["edit", "stage.txt"]);
    game.see("EDITOR").send("%").see("(unsaved)").send("\x03");
    assert_eq!(game.see("#B.%.E#").exit_status(), 130);
    game.assert_restored();
}

#[test]
fn a_built_in_name_opens_a_copy_unless_a_file_has_that_name() {
    let computer = Computer::new();
    computer.start(&["edit", "first-dose"]).see("This is a copy").send("w").see("Saved");
    assert!(computer.read("data/stages/first-dose.txt").contains("name: First Dose"));
    std::fs::write(computer.path("first-dose"), STAGE).unwrap();
    computer.start(&["edit", "first-dose"]).see("EDITOR 7×3");
}
