//! What there is to do on a floor, and the way through its puzzle, for hints and for the bot.
//! Walking is free here: the search counts only what changes the light.

use std::collections::HashSet;

use super::rules::game::Game;
use super::rules::grid::{Pos, Squares};
use super::rules::layout::{Candle, Layout};
use super::rules::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    SetDown,
    PickUp,
    /// Walks into a night light, a mirror, a sluice or a sill.
    Work(Pos),
    /// Walks into the thing that has this scene, or into the room of its fight.
    Visit(&'static Scene),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub stand: Pos,
    pub deed: Deed,
}

/// What she knows that there is to do: she has seen the place, or been told of it.
pub fn known_aims(game: &Game) -> impl Iterator<Item = &'static Scene> {
    let is_seen = |scene: &Scene| scene.place().is_some_and(|at| game.seen.has(at));
    game.due().filter(move |scene| scene.aim.is_some() && (scene.is_heard_of || is_seen(scene)))
}

/// The aim that the panel and the hints are about: the chosen one while it lasts, or else the first
/// that she knows of and could do. With none, it is the first that she has yet to come upon.
pub fn aim_in_hand(game: &Game, chosen: Option<&Scene>) -> Option<&'static Scene> {
    let ready = || game.ready().filter(|scene| scene.aim.is_some());
    let is_known = |scene: &&Scene| known_aims(game).any(|known| known.id == scene.id);
    let chosen = ready().find(|scene| chosen.is_some_and(|chosen| chosen.id == scene.id));
    chosen.or_else(|| ready().find(is_known)).or_else(|| ready().next())
}

/// The fewest errands to the scene.
pub fn errands_to(start: Layout, goal: &'static Scene) -> Option<Vec<Errand>> {
    errands_by(start, goal, |_| true)
}

/// The same, making only the changes that are allowed.
pub fn errands_by(
    start: Layout,
    goal: &'static Scene,
    is_allowed: impl Fn(Deed) -> bool,
) -> Option<Vec<Errand>> {
    struct Reached {
        layout: Layout,
        by: Option<(usize, Errand)>,
    }
    let mut queue = vec![Reached { layout: start, by: None }];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(&Reached { layout, by }) = queue.get(next) {
        let range = layout.range();
        if seen.insert(settled(layout, range)) {
            if let Some(last) = visit(layout, range, goal) {
                let trail = std::iter::successors(by, |&(earlier, _)| queue[earlier].by);
                let mut errands: Vec<_> = trail.map(|(_, errand)| errand).collect();
                errands.reverse();
                errands.push(last);
                return Some(errands);
            }
            for (errand, layout) in changes(layout, range) {
                if is_allowed(errand.deed) {
                    queue.push(Reached { layout, by: Some((next, errand)) });
                }
            }
        }
        next += 1;
    }
    None
}

/// The same for all layouts that differ only by walking.
pub fn settled(layout: Layout, range: Squares) -> Layout {
    layout.with_her_at(range.iter().next().unwrap_or(layout.her))
}

/// Where she can stand to have the scene, if the light is right for it.
pub fn visit(layout: Layout, range: Squares, scene: &'static Scene) -> Option<Errand> {
    if scene.needs_candle && layout.candle != Candle::Held {
        return None;
    }
    let places = match scene.encounter() {
        Some(encounter) => encounter.room,
        None => Squares::from(scene.at()?).grown(),
    };
    let stand = (places & range).iter().min_by_key(|stand| stand.gap(layout.her))?;
    let suits = scene.at().is_none_or(|at| scene.suits(layout.with_her_at(stand).light().has(at)));
    suits.then_some(Errand { stand, deed: Deed::Visit(scene) })
}

/// Every way in which she can change the light, the nearest first.
pub fn changes(layout: Layout, range: Squares) -> Vec<(Errand, Layout)> {
    let beside = |at: Pos| at.neighbours().into_iter().filter(move |&stand| range.has(stand));
    let mut errands: Vec<Errand> = match layout.candle {
        Candle::NotFound => Vec::new(),
        Candle::Held => (places_for_the_candle(layout, range).into_iter())
            .map(|stand| Errand { stand, deed: Deed::SetDown })
            .collect(),
        // All round the candle is lit, so if she can stand beside it she can stand on it.
        Candle::At(stand) => {
            Vec::from_iter(range.has(stand).then_some(Errand { stand, deed: Deed::PickUp }))
        }
    };
    for &at in &layout.plan().devices {
        errands.extend(beside(at).map(|stand| Errand { stand, deed: Deed::Work(at) }));
    }
    errands.sort_by_key(|errand| errand.stand.gap(layout.her));
    let done = |errand: Errand| {
        let mut after = layout.with_her_at(errand.stand);
        let could = match errand.deed {
            Deed::Work(at) => after.work(at),
            _ => after.shift_candle(),
        };
        could.then_some((errand, after))
    };
    errands.into_iter().filter_map(done).collect()
}

/// Two squares of one stretch of sound floor that light the same things are as good as each other,
/// so only the nearer is tried.
fn places_for_the_candle(layout: Layout, range: Squares) -> Vec<Pos> {
    let plan = layout.plan();
    let mut places: Vec<Pos> = (range - plan.plain).iter().collect();
    let mut left = range & plan.plain;
    while let Some(first) = left.iter().next() {
        let stretch = Squares::from(first).flooded(left);
        let mut squares: Vec<Pos> = stretch.iter().collect();
        squares.sort_by_key(|at| at.gap(layout.her));
        let mut lightings = HashSet::new();
        places
            .extend(squares.iter().filter(|&&at| lightings.insert(plan.glow(at) & plan.changing)));
        left = left - stretch;
    }
    places
}

/// Whether the same deed, done from another side, would leave her shut in somewhere else.
pub fn has_sides(layout: Layout, deed: Deed) -> bool {
    let ways = changes(layout, layout.range()).into_iter().filter(|(way, _)| way.deed == deed);
    ways.map(|(_, after)| settled(after, after.range())).collect::<HashSet<_>>().len() > 1
}
