//! Every terminal gets a picture that it can show.

use std::collections::BTreeSet;
use std::time::Instant;

use crate::WAITING_ROOM;
use crate::player::{Computer, DOWN, ENTER, LEFT, RIGHT};
use crate::pty::Pty;

const ARE_YOU_THERE: &str = "\x1b[5n";
const HERE: &str = "\x1b[0n";
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";

fn computer_with(env: &[(&'static str, &'static str)]) -> Computer {
    let mut computer = Computer::with_stage(WAITING_ROOM);
    computer.env = env.into();
    computer
}

/// The answers are typed ahead, so that they are in time however slowly the test runs.
fn play_with_answers(computer: &Computer, answers: &str) -> Pty {
    let mut game =
        computer.start_after("/bin/stty raw -echo; echo go; read line", "play stage.txt");
    game.see("go").send(format!("\n{answers}"));
    game
}

/// Every number in every colour code that has been written.
fn color_codes(game: &Pty) -> BTreeSet<u8> {
    let output = game.output();
    let sequences = output.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0));
    let numbers = |code: &str| code.split(';').map(|number| number.parse().ok()).collect();
    sequences.filter_map::<Vec<u8>, _>(numbers).flatten().collect()
}

#[test]
fn the_background_is_painted_unless_there_is_no_colour() {
    let game = computer_with(&[]).play(&[]);
    let mut cells = (0..24).flat_map(|y| (0..80).map(move |x| (y, x)));
    let is_painted = |(y, x)| game.screen().cell(y, x).unwrap().bgcolor() != vt100::Color::Default;
    assert!(cells.all(is_painted));

    let mut game = computer_with(&[("NO_COLOR", "1")]).play(&[]);
    assert_eq!(color_codes(game.send(LEFT).see("TURNS 1")), BTreeSet::new());
}

#[test]
fn a_colour_chosen_in_settings_wins_over_no_color_but_the_releases_line_does_not() {
    let computer = computer_with(&[("NO_COLOR", "1")]);
    let has_color = || !color_codes(&computer.play(&[])).is_empty();
    computer.write("data/settings.txt", "version: 1\ncolors: color-blind\n");
    assert!(has_color());
    computer.write("data/settings.txt", "version: 1\ncolors: standard\n");
    assert!(!has_color());

    let mut game = computer.start(&[]);
    game.send("m").choose("SETTINGS").see("Colours < none >");
    assert!(!has_color(), "saving another setting is no choice of colour");
    game.choose("Colours").see("Colours < standard >");
    assert!(has_color());

    computer.write("data/settings.txt", include_str!("../fixtures/v1.1/colors-chosen.txt"));
    assert!(has_color());
}

#[test]
fn a_terminal_with_few_colours_is_sent_only_their_codes() {
    let codes = |term| color_codes(computer_with(&[("TERM", term)]).start(&[]).see("END GAME"));
    let (linux, sixteen) = (codes("linux"), codes("xterm-16color"));
    assert!(linux.len() > 6 && sixteen.len() > 6);
    assert!(linux.iter().all(|code| matches!(code, 1 | 22 | 30..=37 | 40..=47)), "{linux:?}");
    let is_known = |code: &u8| matches!(code, 30..=37 | 40..=47 | 90..=97 | 100..=107);
    assert!(sixteen.iter().all(is_known), "{sixteen:?}");
}

#[test]
fn a_dumb_terminal_is_told_what_is_wrong_with_it() {
    let mut game = computer_with(&[("TERM", "dumb")]).start(&[]);
    assert_eq!(game.exit_status(), 2);
    assert!(game.shows("TERM is \"dumb\"") && !game.written.contains(&0x1b));
}

#[test]
fn with_ascii_every_byte_of_a_run_is_ascii() {
    let computer = Computer::new();
    let mut game = computer.start(&["--ascii"]);
    game.see("GAME START").send(ENTER).read_stories();
    for round in 1..=10 {
        game.see(&format!("ROUND {round} /")).see("READY").send("n").see_no("READY").send("0");
    }
    let strays: String =
        game.see("GAME CLEAR").output().chars().filter(|c| !c.is_ascii()).collect();
    assert_eq!(strays, "");
}

#[test]
fn a_locale_in_another_character_set_gets_ascii_and_english_whatever_is_asked_for() {
    let computer = computer_with(&[("LANG", "de_DE.ISO-8859-15@euro")]);
    computer.write("stage.txt", format!("name: 미로\n{WAITING_ROOM}"));
    assert!(computer.play(&["--lang", "ko", "--glyphs", "narrow"]).written.is_ascii());
    assert!(computer.start(&["play", "없음", "--lang", "ko"]).see("??").written.is_ascii());

    for locale in ["C", "POSIX", "", "en_US", "en_US.utf8"] {
        computer_with(&[("LANG", locale)]).play(&[]).see("●");
    }
}

#[test]
fn an_euc_kr_locale_gets_korean_in_cp949() {
    let computer = computer_with(&[("LANG", "ko_KR.EUC-KR")]);
    for (args, words) in [(&[][..], "게임 시작"), (&["--round", "99"], "라운드")] {
        let mut game = computer.start(args);
        game.until(words, |game| encoding_rs::EUC_KR.decode(&game.written).0.contains(words));
        assert!(!encoding_rs::EUC_KR.decode(&game.written).2, "all of it is CP949");
    }
}

/// The glyphs in the top wall, on a terminal that gives these answers.
fn measured(answers: &str) -> usize {
    let computer = computer_with(&[("LANG", "ko_KR.UTF-8")]);
    computer.write("data/settings.txt", "look: solid");
    let mut game = play_with_answers(&computer, answers);
    game.see("준비");
    let text = game.text();
    let left_of_panel = text.lines().filter_map(|line| line.split(['│', '|']).next());
    left_of_panel.map(|line| line.matches('█').count()).max().unwrap()
}

#[test]
fn under_a_korean_locale_the_width_of_each_symbol_is_measured() {
    let (narrow, wide) = ("\x1b[1;2R", "\x1b[1;3R");
    assert_eq!([wide, narrow, ""].map(measured), [18, 36, 36]);

    let mut game = computer_with(&[("LANG", "ko_KR.UTF-8")]).start(&[]);
    let output = game.see("게임 시작").output();
    let asked = output.split(WHERE_IS_THE_CURSOR).filter_map(|before| before.chars().last());
    let as_on_windows: String =
        asked.map(|glyph| if "▀▄█".contains(glyph) { narrow } else { wide }).collect();
    assert!(as_on_windows.starts_with(wide));
    assert_eq!(measured(&as_on_windows), 36);

    // There pictures have their half blocks.
    let computer = computer_with(&[("LANG", "ko_KR.UTF-8")]);
    let mut game = computer.start_after("/bin/stty raw -echo; echo go; read line", "");
    let title = game.see("go").send(format!("\n{as_on_windows}")).see("게임 시작").text();
    assert!(title.contains('▀') && title.contains('▄') && !title.contains('"'), "{title}");
}

#[test]
fn the_cursor_rests_on_the_chosen_row() {
    let computer = Computer::new();
    let mut game = computer.start(&[]);
    let cursors_row = |game: &Pty| {
        let row = game.screen().cursor_position().0;
        game.text().lines().nth(row.into()).unwrap().to_string()
    };
    assert!(cursors_row(game.see("GAME START")).contains("GAME START"));
    let first = cursors_row(&game);
    game.send(DOWN).until("the next row", |game| !game.shows(&first));
    assert!(cursors_row(&game).contains('▶'));
}

#[test]
fn a_terminal_that_falls_behind_is_sent_nothing_more_and_then_only_the_latest_frame() {
    let (computer, began) = (computer_with(&[]), Instant::now());
    let mut game = play_with_answers(&computer, HERE);
    game.until("a second question", |game| game.output().matches(ARE_YOU_THERE).count() == 2);
    // The first answer cannot have taken longer than all this, so the second is now late.
    game.run_for(began.elapsed().as_millis() as u64 + 150);
    for sound in ["off", "on", "off", "on", "off"] {
        // The saved setting shows that the turn before it has been taken, and could have been drawn.
        let is_saved = || computer.read("data/settings.txt").contains(&format!("sound: {sound}"));
        game.send(format!("{RIGHT}m")).until("the setting", |_| is_saved());
    }
    let output = game.send(format!("p{HERE}")).see("PAUSED").see("TURNS 5").output();

    let mut terminal = vt100::Parser::default();
    let turns_shown = |frame: &str| {
        terminal.process(frame.as_bytes());
        let screen = terminal.screen().contents();
        Some(screen.split_once("TURNS")?.1.split_whitespace().next()?.to_string())
    };
    let shown = output.split_inclusive("\x1b[?2026l").filter_map(turns_shown);
    assert_eq!(BTreeSet::from_iter(shown), ["0", "5"].map(String::from).into());
}

#[test]
fn the_linux_console_gets_the_basic_glyphs() {
    let output = computer_with(&[("TERM", "linux")]).play(&[]).output();
    assert!(output.contains('☼') && !output.contains('★'));
}
