//! Signals, sizes and strange input.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use vt100::MouseProtocolMode as Mouse;

use crate::WAITING_ROOM;
use crate::player::{BINARY, CTRL_C, Computer, ENTER, LEFT, RIGHT, UP};
use crate::pty::Pty;

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_each_signal() {
    let computer = Computer::with_stage(WAITING_ROOM);
    for signal in [
        None,
        Some(libc::SIGINT),
        Some(libc::SIGTERM),
        Some(libc::SIGHUP),
        Some(libc::SIGQUIT),
        Some(libc::SIGXCPU),
    ] {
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
    let mut shell = computer.shell(&format!("'{BINARY}' play stage.txt"));
    shell.see("READY").send(ENTER).see_no("READY");
    shell.send("\x1a").see("Stopped");
    shell.assert_restored();
    assert!(shell.send("fg\r").see("PAUSED").is_raw());
    shell.send(ENTER).send(LEFT).see("TURNS 1").send(CTRL_C).see_no("TURNS");
}

#[test]
fn a_suspended_game_can_be_killed_and_loses_no_work() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut shell = computer.shell(&format!("'{BINARY}' edit stage.txt"));
    shell.see("EDITOR").send("%\x1a").see("Stopped");
    kill_the_job(&mut shell);
    assert_eq!(computer.files_in("data/recovery").len(), 1);
}

#[test]
fn so_can_one_in_the_background_and_it_leaves_the_terminal_alone() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut sent_back = computer.shell(&format!("'{BINARY}' play stage.txt"));
    sent_back.see("READY").send("\x1a").see("Stopped").send("bg\r");
    for mut shell in [sent_back, computer.shell(&format!("'{BINARY}' play stage.txt &"))] {
        jobs_until(&mut shell, "(tty output)").assert_restored();
        kill_the_job(&mut shell);
    }
}

fn jobs_until<'a>(shell: &'a mut Pty, state: &str) -> &'a mut Pty {
    shell.until(state, |shell| shell.send("jobs\r").run_for(20).output().contains(state))
}

/// As bash's `kill` does it.
fn kill_the_job(shell: &mut Pty) {
    jobs_until(shell.send("kill %1; kill -CONT %1\r"), "Terminated");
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
        game.send([junk, LEFT.as_bytes()].concat()).see(&format!("TURNS {turns} "));
    }
    // The clock runs on while half a sequence is awaited.
    let before = seconds_left(game.send("\x1b[1;"));
    game.until("the clock", |game| seconds_left(game) + 1 < before);
}

#[test]
fn random_bytes_never_crash_the_key_reader() {
    // No 3, since `ESC [ 3 u` is Ctrl+C and the game would rightly leave before the end.
    const BYTES: &[u8] = b"\x1b\x1b\x1b[[[O<;;:?~12MmRuc$ \xc3\xe2\xf0\x80\xbf\xff\0";
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    let noise: Vec<u8> = (0..100_000).map(|_| BYTES[rng.random_range(0..BYTES.len())]).collect();
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut game = computer.play(&[]);
    // The second half of a mouse report can be any three bytes.
    let status = game.send(noise).send("   ").send(CTRL_C).exit_status();
    assert_eq!(status, 130, "{}", game.text());
}

#[test]
fn every_key_of_a_burst_counts_and_none_moves_the_clock() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let (mut game, began) = (computer.play(&[]), Instant::now());
    game.send(RIGHT.repeat(1000)).see("TURNS 1000");
    assert!(3600 - seconds_left(&game) <= began.elapsed().as_secs() + 1);
}

fn seconds_left(game: &Pty) -> u64 {
    let text = game.text();
    let timer = text.lines().find(|line| line.contains("LEFT")).unwrap();
    timer.split_whitespace().find_map(|word| word.parse().ok()).unwrap()
}

#[test]
fn caps_lock_a_korean_input_method_a_russian_layout_and_up_all_freeze() {
    let computer = Computer::with_stage(&WAITING_ROOM.replace("B..", "B#>"));
    for key in ["n", "N", "ㅜ", "т", UP] {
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
    let is_exit_in_view = |game: &mut Pty| game.find("★").is_some_and(|(x, _)| x < 48);
    assert!(!is_exit_in_view(game.see("READY")));
    game.send(ENTER).until("the exit to come into view", is_exit_in_view);
    assert!(game.find("●").is_some());
}

#[test]
fn a_paste_neither_paints_nor_saves_and_ctrl_c_is_heard_behind_it() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut game = computer.start(&["edit", "stage.txt"]);
    assert!(game.see("EDITOR").screen().bracketed_paste());
    game.send(format!("\x1b[200~{}\x1b[201~{CTRL_C}", "% w\r".repeat(12_500)));
    assert_eq!(game.exit_status(), 130);
    assert_eq!(computer.read("stage.txt"), WAITING_ROOM);
    assert!(computer.files_in("data/recovery").is_empty());
}

#[test]
fn copying_goes_to_the_terminals_clipboard_and_f1_helps() {
    let computer = Computer::with_stage(&format!("version: 1\n{WAITING_ROOM}"));
    let mut game = computer.start(&["edit", "stage.txt"]);
    // `version: ` in Base64.
    let copied = "\x1b]52;c;dmVyc2lvbjog";
    game.see("EDITOR").send("c").until("the copy", |game| game.output().contains(copied));
    game.see("may not have a clipboard").send("\x1bOP").see("HELP");
}

#[test]
fn copying_uses_the_desktops_clipboard_unless_the_player_is_elsewhere() {
    let mut computer = Computer::with_stage(WAITING_ROOM);
    for (program, script) in [("wl-copy", "exit 1"), ("xclip", "/bin/cat >clipboard")] {
        let path = format!("bin/{program}");
        computer.write(&path, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(computer.path(&path), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let copy = |computer: &Computer, words| computer.play(&[]).send("c").see(words).output();
    assert!(!copy(&computer, "Copied to the clipboard").contains("\x1b]52"));
    assert!(computer.read("clipboard").contains(WAITING_ROOM.lines().last().unwrap()));

    computer.env.push(("SSH_CONNECTION", "afar"));
    assert!(copy(&computer, "Sent to the terminal").contains("\x1b]52"));
    computer.env.push(("STY", "1.screen"));
    assert!(!copy(&computer, "cannot be copied here").contains("\x1b]52"));
}

#[test]
fn the_mouse_is_taken_only_as_far_as_a_screen_wants_it() {
    let computer = Computer::with_stage(WAITING_ROOM);
    assert_eq!(mouse(computer.play(&[]).send(LEFT).see("TURNS 1")), Mouse::None);
    let mut game = computer.start(&["edit", "stage.txt"]);
    game.until("drags", |game| mouse(game) == Mouse::ButtonMotion);
    // Select, copy and paste: the piece follows the mouse.
    game.send(format!("a{RIGHT}cp")).until("hovering", |game| mouse(game) == Mouse::AnyMotion);
    game.send(ENTER).until("drags again", |game| mouse(game) == Mouse::ButtonMotion);
    game.send(CTRL_C).exit_status();
    game.assert_restored();
}

fn mouse(game: &mut Pty) -> Mouse {
    game.screen().mouse_protocol_mode()
}

#[test]
fn the_wheel_is_silenced_and_an_alt_chord_is_no_key() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut game = computer.play(&[]);
    assert!(game.output().contains("\x1b[?1007l"));
    // Had any of these paused or cheated, no turn would follow.
    game.send(LEFT).send("\x1bx\x1b0\x1bp\x1b[<64;5;5M\x1b[d").see("TURNS 2");
}

#[test]
fn an_error_about_an_argument_echoes_no_control_code() {
    let (computer, evil) = (Computer::new(), "x\x1b]0;\x07\u{9b}\u{202e}y");
    let flag = format!("--{evil}");
    let mistakes: [&[&str]; 7] = [
        &["solve", "x", "--pace", evil],
        &["--speed", evil],
        &["--round", evil],
        &["--seed", evil],
        &["completions", evil],
        &[evil],
        &[&flag],
    ];
    for args in mistakes {
        let mut game = computer.start(args);
        assert_eq!(game.exit_status(), 2);
        let said = game.output();
        assert!(
            said.contains('x') && !said.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{said:?}"
        );
    }
}
