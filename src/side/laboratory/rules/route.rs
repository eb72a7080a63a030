//! The line of rooms: which monsters come, and where there are two doors.

use serde::{Deserialize, Serialize};

use super::catalog::{Depth, Kind, Listed, Prize, Set, Wing};
use super::monster::Monster;
use super::numbers::{FIGHTS, Mode, level_in, percent};
use super::roll;
use crate::common::dice::Dice;

/// One fight. At a fork there is a choice of two monsters for it, each with a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    #[serde(flatten)]
    pub left: Monster,
    pub right: Option<Monster>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Door {
    Left,
    Right,
}

/// The kinds that have had a place on the line once, and twice, even behind a door left shut.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Met([Set<Kind>; 2]);

impl Room {
    pub fn doors(&self) -> &'static [Door] {
        if self.right.is_some() { &[Door::Left, Door::Right] } else { &[Door::Left] }
    }

    pub fn behind(&self, door: Door) -> Monster {
        self.right.filter(|_| door == Door::Right).unwrap_or(self.left)
    }

    pub fn monsters(&self) -> impl Iterator<Item = Monster> + use<> {
        [self.left].into_iter().chain(self.right)
    }

    /// The one with the lesser prize.
    pub fn easier_door(&self) -> Door {
        let guard = |door| self.behind(door).prize.map(|prize| prize.guard);
        if guard(Door::Right) < guard(Door::Left) { Door::Right } else { Door::Left }
    }
}

impl Met {
    fn times(self, kind: Kind) -> usize {
        self.0.iter().filter(|kinds| kinds.contains(kind)).count()
    }

    fn add(&mut self, kind: Kind) {
        self.0[self.times(kind).min(1)].insert(kind);
    }
}

/// Fights are counted from 0 here. Classic has only the last boss.
pub fn boss_of(mode: Mode, fight: u32) -> Option<Kind> {
    let may_be = mode == Mode::Breach || fight >= FIGHTS;
    Kind::all().find(|kind| may_be && kind.boss_of == Some(fight.min(FIGHTS)))
}

/// The second fight of each level, so that doors and perks are chosen by turns.
pub fn is_fork(mode: Mode, fight: u32) -> bool {
    mode == Mode::Breach && fight % 2 == 1 && boss_of(mode, fight).is_none()
}

/// The room for a fight. It has no monster that the room before had.
pub fn lay(
    world: &mut Dice,
    met: &mut Met,
    (mode, depth): (Mode, Depth),
    fight: u32,
    before: Option<&Room>,
) -> Room {
    let level = level_in(fight);
    let mut nearby = Set::from_iter(before.into_iter().flat_map(Room::monsters).map(|it| it.kind));
    let mut spawn = |world: &mut Dice, prize: Option<Prize>| {
        let kind = boss_of(mode, fight).unwrap_or_else(|| pick(world, *met, mode, fight, nearby));
        met.add(kind);
        nearby.insert(kind);
        let guard = prize.map_or(100, |prize| prize.guard);
        let hp = percent(guard, roll(world, mode.monster_hp(depth, kind, level)));
        let att = percent(guard, roll(world, mode.monster_att(depth, kind, level)));
        let trick = (mode == Mode::Breach).then_some(kind.trick);
        Monster { kind, hp, max_hp: hp, att, trick, turns: 0, is_dazed: false, prize }
    };
    if !is_fork(mode, fight) {
        return Room { left: spawn(world, None), right: None };
    }
    let prizes = world.shuffled(Prize::all());
    let other = prizes.iter().find(|other| other.mark != prizes[0].mark).copied();
    Room { left: spawn(world, Some(prizes[0])), right: Some(spawn(world, other)) }
}

/// In Breach, one of the wing's kinds that have come least often.
fn pick(world: &mut Dice, met: Met, mode: Mode, fight: u32, nearby: Set<Kind>) -> Kind {
    let (wing, level) = (Wing::of(fight), level_in(fight));
    let lives_here = |kind: Kind| match mode {
        Mode::Classic => kind.is_classic,
        Mode::Breach => kind.wing == wing && kind.from <= level && !kind.is_boss(),
    };
    let mut kinds =
        Vec::from_iter(Kind::all().filter(|&kind| lives_here(kind) && !nearby.contains(kind)));
    if mode == Mode::Breach {
        let least = kinds.iter().map(|&kind| met.times(kind)).min();
        kinds.retain(|&kind| Some(met.times(kind)) == least);
    }
    world.pick(&kinds)
}
