//! The scenes and endings, from `data/scenes.txt` and `data/endings.txt`.

use std::sync::LazyLock;

use super::clues::CLUES;
use super::people;
use crate::common::text::lang::{Text, text};
use crate::common::text::sheet::{self, Entry};
use crate::side::twelve::cast::CAST;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Narrator,
    Caller,
    Steward,
    Woman(usize),
    /// The notebook, taking down this clue.
    Clue(usize),
}

pub struct Line {
    pub speaker: Speaker,
    pub words: Text,
    /// A picture in `data/places.txt`.
    pub place: &'static str,
}

pub struct Scene {
    pub id: &'static str,
    /// An ending has one.
    pub title: Option<Text>,
    pub lines: Vec<Line>,
}

pub static SCENES: LazyLock<Vec<Scene>> = LazyLock::new(|| {
    let files = [include_str!("../data/scenes.txt"), include_str!("../data/endings.txt")];
    files.into_iter().flat_map(sheet::read).map(|entry| read(&entry)).collect()
});

impl Speaker {
    pub fn named(name: &str) -> Speaker {
        match name {
            "tell" => Speaker::Narrator,
            "You" => Speaker::Caller,
            "Steward" => Speaker::Steward,
            _ => Speaker::Woman(people(name)[0]),
        }
    }
}

pub fn scene(id: &str) -> Option<&'static Scene> {
    SCENES.iter().find(|scene| scene.id == id)
}

pub fn ending(her: usize) -> Option<&'static Scene> {
    scene(&format!("ending-{}", CAST.get(her)?.fighter.name))
}

fn read(entry: &Entry) -> Scene {
    let (mut pairs, mut place, mut lines) = (entry.pairs(), entry.value("place"), Vec::new());
    while let Some((key, value)) = pairs.next() {
        match key {
            "place" => place = value,
            "title" | "title.ko" => {}
            "clue" => {
                let clue = CLUES.iter().position(|clue| clue.id == value);
                let clue = clue.unwrap_or_else(|| panic!("[{}]: no clue `{value}`", entry.id));
                lines.push(Line { speaker: Speaker::Clue(clue), words: CLUES[clue].says, place });
            }
            _ => {
                let twin = pairs.next().filter(|(twin, _)| twin.strip_suffix(".ko") == Some(key));
                let (_, korean) = twin.unwrap_or_else(|| panic!("`{value}` lacks a twin"));
                lines.push(Line {
                    speaker: Speaker::named(key),
                    words: text(value, korean),
                    place,
                });
            }
        }
    }
    Scene { id: entry.id, title: entry.get("title").map(|_| entry.text("title")), lines }
}
