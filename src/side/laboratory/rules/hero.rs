//! The hero's numbers, bag and standing orders.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::catalog::{Class, Depth, Item, Order, Perk, Set};
use super::numbers::{BAG_SIZE, EXP_FOR_A_LEVEL, Mode, percent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub class: Class,
    pub level: u32,
    pub hp: u32,
    pub max_hp: u32,
    pub mp: u32,
    pub att: u32,
    pub exp: u32,
    pub gold: u32,
    /// Taken off every blow.
    pub armor: u32,
    /// Lost every turn, until an antidote or the next level.
    pub poison: u32,
    pub bag: PerItem<u32>,
    pub orders: PerItem<Order>,
    #[serde(default)]
    pub perks: Set<Perk>,
    /// A run from version 1 of the save has taken none, and so is offered all that it has missed.
    #[serde(default)]
    pub perks_taken: u32,
    /// As prizes, beside the one for each level.
    #[serde(default)]
    pub perks_won: u32,
    #[serde(default)]
    pub extra_mp: u32,
    #[serde(default)]
    pub extra_room: u32,
}

/// A value for each kind of item. It is stored by the items' names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Item, T>", into = "BTreeMap<Item, T>")]
pub struct PerItem<T: Copy + Default>([T; Item::ALL.len()]);

impl Hero {
    pub fn new(mode: Mode, class: Class) -> Hero {
        let in_breach = |extra| if mode == Mode::Breach { extra } else { 0 };
        Hero {
            class,
            level: 1,
            hp: 200 + in_breach(class.extra_hp),
            max_hp: 200 + in_breach(class.extra_hp),
            mp: class.mp,
            att: 30,
            exp: 0,
            gold: 0,
            armor: in_breach(class.armor),
            poison: 0,
            bag: PerItem::default(),
            orders: PerItem(Item::ALL.map(|item| item.orders[0])),
            perks: Set::default(),
            perks_taken: 0,
            perks_won: 0,
            extra_mp: 0,
            extra_room: 0,
        }
    }

    pub fn max_mp(&self) -> u32 {
        self.class.mp + self.extra_mp
    }

    /// How many items the bag holds, if there is a limit.
    pub fn bag_size(&self, mode: Mode) -> Option<u32> {
        (mode == Mode::Breach).then_some(BAG_SIZE + self.extra_room)
    }

    pub fn has_room_for(&self, item: Item, mode: Mode) -> bool {
        item.is_permanent() || self.bag_size(mode).is_none_or(|size| self.bag.total() < size)
    }

    /// Whether HP is under this much of the maximum, in percent.
    pub fn is_below(&self, part: u32) -> bool {
        self.hp < percent(part, self.max_hp)
    }

    /// Whether there is a skill, and too little MP for it.
    pub fn is_out_of_mp(&self) -> bool {
        self.class.skill.is_some_and(|skill| self.mp < skill.cost)
    }

    pub fn is_owed_a_perk(&self) -> bool {
        self.perks_taken < self.level - 1 + self.perks_won
    }

    /// Gives how much was restored.
    pub fn restore_mp(&mut self, amount: u32) -> u32 {
        let restored = amount.min(self.max_mp() - self.mp);
        self.mp += restored;
        restored
    }

    /// Gives how much was healed.
    pub fn heal(&mut self, amount: u32) -> u32 {
        let healed = amount.min(self.max_hp - self.hp);
        self.hp += healed;
        healed
    }

    pub fn hurt(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
    }

    pub fn level_up(&mut self, mode: Mode, depth: Depth) {
        self.exp -= EXP_FOR_A_LEVEL;
        self.level += 1;
        let growth = mode.growth(depth, self.level);
        self.max_hp += growth.max_hp;
        self.att += growth.att;
        self.heal(percent(growth.healing, self.max_hp));
        self.mp = self.max_mp();
        self.poison = 0;
    }

    /// What the class's skill would do now, if it has one.
    pub fn skill_damage(&self) -> Option<u32> {
        let skill = self.class.skill?;
        let by_level = skill.level * self.level;
        Some(percent(skill.att, self.att) + percent(skill.hp, self.max_hp) + by_level)
    }
}

impl PerItem<u32> {
    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The kinds of which there is at least one.
    pub fn kinds(self) -> impl Iterator<Item = Item> {
        Item::ALL.into_iter().filter(move |&item| self[item] > 0)
    }
}

impl<T: Copy + Default> Index<Item> for PerItem<T> {
    type Output = T;

    fn index(&self, item: Item) -> &T {
        &self.0[item as usize]
    }
}

impl<T: Copy + Default> IndexMut<Item> for PerItem<T> {
    fn index_mut(&mut self, item: Item) -> &mut T {
        &mut self.0[item as usize]
    }
}

impl<T: Copy + Default> From<BTreeMap<Item, T>> for PerItem<T> {
    fn from(named: BTreeMap<Item, T>) -> PerItem<T> {
        PerItem(Item::ALL.map(|item| named.get(&item).copied().unwrap_or_default()))
    }
}

impl<T: Copy + Default> From<PerItem<T>> for BTreeMap<Item, T> {
    fn from(values: PerItem<T>) -> BTreeMap<Item, T> {
        Item::ALL.into_iter().zip(values.0).collect()
    }
}
