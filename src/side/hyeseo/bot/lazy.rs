//! The least thought that a fight could be given. It is here to show that this is not enough.

use crate::side::hyeseo::rules::curing;
use crate::side::hyeseo::rules::event::Action;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::Squares;
use crate::side::hyeseo::rules::hero::Item;
use crate::side::hyeseo::rules::layout::Candle;

/// It walks up to an illness and casts the right spell. It does drink its tonics, and lights the
/// candle in its hand again.
pub fn choose(game: &Game) -> Action {
    let (hero, layout, haunts) = (&game.hero, &game.layout, game.haunts());
    if hero.hp * 2 <= hero.stats().max_hp && hero.bag[Item::Tonic as usize] > 0 {
        return Action::Use(Item::Tonic);
    }
    let is_smothered = haunts.iter().any(|haunt| haunt.illness().smothers);
    if layout.is_snuffed && layout.candle == Candle::Held && !is_smothered {
        return Action::Candle;
    }
    if !haunts.iter().any(|haunt| game.reaches(haunt)) {
        let bodies = haunts.iter().fold(Squares::default(), |all, haunt| all | haunt.body());
        let way = bodies.surrounded().way_from(layout.her, layout.walkable() - bodies);
        return way.map_or(Action::Wait, Action::Step);
    }
    let curable = haunts.iter().filter(|it| game.reaches(it) && curing::power(game, it).is_some());
    let casts = curable.filter_map(|it| Some((it.health, Action::Cast(it.sign().answer?, it.at))));
    match casts.min_by_key(|&(health, _)| health) {
        Some((_, cast)) if hero.stamina >= hero.spell_cost() => cast,
        _ => Action::Wait,
    }
}
