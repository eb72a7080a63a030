//! The kinds of illness, and the signs that they show.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::floor::REACH;
use super::{choice, in_light, meaning};
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

static ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| sheet::read(include_str!("../data/illnesses.txt")));

pub static ILLNESSES: LazyLock<Vec<Illness>> =
    LazyLock::new(|| kinds().map(Illness::read).collect());

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct IllnessId(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spell {
    Cool,
    Warm,
    Soothe,
    Cleanse,
}

/// Where a sign strikes. Walls, and rubble that has fallen, shelter what is behind them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Nowhere,
    /// The square that it aims at, or that and the four beside it, or its whole row and column.
    Spot,
    Cross,
    Rows,
    /// From the illness through that square.
    Line,
    Cone,
    /// Round the illness, one square deep or two.
    Ring,
    Blast,
    /// All the room.
    Wave,
    /// Every square that is lit, or every one that is not. Nothing shelters from these.
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Slow,
    Drain,
    Mend,
    Spread,
    /// Puts out the flames that it strikes.
    Snuff,
}

/// Where an illness goes between its signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Rooted,
    Chases,
    /// Goes for the nearest flame, and for her if none is burning.
    Moth,
    /// Keeps beside its companion, and chases her if it has none.
    Clings,
    /// Keeps out of the light.
    Shy,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Sign {
    pub name: &'static str,
    pub tell: Text,
    /// With none, every spell is wrong.
    pub answer: Option<Spell>,
    pub shape: Shape,
    pub time: i32,
    pub harm: u32,
    /// So much curing stops it before it strikes.
    pub breaks_at: Option<u32>,
    pub effect: Option<Effect>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Illness {
    /// Also that of its look and its picture.
    pub key: &'static str,
    pub name: Text,
    /// Over its picture. It is its name, unless it is one phase of a longer illness.
    pub title: Text,
    pub about: Text,
    pub health: u32,
    pub habit: Habit,
    /// The squares that it moves after each sign, and in each beat until it is near enough.
    pub stride: usize,
    /// It covers three squares by three.
    pub is_huge: bool,
    /// Whether it can be cured only in the light, or only in the dark.
    pub in_light: Option<bool>,
    /// The candle cannot burn while it lasts.
    pub smothers: bool,
    /// What is left when it is cured, and what it buds.
    pub becomes: Option<IllnessId>,
    pub bud: Option<IllnessId>,
    pub signs: Vec<Sign>,
}

impl Spell {
    pub const ALL: [Spell; 4] = [Spell::Cool, Spell::Warm, Spell::Soothe, Spell::Cleanse];
}

fn kinds() -> impl Iterator<Item = &'static Entry> {
    ENTRIES.iter().filter(|entry| entry.get("signs").is_some())
}

impl IllnessId {
    pub fn named(key: &str) -> IllnessId {
        IllnessId::try_from(key.to_string()).unwrap_or_else(|why| panic!("{why}"))
    }

    pub fn illness(self) -> &'static Illness {
        &ILLNESSES[self.0]
    }
}

impl From<IllnessId> for &str {
    fn from(id: IllnessId) -> Self {
        id.illness().key
    }
}

impl TryFrom<String> for IllnessId {
    type Error = String;

    fn try_from(key: String) -> Result<IllnessId, String> {
        let found = kinds().position(|entry| entry.id == key);
        found.map(IllnessId).ok_or(format!("there is no illness {key:?}"))
    }
}

impl Illness {
    fn read(entry: &Entry) -> Illness {
        use Habit::*;
        let sign = |name| {
            let found = ENTRIES.iter().find(|entry| entry.id == name);
            Sign::read(found.unwrap_or_else(|| panic!("[{}]: there is no sign [{name}]", entry.id)))
        };
        let habits = [
            ("rooted", Rooted),
            ("chases", Chases),
            ("moth", Moth),
            ("clings", Clings),
            ("shy", Shy),
        ];
        Illness {
            key: entry.id,
            name: entry.text("name"),
            title: entry.text(if entry.get("title").is_some() { "title" } else { "name" }),
            about: entry.text("about"),
            health: entry.number("health"),
            habit: meaning(entry, entry.value("habit"), &habits),
            stride: entry.get("stride").map_or(0, |_| entry.number("stride")),
            is_huge: entry.get("huge").is_some(),
            in_light: in_light(entry),
            smothers: entry.get("smothers").is_some(),
            becomes: entry.get("becomes").map(IllnessId::named),
            bud: entry.get("bud").map(IllnessId::named),
            signs: entry.value("signs").split_whitespace().map(sign).collect(),
        }
    }
}

impl Sign {
    #[rustfmt::skip]
    fn read(entry: &Entry) -> Sign {
        use {Effect::*, Shape::*, Spell::*};
        let number = |key| entry.get(key).map(|_| entry.number(key));
        let answers = [
            ("cool", Some(Cool)), ("warm", Some(Warm)), ("soothe", Some(Soothe)),
            ("cleanse", Some(Cleanse)), ("wait", None),
        ];
        let shapes = [
            ("none", Nowhere), ("spot", Spot), ("cross", Cross), ("rows", Rows), ("line", Line),
            ("cone", Cone), ("ring", Ring), ("blast", Blast), ("wave", Wave), ("light", Light),
            ("dark", Dark),
        ];
        let effects =
            [("slow", Slow), ("drain", Drain), ("mend", Mend), ("spread", Spread), ("snuff", Snuff)];
        Sign {
            name: entry.id,
            tell: entry.text("tell"),
            answer: meaning(entry, entry.value("answer"), &answers),
            shape: meaning(entry, entry.value("shape"), &shapes),
            time: entry.number("time"),
            harm: number("harm").unwrap_or(0),
            breaks_at: number("break"),
            effect: choice(entry, "also", &effects),
        }
    }

    /// How near an illness that chases must come before it begins.
    pub fn reach(&self) -> i32 {
        match self.shape {
            Shape::Ring => 1,
            Shape::Blast => 2,
            _ if self.effect == Some(Effect::Snuff) => 1,
            _ => REACH,
        }
    }
}
