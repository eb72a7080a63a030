//! Whether a stored run is one that the rules can go on from.

use super::fight::Monster;
use super::hero::Hero;
use super::numbers::{EXP_FOR_A_LEVEL, EXP_FOR_A_WIN, FIGHTS};
use super::{Phase, Run};

/// Far above anything in play, and far enough below `u32::MAX` that no sum overflows.
const LARGEST: u32 = 9999;

impl Run {
    pub fn is_possible(&self) -> bool {
        let Hero { class, level, hp, max_hp, mp, att, exp, gold, armor, poison, bag, .. } =
            self.hero;
        let counts = bag.kinds().map(|item| bag[item]);
        let stock = self.stock.kinds().map(|item| self.stock[item]);
        let is_sound = |monster: &Monster| {
            monster.hp <= monster.max_hp
                && [monster.max_hp, monster.att, monster.turns].iter().all(|&it| it <= LARGEST)
        };
        [level, max_hp, att, exp, gold, armor, poison].iter().all(|&number| number <= LARGEST)
            && counts.chain(stock).all(|count| count < 100)
            && (hp <= max_hp && mp <= class.max_mp() && self.wins <= FIGHTS)
            && self.ahead.iter().chain([&self.monster]).all(is_sound)
            && self.keeps_to_the_line()
    }

    /// The level and the boss are where the number of wins puts them.
    fn keeps_to_the_line(&self) -> bool {
        let Hero { level, exp, .. } = self.hero;
        let has_met = self.is_over() || matches!(self.phase, Phase::Fight(_));
        let is_in_place =
            |(monster, fight): (&Monster, u32)| monster.kind.is_boss() == (fight >= FIGHTS);
        level * EXP_FOR_A_LEVEL + exp == EXP_FOR_A_LEVEL + self.wins * EXP_FOR_A_WIN
            && (exp >= EXP_FOR_A_LEVEL) == (self.phase == Phase::Level)
            && (level > 0 && exp <= EXP_FOR_A_LEVEL)
            && (!has_met || is_in_place((&self.monster, self.wins)))
            && self.ahead.iter().zip(self.wins + u32::from(has_met)..).all(is_in_place)
    }
}
