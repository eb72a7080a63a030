//! The floors' files, and the scenes that are told on them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::floor::{Floor, Kind};
use super::grid::Pos;
use super::hero::Item;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

const FILES: [&str; 7] = [
    include_str!("../data/0-night-shift.txt"),
    include_str!("../data/1-wards.txt"),
    include_str!("../data/2-dispensary.txt"),
    include_str!("../data/3-garden.txt"),
    include_str!("../data/4-children.txt"),
    include_str!("../data/5-director.txt"),
    include_str!("../data/6-end-room.txt"),
];

pub static STORY: LazyLock<Story> = LazyLock::new(Story::read);

pub struct Story {
    pub floors: Vec<Floor>,
    pub scenes: Vec<Scene>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SceneId(usize);

/// A set of scenes. It is saved by their names, so a scene can be added to the story later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<&str>", try_from = "Vec<String>")]
pub struct Told(u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    Candle,
    Thread,
    Point,
    Item(Item),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Stay,
    /// Time passes, and she is at the floor's resting place.
    Rest,
    Onward,
    /// With the ending's title.
    End(Text),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Scene {
    pub id: SceneId,
    pub name: &'static str,
    pub floor: usize,
    /// What she walks into for it. With none, it is told as soon as it is ready.
    pub at: Option<Pos>,
    /// Whether that must be lit or dark, if it matters.
    pub in_light: Option<bool>,
    pub needs: Vec<SceneId>,
    pub until: Option<SceneId>,
    pub karma: u32,
    pub threads: usize,
    pub needs_all_cured: bool,
    /// What she must agree to first.
    pub ask: Option<Text>,
    pub lines: Vec<Text>,
    /// What is said when she comes back.
    pub again: Option<Text>,
    /// For the journal: what to try and how before it is told, and what she learned after.
    pub aim: Option<Text>,
    pub how: Option<Text>,
    pub note: Option<Text>,
    pub gifts: Vec<Gift>,
    pub then: Then,
}

impl Story {
    fn read() -> Story {
        let files = FILES.map(sheet::read);
        let is_thing = |entry: &&Entry| entry.id.len() == 1;
        let scenes: Vec<(usize, &Entry)> = (files.iter().enumerate())
            .flat_map(|(floor, file)| file[1..].iter().map(move |entry| (floor, entry)))
            .filter(|(_, entry)| !is_thing(entry))
            .collect();
        assert!(scenes.len() <= u128::BITS as usize, "too many scenes");
        let named = |name: &str| {
            let found = scenes.iter().position(|(_, entry)| entry.id == name);
            SceneId(found.unwrap_or_else(|| panic!("there is no scene [{name}]")))
        };
        let floor = |file: &Vec<Entry>| {
            Floor::read(&file[0], &file.iter().filter(is_thing).collect::<Vec<_>>(), named)
        };
        let floors: Vec<Floor> = files.iter().map(floor).collect();
        let scene =
            |&(floor, entry): &(usize, &Entry)| Scene::read(entry, floor, &floors[floor], named);
        Story { scenes: scenes.iter().map(scene).collect(), floors }
    }

    pub fn scenes_on(&self, floor: usize) -> impl DoubleEndedIterator<Item = &Scene> {
        self.scenes.iter().filter(move |scene| scene.floor == floor)
    }

    /// Each ending's scene and title.
    pub fn endings(&self) -> impl Iterator<Item = (&Scene, Text)> {
        self.scenes.iter().filter_map(|scene| match scene.then {
            Then::End(title) => Some((scene, title)),
            _ => None,
        })
    }
}

impl Scene {
    fn read(entry: &Entry, number: usize, floor: &Floor, named: impl Fn(&str) -> SceneId) -> Scene {
        let name = entry.id;
        let words = |key| entry.get(key).unwrap_or_default().split_whitespace();
        let thing = entry.get("at").map(|letter| {
            let thing = floor.things.iter().find(|thing| letter.starts_with(thing.letter));
            thing.unwrap_or_else(|| panic!("[{name}]: there is no thing [{letter}]"))
        });
        let is_gone_in_the_dark =
            thing.is_some_and(|it| matches!(it.kind, Kind::Person | Kind::Stairs));
        let gift = |word| match word {
            "candle" => Gift::Candle,
            "thread" => Gift::Thread,
            "point" => Gift::Point,
            "tonic" => Gift::Item(Item::Tonic),
            "tea" => Gift::Item(Item::Tea),
            "incense" => Gift::Item(Item::Incense),
            _ => panic!("[{name}]: `{word}` cannot be given"),
        };
        Scene {
            id: named(name),
            name,
            floor: number,
            at: thing.map(|thing| thing.at),
            in_light: match entry.get("in") {
                None => is_gone_in_the_dark.then_some(true),
                Some("light") => Some(true),
                Some("dark") => Some(false),
                Some(other) => panic!("[{name}]: `{other}` is neither light nor dark"),
            },
            needs: words("needs").map(&named).collect(),
            until: entry.get("until").map(&named),
            karma: thing.map_or(0, |thing| thing.karma),
            threads: entry.get("threads").map_or(0, |_| entry.number("threads")),
            needs_all_cured: entry.get("cured").is_some(),
            ask: optional_text(entry, "ask"),
            lines: entry.texts("say"),
            again: optional_text(entry, "again"),
            aim: optional_text(entry, "aim"),
            how: optional_text(entry, "how"),
            note: optional_text(entry, "note"),
            gifts: words("gives").map(gift).collect(),
            then: match entry.get("then") {
                None => optional_text(entry, "ending").map_or(Then::Stay, Then::End),
                Some("rest") => Then::Rest,
                Some("onward") => Then::Onward,
                Some(other) => panic!("[{name}]: `{other}` cannot follow"),
            },
        }
    }

    /// Whether the story has come to it, whatever else it asks of her.
    pub fn is_due(&self, told: Told) -> bool {
        !told.has(self.id)
            && self.needs.iter().all(|&need| told.has(need))
            && !self.until.is_some_and(|until| told.has(until))
    }

    pub fn suits(&self, is_lit: bool) -> bool {
        self.in_light.is_none_or(|in_light| in_light == is_lit)
    }

    pub fn leaves_the_floor(&self) -> bool {
        matches!(self.then, Then::Onward | Then::End(_))
    }
}

impl Told {
    pub fn has(self, scene: SceneId) -> bool {
        self.0 >> scene.0 & 1 == 1
    }

    pub fn add(&mut self, scene: SceneId) {
        self.0 |= 1 << scene.0;
    }

    /// In the story's order.
    pub fn scenes(self) -> impl DoubleEndedIterator<Item = &'static Scene> + Clone {
        STORY.scenes.iter().filter(move |scene| self.has(scene.id))
    }

    pub fn threads(self) -> usize {
        self.scenes().filter(|scene| scene.gifts.contains(&Gift::Thread)).count()
    }
}

impl From<Told> for Vec<&str> {
    fn from(told: Told) -> Self {
        told.scenes().map(|scene| scene.name).collect()
    }
}

impl TryFrom<Vec<String>> for Told {
    type Error = String;

    fn try_from(names: Vec<String>) -> Result<Told, String> {
        names.iter().try_fold(Told::default(), |mut told, name| {
            let scene = STORY.scenes.iter().find(|scene| scene.name == name);
            told.add(scene.ok_or(format!("there is no scene {name:?}"))?.id);
            Ok(told)
        })
    }
}

pub fn optional_text(entry: &Entry, key: &str) -> Option<Text> {
    entry.texts(key).pop()
}
