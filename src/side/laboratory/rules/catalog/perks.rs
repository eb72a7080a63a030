//! Perks and the doors' prizes, which are both made of effects.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Class, Listed, Set, listed, parse, words};
use crate::common::text::lang::Text;
use crate::common::text::sheet::Entry;

listed!(Perk, PerkInfo, PERKS, "perks.txt");
listed!(Prize, PrizeInfo, PRIZES, "prizes.txt");

/// The perks that have each effect, so that a blow need not look through all of them.
static BY_EFFECT: LazyLock<[Set<Perk>; Effect::Perk as usize + 1]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let has_it = |perk: &Perk| perk.gives.iter().any(|&(effect, _)| effect as usize == index);
        Perk::all().filter(has_it).collect()
    })
});

static BY_TRIGGER: LazyLock<[Set<Perk>; Trigger::Fall as usize + 1]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        Perk::all().filter(|perk| perk.on.is_some_and(|on| on as usize == index)).collect()
    })
});

pub struct PerkInfo {
    pub id: &'static str,
    pub name: Text,
    pub about: Text,
    pub icon: &'static str,
    pub gives: Vec<(Effect, u32)>,
    pub on: Option<Trigger>,
    pub condition: Option<Condition>,
    pub chance: u32,
    /// Empty if it is for all.
    classes: Set<Class>,
}

pub struct PrizeInfo {
    pub id: &'static str,
    pub name: Text,
    pub about: Text,
    pub mark: &'static str,
    pub guard: u32,
    pub gives: Vec<(Effect, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    // These hold for as long as the perk does, and are in percent.
    /// Of every shot and skill.
    Damage,
    Skill,
    /// Off every blow that the hero takes.
    Guard,
    /// On to every blow that the hero takes.
    Harm,
    /// Of potions and medkits.
    Healing,
    /// Of firebombs.
    Fire,
    /// Of permanent items.
    Dose,
    Discount,
    /// The chance that an item is not used up.
    Thrift,
    /// The chance of a find.
    Finds,

    // These happen once.
    Att,
    MaxHp,
    MaxMp,
    Armor,
    Bag,
    Mp,
    Gold,
    /// In percent of maximum HP.
    Heal,
    /// Heals, in percent of the damage just done.
    Leech,
    /// Hurts the monster, in percent of the hero's armour.
    Thorns,
    /// Hurts the monster, in percent of the hero's ATT.
    Shoot,
    /// Lowers the monster's ATT, in percent.
    Weaken,
    Daze,
    Perk,
}

/// What the hero has just done, or had done to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trigger {
    Shot,
    Skill,
    Struck,
    Item,
    /// A trick was stopped.
    Foil,
    Win,
    /// The perk is spent by it.
    Fall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    #[serde(rename = "above-75")]
    Above75,
    #[serde(rename = "below-50")]
    Below50,
    #[serde(rename = "below-25")]
    Below25,
    NoMp,
    FirstRound,
    Boss,
    Dazed,
    Foiled,
    EachRound,
    EachItem,
    EachEmptyPlace,
}

impl Perk {
    pub fn with(effect: Effect) -> Set<Perk> {
        BY_EFFECT[effect as usize]
    }

    pub fn set_off_by(trigger: Trigger) -> Set<Perk> {
        BY_TRIGGER[trigger as usize]
    }

    pub fn is_for(self, class: Class) -> bool {
        self.classes.is_empty() || self.classes.contains(class)
    }
}

impl PerkInfo {
    fn read(entry: &Entry) -> PerkInfo {
        PerkInfo {
            id: entry.id,
            name: entry.text("name"),
            about: entry.text("about"),
            icon: entry.value("icon"),
            gives: effects(entry),
            on: words(entry, "on").pop(),
            condition: words(entry, "if").pop(),
            chance: entry.get("chance").map_or(100, |_| entry.number("chance")),
            classes: words(entry, "for").into(),
        }
    }
}

impl PrizeInfo {
    fn read(entry: &Entry) -> PrizeInfo {
        PrizeInfo {
            id: entry.id,
            name: entry.text("name"),
            about: entry.text("about"),
            mark: entry.value("mark"),
            guard: entry.number("guard"),
            gives: effects(entry),
        }
    }
}

fn effects(entry: &Entry) -> Vec<(Effect, u32)> {
    let effect = |line: &str| {
        let (name, amount) = line.split_once(' ')?;
        Some((parse(entry, name), amount.parse().ok()?))
    };
    let effects = entry.all("gives").map(effect).collect::<Option<_>>();
    effects.unwrap_or_else(|| panic!("[{}]: `gives` takes an effect and a number", entry.id))
}
