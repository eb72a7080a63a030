//! Signals, sizes, strange input and strange terminals.

use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::WAITING_ROOM;
use crate::player::{BINARY, CTRL_C, Computer, ENTER, LEFT, RIGHT, UP};
use crate::pty::Pty;

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_each_signal() {
    let computer = Computer::with_stage(WAITING_ROOM);
    for signal in
        [None, Some(libc::SIGINT), Some(libc::SIGTERM), Some(libc::SIGHUP), Some(libc::SIGQUIT)]
    {
        let mut game = computer.start(&["edit", "stage.txt"]);
        assert!(game.see("EDITOR").is_raw());
        match signal {
            Some(signal) => game.signal(signal),
            None => game.send(CTRL_C),
        };
        assert_eq!(game.exit_status(), 130);
        game.assert_restored();
    }
}

#[test]
fn closing_the_terminal_ends_the_game_even_with_no_hangup() {
    let computer = Computer::with_stage(WAITING_ROOM);
    assert_ne!(computer.play(&[]).close_terminal().exit_status(), 101);

    // Only the shell is sent SIGHUP here, and it ignores it and waits for the game.
    let mut shell = computer
        .start_after(&format!("trap '' HUP; '{BINARY}' play stage.txt; echo $? >status; exit"), "");
    shell.see("READY").close_terminal().exit_status();
    assert!(["2\n", "130\n"].contains(&computer.read("status").as_str()));
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_returns_paused() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut shell = Pty::spawn(computer.command("/bin/sh", &["-i"]), (80, 24));
    shell.send(format!("'{BINARY}' play stage.txt\r")).see("READY").send(ENTER).see_no("READY");
    shell.send("\x1a").see("Stopped");
    assert!(!shell.screen().alternate_screen() && !shell.screen().hide_cursor());
    assert!(shell.send("fg\r").see("PAUSED").is_raw());
    shell.send(ENTER).send(LEFT).see("TURNS 1").send(CTRL_C).see_no("TURNS");
}

#[test]
fn a_suspended_game_can_be_killed_and_loses_no_work() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut shell = Pty::spawn(computer.command("/bin/sh", &["-i"]), (80, 24));
    shell.send(format!("'{BINARY}' edit stage.txt\r")).see("EDITOR").send("%\x1a").see("Stopped");
    shell.send("kill %1; kill -CONT %1\r");
    shell.until("its end", |shell| shell.send("jobs\r").run_for(100).shows("Terminated"));
    assert_eq!(computer.files_in("data/recovery").len(), 1);
}

#[test]
fn junk_neither_hangs_nor_quits_nor_cheats() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut game = computer.play(&[]);
    let junk: [&[u8]; 10] = [
        b"\x1b[?997;1n",
        b"\x1b[<1",
        b"\x1b[E",
        b"\x1b[99;99~",
        b"\x1bOz",
        b"\xff\xfe\x80",
        b"\x1b[<0;0;0M",
        b"\x1b[0;0R",
        b"\x1b[200~",
        b"\x1b]11;rgb:0000/0000/0000\x07",
    ];
    for (junk, turns) in junk.into_iter().zip(1..) {
        game.send(junk).run_for(80).send(LEFT).see(&format!("TURNS {turns} "));
    }
    // The clock runs on while half a sequence is awaited.
    let before = game.send("\x1b[1;").run_for(100).text();
    game.until("the clock", |game| game.text() != before);
}

#[test]
fn random_bytes_never_crash_the_key_reader() {
    const BYTES: &[u8] = b"\x1b\x1b\x1b[[[O<;;:?~123MmRuc$ \xc3\xe2\xf0\x80\xbf\xff\0";
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    let noise: Vec<u8> = (0..100_000).map(|_| BYTES[rng.random_range(0..BYTES.len())]).collect();
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut game = computer.play(&[]);
    assert_eq!(game.send(noise).run_for(100).send(CTRL_C).exit_status(), 130, "{}", game.text());
}

#[test]
fn every_key_of_a_burst_counts_and_none_moves_the_clock() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let (mut game, began) = (computer.play(&[]), Instant::now());
    game.send(RIGHT.repeat(1000)).see("TURNS 1000");
    let text = game.text();
    let timer = text.lines().find(|line| line.contains("TIME")).unwrap();
    let seconds_left: u64 = timer.split_whitespace().last().unwrap().parse().unwrap();
    assert!(3600 - seconds_left <= began.elapsed().as_secs() + 1);
}

#[test]
fn caps_lock_a_korean_input_method_and_up_all_freeze() {
    let computer = Computer::with_stage(&WAITING_ROOM.replace("B..", "B#>"));
    for key in ["n", "N", "ㅜ", UP] {
        computer.play(&[]).send(key).see("frozen");
    }
}

#[test]
fn any_size_is_survived_and_a_small_one_pauses() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut game = Pty::spawn(computer.command(BINARY, &["play", "stage.txt"]), (0, 0));
    game.see("READY").send(ENTER).see_no("READY");
    game.resize((40, 10)).see("needs 60x20");
    for size in [(1, 1), (467, 145), (0, 7), (2, 100), (60, 20), (300, 1)] {
        game.resize(size).run_for(60);
    }
    game.resize((80, 24)).see("PAUSED").send(ENTER).send(LEFT).see("TURNS 1");
}

#[test]
fn a_board_larger_than_the_window_scrolls_with_the_pill() {
    let wall = "#".repeat(64);
    let shaft = |first| format!("#{first}{}\n", &wall[2..]);
    let computer = Computer::with_stage(&format!(
        "{wall}\n{}{}{}{wall}\n",
        shaft('B'),
        shaft('.').repeat(60),
        shaft('E')
    ));
    let mut game = computer.play(&["--speed", "fast"]);
    game.see("out of sight: ↓")
        .send(ENTER)
        .until("the exit to come into view", |game| game.find("★").is_some());
    assert!(game.find("●").is_some());
}

#[test]
fn the_background_is_painted_unless_there_is_no_colour() {
    let mut computer = Computer::with_stage(WAITING_ROOM);
    let game = computer.play(&[]);
    let mut cells = (0..24).flat_map(|y| (0..80).map(move |x| (y, x)));
    assert!(
        cells.all(|(y, x)| game.screen().cell(y, x).unwrap().bgcolor() != vt100::Color::Default)
    );

    computer.env.push(("NO_COLOR", "1"));
    let output = computer.play(&[]).send(LEFT).see("TURNS 1").output();
    let is_color = |code: &str| {
        code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
    };
    assert!(!output.split("\x1b[").any(is_color), "{output:?}");
}

#[test]
fn with_ascii_every_byte_of_a_run_is_ascii() {
    let computer = Computer::new();
    let mut game = computer.start(&["--ascii"]);
    game.see("GAME START").send(ENTER);
    for _ in 0..10 {
        game.read_stories().see("READY").send("n").see_no("READY").send("0");
    }
    let strays: String =
        game.see("GAME CLEAR").output().chars().filter(|c| !c.is_ascii()).collect();
    assert_eq!(strays, "");
}

#[test]
fn under_a_korean_locale_the_width_of_symbols_is_measured() {
    let mut computer = Computer::with_stage(WAITING_ROOM);
    computer.env.push(("LANG", "ko_KR.UTF-8"));
    let blocks_in_top_wall = |answer: &str| {
        let mut game = computer.start(&["play", "stage.txt"]);
        game.send(answer).see("준비");
        let text = game.text();
        let above_pill =
            text.lines().skip(1).take_while(|line| !line.contains('●')).last().unwrap();
        above_pill.matches('█').count()
    };
    assert_eq!(["\x1b[1;3R", "\x1b[1;2R", ""].map(blocks_in_top_wall), [9, 18, 18]);
}
