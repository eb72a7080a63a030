//! The floors' files, and which of their scenes have been told.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::floor::Floor;
use super::scene::{Gift, Scene, SceneId, Then};
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

const FILES: [&str; 8] = [
    include_str!("../data/0-night-shift.txt"),
    include_str!("../data/1-wards.txt"),
    include_str!("../data/2-dispensary.txt"),
    include_str!("../data/3-garden.txt"),
    include_str!("../data/4-children.txt"),
    include_str!("../data/5-director.txt"),
    include_str!("../data/6-cellar.txt"),
    include_str!("../data/7-end-room.txt"),
];
const MOST_SCENES: usize = 192;

pub static STORY: LazyLock<Story> = LazyLock::new(Story::read);

pub struct Story {
    pub floors: Vec<Floor>,
    pub scenes: Vec<Scene>,
}

/// A set of scenes. It is saved by their names, so a scene can be added to the story later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<SceneId>", from = "Vec<SceneId>")]
pub struct Told([u64; MOST_SCENES / 64]);

impl Story {
    fn read() -> Story {
        let files = FILES.map(sheet::read);
        let is_thing = |entry: &&Entry| entry.id.len() == 1;
        let scenes: Vec<(usize, &Entry)> = (files.iter().enumerate())
            .flat_map(|(floor, file)| file[1..].iter().map(move |entry| (floor, entry)))
            .filter(|(_, entry)| !is_thing(entry))
            .collect();
        assert!(scenes.len() <= MOST_SCENES, "too many scenes");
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

    pub fn scene(&self, name: &str) -> Option<&Scene> {
        self.scenes.iter().find(|scene| scene.name == name)
    }

    pub fn scenes_on(&self, floor: usize) -> std::slice::Iter<'_, Scene> {
        let first_on = |floor| self.scenes.partition_point(|scene| scene.floor < floor);
        self.scenes[first_on(floor)..first_on(floor + 1)].iter()
    }

    /// The scene that leads off a floor. On the last, it is the first of the endings.
    pub fn exit(&self, floor: usize) -> &Scene {
        self.scenes_on(floor).find(|scene| scene.leaves_the_floor()).expect("a floor has a way out")
    }

    /// Each ending's scene and title.
    pub fn endings(&self) -> impl Iterator<Item = (&Scene, Text)> {
        self.scenes.iter().filter_map(|scene| match scene.then {
            Then::End(title) => Some((scene, title)),
            _ => None,
        })
    }
}

impl Told {
    pub fn has(self, scene: SceneId) -> bool {
        self.0[scene.0 / 64] >> (scene.0 % 64) & 1 == 1
    }

    pub fn add(&mut self, scene: SceneId) {
        self.0[scene.0 / 64] |= 1 << (scene.0 % 64);
    }

    pub fn remove(&mut self, scene: SceneId) {
        self.0[scene.0 / 64] &= !(1 << (scene.0 % 64));
    }

    /// In the story's order.
    pub fn scenes(self) -> impl DoubleEndedIterator<Item = &'static Scene> + Clone {
        STORY.scenes.iter().filter(move |scene| self.has(scene.id))
    }

    /// How many of these scenes gave it.
    pub fn count(self, gift: Gift) -> u32 {
        self.scenes().filter(|scene| scene.gifts.contains(&gift)).count() as u32
    }
}

impl From<Told> for Vec<SceneId> {
    fn from(told: Told) -> Self {
        told.scenes().map(|scene| scene.id).collect()
    }
}

impl From<Vec<SceneId>> for Told {
    fn from(scenes: Vec<SceneId>) -> Told {
        let mut told = Told::default();
        scenes.into_iter().for_each(|scene| told.add(scene));
        told
    }
}

impl SceneId {
    pub fn scene(self) -> &'static Scene {
        &STORY.scenes[self.0]
    }
}

impl From<SceneId> for &str {
    fn from(id: SceneId) -> Self {
        id.scene().name
    }
}

impl TryFrom<String> for SceneId {
    type Error = String;

    fn try_from(name: String) -> Result<SceneId, String> {
        STORY.scene(&name).map(|scene| scene.id).ok_or(format!("there is no scene {name:?}"))
    }
}
