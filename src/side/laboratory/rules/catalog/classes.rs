//! Who the hero can be.

use super::{Set, Trick, listed_enum, number_or_0, words};
use crate::common::text::lang::Text;
use crate::common::text::sheet::Entry;

listed_enum!(Class { Survivor, Guard, Marksman, Chemist }, ClassInfo, CLASSES, "classes.txt");

pub struct ClassInfo {
    pub id: &'static str,
    pub name: Text,
    pub about: Text,
    pub weapon: Text,
    pub arms: Text,
    pub mp: u32,
    pub skill: Option<Skill>,
    pub extra_gold: u32,
    pub extra_hp: u32,
    pub armor: u32,
}

#[derive(Clone, Copy)]
pub struct Skill {
    pub name: Text,
    pub cost: u32,
    pub att: u32,
    pub hp: u32,
    pub level: u32,
    pub beats: Set<Trick>,
}

impl ClassInfo {
    fn read(entry: &Entry) -> ClassInfo {
        let skill = entry.texts("skill").pop().map(|name| Skill {
            name,
            cost: entry.number("cost"),
            att: number_or_0(entry, "att"),
            hp: number_or_0(entry, "hp"),
            level: number_or_0(entry, "level"),
            beats: words(entry, "beats").into(),
        });
        ClassInfo {
            id: entry.id,
            name: entry.text("name"),
            about: entry.text("about"),
            weapon: entry.text("weapon"),
            arms: entry.text("arms"),
            mp: number_or_0(entry, "mp"),
            skill,
            extra_gold: number_or_0(entry, "extra gold"),
            extra_hp: number_or_0(entry, "extra hp"),
            armor: number_or_0(entry, "armor"),
        }
    }
}
