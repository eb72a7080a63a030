//! Whether a stored run is one that the rules can go on from.

use super::catalog::Depth;
use super::fight::Fight;
use super::hero::Hero;
use super::monster::Monster;
use super::numbers::{EXP_FOR_A_LEVEL, EXP_FOR_A_WIN, FIGHTS, LARGEST, Mode};
use super::route::Room;
use super::tricks::THICKEST_SLIME;
use super::{Phase, Run};

impl Run {
    pub fn is_possible(&self) -> bool {
        let Hero { level, hp, max_hp, mp, att, exp, gold, armor, poison, bag, .. } = self.hero;
        let Hero { perks_taken, perks_won, extra_mp, extra_room, .. } = self.hero;
        let Fight { rounds, damage, slime, .. } = self.fight;
        let carried = bag.kinds().map(|item| bag[item]);
        let stock = self.stock.kinds().map(|item| self.stock[item]);
        let counts = [perks_taken, perks_won, extra_mp, extra_room, self.purchases];
        let is_sound = |monster: Monster| {
            monster.hp <= monster.max_hp
                && [monster.max_hp, monster.att, monster.turns].iter().all(|&it| it <= LARGEST)
        };
        [level, max_hp, att, exp, gold, armor, poison, rounds].iter().all(|&it| it <= LARGEST)
            && carried.chain(stock).chain(counts).all(|count| count < 100)
            && (att > 0 && damage <= 100 * LARGEST && slime <= THICKEST_SLIME)
            && (hp <= max_hp && mp <= self.hero.max_mp() && self.wins <= FIGHTS)
            && (hp > 0 || matches!(self.phase, Phase::Fight(_) | Phase::Lost))
            && (self.mode == Mode::Breach || self.depth == Depth::FIRST)
            && self.ahead.iter().flat_map(Room::monsters).chain([self.monster]).all(is_sound)
            && self.keeps_to_the_line()
    }

    /// The level and the last boss are where the number of wins puts them.
    fn keeps_to_the_line(&self) -> bool {
        let Hero { level, exp, .. } = self.hero;
        let has_met = self.is_over() || matches!(self.phase, Phase::Fight(_));
        let is_in_place =
            |monster: Monster, fight| monster.kind.is_last_boss() == (fight >= FIGHTS);
        let mut rooms = self.ahead.iter().zip(self.wins + u32::from(has_met)..);
        level * EXP_FOR_A_LEVEL + exp == EXP_FOR_A_LEVEL + self.wins * EXP_FOR_A_WIN
            && (self.phase == Phase::Prize
                || (exp >= EXP_FOR_A_LEVEL) == (self.phase == Phase::Level))
            && (level > 0 && exp <= EXP_FOR_A_LEVEL)
            && (!has_met || is_in_place(self.monster, self.wins))
            && rooms.all(|(room, fight)| room.monsters().all(|it| is_in_place(it, fight)))
    }
}
