use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use super::play::Play;
use super::sprite::{TALLEST, figure};
use super::{open, stage, view};
use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Console};
use crate::common::dice::Dice;
use crate::common::settings::GlyphSet;
use crate::common::storage::save_file;
use crate::common::text::lang::Lang;
use crate::common::utc::Moment;
use crate::side::laboratory::journey::{Journey, Line};
use crate::side::laboratory::rules::catalog::{Class, Kind};
use crate::side::laboratory::rules::event::{Event, Side};
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::rules::shop;
use crate::side::laboratory::saves::Saved;
use crate::workbench::rig::Rig;

const SAMPLE: &str = include_str!("../../../../tests/fixtures/v1.1/laboratory.json");
const TICKS_A_SECOND: u32 = 40;

fn start(home: &Path, lang: Lang) -> Rig {
    Rig::guest(home, lang, |host| open(host, Some(3)))
}

/// Lets time pass until the words appear, and gives the seconds that it took.
#[track_caller]
fn until(rig: &mut Rig, words: &str) -> u32 {
    let seconds = (0..600).find(|_| rig.shows(words) || rig.ticks(TICKS_A_SECOND).shows(words));
    rig.see(words);
    seconds.unwrap() + 1
}

fn console(glyphs: Glyphs) -> Console {
    let mut console = Console::new();
    console.glyphs = glyphs;
    console.clear(Area::sized(80, 24));
    console
}

#[test]
fn classic_tells_its_story_in_about_three_minutes_and_is_recorded() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    rig.choose("Classic").keys("Ada⏎");
    let mut seconds = until(&mut rig, "You wake in a laboratory") + until(&mut rig, "A siren");
    for fight in 1..=18 {
        seconds += until(&mut rig, "Visit the shop");
        assert_eq!(rig.shows("A consent form ─"), fight == 2);
        assert_eq!(rig.shows("no match for you now!"), fight == 18);
        rig.keys("n");
    }
    seconds += until(&mut rig, "The Director: HP") + until(&mut rig, "THE END");
    assert!((140..=200).contains(&seconds), "{seconds} s");
    rig.see("Ada the Survivor got out").keys("k").see("19 in all").see("The Director 1");
    rig.keys("⎋⏎").see_no("Continue").choose("Classic").see("escaped 1 of 1");
}

#[test]
fn a_run_left_in_mid_fight_goes_on_as_it_was_in_either_language() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    let status = rig.choose("Breach").keys("김 0하늘↓⏎→→→→→→s").see("김 0하늘 Guard").text();
    rig.app.autosave();
    start(home.path(), Lang::Korean).choose("이어 하기").keys("l").see("김 0하늘의 몸통 박치기");
    let mut resumed = start(home.path(), Lang::English);
    assert_eq!(resumed.choose("Continue").keys("s").text(), status);
    assert_eq!(resumed.keys("⎋→→→l").text(), rig.keys("⎋→→→l").text());
}

#[test]
fn the_cheat_alone_reaches_the_end_and_leaves_an_honest_save_as_it_was() {
    for lang in [Lang::English, Lang::Korean] {
        let home = tempdir().unwrap();
        let file = home.path().join("laboratory.json");
        start(home.path(), lang).keys(&"0".repeat(30)).see("THE END");
        assert!(fs::read_to_string(&file).unwrap().contains(r#""kills":{},"records":{}"#));

        fs::write(&file, SAMPLE).unwrap();
        let mut rig = start(home.path(), lang);
        (0..30).for_each(|_| _ = rig.keys("0").ticks(100));
        rig.see("THE END");
        let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        assert_eq!(json(&fs::read_to_string(&file).unwrap()), json(SAMPLE));
    }
}

#[test]
fn the_pace_can_be_held_stepped_and_quickened() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    rig.keys("⏎⏎ ").ticks(999).see("A cold floor").see_no("pistol");
    rig.keys("→").ticks(999).see("You wake").see_no("picks up");
    rig.keys(" ⎋").ticks(999).see_no("picks up");
    rig.keys("⎋fff");
    assert!(until(&mut rig, "Visit the shop") <= 2);
}

#[test]
fn holding_enter_through_a_fight_stops_at_the_shops_door() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    (0..100).for_each(|_| _ = rig.keys("⏎").ticks(1));
    rig.see("Visit the shop").ticks(TICKS_A_SECOND).keys("⏎").see("BUY");
}

#[test]
fn the_shop_trades_at_once_undoes_and_says_why_it_refuses() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    rig.keys("⏎⏎000⏎");
    let before = rig.see("Potion 10 G").text();
    rig.choose("Potion").see("Bought: Potion, for 10 gold").see("Potion ×");
    assert_eq!(rig.keys("u").text(), before);
    rig.keys("⏎").choose("Potion ×").see("Sold: Potion, for 6 gold");
    rig.choose("Booster   ").keys("⏎").see("too little gold");
}

#[test]
fn breach_announces_two_monsters_takes_orders_and_can_be_lost() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    rig.choose("Breach").keys("⏎s").see("< below 50% HP >").keys("←").see("< never >").keys("⎋");
    until(&mut rig, "Visit the shop");
    rig.keys("⏎").see("NEXT").see("THEN").see("You live:").keys("s").see("< never >").keys("⎋");
    rig.keys(&"n→".repeat(400)).see("GAME OVER").keys("r").see("best: fight");
}

#[test]
fn the_sample_save_opens_whole_and_its_kills_last_for_their_day() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("laboratory.json"), SAMPLE).unwrap();
    let mut rig = start(home.path(), Lang::English);
    rig.see("하늘 the Chemist: Breach, level 2").choose("Today").see("21 in all").keys("⎋");
    rig.choose("Classic").see("escaped 1 of 1").keys("⏎").see("하늘 is still in").keys("⏎");
    rig.app.host.now = || Moment { date: "2026-12-26".parse().unwrap(), seconds: 0 };
    rig.choose("Continue").keys("k").see("0 in all").keys("⎋a");
    rig.keys(&"→".repeat(25)).keys("k").see_no("0 in all").see_no("22 in all");
}

#[test]
fn a_save_with_any_number_changed_is_refused_or_plays_to_its_end() {
    let (mut refused, mut played) = (0, 0);
    let is_digit = |at: usize| SAMPLE.as_bytes()[at].is_ascii_digit();
    for start in
        (1..SAMPLE.find("\"log\"").unwrap()).filter(|&at| is_digit(at) && !is_digit(at - 1))
    {
        let end = (start..).find(|&at| !is_digit(at)).unwrap();
        for number in ["0", "1", "9999", "4294967295"] {
            let changed = [&SAMPLE[..start], number, &SAMPLE[end..]].concat();
            let Ok(Some(Saved { honest: Some(mut journey), .. })) =
                save_file::read(changed.as_bytes())
            else {
                refused += 1;
                continue;
            };
            while !journey.run.is_over() {
                shop::leave(&mut journey.run);
                journey.advance();
            }
            played += 1;
        }
    }
    assert!(refused > 50 && played > 50, "{refused} refused, {played} played");
}

#[test]
fn every_monster_has_its_own_picture_which_moves_when_it_strikes_is_hit_and_falls() {
    for glyphs in [Glyphs::Narrow, Glyphs::Ascii] {
        let mut pictures = BTreeSet::new();
        for kind in Kind::all() {
            let mut console = console(glyphs);
            figure(kind.species().id, 0).draw(&mut console, Area::sized(80, 24));
            let text = console.text();
            let rows = text.lines().filter(|row| !row.trim().is_empty()).count() as i32;
            assert!((5..=TALLEST).contains(&rows) && pictures.insert(text), "{kind:?}");
        }

        let mut journey = Journey::new("A".into(), Mode::Breach, Class::Survivor, 1);
        let mut frames = BTreeSet::new();
        while journey.advance() {
            let Line::Event(Event::Blow { by, monster_hp, .. }, _) = journey.line() else {
                continue;
            };
            let monsters_half = |age| {
                let mut console = console(glyphs);
                stage::draw(&mut console, Area::sized(80, 10), &journey, &journey.run, age);
                let rows = console.cells().chunks(80).skip(5);
                String::from_iter(rows.flat_map(|row| &row[50..]).map(|cell| cell.glyph))
            };
            assert_ne!(monsters_half(stage::IMPACT + 2), monsters_half(99));
            frames.insert((by == Side::Hero, monster_hp == 0));
        }
        assert_eq!(frames.len(), 3);
    }
}

#[test]
fn the_boxes_grow_with_the_window_and_the_star_moves_along_the_map() {
    let mut play = Play::new(Journey::new("A".into(), Mode::Classic, Class::Survivor, 1));
    let star = |play: &Play, window| {
        let mut console = console(Glyphs::Narrow);
        console.clear(window);
        view::draw(&mut console, play);
        assert_eq!(console.cells()[window.width as usize - 1].glyph, '┐');
        console.cells().iter().position(|cell| cell.glyph == '★').unwrap()
    };
    for window in [(60, 20), (80, 24), (200, 60)].map(|(width, height)| Area::sized(width, height))
    {
        let before = star(&play, window);
        play.journey.cheat();
        assert!(star(&play, window) > before);
    }
}

#[test]
fn random_keys_break_nothing_and_ascii_stays_ascii() {
    let keys = Vec::from_iter("⏎⏎⏎→→→→←↑↓↓⎋⌫ wnyuaslkfr0".chars());
    for (seed, (width, height)) in (0..).zip([(60, 20), (80, 24), (79, 30), (160, 50)]) {
        let (home, mut dice) = (tempdir().unwrap(), Dice::seeded(seed));
        let mut rig = start(home.path(), Lang::English);
        for _ in 0..700 {
            if rig.app.in_view.is_none() {
                rig = start(home.path(), Lang::English);
            }
            rig.app.resize(Area::sized(width, height));
            rig.app.host.settings.glyphs =
                dice.pick(&[GlyphSet::Ascii, GlyphSet::Wide, GlyphSet::Narrow]);
            let text = rig.text();
            assert!(rig.app.host.settings.glyphs != GlyphSet::Ascii || text.is_ascii(), "{text}");
            assert_eq!(rig.app.host.home.notices, []);
            rig.keys(&dice.pick(&keys).to_string()).ticks(dice.below(12) as u32);
        }
    }
}
