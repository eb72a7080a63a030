//! Monsters, items and classes, as the files in `data/` describe them.

use std::sync::LazyLock;

use serde::de::{DeserializeOwned, Error, IntoDeserializer, value};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::numbers::Mode;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

static SPECIES: LazyLock<Vec<Species>> =
    LazyLock::new(|| read(include_str!("../data/monsters.txt"), species));
static WARES: LazyLock<Vec<Ware>> = LazyLock::new(|| read(include_str!("../data/items.txt"), ware));
static CALLINGS: LazyLock<Vec<Calling>> =
    LazyLock::new(|| read(include_str!("../data/classes.txt"), calling));

/// A kind of monster. It is stored and printed as its entry's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind(u8);

pub struct Species {
    pub id: &'static str,
    pub name: Text,
    pub enters: Text,
    pub trick: Option<Trick>,
    pub hp: u32,
    pub att: u32,
    pub from: u32,
}

/// How a monster fights in Breach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trick {
    Twice,
    Regrowth,
    Dodge,
    Venom,
    Shell,
    Ambush,
    Stare,
    Growth,
    WindUp,
    Rampage,
}

/// In the order of `items.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Potion,
    Booster,
    Medkit,
    Serum,
    Plate,
    Coffee,
    Firebomb,
    Flash,
    Antidote,
}

pub struct Ware {
    pub name: Text,
    pub about: Text,
    pub price: u32,
    pub power: u32,
    pub stock: u32,
    pub beats: Vec<Trick>,
    pub orders: Vec<Order>,
    pub needed: Option<Text>,
}

/// When the hero is to use an item, in Breach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    AtOnce,
    #[default]
    Needed,
    #[serde(rename = "below-75")]
    Below75,
    #[serde(rename = "below-50")]
    Below50,
    #[serde(rename = "below-25")]
    Below25,
    Boss,
    Never,
}

/// In the order of `classes.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    Survivor,
    Guard,
    Marksman,
    Chemist,
}

pub struct Calling {
    pub name: Text,
    pub about: Text,
    pub coat: &'static str,
    pub extra_gold: u32,
    mp: u32,
    skill: Option<Skill>,
}

pub struct Skill {
    pub name: Text,
    pub cost: u32,
    pub att: u32,
    pub hp: u32,
    pub level: u32,
    pub beats: Vec<Trick>,
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Kind> {
        (0..SPECIES.len() as u8).map(Kind)
    }

    pub fn boss() -> Kind {
        Kind(SPECIES.len() as u8 - 1)
    }

    pub fn is_boss(self) -> bool {
        self == Kind::boss()
    }

    pub fn species(self) -> &'static Species {
        &SPECIES[usize::from(self.0)]
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.species().id)
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Kind, D::Error> {
        let id = String::deserialize(deserializer)?;
        let kind = Kind::all().find(|kind| kind.species().id == id);
        kind.ok_or_else(|| D::Error::custom(format!("unknown monster `{id}`")))
    }
}

impl Item {
    pub const ALL: [Item; 9] = [
        Item::Potion,
        Item::Booster,
        Item::Medkit,
        Item::Serum,
        Item::Plate,
        Item::Coffee,
        Item::Firebomb,
        Item::Flash,
        Item::Antidote,
    ];

    pub fn found_in(mode: Mode) -> &'static [Item] {
        match mode {
            Mode::Classic => &[Item::Potion, Item::Booster],
            Mode::Breach => &Item::ALL,
        }
    }

    /// Whether it raises one of the hero's numbers for the rest of the run.
    pub fn is_lasting(self) -> bool {
        matches!(self, Item::Booster | Item::Serum | Item::Plate)
    }

    pub fn ware(self) -> &'static Ware {
        &WARES[self as usize]
    }
}

impl Class {
    pub const ALL: [Class; 4] = [Class::Survivor, Class::Guard, Class::Marksman, Class::Chemist];

    pub fn calling(self) -> &'static Calling {
        &CALLINGS[self as usize]
    }

    pub fn max_mp(self) -> u32 {
        self.calling().mp
    }

    pub fn skill(self) -> Option<&'static Skill> {
        self.calling().skill.as_ref()
    }
}

fn read<T>(file: &'static str, make: fn(&Entry) -> T) -> Vec<T> {
    sheet::read(file).iter().map(make).collect()
}

fn number_or_0(entry: &Entry, key: &str) -> u32 {
    entry.get(key).map_or(0, |_| entry.number(key))
}

/// The words under a key, each the name of one of `T`'s variants.
fn named<T: DeserializeOwned>(entry: &Entry, key: &str) -> Vec<T> {
    let variant = |word: &str| {
        T::deserialize(word.into_deserializer())
            .unwrap_or_else(|error: value::Error| panic!("[{}]: {error}", entry.id))
    };
    entry.all(key).flat_map(str::split_whitespace).map(variant).collect()
}

fn species(entry: &Entry) -> Species {
    Species {
        id: entry.id,
        name: entry.text("name"),
        enters: entry.text("enters"),
        trick: named(entry, "trick").pop(),
        hp: entry.number("hp"),
        att: entry.number("att"),
        from: number_or_0(entry, "from"),
    }
}

fn ware(entry: &Entry) -> Ware {
    Ware {
        name: entry.text("name"),
        about: entry.text("about"),
        price: entry.number("price"),
        power: number_or_0(entry, "power"),
        stock: entry.number("stock"),
        beats: named(entry, "beats"),
        orders: named(entry, "orders"),
        needed: entry.texts("needed").pop(),
    }
}

fn calling(entry: &Entry) -> Calling {
    let skill = entry.texts("skill").pop().map(|name| Skill {
        name,
        cost: entry.number("cost"),
        att: number_or_0(entry, "att"),
        hp: number_or_0(entry, "hp"),
        level: number_or_0(entry, "level"),
        beats: named(entry, "beats"),
    });
    Calling {
        name: entry.text("name"),
        about: entry.text("about"),
        coat: entry.value("coat"),
        extra_gold: number_or_0(entry, "extra gold"),
        mp: number_or_0(entry, "mp"),
        skill,
    }
}
