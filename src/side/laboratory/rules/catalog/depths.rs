//! Breach's five depths.

use std::ops::Deref;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

static DEPTHS: LazyLock<Vec<DepthInfo>> = LazyLock::new(|| {
    let entries = sheet::read(include_str!("../../data/depths.txt"));
    (1..=entries.len()).map(|depth| DepthInfo::read(&entries[..depth])).collect()
});

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Depth(u8);

pub struct DepthInfo {
    pub name: Text,
    pub rule: Text,
    /// The number in its `rule`.
    pub figure: &'static str,
    pub hp: Vec<u32>,
    pub att: Vec<u32>,
    pub gold: u32,
    pub markup: u32,
    pub fury: u32,
    pub healing: u32,
    pub relapse: u32,
}

impl Depth {
    pub const FIRST: Depth = Depth(1);

    pub fn all() -> impl Iterator<Item = Depth> {
        (1..=DEPTHS.len() as u8).map(Depth)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Depth> {
        Depth::try_from(self.0 + 1).ok()
    }
}

impl Default for Depth {
    fn default() -> Depth {
        Depth::FIRST
    }
}

impl TryFrom<u8> for Depth {
    type Error = String;

    fn try_from(number: u8) -> Result<Depth, String> {
        let found = Depth::all().find(|depth| depth.0 == number);
        found.ok_or_else(|| format!("a depth is a whole number from 1 to {}", DEPTHS.len()))
    }
}

impl Deref for Depth {
    type Target = DepthInfo;

    fn deref(&self) -> &'static DepthInfo {
        &DEPTHS[usize::from(self.0) - 1]
    }
}

impl DepthInfo {
    /// The last of the entries, with what it keeps from the others.
    fn read(entries: &[Entry]) -> DepthInfo {
        let own = &entries[entries.len() - 1];
        let latest = |key| entries.iter().rfind(|entry| entry.get(key).is_some()).unwrap_or(own);
        let by_level = |key| {
            let numbers = latest(key).value(key).split_whitespace();
            numbers.map(|number| number.parse().expect("a number for each level")).collect()
        };
        let number = |key| latest(key).number(key);
        DepthInfo {
            name: own.text("name"),
            rule: own.text("rule"),
            figure: own.pairs().last().map_or("", |(_, value)| value),
            hp: by_level("hp"),
            att: by_level("att"),
            gold: number("gold"),
            markup: number("markup"),
            fury: number("fury"),
            healing: number("healing"),
            relapse: number("relapse"),
        }
    }
}
