//! Monsters, their tricks and the wings that they live in.

use super::{Item, Listed, listed, listed_enum, number_or_0, parse};
use crate::common::text::lang::Text;
use crate::common::text::sheet::Entry;
use crate::side::laboratory::rules::numbers::FIGHTS;

listed!(Kind, KindInfo, KINDS, "monsters.txt");
listed!(Wing, WingInfo, WINGS, "wings.txt");
listed_enum!(
    Trick {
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
        Fuse,
        Thirst,
        Shock,
        Slime,
        Grip,
        Yawn,
        Copy,
        Buyout,
        Shred,
        Relapse,
    },
    TrickInfo,
    TRICKS,
    "tricks.txt"
);

pub struct KindInfo {
    pub id: &'static str,
    pub name: Text,
    pub enters: Text,
    pub is_classic: bool,
    pub wing: Wing,
    pub from: u32,
    /// The fight in which it comes as a boss, counting from 0.
    pub boss_of: Option<u32>,
    pub trick: Trick,
    pub hp: u32,
    pub att: u32,
}

pub struct TrickInfo {
    #[cfg(test)]
    pub id: &'static str,
    pub name: Text,
    pub does: Text,
    pub power: u32,
    pub answer: Item,
}

pub struct WingInfo {
    pub id: &'static str,
    pub name: Text,
    pub says: Text,
}

impl Kind {
    pub fn is_boss(self) -> bool {
        self.boss_of.is_some()
    }

    /// Whether beating it is the ending.
    pub fn is_last_boss(self) -> bool {
        self.boss_of == Some(FIGHTS)
    }
}

impl Wing {
    /// Where a fight is, counting fights from 0.
    pub fn of(fight: u32) -> Wing {
        Wing::at(fight.min(FIGHTS - 1) as usize * Wing::count() / FIGHTS as usize)
    }
}

impl KindInfo {
    fn read(entry: &Entry) -> KindInfo {
        KindInfo {
            id: entry.id,
            name: entry.text("name"),
            enters: entry.text("enters"),
            is_classic: entry.get("classic").is_some(),
            wing: parse(entry, entry.value("wing")),
            from: number_or_0(entry, "from"),
            boss_of: number_or_0(entry, "boss").checked_sub(1),
            trick: parse(entry, entry.value("trick")),
            hp: entry.number("hp"),
            att: entry.number("att"),
        }
    }
}

impl TrickInfo {
    fn read(entry: &Entry) -> TrickInfo {
        TrickInfo {
            #[cfg(test)]
            id: entry.id,
            name: entry.text("name"),
            does: entry.text("does"),
            power: number_or_0(entry, "power"),
            answer: parse(entry, entry.value("answer")),
        }
    }
}

impl WingInfo {
    fn read(entry: &Entry) -> WingInfo {
        WingInfo { id: entry.id, name: entry.text("name"), says: entry.text("says") }
    }
}
