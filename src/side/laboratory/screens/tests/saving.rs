use std::fs;
use std::path::Path;

use serde_json::{Value, to_value};
use tempfile::{TempDir, tempdir};

use super::{breach, saved, start, step_to};
use crate::common::console::key::Key;
use crate::common::storage::save_file;
use crate::common::text::lang::Lang;
use crate::common::utc::Moment;
use crate::side::laboratory::rules::catalog::{Class, Depth};
use crate::side::laboratory::rules::default_move;
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::saves::Saved;
use crate::side::laboratory::shopper::play_out;

fn fixture(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    fs::read_to_string(path).unwrap()
}

fn home_with(save: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("laboratory.json"), save).unwrap();
    home
}

fn file(home: &TempDir) -> String {
    fs::read_to_string(home.path().join("laboratory.json")).unwrap()
}

#[test]
fn a_run_left_in_mid_fight_goes_on_as_it_was_in_either_language() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    let status = rig.choose("Breach").keys("⏎김 0하늘↓⏎→→→→→→→s").see("김 0하늘 Guard").text();
    rig.app.autosave();
    start(home.path(), Lang::Korean).choose("이어 하기").keys("l").see("김 0하늘의 몸통 박치기");
    let mut resumed = start(home.path(), Lang::English);
    assert_eq!(resumed.choose("Continue").keys("s").text(), status);
    assert_eq!(resumed.keys("⎋→→l").text(), rig.keys("⎋→→l").text());
}

#[test]
fn runs_that_version_1_1_saved_in_a_fight_or_a_shop_open_as_they_were_and_can_be_finished() {
    for name in ["classic-fight", "classic-shop", "breach-fight", "breach-shop"] {
        let old = fixture(&format!("v1.1/played/laboratory-{name}.json"));
        let (home, old) = (home_with(&old), serde_json::from_str::<Value>(&old).unwrap());
        let hero = &old["save"]["honest"]["run"]["hero"];
        let mut rig = start(home.path(), Lang::English);
        rig.choose("Continue").see(&format!("HP {}/{}", hero["hp"], hero["max_hp"]));
        if name == "breach-shop" {
            rig.keys("y").see("NEXT Vent Bat").see("THEN Petri Ooze").see("Coffee ×1").keys("⎋");
        }
        step_to(rig.keys("a"), "Enter menu").see("Ada the").see("Seed 12");
        rig.keys("l").key(Key::Home).see("You wake");
        assert!(saved(home.path()).honest.is_none() && rig.app.host.home.notices.is_empty());
    }
}

#[test]
fn a_breach_run_from_version_1_1_is_offered_the_perks_that_it_missed() {
    let home = home_with(&fixture("v1.1/played/laboratory-breach-shop.json"));
    let mut rig = start(home.path(), Lang::English);
    step_to(rig.keys("⏎n"), "Visit the shop").app.autosave();
    // Four levels, and four forks.
    assert_eq!(saved(home.path()).honest.unwrap().run.hero.perks.iter().count(), 4 + 2);
}

#[test]
fn the_samples_open_whole_and_their_kills_last_for_their_day() {
    let old = fixture("v1.1/laboratory.json");
    let won = r#""records":{"breach":{"guard":{"runs":3,"escapes":1,"furthest":19}},"#;
    let home = home_with(&old.replace(r#""records":{"#, won));
    let mut rig = start(home.path(), Lang::English);
    rig.see("하늘 the Chemist: Breach 1, level 2").choose("Today").see("21 in all").keys("⎋");
    rig.choose("five depths").see("1 Alarm - won 1/3").see("▶ 2 Panic Buying -").keys("⎋");
    rig.choose("Classic").see("escaped 1 of 1").keys("⏎").see("하늘 is still in").keys("⏎");
    rig.app.host.now = || Moment { date: "2026-12-26".parse().unwrap(), seconds: 0 };
    rig.choose("Continue").keys("k").see("0 in all").keys("⎋");
    step_to(&mut rig, "Choose a perk").keys("k").see("1 in all").see_no("21 in all");

    let new = fixture("v1.2/laboratory.json");
    let whole = serde_json::from_str::<Value>(&new).unwrap()["save"].take();
    assert_eq!(to_value(saved(home_with(&new).path())).unwrap(), whole);
}

#[test]
fn the_cheat_alone_reaches_the_end_and_leaves_an_honest_save_as_it_was() {
    for lang in [Lang::English, Lang::Korean] {
        let home = tempdir().unwrap();
        start(home.path(), lang).keys(&"0".repeat(30)).see("THE END");
        assert_eq!(to_value(saved(home.path())).unwrap(), to_value(Saved::default()).unwrap());

        let home = home_with(&fixture("v1.1/laboratory.json"));
        let before = to_value(saved(home.path())).unwrap();
        let mut rig = start(home.path(), lang);
        rig.keys(if lang == Lang::Korean { "↓↓⏎" } else { "" });
        (0..30).for_each(|_| _ = rig.keys("0").ticks(100));
        rig.see("THE END");
        assert_eq!(to_value(saved(home.path())).unwrap(), before);
    }
}

#[test]
fn a_defeat_is_on_disk_before_its_blow_lands() {
    let home = tempdir().unwrap();
    let mut rig = breach(home.path());
    while saved(home.path()).honest.is_some() {
        let text = rig.text();
        let is_choice = text.contains("Enter take it");
        rig.keys(if text.contains("Visit the shop") {
            "n"
        } else if is_choice {
            "⏎"
        } else {
            "→"
        });
    }
    let record = saved(home.path()).record(Mode::Breach, Depth::FIRST, Class::Survivor).unwrap();
    assert_eq!((record.runs, record.escapes), (1, 0));
    rig.see_no("HP 0/").ticks(20).see("HP 0/").app.autosave();
    start(home.path(), Lang::English).see_no("Continue");
}

#[test]
fn a_win_is_recorded_once_and_opens_the_next_depth() {
    let home = tempdir().unwrap();
    breach(home.path());
    let strong = file(&home).replacen(r#""att":30,"#, r#""att":3000,"#, 1);
    let home = home_with(&strong);
    let [mut first, mut second] = [(); 2].map(|()| start(home.path(), Lang::English));
    step_to(first.keys("⏎"), "THE END").see("Depth 2 is open").keys("⏎");
    first.choose("Breach").see("won 1/1").see("▶ 2").see("3 Cornered locked");

    step_to(second.keys("⏎"), "THE END");
    let record = saved(home.path()).record(Mode::Breach, Depth::FIRST, Class::Survivor).unwrap();
    assert_eq!((record.runs, record.escapes), (1, 1));
}

#[test]
fn an_idle_window_writes_nothing_and_an_old_title_asks_before_starting_over_a_newer_run() {
    let home = tempdir().unwrap();
    let mut old_title = start(home.path(), Lang::English);
    let mut playing = breach(home.path());
    step_to(&mut playing, "Visit the shop").app.autosave();
    let mut idle = start(home.path(), Lang::English);
    idle.choose("Continue").ticks(200);
    step_to(&mut playing, "Choose a perk").app.autosave();
    let newer = file(&home);

    idle.keys("?⎋⎋").choose("Save and leave").see("level 2").app.autosave();
    assert!(file(&home) == newer && !idle.app.host.home.is_asking());
    old_title.keys("⏎⏎").app.autosave();
    assert!(file(&home) == newer && old_title.app.host.home.is_asking());
}

#[test]
fn leaving_says_so_when_the_run_could_not_be_saved() {
    let folder = tempdir().unwrap();
    let blocked = folder.path().join("home");
    fs::write(&blocked, "in the way").unwrap();
    let mut rig = breach(&blocked);
    rig.app.host.home.notices.clear();
    rig.keys("→⎋").choose("Save and leave").see("Leave without saving");
    fs::remove_file(&blocked).unwrap();
    rig.keys("⎋⎋").choose("Save and leave").see("Continue");
    assert!(saved(&blocked).honest.is_some());
}

#[test]
fn a_save_with_any_number_changed_is_refused_or_plays_to_its_end() {
    for sample in ["v1.1/laboratory.json", "v1.2/laboratory.json"].map(fixture) {
        let (mut refused, mut played) = (0, 0);
        let is_digit = |at: usize| sample.as_bytes()[at].is_ascii_digit();
        let numbers =
            (1..sample.find("\"log\"").unwrap()).filter(|&at| is_digit(at) && !is_digit(at - 1));
        for start in numbers {
            let end = (start..).find(|&at| !is_digit(at)).unwrap();
            for number in ["0", "1", "9999", "4294967295"] {
                let changed = [&sample[..start], number, &sample[end..]].concat();
                let Ok(Some(Saved { honest: Some(journey), .. })) =
                    save_file::read(changed.as_bytes())
                else {
                    refused += 1;
                    continue;
                };
                play_out(
                    &mut journey.run.clone(),
                    |run| Vec::from_iter(default_move(run)),
                    |_, _| (),
                );
                played += 1;
            }
        }
        assert!(refused > 50 && played > 50, "{refused} refused, {played} played");
    }
}
