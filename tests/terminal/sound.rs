//! The hand-over to the system's player, against a stand-in.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::player::{CTRL_C, Computer, LEFT, RIGHT};
use crate::pty::Pty;
use crate::{ONE_TURN, WAITING_ROOM};

/// Notes its process id and the name and first bytes of its file, then does `afterwards`.
fn install_player(computer: &Computer, name: &str, afterwards: &str) {
    let heard = computer.path("heard").display().to_string();
    let script = format!(
        "#!/bin/sh\nPATH=/usr/bin:/bin\nfor file; do :; done\necho \"$$ {name} ${{file##*/}} $(head -c 4 \"$file\")\" >>'{heard}'\n{afterwards}\n"
    );
    let path = format!("bin/{name}");
    computer.write(&path, script);
    fs::set_permissions(computer.path(&path), PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn each_event_hands_the_player_its_own_wav_file() {
    let computer = Computer::with_stage(ONE_TURN);
    install_player(&computer, "aplay", "");
    let mut game = computer.play(&[]);
    game.send(RIGHT).until("both sounds", |_| {
        ["turn.wav RIFF", "clear.wav RIFF"]
            .iter()
            .all(|sound| computer.read("heard").contains(sound))
    });
}

#[test]
fn m_stops_the_tune_and_is_remembered() {
    let computer = Computer::with_stage(ONE_TURN);
    install_player(&computer, "aplay", "exec sleep 60");
    let mut game = computer.start(&[]);
    game.until("the tune", |_| computer.read("heard").contains("tune.wav"));
    game.send("m").until("silence", |_| still_playing(&computer) == 0);
    computer.play(&[]).see("M unmute").send(RIGHT).see("ROUND CLEAR");
    assert_eq!(computer.read("heard").lines().count(), 1);
}

#[test]
fn a_player_that_hangs_delays_nothing_and_is_not_left_behind() {
    let computer = Computer::with_stage(WAITING_ROOM);
    install_player(&computer, "aplay", "exec sleep 60");
    let mut game = computer.play(&[]);
    game.send(LEFT.repeat(200))
        .see("TURNS 200")
        .until("a player", |_| still_playing(&computer) > 0);
    assert!(still_playing(&computer) <= 4);
    game.send(CTRL_C).exit_status();
    assert!(still_playing(&computer) == 0);
    assert!(
        !computer.files_in("").iter().any(|file| file.to_string_lossy().contains("gravity-maze-"))
    );
}

#[test]
fn a_player_with_no_device_is_given_up_in_silence_for_the_next() {
    let computer = Computer::with_stage(WAITING_ROOM);
    install_player(&computer, "paplay", "echo no device >&2; exit 1");
    install_player(&computer, "aplay", "");
    let mut game = computer.play(&[]);
    turn_until(&mut game, || computer.read("heard").contains(" aplay"));
    assert!(computer.read("heard").contains("paplay") && !game.output().contains("no device"));
}

#[test]
fn the_tune_goes_on_to_the_first_player_that_works() {
    let computer = Computer::with_stage(WAITING_ROOM);
    install_player(&computer, "pw-play", "exit 1");
    install_player(&computer, "aplay", "");
    computer.start(&[]).until("the tune", |_| computer.read("heard").contains(" aplay tune.wav"));
}

#[test]
fn a_player_that_has_worked_is_not_given_up_for_one_failure() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let broken = computer.path("broken");
    install_player(&computer, "aplay", &format!("[ ! -e '{}' ]", broken.display()));
    let mut game = computer.play(&[]);
    for _ in ["works", "fails", "is tried again"] {
        let before = computer.read("heard");
        turn_until(&mut game, || computer.read("heard") != before);
        game.until("its end", |_| still_playing(&computer) == 0);
        computer.write("broken", "");
    }
}

#[test]
fn a_player_that_hangs_is_replaced() {
    let computer = Computer::with_stage(WAITING_ROOM);
    install_player(&computer, "paplay", "exec sleep 60");
    install_player(&computer, "aplay", "");
    let mut game = computer.play(&[]);
    turn_until(&mut game, || computer.read("heard").contains(" aplay"));
    game.send(CTRL_C).exit_status();
}

fn turn_until(game: &mut Pty, is_heard: impl Fn() -> bool) {
    game.until("the sound", |game| {
        game.send(LEFT).run_for(100);
        is_heard()
    });
}

fn still_playing(computer: &Computer) -> usize {
    let heard = computer.read("heard");
    let players = heard.lines().filter_map(|line| line.split(' ').next()?.parse().ok());
    // SAFETY: signal 0 only asks whether the process exists.
    players.filter(|&player| unsafe { libc::kill(player, 0) } == 0).count()
}
