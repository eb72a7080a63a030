//! The game by its keys.

use std::fs;

use tempfile::TempDir;

use super::story::played_until;
use crate::common::console::Area;
use crate::common::dice::Dice;
use crate::common::storage::home::Home;
use crate::common::storage::save_file::{self, Save, SaveFile};
use crate::common::text::lang::Lang;
use crate::side::hyeseo::CARD;
use crate::side::hyeseo::rules::game::{Action, Game, act};
use crate::side::hyeseo::rules::grid::Dir;
use crate::side::hyeseo::rules::hero::Attribute;
use crate::side::hyeseo::saves::Progress;
use crate::workbench::rig::Rig;

const FIXTURE: &str = include_str!("../../../../tests/fixtures/v1.1/hyeseo.json");

fn open(home: &TempDir) -> Rig {
    Rig::guest(home.path(), Lang::English, CARD.open)
}

fn saved(home: &TempDir) -> Progress {
    save_file::read(&fs::read(home.path().join(Progress::FILE)).unwrap()).unwrap().unwrap()
}

fn home_with(game: Game) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut home = Home::new(Some(folder.path().into()));
    SaveFile::<Progress>::open(&mut home).change(&mut home, |save| save.game = Some(game));
    folder
}

fn on_floor(floor: usize) -> Game {
    played_until(&Attribute::ALL, |game| game.layout.floor == floor)
}

fn read_on(rig: &mut Rig) -> &mut Rig {
    while rig.shows("Enter ▶") {
        rig.keys("⏎");
    }
    rig
}

#[test]
fn the_first_minutes_teach_talking_and_curing() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = open(&home);
    read_on(rig.keys("⏎").ticks(60).see("magic grew")).see("Walk into Myeongok");
    read_on(rig.keys("←←←↑").ticks(60).see("drawn a Fever")).see("Cure the Fever");
    rig.keys("→→→→→→↑↑").see("Fever!").see("It glows red-hot").see("Which spell fits?");
    // The arrow that she came in on is ignored while it repeats.
    let before = rig.text();
    assert_eq!(rig.keys("↑↑↑").text(), before);
    rig.keys("2").see("Wrong spell!").keys("1").see("Fever eases by").keys("11").keys("z11");
    assert_eq!(saved(&home).game.unwrap().cured, 0);
    rig.ticks(1).see("Fever is cured");
    assert_eq!(saved(&home).game.unwrap().cured, 1);
}

#[test]
fn a_scene_that_was_left_unread_is_told_again() {
    let home = tempfile::tempdir().unwrap();
    open(&home).keys("⏎⎋").see("Paused").choose("Back to the title").see("Continue");
    let mut rig = open(&home);
    read_on(rig.keys("⏎").ticks(60).see("magic grew")).ticks(1);
    open(&home).keys("⏎").ticks(60).see_no("magic grew");
}

#[test]
fn a_hint_can_be_walked_to_and_the_candle_fetched_from_afar() {
    let home = home_with(Game { haunts: Vec::new(), ..on_floor(5) });
    let mut rig = open(&home);
    rig.keys("⏎h").wait_for("set the candle down").keys("l⏎").ticks(20).keys(" ").see_no("@i");
    rig.keys("↓↓↓→→ ").ticks(8).keys("⎋").ticks(1);
    let layout = saved(&home).game.unwrap().layout;
    assert_eq!(layout.flame(), Some(layout.her));
}

#[test]
fn in_a_small_window_the_game_asks_for_room_and_takes_no_move() {
    let home = home_with(on_floor(5));
    let mut rig = open(&home);
    let before = rig.keys("⏎").text();
    rig.app.resize(Area::sized(79, 24));
    rig.see("needs 80x24").keys("→→").app.resize(Area::sized(80, 24));
    assert_eq!(rig.text(), before);
}

#[test]
fn the_ruin_is_not_shown_before_she_wakes() {
    let home = home_with(played_until(&[], |game| game.ready().any(|scene| scene.name == "doze")));
    let mut rig = open(&home);
    rig.keys("⏎l").keys(&"←".repeat(27)).keys(&"↑".repeat(17)).keys("→↓⏎").ticks(60);
    rig.see("Ten minutes")
        .see_no("The wards")
        .keys("⏎⏎⏎")
        .ticks(30)
        .see("too quiet")
        .see("The wards");
}

#[test]
fn looking_can_try_the_light_on_a_square() {
    let home = home_with(on_floor(5));
    let mut rig = open(&home);
    rig.keys("⏎l→→").see_no("++").keys(" ").see("++").keys("⎋").see_no("++");
}

#[test]
fn the_status_page_shows_what_a_point_would_change_and_spends_it() {
    let mut game = Game::new(1).0;
    game.hero.unspent = 1;
    let home = home_with(game);
    let mut rig = open(&home);
    rig.keys("⏎c").see("MaxHP 40 → 46").keys("↓↓").see("AttackSpeed 100 → 108").see_no("→ 46");
    rig.keys("⏎⏎").see("Points to spend: 0").see("AttackSpeed 108 → 116");
}

#[test]
fn the_cheat_alone_reaches_the_end_and_leaves_the_save_as_it_was() {
    let home = home_with(on_floor(2));
    let file = || fs::read(home.path().join(Progress::FILE)).unwrap();
    let before = file();
    open(&home).keys(&"0".repeat(30)).ticks(5).see("THE END").keys("⏎").see_no("The Keeper");
    open(&home).keys("⏎0").ticks(5).see("3F").keys("⎋").ticks(5).see("not saved");
    assert_eq!(file(), before);
}

#[test]
fn an_ending_is_recorded_and_the_save_stays_before_the_choice() {
    let home = home_with(played_until(&[Attribute::Int], |game| {
        game.layout.floor == 6 && game.haunts.is_empty()
    }));
    let mut rig = open(&home);
    rig.keys("⏎l")
        .keys(&"↑".repeat(17))
        .keys(&"→".repeat(27))
        .keys("←↓↓↓↓↓↓↓↓")
        .see("The garden door");
    rig.keys("⏎").ticks(40).see("Leave the candle out").choose("Yes").ticks(60).see("rude to give");
    rig.keys("⎋").see("THE END · Morning").keys("⏎").see("Morning").keys("⏎").see("The end room");
}

#[test]
fn the_stored_sample_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(Progress::FILE), FIXTURE).unwrap();
    let mut rig = open(&home);
    rig.see("Morning").keys("⏎").see("3F The herb garden").see("Threads 2").keys("⎋").ticks(1);
    assert_eq!(fs::read_to_string(home.path().join(Progress::FILE)).unwrap(), FIXTURE);
}

#[test]
fn a_save_with_any_figure_spoiled_is_refused_or_plays_on() {
    let is_figure = |at: &usize| {
        FIXTURE.as_bytes()[*at].is_ascii_digit() && !FIXTURE.as_bytes()[at - 1].is_ascii_digit()
    };
    for (at, figure) in (20..FIXTURE.len())
        .filter(is_figure)
        .flat_map(|at| ["0", "99", "-7", "4294967295"].map(|it| (at, it)))
    {
        let rest = FIXTURE[at..].trim_start_matches(|digit: char| digit.is_ascii_digit());
        let file = format!("{}{figure}{rest}", &FIXTURE[..at]);
        let Some(mut game) =
            save_file::read::<Progress>(file.as_bytes()).unwrap().and_then(|it| it.game)
        else {
            continue;
        };
        for dir in Dir::ALL {
            act(&mut game, Action::Step(dir));
        }
        assert!(game.is_sound(), "{file}");
    }
}

#[test]
fn random_keys_on_any_floor_leave_a_save_that_opens() {
    let keys: Vec<char> = "←←←→→→↑↑↑↓↓↓⏎⏎ z1234567lljc\t".chars().collect();
    let mut dice = Dice::seeded(14);
    for (floor, lang) in (0..7).zip([Lang::English, Lang::Korean].into_iter().cycle()) {
        let home = home_with(on_floor(floor));
        let mut rig = Rig::guest(home.path(), lang, CARD.open);
        rig.keys("⏎");
        for _ in 0..300 {
            rig.keys(&dice.pick(&keys).to_string().repeat(dice.within(1..=3))).ticks(2).text();
        }
        rig.keys("⎋⎋⎋").ticks(1);
        assert!(saved(&home).game.is_some_and(|game| game.is_sound()));
    }
}

#[test]
fn a_waiting_game_writes_only_the_flicker() {
    let home = home_with(on_floor(2));
    let mut rig = open(&home);
    rig.keys("⏎").frame();
    let frames: Vec<_> =
        (0..20).map(|_| (rig.ticks(16).text().replace("@;", "@i"), rig.frame().len())).collect();
    assert!(frames.iter().all(|(text, bytes)| *text == frames[0].0 && *bytes < 64), "{frames:?}");
    assert!(frames.iter().any(|&(_, bytes)| bytes > 0));
}
