//! The rules of a fight, one at a time.

use super::{acts, on_floor, scene};
use crate::side::hyeseo::rules::event::{Action, Event, Refusal};
use crate::side::hyeseo::rules::fight::Fight;
use crate::side::hyeseo::rules::game::{Game, act};
use crate::side::hyeseo::rules::grid::{Dir, Pos};
use crate::side::hyeseo::rules::haunt::{Haunt, Mood};
use crate::side::hyeseo::rules::hero::{Attribute, Hero, Item, KNACK_POINTS};
use crate::side::hyeseo::rules::illness::{ILLNESSES, IllnessId, Spell};
use crate::side::hyeseo::rules::layout::Candle;

const THERE: Pos = Pos { x: 17, y: 6 };
const FAR_AWAY: Candle = Candle::At(Pos { x: 2, y: 7 });
const WEST: Action = Action::Step(Dir::West);

/// In the open end room, two squares from an illness that has just begun one of its signs.
fn facing(key: &str, turn: usize, points: [u32; 7]) -> Game {
    let mut game = Game { hero: Hero::with(points), ..on_floor(7) };
    let before = game.layout;
    game.layout.her = Pos { x: 15, y: 6 };
    let haunt = Haunt { turn, ..Haunt::new(IllnessId::named(key), THERE, 7) };
    let mood = Mood::Showing { aim: game.layout.her, cured: 0 };
    let haunts = vec![Haunt { mood, wait: haunt.sign().time, ..haunt }];
    game.fight = Some(Fight { scene: scene("quiet").id, haunts, before, has_just_cast: false });
    game
}

fn haunt(game: &mut Game) -> &mut Haunt {
    &mut game.fight.as_mut().unwrap().haunts[0]
}

fn knack(attribute: Attribute, points: u32) -> [u32; 7] {
    Attribute::ALL.map(|it| if it == attribute { points } else { 0 })
}

/// What comes of it with one point too few for a knack, and with enough.
fn without_and_with<T>(attribute: Attribute, test: impl Fn([u32; 7]) -> T) -> [T; 2] {
    [KNACK_POINTS - 1, KNACK_POINTS].map(|points| test(knack(attribute, points)))
}

fn is_struck(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Struck(..)))
}

#[test]
fn each_sign_is_eased_by_its_answer_and_punishes_every_other_spell() {
    for illness in ILLNESSES.iter() {
        for ((turn, sign), spell) in
            illness.signs.iter().enumerate().flat_map(|it| Spell::ALL.map(|spell| (it, spell)))
        {
            let mut game = facing(illness.key, turn, [0; 7]);
            if illness.in_light == Some(false) {
                game.layout.candle = FAR_AWAY;
            }
            let health = haunt(&mut game).health - 1;
            (haunt(&mut game).health, haunt(&mut game).wait) = (health, 500);
            let events = act(&mut game, Action::Cast(spell, THERE));
            let is_right = sign.answer == Some(spell);
            assert_eq!(
                matches!(events[0], Event::Eased { .. }),
                is_right,
                "{} {spell:?}",
                sign.name
            );
            assert_eq!(game.hero.hp < 40 && haunt(&mut game).health > health, !is_right);
            assert_eq!(game.known.contains(sign.name), is_right);
        }
    }
}

#[test]
fn in_the_wrong_light_no_spell_takes_unless_the_setting_is_gentle() {
    for (key, spell, candle) in
        [("migraine", Spell::Cool, Candle::Held), ("gloom", Spell::Warm, FAR_AWAY)]
    {
        let mut game = facing(key, 0, [0; 7]);
        game.layout.candle = candle;
        let refused = Event::Refused(Refusal::WrongLight(haunt(&mut game).illness()));
        assert_eq!((act(&mut game, Action::Cast(spell, THERE)), game.actions), (vec![refused], 0));
        game.is_gentle = true;
        assert!(matches!(
            act(&mut game, Action::Cast(spell, THERE))[0],
            Event::Eased { by: 5, .. }
        ));
    }
}

#[test]
fn walking_into_an_illness_finds_its_answer_and_never_cures_it() {
    let mut game = facing("boil", 1, [0; 7]);
    let health = haunt(&mut game).health;
    let events = acts(&mut game, &[Action::Step(Dir::East); 2]);
    assert!(matches!(events[..], [Event::Pulse(_, Some(Spell::Cleanse))]));
    assert!(game.known.contains("burst") && haunt(&mut game).health == health);
}

#[test]
fn a_sign_strikes_the_squares_that_it_marked_and_no_others() {
    let mut outcomes = [0; 2];
    for illness in ILLNESSES.iter() {
        for (turn, dir) in (0..illness.signs.len()).flat_map(|turn| Dir::ALL.map(|dir| (turn, dir)))
        {
            let mut game = facing(illness.key, turn, [30, 0, 0, 0, 0, 0, 0]);
            game.layout.candle = Candle::At(Pos { x: 12, y: 6 });
            haunt(&mut game).wait = 1;
            let (layout, marker) = (game.layout, *haunt(&mut game));
            let was_struck = is_struck(&act(&mut game, Action::Step(dir)));
            assert_eq!(was_struck, marker.strikes(game.layout.her, &layout, &layout.light()));
            outcomes[usize::from(was_struck)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}

#[test]
fn a_blow_that_lands_undoes_the_curing_of_its_sign_unless_the_setting_is_gentle() {
    let cured_after = |last_move, is_gentle| {
        let mut game = Game { is_gentle, ..facing("chill", 0, [0; 7]) };
        haunt(&mut game).health = 50;
        acts(&mut game, &[Action::Cast(Spell::Warm, THERE), last_move]);
        50 - haunt(&mut game).health
    };
    let aside = Action::Step(Dir::North);
    assert_eq!(cured_after(aside, false), 13);
    assert_eq!([false, true].map(|is_gentle| cured_after(Action::Wait, is_gentle)), [0, 13]);
}

#[test]
fn a_spell_spills_on_to_the_illness_beside_its_target() {
    let spilled = |x| {
        let mut game = facing("fever", 0, [0; 7]);
        let chill = Haunt::new(IllnessId::named("chill"), Pos { x, y: 6 }, 7);
        game.fight.as_mut().unwrap().haunts.push(chill);
        act(&mut game, Action::Cast(Spell::Cool, THERE))
            .iter()
            .any(|it| matches!(it, Event::Spilled(..)))
    };
    assert_eq!([18, 19].map(spilled), [true, false]);
}

#[test]
fn a_flame_that_is_struck_goes_out_until_she_lights_it() {
    let mut game = facing("blindness", 0, [30, 0, 0, 0, 0, 0, 0]);
    acts(&mut game, &[Action::Wait; 3]);
    assert_eq!(game.layout.light().iter().count(), 0);
    assert!(!is_struck(&act(&mut game, Action::Candle)) && game.layout.light().has(THERE));
}

#[test]
fn a_pox_buds_unless_it_is_stopped_and_no_more_is_asked_than_it_has_left() {
    let count_after = |action| {
        let mut game = facing("pox", 0, [9, 12, 0, 0, 0, 0, 0]);
        acts(&mut game, &[action; 2]);
        game.haunts().len()
    };
    assert_eq!([Action::Wait, Action::Cast(Spell::Cleanse, THERE)].map(count_after), [2, 1]);
    let nearly_cured = Haunt { health: 13, ..facing("pox", 0, [0; 7]).haunts()[0] };
    assert_eq!(nearly_cured.left_to_break(7), Some(13));
}

#[test]
fn items_work_and_are_not_wasted() {
    let mut game = facing("chill", 0, [0; 7]);
    game.hero.bag = [1; 3];
    let refused = |why| vec![Event::Refused(why)];
    assert_eq!(act(&mut game, Action::Use(Item::Tonic)), refused(Refusal::NoNeed(Item::Tonic)));
    (game.hero.hp, game.hero.stamina) = (5, 0);
    assert_eq!(act(&mut game, Action::Cast(Spell::Warm, THERE)), refused(Refusal::Tired));
    acts(&mut game, &[Item::Tea, Item::Incense, Item::Tonic].map(Action::Use));
    assert_eq!((game.hero.hp, game.hero.stamina, game.haunts()[0].mood), (25, 12, Mood::Drowsy));
    assert_eq!(act(&mut game, Action::Use(Item::Tea)), refused(Refusal::NoneLeft(Item::Tea)));
}

#[test]
fn str_shoves_an_illness_out_of_its_sign() {
    let after = without_and_with(Attribute::Str, |points| {
        let mut game = facing("chill", 1, points);
        acts(&mut game, &[Action::Step(Dir::East); 2]);
        (haunt(&mut game).at.x, haunt(&mut game).turn)
    });
    assert_eq!(after, [(17, 1), (19, 0)]);
}

#[test]
fn int_knows_every_answer_and_pays_more_for_a_spell() {
    let knows = without_and_with(Attribute::Int, |points| {
        let game = facing("chill", 0, points);
        game.knows(game.haunts()[0].sign())
    });
    assert_eq!(knows, [false, true]);
    assert_eq!(
        [0, 4, 30].map(|int| Hero::with(knack(Attribute::Int, int)).spell_cost()),
        [3, 4, 10]
    );
}

#[test]
fn dex_makes_a_miss_an_opening() {
    let is_critical = without_and_with(Attribute::Dex, |points| {
        let mut game = facing("cough", 0, points);
        let events =
            acts(&mut game, &[Action::Step(Dir::North), Action::Cast(Spell::Soothe, THERE)]);
        events.iter().any(|event| matches!(event, Event::Eased { is_critical: true, .. }))
    });
    assert_eq!(is_critical, [false, true]);
}

#[test]
fn luk_drinks_a_tonic_in_no_time() {
    let was_struck = without_and_with(Attribute::Luk, |points| {
        let mut game = facing("cough", 0, points);
        (game.hero.hp, game.hero.bag) = (20, [1; 3]);
        is_struck(&act(&mut game, Action::Use(Item::Tonic)))
    });
    assert_eq!(was_struck, [true, false]);
}

#[test]
fn reg_turns_a_blow_back() {
    let was_eased = without_and_with(Attribute::Reg, |points| {
        let events = act(&mut facing("cough", 0, points), Action::Wait);
        events.iter().any(|event| matches!(event, Event::Eased { .. }))
    });
    assert_eq!(was_eased, [false, true]);
}

#[test]
fn vit_steps_once_in_no_time_after_a_spell() {
    let actions = without_and_with(Attribute::Vit, |points| {
        let mut game = facing("boil", 1, points);
        acts(&mut game, &[Action::Cast(Spell::Cleanse, THERE), WEST, WEST]);
        game.actions
    });
    assert_eq!(actions, [3, 2]);
}
