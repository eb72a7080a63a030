//! The data files' words fit where they are shown, in both languages.

use crate::common::console::glyphs::Glyphs;
use crate::common::text::lang::{Lang, Text};
use crate::side::hyeseo::rules::floor::Kind;
use crate::side::hyeseo::rules::illness::ILLNESSES;
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::screens::pictures::art;
use crate::side::hyeseo::screens::talk::spoken;
use crate::side::hyeseo::text;

const LANGS: [Lang; 2] = [Lang::English, Lang::Korean];

#[track_caller]
fn assert_fit(all: impl IntoIterator<Item = Text>, columns: i32, rows: usize) {
    let said = all.into_iter().flat_map(|words| LANGS.map(|lang| spoken(lang.say(words)).1));
    let too_long: Vec<_> =
        said.filter(|words| Glyphs::Wide.wrap(words, columns).len() > rows).collect();
    assert_eq!(too_long, [""; 0]);
}

#[test]
fn every_line_fits_its_box() {
    assert_fit(STORY.scenes.iter().flat_map(|scene| scene.lines.clone()), 76, 3);
    assert_fit(STORY.scenes.iter().filter_map(|scene| scene.aim), 23, 8);
    assert_fit(ILLNESSES.iter().flat_map(|it| &it.signs).map(|sign| sign.tell), 24, 1);
    assert_fit([text::WALK_KEYS, text::FIGHT_KEYS, text::LOOK_KEYS], 80, 1);
    for lang in LANGS {
        assert!(ILLNESSES.iter().all(|it| Glyphs::Narrow.width(lang.say(it.badge)) == 2));
    }
}

#[test]
fn whoever_speaks_is_a_person_and_is_the_same_in_both_languages() {
    let things = STORY.floors.iter().flat_map(|floor| &floor.things);
    let people = things.filter(|thing| thing.kind == Kind::Person).filter_map(|thing| thing.name);
    let mut speakers: Vec<_> =
        people.chain([text::HER_NAME]).map(|name| LANGS.map(|lang| Some(lang.say(name)))).collect();
    speakers.push([None; 2]);
    for &line in STORY.scenes.iter().flat_map(|scene| scene.lines.iter().chain(&scene.again)) {
        assert!(speakers.contains(&LANGS.map(|lang| spoken(lang.say(line)).0)), "{line:?}");
    }
}

#[test]
fn every_thing_can_be_looked_at_and_every_ending_has_a_picture() {
    for thing in STORY.floors.iter().flat_map(|floor| &floor.things) {
        let has_stock_words = matches!(thing.kind, Kind::Stairs | Kind::Vine(_) | Kind::Bramble(_));
        assert!(has_stock_words || thing.name.and(thing.past).is_some(), "{thing:?}");
    }
    for name in STORY.endings().map(|(scene, _)| scene.name).chain(["card"]) {
        assert!(art(name).lines().map(str::len).eq([40; 24]), "{name}");
    }
}
