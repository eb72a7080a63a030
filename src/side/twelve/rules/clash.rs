//! The clash, in which every fighter acts once.

use std::cmp::Reverse;

use super::board::{Cell, Cells};
use super::field::{Event, Field, Piece};
use super::fighter::Class;

/// The classes' speeds, fastest first.
const SPEEDS: [i32; 6] = [150, 130, 120, 110, 100, 80];

/// A die that is never below a critical chance, for looking ahead.
pub fn no_criticals(_: Cell) -> i32 {
    100
}

/// `die` gives each cell's throw, from 0 to 99.
pub fn clash(field: &mut Field, die: impl Fn(Cell) -> i32, report: &mut impl FnMut(Event, &Field)) {
    for from in by_speed(field).into_iter().flatten() {
        let Some(&actor) = field.at(from) else { continue };
        let targets = targets(field, from, &actor);
        if !targets.is_empty() {
            let is_critical = die(from) < actor.class.critical_chance();
            strike(field, &actor, targets, is_critical);
            report(Event::Struck { from, targets, is_critical }, field);
            targets.for_each(|at| fall_or_revive(field, at, report));
        }
        if actor.class == Class::Priest {
            heal(field, from, &actor, report);
        }
    }
}

fn by_speed(field: &Field) -> [Cells; SPEEDS.len()] {
    let mut ranks = [Cells::NONE; SPEEDS.len()];
    for (cell, piece) in field.within(Cells::ALL) {
        let faster = SPEEDS.iter().filter(|&&speed| speed > piece.class.figures().speed).count();
        ranks[faster] = ranks[faster] | cell.into();
    }
    ranks
}

fn targets(field: &Field, from: Cell, actor: &Piece) -> Cells {
    let enemies = actor.reach & field.held_by(actor.side.other());
    if !actor.single {
        return enemies;
    }
    enemies.min_by_key(|&enemy| Reverse(from.distance(enemy))).into_iter().collect()
}

/// Nobody falls until all are hit, so a knight who is struck down still guards from this blow.
fn strike(field: &mut Field, actor: &Piece, targets: Cells, is_critical: bool) {
    let per_cent = if is_critical { 2 * actor.force } else { actor.force };
    for at in targets {
        let damage = field.damage(actor.class, per_cent, at);
        field.change(at, |target| target.hp -= damage);
    }
}

fn fall_or_revive(field: &mut Field, at: Cell, report: &mut impl FnMut(Event, &Field)) {
    let Some(fallen) = field.at(at).filter(|piece| piece.hp <= 0) else { return };
    let can_revive = |(_, ally): &(Cell, &Piece)| {
        ally.class == Class::Priest && ally.hp > 0 && !ally.has_revived && ally.reach.has(at)
    };
    let priest = field.within(field.held_by(fallen.side)).find(can_revive).map(|(cell, _)| cell);
    match priest {
        Some(by) => {
            field.change(by, |priest| priest.has_revived = true);
            field.change(at, |fallen| fallen.hp = fallen.full_hp() / 2);
            report(Event::Revived { at, by }, field);
        }
        None => {
            field.remove(at);
            report(Event::Fell { at }, field);
        }
    }
}

fn heal(field: &mut Field, from: Cell, priest: &Piece, report: &mut impl FnMut(Event, &Field)) {
    let healing = priest.class.figures().magic * priest.force / 200;
    let allies = field.within(priest.reach & field.held_by(priest.side));
    let targets: Cells =
        allies.filter(|(_, ally)| ally.hp < ally.full_hp()).map(|(cell, _)| cell).collect();
    if healing > 0 && !targets.is_empty() {
        for at in targets {
            field.change(at, |ally| ally.hp = ally.full_hp().min(ally.hp + healing));
        }
        report(Event::Healed { from, targets }, field);
    }
}
