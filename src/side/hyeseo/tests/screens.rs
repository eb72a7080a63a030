//! The game by its keys.

use super::{Skip, cured_floor, file, home_with, in_fight, on_floor, open, saved, scene};
use crate::common::console::Area;
use crate::common::console::key::Key;
use crate::common::dice::Dice;
use crate::common::text::lang::Lang;
use crate::side::hyeseo::CARD;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::{Dir, Pos};
use crate::side::hyeseo::rules::story::STORY;
use crate::workbench::rig::Rig;

#[test]
fn the_first_minutes_teach_talking_and_curing() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = open(&home);
    rig.keys("⏎").choose("Usual").ticks(60).see("magic grew").skip().see("Walk into Myeongok");
    rig.keys("←←←↑").ticks(60).see("drawn a Fever").skip().see("Cure the Fever");
    rig.keys("→→→→→→↑↑↑").ticks(60).see("A Fever").skip();
    rig.see("It glows red-hot").see("What does it need?").see("Strikes after 2 moves");
    rig.keys("2").see("Wrong spell!").see("Strikes after your next");
    rig.keys("1").see("Fever eases by").see("That undoes 13 of her curing");
    rig.keys("1z1←1z11").ticks(1).see("A clean cure");
    assert_eq!(saved(&home).game.unwrap().cured, 1);
}

#[test]
fn the_panel_counts_the_harm_of_every_illness_and_says_what_else_is_at_stake() {
    let home = home_with(in_fight("bedfellows", [0; 7]));
    let mut rig = open(&home);
    rig.keys("⏎").see("She would lose 21 HP here").see("Chill 82 !").see_no("of her curing");
    rig.keys("1").see("and 13 of her curing").keys("↓").see("Fever misses");
}

#[test]
fn the_panel_says_when_an_illness_that_is_not_the_target_will_strike_her() {
    let home = home_with(in_fight("bedfellows", [0; 7]));
    let mut rig = open(&home);
    let timings = |rig: &mut Rig| rig.text().matches("Strikes after").count();
    assert_eq!(timings(rig.keys("⏎").see("Chill 82 !")), 2);
    assert_eq!(timings(rig.keys("↓").see_no("Chill 82 !")), 1);
}

#[test]
fn the_journal_keeps_every_phase_of_a_fight_that_is_won_and_gives_none_away() {
    let (begun, won) = (home_with(in_fight("quiet", [0; 7])), home_with(cured_floor(7)));
    open(&begun).keys("⏎j←").see("Dusk").see_no("Midnight").see_no("Pock");
    open(&won).keys("⏎j←").see("Dusk").see("Midnight").see("Before Dawn").see("Pock");
}

#[test]
fn a_blow_comes_after_as_many_moves_as_the_panel_says_however_quick_she_is() {
    for points in [[9, 0, 0, 0, 0, 0, 0], [9, 0, 9, 0, 0, 0, 0], [9, 0, 9, 0, 0, 0, 9]] {
        let home = home_with(in_fight("nightmare-in-the-nursery", points));
        let mut rig = open(&home);
        rig.keys("⏎");
        assert!((0..20).any(|_| rig.keys("z").shows("Strikes after your next")));
        rig.see_no("strikes her").keys("z").see("strikes her");
    }
}

#[test]
fn a_snuffed_candle_looks_out_and_the_panel_says_how_to_light_it() {
    let home = home_with(in_fight("moth", [9, 0, 0, 0, 0, 0, 0]));
    let mut rig = open(&home);
    rig.keys("⏎zzzz").see("puts the flame out").see("Relight the candle").see_no("@i");
    rig.keys(" ").see_no("Relight the candle");
}

#[test]
fn at_the_last_the_panel_lists_every_ending_that_is_open() {
    let home = home_with(cured_floor(7));
    open(&home).keys("⏎").see("Choose.").see("Or leave by").see_no("Or twist");
}

#[test]
fn a_held_arrow_stops_at_the_start_of_a_fight() {
    let mut game = in_fight("ward-cough", [0; 7]);
    game.layout = game.fight.take().unwrap().before;
    let home = home_with(game);
    let mut rig = open(&home);
    let before = rig.keys("⏎↑").see("Cough!").text();
    assert_eq!(rig.keys("↑↑↑").text(), before);
}

#[test]
fn the_panel_and_the_journal_name_only_what_she_has_seen() {
    let home = home_with(on_floor(2));
    let mut rig = open(&home);
    rig.keys("⏎").see("NEAR").see("Barred: needs dark").see_no("Stairs").see_no("Fever");
    rig.keys("j")
        .see("JOURNAL")
        .see_no("strongbox")
        .see_no("window")
        .keys("⎋l→→→→→→→→→→→→")
        .see("has not seen");
}

#[test]
fn hints_go_from_a_nudge_to_the_idea_to_the_square() {
    let mut game = on_floor(2);
    game.seen = game.layout.plan().building;
    let home = home_with(game);
    let mut rig = open(&home);
    rig.keys("⏎h").see("The hook must be lit").see_no("through the window");
    rig.keys("h").see("through the window").keys("h").wait_for("set the candle down");
    rig.keys("l⏎").ticks(20).keys(" ").see_no("@i");
    rig.keys("↓↓↓↓ ").ticks(12).keys("⎋");
    let layout = saved(&home).game.unwrap().layout;
    assert_eq!(layout.candle_place(), Some(layout.her));
}

#[test]
fn each_try_at_a_fight_has_its_hints_from_the_first() {
    let mut game = in_fight("seizure-in-the-vault", [0; 7]);
    (game.layout, game.seen) = (game.fight.take().unwrap().before, Default::default());
    let home = home_with(game);
    let mut rig = open(&home);
    rig.keys("⏎h").see("has not seen").keys("h").wait_for("marked square");
    rig.keys("↓h").see("Hint: Rubble shelters her").keys("h").see("Hint: Leave the candle");
    rig.ticks(10).keys("↑↑").see("has left the room").keys("↓↓h").see("Hint: Rubble shelters her");
}

#[test]
fn each_hour_of_the_long_night_says_its_rule_and_has_hints_of_its_own() {
    let mut game = in_fight("quiet", [0; 7]);
    game.layout.her = Pos { x: 14, y: 6 };
    game.fight.as_mut().unwrap().haunts[0].health = 1;
    let home = home_with(game);
    let mut rig = open(&home);
    rig.keys("⏎hh").see("behind a pillar").see_no("mirror");
    rig.keys("1").ticks(60).skip().see("cured only in the dark");
    rig.keys("h").see("as the Nightmare did");
}

#[test]
fn the_panel_says_when_a_spell_would_not_carry() {
    let home = home_with(in_fight("pox-in-the-dormitory", [0; 7]));
    open(&home).keys("⏎").see("out of her reach").keys("→→zz").see_no("out of her reach");
}

#[test]
fn hjkl_or_the_keypad_walk_once_they_are_asked_for() {
    let home = home_with(on_floor(2));
    let mut rig = open(&home);
    let place = |rig: &mut Rig| {
        rig.keys("⎋⎋");
        saved(&home).game.unwrap().layout.her
    };
    rig.keys("⏎⎋").choose("Walk with").see("HJKL").keys("⎋lllhj").see("X look I journal");
    assert_eq!(place(&mut rig), Pos { x: 4, y: 8 });
    rig.keys("⎋").choose("Walk with").see("keypad").keys("⎋8866425");
    assert_eq!(place(&mut rig), Pos { x: 4, y: 7 });
    open(&home).keys("⏎⎋").see("keypad");
}

#[test]
fn a_free_key_walks_unasked_and_the_keypad_never_casts_by_surprise() {
    let home = home_with(on_floor(2));
    open(&home).keys("⏎6642k").see("H, J and L have other work").keys("⎋");
    assert_eq!(saved(&home).game.unwrap().layout.her, Pos { x: 3, y: 7 });

    let mut game = in_fight("ward-cough", [0; 7]);
    game.layout = game.fight.take().unwrap().before;
    let home = home_with(game);
    let mut rig = open(&home);
    rig.keys("⏎8").ticks(10).see("R Soothe").keys("4").see_no("Wrong spell");
    rig.keys("→").see("3 Soothe").keys("4").see("Wrong spell");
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
fn a_large_window_has_sprites_and_v_gives_the_small_map() {
    let home = home_with(on_floor(5));
    let mut rig = open(&home);
    rig.app.resize(Area::sized(120, 30));
    rig.keys("⏎").see("▀").see_no("@i").keys("v").see("@i");
}

#[test]
fn the_ruin_is_not_shown_before_she_wakes() {
    let mut game = cured_floor(0);
    ["rounds", "handover", "strange-candle", "snuff"]
        .iter()
        .for_each(|&it| game.layout.told.add(scene(it).id));
    game.layout.her = scene("doze").at().unwrap().next(Dir::East);
    let home = home_with(game);
    let mut rig = open(&home);
    rig.keys("⏎←").ticks(60).see("Ten minutes").see_no("The wards");
    rig.keys("⏎⏎⏎").ticks(30).see("too quiet").skip().see("The wards");
}

#[test]
fn a_click_walks_and_looking_can_try_the_light() {
    let home = home_with(on_floor(5));
    let mut rig = open(&home);
    let mirror = rig.keys("⏎").click_on("/\\");
    rig.key(mirror).ticks(10).see("facing east");
    rig.keys("l→→↓↓").see_no("++").keys(" ").see("++").keys("⎋").see_no("++");
}

#[test]
fn points_can_be_taken_back_until_the_page_is_closed() {
    let mut game = Game::new(1).0;
    game.hero.unspent = 2;
    let home = home_with(game);
    let mut rig = open(&home);
    rig.keys("⏎c").see("MaxHP 40 → 46").keys("⏎⏎⏎").see("Points to spend: 0").keys("⌫");
    rig.keys("↓↓").see("AttackSpeed 100 → 108").keys("⏎⎋").ticks(1);
    assert_eq!(saved(&home).game.unwrap().hero.points, [1, 0, 1, 0, 0, 0, 0]);
    rig.keys("c⌫").see("Points to spend: 0");
}

#[test]
fn the_cheat_alone_reaches_the_end_and_leaves_the_save_as_it_was() {
    let home = home_with(on_floor(2));
    let before = file(&home);
    open(&home).keys(&"0".repeat(30)).ticks(5).see("THE END").keys("⏎").see_no("The Keeper");
    open(&home).keys("⏎0").ticks(5).see("3F").keys("⎋").ticks(5).see("not saved");
    assert_eq!(file(&home), before);
}

#[test]
fn an_ending_is_recorded_and_offers_the_floors_where_something_was_missed() {
    let mut game = cured_floor(7);
    (0..7).for_each(|floor| game.layout.told.add(STORY.exit(floor).id));
    game.layout.her = scene("morning").at().unwrap().next(Dir::West);
    let home = home_with(game);
    let mut rig = open(&home);
    rig.keys("⏎→").see("Leave the candle out").choose("Yes").ticks(60).see("rude to give");
    (0..30).for_each(|_| _ = rig.mash(Key::Enter));
    rig.see("THE END · Morning")
        .see("show what was missed")
        .keys("↓↓↓")
        .see("never tasted his persimmon");
    open(&home).see("Morning").see("The end room");
    rig.keys("⏎").ticks(1).see("3F The herb garden");
    assert_eq!(saved(&home).game.unwrap().layout.floor, 3);
}

#[test]
fn random_keys_on_any_floor_or_in_any_fight_leave_a_save_that_opens() {
    let keys: Vec<char> = "←←←→→→↑↑↑↓↓↓⏎⏎ z1234567lljcv".chars().collect();
    let mut dice = Dice::seeded(14);
    let fights = ["bedfellows", "pox-in-the-dormitory", "quiet"].map(|name| in_fight(name, [4; 7]));
    let games = (0..STORY.floors.len()).map(on_floor).chain(fights);
    for (game, lang) in games.zip([Lang::English, Lang::Korean].into_iter().cycle()) {
        let home = home_with(game);
        let mut rig = Rig::guest(home.path(), lang, CARD.open);
        rig.app.resize(dice.pick(&[Area::sized(80, 24), Area::sized(121, 31)]));
        rig.keys("⏎");
        for _ in 0..60 {
            rig.keys(&dice.pick(&keys).to_string().repeat(dice.within(1..=3))).ticks(2).text();
        }
        rig.keys("⎋⎋⎋").ticks(1);
        assert!(saved(&home).game.is_some_and(|game| game.is_possible()));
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
