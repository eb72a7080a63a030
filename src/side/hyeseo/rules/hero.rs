//! Hyeseo's attributes, the stats that follow from them, and what she carries.

use serde::{Deserialize, Serialize};

/// The most points that one attribute takes.
pub const MOST_POINTS: u32 = 30;
pub const POINTS_PER_LEVEL: u32 = 2;
/// So many points in an attribute teach her its knack.
pub const KNACK_POINTS: u32 = 4;
/// What an action costs at a speed of 100.
pub const BEAT: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Str,
    Int,
    Dex,
    Luk,
    Karma,
    Reg,
    Vit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// Gives back half of her HP.
    Tonic,
    /// Gives back all of her stamina, and takes no time.
    Tea,
    /// Makes every waking illness forget its move, and doze.
    Incense,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub level: u32,
    pub experience: u32,
    pub unspent: u32,
    /// By [`Attribute`].
    pub points: [u32; 7],
    pub hp: u32,
    pub stamina: u32,
    /// By [`Item`].
    pub bag: [u32; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct Stats {
    pub level: u32,
    #[serde(rename = "MaxHP")]
    pub max_hp: u32,
    #[serde(rename = "HP")]
    pub hp: u32,
    pub max_stamina: u32,
    pub stamina: u32,
    pub striking_power: u32,
    pub defensive_power: u32,
    pub critical: u32,
    pub item_drop: u32,
    pub move_speed: u32,
    pub attack_speed: u32,
}

impl Attribute {
    pub const ALL: [Attribute; 7] = {
        use Attribute::*;
        [Str, Int, Dex, Luk, Karma, Reg, Vit]
    };

    pub fn code(self) -> &'static str {
        ["STR", "INT", "DEX", "LUK", "Karma", "REG", "VIT"][self as usize]
    }
}

impl Item {
    pub const ALL: [Item; 3] = [Item::Tonic, Item::Tea, Item::Incense];
}

impl Hero {
    /// At level 1, rested.
    pub fn with(points: [u32; 7]) -> Hero {
        let mut hero =
            Hero { level: 1, experience: 0, unspent: 0, points, hp: 0, stamina: 0, bag: [0; 3] };
        hero.rest();
        hero
    }

    pub fn stats(&self) -> Stats {
        let [str, int, dex, luk, _karma, reg, vit] = self.points;
        let levels = self.level - 1;
        Stats {
            level: self.level,
            max_hp: 40 + 2 * levels + 6 * str,
            hp: self.hp,
            max_stamina: 12 + 2 * str,
            stamina: self.stamina,
            striking_power: 10 + levels / 2 + int,
            defensive_power: 10 + 2 * reg,
            critical: 5 + 2 * dex + 3 * luk,
            item_drop: 20 + 8 * luk,
            move_speed: 100 + 12 * vit,
            attack_speed: 100 + 8 * dex,
        }
    }

    pub fn has_knack(&self, attribute: Attribute) -> bool {
        self.points[attribute as usize] >= KNACK_POINTS
    }

    /// The stamina that a spell takes. A stronger one takes more, so INT alone soon runs dry.
    pub fn spell_cost(&self) -> u32 {
        let stats = self.stats();
        ((stats.striking_power + 2) / 4).min(stats.max_stamina)
    }

    pub fn step_time(&self) -> i32 {
        BEAT * 100 / self.stats().move_speed as i32
    }

    pub fn spell_time(&self) -> i32 {
        BEAT * 100 / self.stats().attack_speed as i32
    }

    /// The slower of the two. Waiting and an item take as long, so "after your next move" is true
    /// whichever move that is.
    pub fn move_time(&self) -> i32 {
        self.step_time().max(self.spell_time())
    }

    /// What is left of a blow after her defence. Twice the defence halves it.
    pub fn felt(&self, harm: u32) -> u32 {
        (harm * 10).div_ceil(self.stats().defensive_power)
    }

    pub fn rest(&mut self) {
        self.recover(u32::MAX, u32::MAX);
    }

    pub fn recover(&mut self, hp: u32, stamina: u32) {
        let stats = self.stats();
        self.hp = self.hp.saturating_add(hp).min(stats.max_hp);
        self.stamina = self.stamina.saturating_add(stamina).min(stats.max_stamina);
    }

    pub fn next_level_at(&self) -> u32 {
        4 + 4 * self.level
    }

    /// Says whether it made a new level.
    pub fn learn(&mut self, experience: u32) -> bool {
        self.experience += experience;
        let Some(over) = self.experience.checked_sub(self.next_level_at()) else { return false };
        self.grow(|hero| hero.level += 1);
        self.experience = over;
        self.unspent += POINTS_PER_LEVEL;
        true
    }

    pub fn can_raise(&self, attribute: Attribute) -> bool {
        self.unspent > 0 && self.points[attribute as usize] < MOST_POINTS
    }

    pub fn is_possible(&self) -> bool {
        const MOST: u32 = 1_000_000;
        [self.level, self.experience, self.unspent].iter().chain(&self.bag).all(|&it| it < MOST)
            && self.points.iter().all(|&points| points <= MOST_POINTS)
            && self.level > 0
            && (1..=self.stats().max_hp).contains(&self.hp)
            && self.stamina <= self.stats().max_stamina
    }

    /// Adds a point, whether or not she has one to spend.
    pub fn raise(&mut self, attribute: Attribute) {
        self.grow(|hero| hero.points[attribute as usize] += 1);
    }

    /// What a maximum gains, she has at once.
    fn grow(&mut self, change: impl FnOnce(&mut Hero)) {
        let before = self.stats();
        change(self);
        let after = self.stats();
        self.recover(after.max_hp - before.max_hp, after.max_stamina - before.max_stamina);
    }
}
