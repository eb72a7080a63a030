use crate::side::hyeseo::bot::{Bot, play};
use crate::side::hyeseo::rules::game::{Action, Event, Game, act, cheat};
use crate::side::hyeseo::rules::grid::Dir;
use crate::side::hyeseo::rules::hero::{Attribute, Hero, MOST_POINTS};
use crate::side::hyeseo::rules::story::STORY;

/// The bot's game, at the first moment that it is so.
pub fn played_until(build: &[Attribute], is_there: impl Fn(&Game) -> bool) -> Game {
    let (mut game, mut bot) = (Game::new(1).0, Bot::new(build));
    while !is_there(&game) {
        assert!(bot.take_turn(&mut game) && game.actions < 10_000, "the bot is stuck: {game:?}");
    }
    game
}

fn is_all_cured(game: &Game) -> bool {
    game.layout.floor == STORY.floors.len() - 1 && game.haunts.is_empty()
}

fn open_endings(game: &Game) -> Vec<&'static str> {
    game.ready().filter(|scene| scene.leaves_the_floor()).map(|scene| scene.name).collect()
}

#[test]
fn with_karma_every_scene_and_every_ending_can_be_reached() {
    let game = played_until(&[Attribute::Karma, Attribute::Int], is_all_cured);
    let missed = STORY.scenes.iter().filter(|scene| !game.layout.told.has(scene.id));
    let missed: Vec<_> =
        missed.filter(|scene| scene.floor < game.layout.floor).map(|it| it.name).collect();
    assert_eq!(missed, [""; 0]);
    assert_eq!(open_endings(&game), ["keeper", "morning", "another-name", "shift-change"]);
}

#[test]
fn without_karma_two_people_are_unheard_and_the_threads_are_too_few() {
    let game = played_until(&[Attribute::Int], is_all_cured);
    let unheard =
        STORY.scenes.iter().filter(|scene| scene.karma > 0 && !game.layout.told.has(scene.id));
    assert_eq!((unheard.count(), game.layout.told.threads()), (2, 4));
    assert_eq!(open_endings(&game), ["keeper", "morning", "another-name"]);
}

#[test]
fn a_question_is_declined_by_any_other_move() {
    let mut game = played_until(&[], |game| game.asking.is_some());
    let (asked, mut agreed) = (game.asking.unwrap(), game.clone());
    assert!(act(&mut agreed, Action::Agree).contains(&Event::Told(asked)));
    act(&mut game, Action::Step(Dir::West));
    assert_eq!(act(&mut game, Action::Agree), []);
}

#[test]
fn the_default_build_finishes_fifty_seeds_with_few_falls() {
    let reports: Vec<_> = (1..=50).map(|seed| play(seed, &Attribute::ALL)).collect();
    assert!(reports.iter().all(|report| report.ending.is_some()));
    assert!(reports.iter().filter(|report| report.falls <= 3).count() > 25);
    assert_eq!(play(1, &Attribute::ALL), reports[0]);
}

#[test]
fn each_attribute_alone_finishes_and_they_differ() {
    let reports = Attribute::ALL.map(|attribute| play(1, &[attribute]));
    assert!(reports.iter().all(|report| report.ending.is_some()), "{reports:?}");
    let [_, int, _, _, karma, ..] = &reports;
    assert!(int.actions < karma.actions && int.falls < karma.falls, "{reports:?}");
}

#[test]
fn the_cheat_skips_a_floor_at_a_time_to_an_ending() {
    let mut game = Game::new(1).0;
    for floor in 0..STORY.floors.len() {
        assert_eq!((game.layout.floor, game.ending()), (floor, None));
        cheat(&mut game);
    }
    assert!(game.is_cheated && game.ending().is_some());
}

#[test]
fn every_point_raises_its_own_stats_and_no_others() {
    let raises = [
        "HP MaxHP MaxStamina Stamina",
        "StrikingPower",
        "AttackSpeed Critical",
        "Critical ItemDrop",
        "",
        "DefensivePower",
        "MoveSpeed",
    ];
    let sheet =
        |hero: &Hero| serde_json::to_value(hero.stats()).unwrap().as_object().unwrap().clone();
    for (attribute, raises) in Attribute::ALL.into_iter().zip(raises) {
        let mut hero = Hero::with([0; 7]);
        for _ in 0..MOST_POINTS {
            let before = sheet(&hero);
            hero.raise(attribute);
            let after = sheet(&hero);
            let changed: Vec<&str> =
                after.keys().filter(|&it| after[it] != before[it]).map(|it| &it[..]).collect();
            assert_eq!((changed.join(" ").as_str(), after.len()), (raises, 11));
            assert!(changed.iter().all(|&stat| after[stat].as_u64() > before[stat].as_u64()));
        }
    }
}
