use crate::side::hyeseo::rules::game::{Action, Event, Game, Refusal, act};
use crate::side::hyeseo::rules::grid::{Dir, Pos};
use crate::side::hyeseo::rules::hero::{Hero, Item};
use crate::side::hyeseo::rules::illness::{Haunt, ILLNESSES, Mood, Spell};
use crate::side::hyeseo::rules::layout::Layout;
use crate::side::hyeseo::rules::story::Told;

const THERE: Pos = Pos { x: 16, y: 8 };

/// In the open end room, beside one illness that has just begun its first sign.
fn facing(mark: char, points: [u32; 7]) -> Game {
    let mut game = Game::new(1).0;
    game.layout = Layout { her: THERE.next(Dir::West), ..Layout::arriving(6, Told::default()) };
    (game.hero, game.haunts) = (Hero::with(points), vec![Haunt::asleep(mark, THERE, 6)]);
    act(&mut game, Action::Wait);
    game
}

fn is_struck(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Struck(..)))
}

#[test]
fn each_sign_is_eased_by_its_answer_and_punishes_every_other_spell() {
    for illness in ILLNESSES.iter() {
        for (turn, sign) in illness.signs.iter().enumerate() {
            for spell in Spell::ALL {
                let mut game = facing(illness.mark, [0; 7]);
                let health = game.haunts[0].full_health - 20;
                game.haunts[0] = Haunt { turn, health, wait: 500, ..game.haunts[0] };
                let hp = game.hero.hp;
                act(&mut game, Action::Cast(spell, THERE));
                let is_right = sign.answer == Some(spell);
                assert_eq!(game.haunts[0].health < health, is_right, "{} {spell:?}", sign.name);
                assert_eq!(game.haunts[0].health > health && game.hero.hp < hp, !is_right);
                assert_eq!(game.known.contains(sign.name), is_right);
            }
        }
    }
}

#[test]
fn walking_into_an_illness_finds_its_answer_and_never_cures_it() {
    for illness in ILLNESSES.iter() {
        let mut game = facing(illness.mark, [30; 7]);
        for _ in 0..600 {
            game.hero.rest();
            act(&mut game, Action::Step(Dir::East));
        }
        assert!(game.haunts[0].health * 2 >= game.haunts[0].full_health && game.cured == 0);
        assert!(illness.signs.iter().all(|sign| game.known.contains(sign.name)));
    }
}

#[test]
fn a_sign_strikes_the_squares_that_it_marked_and_no_others() {
    for illness in ILLNESSES.iter() {
        for (turn, dir) in (0..illness.signs.len()).flat_map(|turn| Dir::ALL.map(|dir| (turn, dir)))
        {
            let mut game = facing(illness.mark, [0; 7]);
            game.haunts[0] = Haunt { turn, wait: 1, ..game.haunts[0] };
            let marked = game.haunts[0].threat(game.layout.plan());
            let events = act(&mut game, Action::Step(dir));
            assert_eq!(is_struck(&events), marked.has(game.layout.her), "{events:?}");
        }
    }
}

#[test]
fn speed_fits_another_move_in_before_the_blow() {
    let moves_before_it = |points, action| {
        let mut game = facing('2', points);
        (1..).find(|_| is_struck(&act(&mut game, action))).unwrap()
    };
    let (cast, back_off) = (Action::Cast(Spell::Warm, THERE), Action::Step(Dir::West));
    assert_eq!([0, 2].map(|dex| moves_before_it([0, 0, dex, 0, 0, 0, 0], cast)), [2, 3]);
    assert_eq!([0, 2].map(|vit| moves_before_it([0, 0, 0, 0, 0, 0, vit], back_off)), [2, 3]);
}

#[test]
fn a_pox_buds_unless_it_is_broken_in_time() {
    let count_after = |int, action| {
        let mut game = facing('7', [0, int, 0, 0, 0, 0, 0]);
        game.haunts[0].turn = 1;
        (0..2).for_each(|_| _ = act(&mut game, action));
        game.haunts.len()
    };
    assert_eq!(count_after(0, Action::Wait), 2);
    assert_eq!(count_after(4, Action::Cast(Spell::Cleanse, THERE)), 1);
}

#[test]
fn items_work_and_are_not_wasted() {
    let mut game = facing('2', [0; 7]);
    game.hero.bag = [1; 3];
    let refused = |why| vec![Event::Refused(why)];
    assert_eq!(act(&mut game, Action::Use(Item::Tonic)), refused(Refusal::NoNeed(Item::Tonic)));
    (game.hero.hp, game.hero.stamina) = (5, 0);
    assert_eq!(act(&mut game, Action::Cast(Spell::Warm, THERE)), refused(Refusal::Tired));
    for item in [Item::Tea, Item::Incense, Item::Tonic] {
        act(&mut game, Action::Use(item));
    }
    assert_eq!((game.hero.hp, game.hero.stamina, game.haunts[0].mood), (25, 12, Mood::Drowsy));
    assert_eq!(act(&mut game, Action::Use(Item::Tea)), refused(Refusal::NoneLeft(Item::Tea)));
}

#[test]
fn a_fall_costs_items_and_experience_but_not_the_story() {
    let mut game = facing('1', [0; 7]);
    (game.hero.hp, game.hero.experience, game.hero.bag) = (1, 5, [4, 1, 0]);
    let told = game.layout.told;
    assert!(act(&mut game, Action::Wait).contains(&Event::Fell));
    assert_eq!((game.falls, game.hero.experience, game.hero.bag), (1, 2, [2, 1, 0]));
    assert_eq!((game.layout.her, game.layout.told), (game.layout.plan().rest, told));
    assert!(game.is_sound() && game.hero.hp == 40 && !game.is_fighting());
}
