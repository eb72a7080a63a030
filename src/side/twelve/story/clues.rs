//! The clues, from `data/story/clues.txt`, in the order in which they are found.

use std::sync::LazyLock;

use super::people;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};
use crate::side::twelve::cast::SIXTEEN;

pub struct Clue {
    pub id: &'static str,
    /// Its heading in the notebook.
    pub label: Text,
    pub says: Text,
    pub about: About,
    /// How many of those whom it is about are traitors. With no number, at least one is.
    pub traitors: Option<usize>,
}

#[derive(PartialEq)]
pub enum About {
    /// A plain fact, to check a story against.
    Nobody,
    Named(Vec<usize>),
    SeenCharging,
    SeenAtGate,
    /// A woman who is cleared by a lead, which only questioning earns.
    Cleared(usize),
}

pub static CLUES: LazyLock<Vec<Clue>> = LazyLock::new(|| {
    sheet::read(include_str!("../data/story/clues.txt")).iter().map(read).collect()
});

/// One that the game's own data names.
pub fn clue(id: &str) -> &'static Clue {
    CLUES.iter().find(|clue| clue.id == id).unwrap_or_else(|| panic!("there is no clue `{id}`"))
}

impl Clue {
    pub fn is_lead(&self) -> bool {
        matches!(self.about, About::Cleared(_))
    }
}

fn read(entry: &Entry) -> Clue {
    Clue {
        id: entry.id,
        label: entry.text("label"),
        says: entry.text("says"),
        about: match (entry.get("seen"), entry.get("among"), entry.get("clears")) {
            (Some("charging"), ..) => About::SeenCharging,
            (Some("gate"), ..) => About::SeenAtGate,
            (Some(other), ..) => panic!("[{}]: `{other}` cannot be seen", entry.id),
            (_, Some("everyone"), _) => About::Named((0..SIXTEEN).collect()),
            (_, Some(names), _) => About::Named(people(names)),
            (.., Some(name)) => About::Cleared(people(name)[0]),
            _ => About::Nobody,
        },
        traitors: match entry.get("traitors") {
            Some("some") => None,
            Some(_) => Some(entry.number("traitors")),
            None => Some(0),
        },
    }
}
