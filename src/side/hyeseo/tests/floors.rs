//! Every floor's puzzle, searched through.

use std::collections::HashMap;

use super::{on_floor, scene};
use crate::side::hyeseo::guide::{Deed, changes, errands_by, known_aims, settled, visit};
use crate::side::hyeseo::rules::floor::{Kind, Tile};
use crate::side::hyeseo::rules::layout::{Candle, Layout};
use crate::side::hyeseo::rules::scene::{Gift, Scene, Then};
use crate::side::hyeseo::rules::story::{STORY, Told};

/// The scenes that change what can be walked on, or must come before one that does.
fn turning_points(floor: usize) -> Vec<&'static Scene> {
    let gates = STORY.floors[floor].things.iter().filter_map(|thing| match thing.kind {
        Kind::Door(by) | Kind::Vine(by) | Kind::Bramble(by) => Some(by),
        _ => None,
    });
    let mut wanted: Vec<_> = gates.collect();
    // A scene needs only scenes above it in the file.
    let points = STORY.scenes_on(floor).rev().filter(|scene| {
        let is_one = wanted.contains(&scene.id)
            || scene.then != Then::Stay
            || scene.gifts.contains(&Gift::Candle);
        wanted.extend(scene.needs.iter().filter(|_| is_one));
        is_one
    });
    points.filter(|scene| scene.place().is_some()).collect()
}

/// Follows every move from every layout that can be reached. A fall goes back to one of those.
fn assert_no_dead_end(floor: usize) {
    let points = turning_points(floor);
    let mut layouts = vec![Layout::arriving(floor, Told::default())];
    let mut numbers = HashMap::new();
    let (mut led_from, mut winning) = (vec![Vec::new()], Vec::new());
    let mut next = 0;
    while let Some(&layout) = layouts.get(next) {
        let range = layout.range();
        let mut onward: Vec<_> =
            changes(layout, range).into_iter().map(|(_, after)| after).collect();
        for scene in points.iter().filter(|scene| scene.is_due(layout.told)) {
            let Some(errand) = visit(layout, range, scene) else { continue };
            let mut after = layout.with_her_at(errand.stand);
            after.tell(scene);
            if scene.leaves_the_floor() { winning.push(next) } else { onward.push(after) }
        }
        for after in onward {
            assert!(after.can_step_on(after.her), "she is left standing on nothing: {after:?}");
            let number = *numbers.entry(settled(after, after.range())).or_insert_with(|| {
                layouts.push(after);
                led_from.push(Vec::new());
                layouts.len() - 1
            });
            led_from[number].push(next);
        }
        next += 1;
    }
    let mut can_win = vec![false; layouts.len()];
    while let Some(number) = winning.pop() {
        if !std::mem::replace(&mut can_win[number], true) {
            winning.append(&mut led_from[number]);
        }
    }
    let stuck = can_win.iter().position(|can_win| !can_win);
    assert_eq!(stuck.map(|number| layouts[number]), None, "of {} layouts", layouts.len());
}

#[test]
fn no_move_leaves_any_floor_unwinnable() {
    (0..STORY.floors.len()).for_each(assert_no_dead_end);
}

/// What a puzzle may turn on.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Idea {
    SettingDown,
    Sill,
    NightLight,
    Mirror,
    Sluice,
}

/// How many moves the shortest way to a scene takes without an idea, once the turning points above
/// it have been told. Turning one mirror several times over is one move.
fn moves_to(name: &str, without: Option<Idea>) -> Option<usize> {
    let goal = scene(name);
    let mut layout = Layout::arriving(goal.floor, Told::default());
    let points = turning_points(goal.floor);
    let earlier = STORY.scenes_on(goal.floor).take_while(|scene| scene.name != name);
    earlier.filter(|scene| points.contains(scene)).for_each(|scene| layout.tell(scene));
    let layout = Layout::arriving(goal.floor, layout.told);
    let idea = |deed| match deed {
        Deed::Work(at) => match layout.plan().tile(at) {
            Tile::Sill => Idea::Sill,
            Tile::NightLight => Idea::NightLight,
            Tile::Sluice => Idea::Sluice,
            _ => Idea::Mirror,
        },
        _ => Idea::SettingDown,
    };
    let mut errands = errands_by(layout, goal, |deed| Some(idea(deed)) != without)?;
    errands.dedup_by(|a, b| a.deed == b.deed && idea(a.deed) == Idea::Mirror);
    Some(errands.len() - 1)
}

#[test]
fn each_puzzle_needs_its_ideas_and_so_many_moves() {
    use Idea::*;
    let puzzles: [(&str, &[Idea], usize); 16] = [
        ("corridor-key", &[SettingDown], 1),
        ("watch", &[SettingDown], 1),
        ("stair-key", &[Sill, SettingDown], 3),
        ("leave-wards", &[Sill], 2),
        ("workroom-key", &[SettingDown], 1),
        ("garden-key", &[SettingDown], 1),
        ("master-key", &[Sill, SettingDown], 5),
        ("leave-dispensary", &[Sill], 2),
        ("gate-key", &[SettingDown], 1),
        ("weeding", &[SettingDown], 1),
        ("leave-garden", &[Sill, Sluice], 10),
        ("left-behind", &[NightLight], 2),
        ("top-key", &[NightLight], 7),
        ("confession", &[Mirror], 2),
        ("private-key", &[Mirror], 7),
        ("leave-cellar", &[Sill, NightLight, Mirror, Sluice], 11),
    ];
    let moves = puzzles.map(|(name, ..)| (name, moves_to(name, None)));
    assert_eq!(moves, puzzles.map(|(name, _, moves)| (name, Some(moves))));
    for (name, ideas, _) in puzzles {
        for &idea in ideas {
            assert_eq!(moves_to(name, Some(idea)), None, "{name} can be done without {idea:?}");
        }
    }
}

#[test]
fn she_arrives_seeing_little_and_knows_of_nothing_that_she_has_not_seen() {
    for floor in 1..STORY.floors.len() - 1 {
        let game = on_floor(floor);
        let stairs = STORY.exit(floor).at().unwrap();
        let [seen, whole] = [game.seen, game.layout.plan().building].map(|it| it.iter().count());
        assert!(4 * seen < whole && !game.seen.has(stairs), "floor {floor}: {seen} of {whole}");
        assert!(known_aims(&game).all(|aim| !aim.leaves_the_floor()));
    }
    let in_the_dark = on_floor(1);
    assert!(in_the_dark.layout.candle == Candle::NotFound && in_the_dark.seen.iter().count() < 50);
}
