//! Items, and the orders that say when they are used.

use serde::{Deserialize, Serialize};

use super::{Set, Trick, listed_enum, number_or_0, words};
use crate::common::text::lang::Text;
use crate::common::text::sheet::Entry;
use crate::side::laboratory::rules::numbers::Mode;

listed_enum!(
    Item {
        Potion,
        Booster,
        Medkit,
        Serum,
        Plate,
        Coffee,
        Firebomb,
        Flash,
        Antidote,
        Decoy,
        Coolant
    },
    ItemInfo,
    ITEMS,
    "items.txt"
);

pub struct ItemInfo {
    pub name: Text,
    pub about: Text,
    pub price: u32,
    pub power: u32,
    pub stock: u32,
    pub beats: Set<Trick>,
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

impl Item {
    pub const PERMANENT: [Item; 3] = [Item::Booster, Item::Serum, Item::Plate];

    pub fn found_in(mode: Mode) -> &'static [Item] {
        match mode {
            Mode::Classic => &[Item::Potion, Item::Booster],
            Mode::Breach => &Item::ALL,
        }
    }

    /// Whether it raises one of the hero's numbers for the rest of the run.
    pub fn is_permanent(self) -> bool {
        Item::PERMANENT.contains(&self)
    }

    pub fn heals(self) -> bool {
        matches!(self, Item::Potion | Item::Medkit)
    }
}

impl ItemInfo {
    fn read(entry: &Entry) -> ItemInfo {
        ItemInfo {
            name: entry.text("name"),
            about: entry.text("about"),
            price: entry.number("price"),
            power: number_or_0(entry, "power"),
            stock: entry.number("stock"),
            beats: words(entry, "beats").into(),
            orders: words(entry, "orders"),
            needed: entry.texts("needed").pop(),
        }
    }
}
