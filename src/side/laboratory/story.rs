//! The scenes and notes of `data/story.txt`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

static STORY: LazyLock<Vec<Entry>> = LazyLock::new(|| sheet::read(include_str!("data/story.txt")));

/// In the file's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Waking,
    Siren,
    Boss,
    Entrance,
    Ending,
    Defeat,
    /// Before Rat Seven.
    Nest,
    /// What Classic's boss is saying when the last shot comes.
    Speech,
}

pub struct Note {
    pub title: Text,
    pub says: Text,
}

impl Scene {
    /// `{0}` is the hero's name.
    pub fn says(self) -> Vec<Text> {
        STORY[self as usize].texts("says")
    }
}

/// The note that is found on reaching a level.
pub fn note(level: u32) -> Option<Note> {
    let entry =
        STORY.iter().filter(|entry| entry.id == "note").nth(level.checked_sub(2)? as usize)?;
    Some(Note { title: entry.text("title"), says: entry.text("says") })
}
