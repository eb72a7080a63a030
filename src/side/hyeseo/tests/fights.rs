//! The fights as they are designed, and how they begin and end.

use std::collections::HashSet;

use super::{acts, in_fight, played_until, scene};
use crate::side::hyeseo::bot::{Bot, Player};
use crate::side::hyeseo::rules::event::{Action, Event, Refusal};
use crate::side::hyeseo::rules::floor::Tile;
use crate::side::hyeseo::rules::game::{Game, act};
use crate::side::hyeseo::rules::grid::{Dir, Pos};
use crate::side::hyeseo::rules::haunt::{Haunt, Mood};
use crate::side::hyeseo::rules::illness::{Effect, Illness};
use crate::side::hyeseo::rules::layout::Candle;
use crate::side::hyeseo::rules::scene::{Cue, Gift};
use crate::side::hyeseo::rules::story::STORY;

fn wait_for_a_fall(game: &mut Game) -> Event {
    let mut events = (0..200).flat_map(|_| act(game, Action::Wait));
    events.find(|event| matches!(event, Event::Fell { .. })).expect("she falls")
}

#[test]
fn no_two_fights_are_alike_and_each_has_its_hints() {
    let mut casts = HashSet::new();
    for (scene, encounter) in STORY.scenes.iter().filter_map(|it| Some((it, it.encounter()?))) {
        let plan = &STORY.floors[scene.floor];
        let illnesses: Vec<&Illness> =
            encounter.illnesses.iter().map(|it| it.1.illness()).collect();
        assert!(casts.insert(Vec::from_iter(illnesses.iter().map(|it| it.key))), "{}", scene.name);
        assert!(scene.aim.and(scene.nudge).and(scene.idea).is_some(), "{}", scene.name);
        assert!(encounter.illnesses.iter().all(|&(at, _)| encounter.room.has(at)));
        assert!(!encounter.room.has(plan.start), "{}", scene.name);
        // If her candle went out, she would be left standing on nothing.
        let snuffs =
            illnesses.iter().flat_map(|it| &it.signs).any(|it| it.effect == Some(Effect::Snuff));
        let is_unsound = |at| matches!(plan.tile(at), Tile::Hole | Tile::Rubble);
        assert!(!snuffs || !encounter.room.surrounded().iter().any(is_unsound), "{}", scene.name);
    }
}

#[test]
fn with_no_points_and_no_items_care_wins_what_laziness_loses() {
    for name in [
        "ward-migraine",
        "boil-among-pillars",
        "ague-in-the-beds",
        "moth",
        "nightmare-in-the-nursery",
    ] {
        let outcomes = [Player::Careful, Player::Lazy].map(|player| {
            let (mut game, mut bot) = (in_fight(name, [0; 7]), Bot::new(&[], player));
            while game.fight.is_some() {
                bot.take_turn(&mut game);
            }
            (game.layout.told.has(scene(name).id), game.falls)
        });
        assert_eq!(outcomes, [(true, 0), (false, 1)], "{name}");
    }
}

#[test]
fn a_fall_starts_the_fight_again_and_costs_items_and_its_point() {
    let mut game = in_fight("ward-cough", [0; 7]);
    let (began, before) = (game.haunts().to_vec(), game.fight.as_ref().unwrap().before);
    game.fight.as_mut().unwrap().haunts[0].health = 1;
    game.hero.bag = [4, 1, 0];
    assert_eq!(wait_for_a_fall(&mut game), Event::Fell { items: [2, 1, 0], loses_point: true });
    assert_eq!(
        (game.layout, game.hero.bag, game.hero.hp, &game.fight),
        (before, [2, 0, 0], 40, &None)
    );
    act(&mut game, Action::Step(Dir::North));
    assert_eq!(game.haunts(), began);
    let points = |game| played_until(game, &[], |game| game.fight.is_none()).hero.unspent;
    assert_eq!([game, in_fight("ward-cough", [0; 7])].map(points), [0, 1]);
}

#[test]
fn on_the_gentle_setting_she_gets_up_and_goes_on() {
    let mut game = Game { is_gentle: true, ..in_fight("ward-cough", [0; 7]) };
    game.hero.bag = [4, 1, 0];
    wait_for_a_fall(&mut game);
    assert!(game.fight.is_some() && game.hero.bag == [4, 1, 0] && game.hero.hp == 40);
}

#[test]
fn leaving_the_room_ends_the_fight_but_its_doorway_does_not() {
    let mut game = in_fight("ward-cough", [0; 7]);
    assert!(!act(&mut game, Action::Step(Dir::South)).contains(&Event::Fled));
    assert!(act(&mut game, Action::Step(Dir::South)).contains(&Event::Fled));
    assert!(game.fight.is_none() && game.sleepers().any(|it| it.illness().key == "cough"));
}

#[test]
fn rubble_shelters_her_only_where_it_is_dark() {
    let game = in_fight("seizure-in-the-vault", [0; 7]);
    let behind = Pos { x: 3, y: 16 };
    let haunt =
        Haunt { turn: 1, mood: Mood::Showing { aim: behind, cured: 0 }, ..game.haunts()[0] };
    let is_struck = |candle| {
        let mut layout = game.layout.with_her_at(behind);
        layout.candle = candle;
        haunt.strikes(behind, &layout, &layout.light())
    };
    assert_eq!([Candle::Held, Candle::At(Pos { x: 1, y: 9 })].map(is_struck), [true, false]);
}

#[test]
fn the_long_night_has_three_phases_and_the_last_smothers_her_candle() {
    let mut game = in_fight("quiet", [4; 7]);
    for (phase, in_light) in [("dusk", true), ("midnight", false), ("small-hours", true)] {
        game = played_until(game, &[], |game| {
            game.haunts().iter().any(|it| it.illness().key == phase)
        });
        assert_eq!(
            (game.haunts()[0].illness().in_light, game.haunts()[0].body().iter().count()),
            (Some(in_light), 9)
        );
    }
    assert_eq!(acts(&mut game, &[Action::Candle]), [Event::Refused(Refusal::Smothered)]);
    assert_eq!(game.layout.flames().count(), 0);
    let game = played_until(game, &[], |game| game.layout.told.has(scene("quiet").id));
    assert!(!game.layout.is_snuffed && game.layout.night_lights[1].is_some());
}

#[test]
fn with_weak_spells_and_no_friends_care_still_ends_the_long_night() {
    let game = in_fight("quiet", [4, 0, 0, 0, 0, 4, 0]);
    let (began, game) = (game.actions, played_until(game, &[], |game| game.fight.is_none()));
    assert!(game.falls == 0 && game.actions - began < 400, "{} moves", game.actions - began);
}

#[test]
fn everyone_who_gave_a_thread_helps_and_nobody_else_does() {
    let threads = STORY.scenes.iter().filter(|scene| scene.gifts.contains(&Gift::Thread));
    let is_aid = |gift: &Gift| matches!(gift, Gift::Aid(_));
    let aids = STORY
        .scenes
        .iter()
        .filter(|it| matches!(it.cue, Cue::When(_)) && it.gifts.iter().any(is_aid));
    let mut owed: Vec<_> =
        aids.flat_map(|aid| aid.needs.iter().map(|need| need.scene().name)).collect();
    let mut given: Vec<_> = threads.map(|scene| scene.name).collect();
    owed.sort_unstable();
    given.sort_unstable();
    assert_eq!(owed, given);

    let moves_to_fall = |friends: &[&str]| {
        let mut game = in_fight("quiet", [0; 7]);
        friends.iter().for_each(|&name| game.layout.told.add(scene(name).id));
        wait_for_a_fall(&mut game);
        game.actions
    };
    let [alone, with_one, with_two] =
        [&[][..], &["watch-returned"], &["watch-returned", "letter-read"]].map(moves_to_fall);
    assert!(alone < with_one && with_one < with_two, "{alone} {with_one} {with_two}");
}
