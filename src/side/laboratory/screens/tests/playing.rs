use tempfile::tempdir;

use super::{TICKS_A_SECOND, breach, saved, start, step_to, until};
use crate::common::console::Area;
use crate::common::console::key::Key;
use crate::common::dice::Dice;
use crate::common::settings::GlyphSet;
use crate::common::text::lang::Lang;
use crate::workbench::rig::Rig;

#[test]
fn classic_tells_its_story_in_about_three_minutes_and_is_recorded() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    rig.choose("Classic").keys("Aa←d⏎");
    let mut seconds = until(&mut rig, "You wake in a laboratory") + until(&mut rig, "A siren");
    for fight in 1..=18 {
        seconds += until(&mut rig, "Visit the shop");
        assert_eq!(rig.shows("A consent form ─"), fight == 2);
        assert_eq!(rig.shows("no match for you now!"), fight == 18);
        rig.keys("n");
    }
    for words in ["The Director: HP", "eleven pages", "S L O W", "OVERKILL", "coo?", "THE END"] {
        seconds += until(&mut rig, words);
    }
    assert!((140..=220).contains(&seconds), "{seconds} s");
    rig.see("Ada the Survivor got out").keys("k").see("19 in all").see("The Director 1");
    rig.keys("⎋⏎").see_no("Continue").choose("Classic").see("escaped 1 of 1");
}

#[test]
fn the_pace_can_be_held_stepped_and_quickened() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    rig.keys("⏎⏎ ").ticks(999).see("A cold floor").see_no("pistol");
    rig.keys("→").ticks(999).see("You wake").see_no("picks up");
    rig.keys(" ⎋").ticks(999).see_no("picks up");
    rig.keys("⎋fff");
    assert!(until(&mut rig, "Visit the shop") <= 3);
}

#[test]
fn a_scene_can_be_hurried_read_again_and_skipped() {
    let home = tempdir().unwrap();
    let mut rig = start(home.path(), Lang::English);
    rig.keys("⏎⏎").see_no("aftertaste").keys("⏎").see("aftertaste");
    rig.keys("⏎⏎").see("You wake").keys("⌫").see("aftertaste").see_no("You wake");
    rig.key(Key::Tab).keys("l").see("one slipper").see("A siren howls").see(": HP");
}

#[test]
fn enter_mashed_through_a_fight_chooses_nothing() {
    let home = tempdir().unwrap();
    let mut rig = breach(home.path());
    let mash = |rig: &mut Rig| (0..100).for_each(|_| _ = rig.mash(Key::Enter).ticks(2));
    mash(&mut rig);
    rig.see("Visit the shop").keys("↓").ticks(TICKS_A_SECOND);
    mash(&mut rig);
    rig.see("Two doors").keys("→").ticks(TICKS_A_SECOND);
    mash(&mut rig);
    rig.see("Choose a perk");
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
fn the_forecast_stays_as_it_was_whatever_is_bought_or_reopened() {
    let verdicts = |rig: &mut Rig| {
        let is_verdict = |word: &&str| ["safe", "risky", "deadly"].contains(word);
        Vec::from_iter(rig.text().split_whitespace().filter(is_verdict)).join(" ")
    };
    let home = tempdir().unwrap();
    let mut rig = breach(home.path());
    while !verdicts(step_to(&mut rig, "Visit the shop").keys("y")).contains("deadly") {
        rig.keys("n");
    }
    let before = verdicts(rig.see("Answer: ").see_no("You live"));
    rig.keys("⏎↓⏎↓⏎↓⏎↓⏎").see_no("(empty)");
    assert_eq!(verdicts(rig.keys("⎋y")), before);
    rig.app.autosave();
    assert_eq!(verdicts(start(home.path(), Lang::English).keys("⏎y")), before);

    let mut journey = saved(home.path()).honest.unwrap();
    let frozen = journey.forecast.clone();
    journey.make_forecast();
    assert_ne!(journey.forecast, frozen);
}

#[test]
fn doors_and_perks_take_the_mouse_and_the_map_shows_the_way_taken() {
    let home = tempdir().unwrap();
    let mut rig = breach(home.path());
    step_to(&mut rig, "Two doors");
    let room = saved(home.path()).honest.unwrap().run.announced()[0];
    for monster in room.monsters() {
        rig.see(Lang::English.say(monster.kind.name))
            .see(Lang::English.say(monster.prize.unwrap().name));
    }
    let right = room.right.unwrap();
    let click = rig.click_on(Lang::English.say(right.kind.name));
    rig.key(click).see(&format!("{}>", right.prize.unwrap().mark));
    step_to(&mut rig, "Choose a perk").keys("→⏎");
    let perk = saved(home.path()).honest.unwrap().run.hero.perks.pop_first().unwrap();
    rig.keys("b").see(Lang::English.say(perk.name)).see("Depth 1");
}

#[test]
fn breach_takes_orders_can_be_lost_and_explains_the_loss() {
    let home = tempdir().unwrap();
    let mut rig = breach(home.path());
    rig.keys("s").see("< below 50% HP >").keys("←").see("< never >").keys("⎋");
    step_to(&mut rig, "Visit the shop").keys("⏎").see("NEXT").see("OR").see("THEN");
    rig.keys("s").see("< never >").keys("⎋n");
    step_to(&mut rig, "GAME OVER").see("How near It had").see("Ran out You came in").see("Answer");
    rig.keys("r").see("best: fight").keys("⎋").choose("Breach").see("Alarm fight");
    rig.keys("↓⏎").see("Escape from depth 1");
}

#[test]
fn random_keys_break_nothing_and_ascii_stays_ascii() {
    let keys = Vec::from_iter("⏎⏎⏎⏎→→→→→←↑↓↓⎋⌫ wnyuaslkbfr0".chars());
    for (seed, (width, height)) in (0..).zip([(60, 20), (80, 24), (79, 30), (160, 50)]) {
        let (home, mut dice) = (tempdir().unwrap(), Dice::seeded(seed));
        let mut rig = breach(home.path());
        for _ in 0..400 {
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
