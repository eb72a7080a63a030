//! Finds the way through a floor's puzzle, for hints and for the bot. Walking is free here: the
//! search counts only what changes the light.

use std::collections::HashSet;

use super::rules::game::Game;
use super::rules::grid::{Pos, Squares};
use super::rules::layout::{Candle, Layout};
use super::rules::story::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    SetDown,
    PickUp,
    /// Walks into a night light or a mirror.
    Work(Pos),
    /// Walks into the thing that has this scene.
    Visit(&'static Scene),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub stand: Pos,
    pub deed: Deed,
}

/// The fewest errands to a scene that is ready. The way out comes last, when nothing else is left.
pub fn next_errands(game: &Game) -> Option<Vec<Errand>> {
    let (exits, others): (Vec<_>, Vec<_>) =
        game.ready().partition(|scene| scene.leaves_the_floor());
    errands_to(game.layout, &others).or_else(|| errands_to(game.layout, &exits))
}

pub fn errands_to(start: Layout, goals: &[&'static Scene]) -> Option<Vec<Errand>> {
    struct Reached {
        layout: Layout,
        by: Option<(usize, Errand)>,
    }
    let mut queue = vec![Reached { layout: start, by: None }];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(&Reached { layout, .. }) = queue.get(next).filter(|_| !goals.is_empty()) {
        let range = layout.range();
        if seen.insert(settled(layout, range)) {
            let visits = goals.iter().filter_map(|scene| visit(layout, range, scene));
            if let Some(last) = visits.min_by_key(|errand| errand.stand.gap(layout.her)) {
                let trail =
                    std::iter::successors(queue[next].by, |&(earlier, _)| queue[earlier].by);
                let mut errands: Vec<_> = trail.map(|(_, errand)| errand).collect();
                errands.reverse();
                errands.push(last);
                return Some(errands);
            }
            let onward = changes(layout, range).into_iter();
            queue.extend(
                onward.map(|(errand, layout)| Reached { layout, by: Some((next, errand)) }),
            );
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
    let at = scene.at?;
    let stand = beside(at, range).min_by_key(|stand| stand.gap(layout.her))?;
    let is_lit = layout.with_her_at(stand).light().has(at);
    scene.suits(is_lit).then_some(Errand { stand, deed: Deed::Visit(scene) })
}

/// Every way in which she can change the light, the nearest first.
pub fn changes(layout: Layout, range: Squares) -> Vec<(Errand, Layout)> {
    let plan = layout.plan();
    let mut errands: Vec<Errand> = match layout.candle {
        Candle::NotFound => Vec::new(),
        Candle::Held => range.iter().map(|stand| Errand { stand, deed: Deed::SetDown }).collect(),
        // All round the candle is lit, so if she can stand beside it she can stand on it.
        Candle::At(stand) => {
            Vec::from_iter(range.has(stand).then_some(Errand { stand, deed: Deed::PickUp }))
        }
    };
    for at in plan.mirrors.iter().map(|&(at, _)| at).chain(plan.night_lights.iter().copied()) {
        errands.extend(beside(at, range).map(|stand| Errand { stand, deed: Deed::Work(at) }));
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

/// Whether the same deed, done from another side, would leave her shut in somewhere else.
pub fn has_sides(layout: Layout, deed: Deed) -> bool {
    let ways = changes(layout, layout.range()).into_iter().filter(|(way, _)| way.deed == deed);
    ways.map(|(_, after)| settled(after, after.range())).collect::<HashSet<_>>().len() > 1
}

fn beside(at: Pos, range: Squares) -> impl Iterator<Item = Pos> {
    at.neighbours().into_iter().filter(move |&stand| range.has(stand))
}
