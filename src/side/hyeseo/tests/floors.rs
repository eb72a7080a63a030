//! Every floor's puzzle, searched through.

use std::collections::HashMap;

use crate::side::hyeseo::guide::{Deed, changes, errands_to, settled, visit};
use crate::side::hyeseo::rules::floor::Kind;
use crate::side::hyeseo::rules::layout::Layout;
use crate::side::hyeseo::rules::story::{Gift, STORY, Scene, Then, Told};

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
    points.filter(|scene| scene.at.is_some()).collect()
}

/// Follows every move, and a fall, from every layout that can be reached.
fn assert_no_dead_end(floor: usize) {
    let points = turning_points(floor);
    let mut start = Layout::arriving(floor, Told::default());
    // These come by themselves: on arriving, or once everything is cured.
    STORY.scenes_on(floor).filter(|scene| scene.at.is_none()).for_each(|scene| start.tell(scene));
    let mut layouts = vec![start];
    let mut numbers = HashMap::new();
    let (mut led_from, mut winning) = (vec![Vec::new()], Vec::new());
    let mut next = 0;
    while let Some(&layout) = layouts.get(next) {
        let range = layout.range();
        let mut fallen = layout;
        fallen.come_to();
        let mut onward: Vec<_> =
            changes(layout, range).into_iter().map(|(_, after)| after).collect();
        for scene in points.iter().filter(|scene| scene.is_due(layout.told)) {
            let Some(errand) = visit(layout, range, scene) else { continue };
            let mut after = layout.with_her_at(errand.stand);
            after.tell(scene);
            if scene.leaves_the_floor() { winning.push(next) } else { onward.push(after) }
        }
        // She may be made to fall, but must never need to.
        for (after, is_chosen) in onward.into_iter().map(|it| (it, true)).chain([(fallen, false)]) {
            assert!(after.walkable().has(after.her), "she is left standing on nothing: {after:?}");
            let number = *numbers.entry(settled(after, after.range())).or_insert_with(|| {
                layouts.push(after);
                led_from.push(Vec::new());
                layouts.len() - 1
            });
            led_from[number].extend(is_chosen.then_some(next));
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

/// The deeds of the shortest way to a scene, once the turning points above it have been told.
fn way_to(name: &str) -> Vec<Deed> {
    let goal = STORY.scenes.iter().find(|scene| scene.name == name).unwrap();
    let mut layout = Layout::arriving(goal.floor, Told::default());
    let points = turning_points(goal.floor);
    let earlier = STORY.scenes_on(goal.floor).take_while(|scene| scene.name != name);
    earlier.filter(|scene| points.contains(scene)).for_each(|scene| layout.tell(scene));
    layout.come_to();
    errands_to(layout, &[goal]).unwrap().iter().map(|errand| errand.deed).collect()
}

#[test]
fn no_floors_puzzle_can_be_walked_through_with_the_candle_in_hand() {
    let works = |name| way_to(name).iter().filter(|deed| matches!(deed, Deed::Work(_))).count();
    for name in ["corridor-key", "stair-key", "workroom-key", "garden-key", "gate-key", "weeding"] {
        assert_eq!(way_to(name)[0], Deed::SetDown, "{name}");
    }
    assert_eq!(["left-behind", "top-key"].map(works), [1, 6]);
    assert_eq!(["confession", "private-key"].map(works), [1, 7]);
}
