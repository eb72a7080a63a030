//! The scenes and endings, from `data/story/`.
//!
//! A line is a speaker's, the narrator's (`tell`), or a `clue` for the notebook. `{0}` is the woman
//! whom the scene concerns; every name ends in a vowel, as the Korean expects. Other keys stage it:
//!
//! | Key | Holds for | Gives |
//! |---|---|---|
//! | `place` | the lines below | The picture |
//! | `four` | the lines below | The four on stage, so many per cent smoke, or `off` |
//! | `mood` | the next line | The face's expression |
//! | `see` | the next line | A face beside the narration |
//! | `with` | the next line | As `see`, but left out if she is lost or has run ahead |
//! | `without` | the next line | A line that is told only if she is lost |

use std::sync::LazyLock;

use super::clues::clue;
use super::people;
use crate::common::text::lang::{Text, text};
use crate::common::text::sheet::{self, Entry};
use crate::side::twelve::cast::{CAST, Mood};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Narrator,
    Caller,
    Steward,
    Duke,
    Woman(usize),
    /// The notebook, taking down the clue with this id.
    Clue(&'static str),
}

/// Whom the narrator is telling of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Nobody,
    Concerned,
    Seen(usize),
    AmongTheRest(usize),
    Lost(usize),
}

pub struct Line {
    pub speaker: Speaker,
    pub words: Text,
    pub subject: Subject,
    pub mood: Mood,
    /// A picture in `places.txt`.
    pub place: &'static str,
    /// If the four are on stage, how much of them is smoke, in per cent.
    pub four: Option<u32>,
}

pub struct Scene {
    pub id: &'static str,
    /// An ending has one.
    pub title: Option<Text>,
    pub lines: Vec<Line>,
}

pub static SCENES: LazyLock<Vec<Scene>> = LazyLock::new(|| {
    let files = [
        include_str!("../data/story/days.txt"),
        include_str!("../data/story/friends.txt"),
        include_str!("../data/story/nights.txt"),
        include_str!("../data/story/gate.txt"),
        include_str!("../data/story/endings.txt"),
    ];
    files.into_iter().flat_map(sheet::read).map(|entry| read(&entry)).collect()
});

impl Speaker {
    pub fn named(name: &str) -> Speaker {
        match name {
            "tell" => Speaker::Narrator,
            "You" => Speaker::Caller,
            "Steward" => Speaker::Steward,
            "Duke" => Speaker::Duke,
            _ => Speaker::Woman(people(name)[0]),
        }
    }
}

pub fn scene(id: &str) -> Option<&'static Scene> {
    SCENES.iter().find(|scene| scene.id == id)
}

/// Her own scene of a kind, such as `ending`.
pub fn scene_of(kind: &str, her: usize) -> Option<&'static Scene> {
    scene(&format!("{kind}-{}", CAST.get(her)?.fighter.name))
}

fn read(entry: &Entry) -> Scene {
    let (mut pairs, mut lines) = (entry.pairs(), Vec::new());
    let (mut place, mut four) = (entry.value("place"), None);
    let (mut subject, mut mood) = Default::default();
    while let Some((key, value)) = pairs.next() {
        let her = || people(value)[0];
        let fault = || -> ! { panic!("[{}]: `{key}: {value}` is wrong or lacks a twin", entry.id) };
        match (key, value) {
            ("title" | "title.ko", _) => {}
            ("place", _) => place = value,
            ("four", "off") => four = None,
            ("four", _) => four = Some(value.parse().unwrap_or_else(|_| fault())),
            ("mood", _) => mood = Mood::named(value).unwrap_or_else(|| fault()),
            ("see", "{0}") => subject = Subject::Concerned,
            ("see", _) => subject = Subject::Seen(her()),
            ("with", _) => subject = Subject::AmongTheRest(her()),
            ("without", _) => subject = Subject::Lost(her()),
            _ => {
                let (speaker, words) = if key == "clue" {
                    (Speaker::Clue(value), clue(value).says)
                } else {
                    let twin =
                        pairs.next().filter(|(twin, _)| twin.strip_suffix(".ko") == Some(key));
                    (Speaker::named(key), text(value, twin.unwrap_or_else(|| fault()).1))
                };
                lines.push(Line { speaker, words, subject, mood, place, four });
                (subject, mood) = Default::default();
            }
        }
    }
    Scene { id: entry.id, title: entry.get("title").map(|_| entry.text("title")), lines }
}
