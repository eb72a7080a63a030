//! The story from end to end.

use std::sync::LazyLock;

use super::{cured_floor, on_floor, played_until, scene};
use crate::side::hyeseo::bot::{Bot, Player, play};
use crate::side::hyeseo::rules::event::{Action, Event, Refusal};
use crate::side::hyeseo::rules::game::{Game, act, cheat, start_floor};
use crate::side::hyeseo::rules::grid::Dir;
use crate::side::hyeseo::rules::hero::{Attribute, Hero, MOST_POINTS};
use crate::side::hyeseo::rules::scene::Gift;
use crate::side::hyeseo::rules::story::STORY;

/// One careful playing with no point in Karma: the game as each fight began, and at the last choice.
static PLAYED: LazyLock<(Vec<Game>, Game)> = LazyLock::new(|| {
    let build = [Attribute::Int, Attribute::Str, Attribute::Dex];
    let (mut game, mut bot) = (Game::new(1).0, Bot::new(&build, Player::Careful));
    let mut fights = Vec::new();
    while !game.layout.told.has(scene("quiet").id) {
        let was_at_peace = game.fight.is_none();
        assert!(bot.take_turn(&mut game) && game.falls == 0, "{:?}", game.layout);
        fights.extend((was_at_peace && game.fight.is_some()).then(|| game.clone()));
    }
    (fights, game)
});

fn open_endings(game: &Game) -> Vec<&'static str> {
    game.ready().filter(|scene| scene.leaves_the_floor()).map(|scene| scene.name).collect()
}

fn untold(game: &Game) -> Vec<&'static str> {
    let earlier = STORY.scenes.iter().filter(|scene| scene.floor < game.layout.floor);
    earlier.filter(|scene| !game.layout.told.has(scene.id)).map(|scene| scene.name).collect()
}

#[test]
fn kindness_alone_earns_every_ending() {
    let game = &PLAYED.1;
    assert_eq!((game.karma(), game.layout.told.count(Gift::Thread)), (4, 6));
    assert_eq!(open_endings(game), ["keeper", "morning", "another-name", "shift-change"]);
    assert_eq!(untold(game), ["first-wick"]);
}

#[test]
fn with_a_careful_players_points_and_items_laziness_wins_only_the_first_fight() {
    let is_won = |game: &&Game| {
        let (mut game, mut bot) = (Game::clone(game), Bot::new(&[], Player::Lazy));
        while game.fight.is_some() {
            bot.take_turn(&mut game);
        }
        game.falls == 0
    };
    let fights = &PLAYED.0;
    let won = fights.iter().filter(is_won).filter_map(|game| game.fight.as_ref());
    let won: Vec<_> = won.map(|fight| fight.scene.scene().name).collect();
    assert_eq!((won, fights.len()), (vec!["first-fever"], 16));
}

#[test]
fn a_floor_can_be_played_again_and_leads_back_to_the_choice() {
    let mut game = PLAYED.1.clone();
    game.hero.points[Attribute::Karma as usize] = 2;
    start_floor(&mut game, 6);
    let mut game = played_until(game, &[], |game| game.layout.floor == 7);
    assert_eq!((untold(&game), open_endings(&game).len()), (vec![], 4));
    start_floor(&mut game, 2);
    assert_eq!(played_until(game, &[], |game| game.layout.floor != 2).layout.floor, 7);
}

#[test]
fn without_threads_the_spindle_is_no_ending() {
    let mut game = cured_floor(7);
    assert_eq!(open_endings(&game), ["keeper", "morning"]);
    game.layout.told.add(scene("second-page").id);
    assert_eq!(open_endings(&game), ["keeper", "morning", "another-name"]);
}

#[test]
fn the_stairs_wait_until_the_floor_is_cured() {
    let mut game = on_floor(4);
    game.layout.told.add(scene("top-key").id);
    game.layout.her = scene("leave-children").at().unwrap().next(Dir::West);
    assert_eq!(act(&mut game, Action::Step(Dir::East)), [Event::Refused(Refusal::Uncured)]);
}

#[test]
fn a_question_is_declined_by_any_other_move() {
    let mut game = played_until(Game::new(1).0, &[], |game| game.asking.is_some());
    let (asked, mut agreed) = (game.asking.unwrap(), game.clone());
    assert!(act(&mut agreed, Action::Agree).contains(&Event::Told(asked)));
    act(&mut game, Action::Step(Dir::West));
    assert_eq!(act(&mut game, Action::Agree), []);
}

#[test]
fn the_lazy_player_gets_nowhere_unless_the_setting_is_gentle() {
    for seed in 1..=3 {
        let (mut game, mut bot) = (Game::new(seed).0, Bot::new(&Attribute::ALL, Player::Lazy));
        while game.falls < 10 {
            assert!(bot.take_turn(&mut game) && game.layout.floor <= 1);
        }
    }
    assert!(play(1, &Attribute::ALL, Player::Lazy, true).ending.is_some());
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
