//! The data files' words fit where they are shown, in both languages, and all that is named is drawn.

use std::collections::HashSet;

use crate::common::console::glyphs::Glyphs;
use crate::common::text::lang::{Lang, Text};
use crate::side::hyeseo::rules::floor::{Kind, Thing};
use crate::side::hyeseo::rules::illness::ILLNESSES;
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::screens::art::{PICTURES, PORTRAITS, legend, look};
use crate::side::hyeseo::screens::script::speaker;
use crate::side::hyeseo::text;

const LANGS: [Lang; 2] = [Lang::English, Lang::Korean];

#[track_caller]
fn assert_fit(all: impl IntoIterator<Item = Text>, columns: i32, rows: usize) {
    let said = all.into_iter().flat_map(|words| LANGS.map(|lang| lang.say(words)));
    let too_long: Vec<_> =
        said.filter(|words| Glyphs::Wide.wrap(words, columns).len() > rows).collect();
    assert_eq!(too_long, [""; 0]);
}

fn lines() -> impl Iterator<Item = Text> {
    let openings =
        STORY.scenes.iter().filter_map(|it| it.encounter()).flat_map(|it| it.opening.clone());
    STORY.scenes.iter().flat_map(|scene| &scene.lines).map(|&(line, _)| line).chain(openings)
}

fn things() -> impl Iterator<Item = &'static Thing> {
    STORY.floors.iter().flat_map(|floor| &floor.things)
}

#[test]
fn every_line_fits_its_box() {
    assert_fit(lines(), 76, 4);
    assert_fit(STORY.scenes.iter().filter_map(|scene| scene.aim), 25, 5);
    assert_fit(STORY.scenes.iter().flat_map(|scene| [scene.nudge, scene.idea]).flatten(), 66, 3);
    assert_fit(ILLNESSES.iter().flat_map(|it| &it.signs).map(|sign| sign.tell), 25, 1);
    assert_fit(legend().iter().filter_map(|look| look.name), 22, 1);
    // The panel may put a question mark after a thing's name.
    assert_fit(things().filter_map(|thing| thing.name), 20, 1);
    assert_fit([text::WALK_KEYS, text::FIGHT_KEYS, text::LOOK_KEYS, text::AIM_KEYS], 80, 1);
}

#[test]
fn whoever_speaks_has_a_portrait_and_is_the_same_in_both_languages() {
    for line in lines() {
        let [english, korean] = LANGS.map(|lang| speaker(lang.say(line), lang).map(|it| it.1));
        assert_eq!(english, korean, "{line:?}");
        let has_a_name = Lang::Korean.say(line).find(": ").is_some_and(|at| at <= 16);
        assert_eq!(
            korean.and_then(|key| PORTRAITS.find(key, "art")).is_some(),
            has_a_name,
            "{line:?}"
        );
    }
}

#[test]
fn each_person_and_illness_has_a_picture_and_a_mark_of_its_own() {
    let people = things().filter(|thing| thing.kind == Kind::Person).map(|thing| thing.look);
    let illnesses = ILLNESSES.iter().filter(|it| !it.is_huge).map(|illness| illness.key);
    let keys: HashSet<_> = people.chain(illnesses).collect();
    for lang in LANGS {
        let marks: HashSet<_> = keys.iter().map(|key| lang.say(look(key).glyphs[0])).collect();
        assert_eq!(marks.len(), keys.len());
        assert!(marks.iter().all(|mark| Glyphs::Narrow.width(mark) == 2));
    }
    for key in keys.into_iter().chain(ILLNESSES.iter().map(|illness| illness.key)) {
        assert_eq!((PORTRAITS.picture(key).rows(), look(key).back.is_some()), (8, true), "{key}");
    }
}

#[test]
fn every_thing_can_be_looked_at_and_every_picture_is_there() {
    for thing in things().filter(|it| !matches!(it.kind, Kind::Vine(_) | Kind::Bramble(_))) {
        assert!(thing.kind == Kind::Stairs || thing.name.and(thing.past).is_some(), "{thing:?}");
        for key in [thing.look].into_iter().chain(thing.later.map(|(_, later)| later)) {
            assert!(Lang::English.say(look(key).glyphs[0]).len() <= 2);
        }
    }
    let shown = STORY.scenes.iter().flat_map(|scene| &scene.lines).filter_map(|&(_, it)| it);
    for name in shown.chain(STORY.endings().map(|(scene, _)| scene.name)) {
        assert!(PICTURES.picture(name).rows() <= 18, "{name}");
    }
}
