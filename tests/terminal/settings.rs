use crate::player::{Computer, ENTER, ESC, LEFT, RIGHT, UP};
use crate::{ONE_TURN, WAITING_ROOM};

#[test]
fn the_language_follows_the_locale_unless_a_flag_says_otherwise() {
    let title = |env: &[_], args: &[&str], expected| {
        let mut computer = Computer::new();
        computer.env = env.into();
        computer.start(args).see(expected);
    };
    title(&[("LANG", "ko_KR.UTF-8")], &[], "게임 시작");
    title(&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "en_GB.UTF-8")], &[], "GAME START");
    title(&[("LANG", "en_US.UTF-8"), ("LC_MESSAGES", "ko")], &[], "게임 시작");
    title(&[("LANG", "fr_FR.UTF-8"), ("LANGUAGE", "fr:ko:en")], &[], "게임 시작");
    title(&[("LANG", "kok_IN.UTF-8")], &[], "GAME START");
    title(&[("LANG", "ko_KR.UTF-8")], &["--lang", "en"], "GAME START");
    title(&[], &["--lang", "Korean"], "게임 시작");
}

#[test]
fn a_setting_is_kept_between_runs_and_a_flag_overrides_it_for_one() {
    let computer = Computer::new();
    computer
        .start(&["--ascii"])
        .see("GAME START")
        .send(format!("{UP}{UP}{UP}{ENTER}{UP}{ENTER}"))
        .see("Language")
        .send(LEFT)
        .see("언어");
    computer.start(&["--lang", "en"]).see("GAME START");
    computer.start(&[]).see("게임 시작").see("▶");
}

#[test]
fn a_key_can_be_rebound() {
    let computer = Computer::with_stage(ONE_TURN);
    let mut game = computer.start(&[]);
    game.choose("SETTINGS")
        .choose("turn right")
        .see("Press the new key")
        .send("0")
        .see("fixed use");
    game.send("d").see("turn right D").send(ESC).see("GAME START");
    computer.play(&[]).see("D clockwise").send("D").see("ROUND CLEAR");
}

#[test]
fn a_hand_edited_file_is_read_and_its_mistakes_are_placed() {
    let computer = Computer::new();
    let text = "\u{feff}Glyphs = ASCII\r\nspeed: warp\r\n";
    computer.write(
        "data/settings.txt",
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    computer.start(&[]).see("> B GAME START").see("settings.txt:2:8");
}

#[test]
fn on_a_fixed_board_the_pill_falls_sideways_and_the_exit_stays_put() {
    let computer = Computer::with_stage(WAITING_ROOM);
    let mut game = computer.play(&["--view", "fixed", "--colors", "none"]);
    let (exit, (x, y)) = (game.find("★"), game.find("●").unwrap());
    game.send(RIGHT).see("DOWN →").until("the fall", |game| game.find("●") == Some((x + 16, y)));
    assert_eq!(game.find("★"), exit);
}

#[test]
fn the_colour_blind_palette_changes_the_red_pill() {
    let computer = Computer::with_stage(&format!("{0}\n#B.......R#E#\n{0}\n", "#".repeat(13)));
    let red = |palette| {
        let game = computer.play(&["--colors", palette]);
        let (x, y) = game.find("◐").unwrap();
        game.screen().cell(y, x).unwrap().bgcolor()
    };
    assert_eq!(["standard", "colour-blind"].map(red), [196, 208].map(vt100::Color::Idx));
}

#[test]
fn guides_come_from_the_flag_or_else_the_file() {
    let computer = Computer::with_stage(&format!("{0}\n#B........#E#\n{0}\n", "#".repeat(13)));
    let is_guided = |flags: &[&str]| computer.play(flags).find("»").is_some();
    assert_eq!([is_guided(&[]), is_guided(&["--guides", "always"])], [false, true]);
    computer.write("data/settings.txt", "guides: always");
    assert_eq!([is_guided(&[]), is_guided(&["--guides", "never"])], [true, false]);
}

#[test]
fn the_look_comes_from_the_flag_or_else_the_file() {
    let computer = Computer::with_stage(
        &WAITING_ROOM.replace("#########", "#############").replace("#E#", "....#E#"),
    );
    let has_tiles = |flags: &[&str]| computer.play(flags).find("■").is_some();
    assert_eq!([has_tiles(&[]), has_tiles(&["--look", "solid"])], [true, false]);
    computer.write("data/settings.txt", "look: solid");
    assert_eq!([has_tiles(&[]), has_tiles(&["--look", "tiles"])], [false, true]);
}
