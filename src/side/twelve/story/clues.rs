//! The clues, from `data/clues.txt`, in the order in which they are found.

use std::sync::LazyLock;

use super::people;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};
use crate::side::twelve::cast::SIXTEEN;

pub struct Clue {
    pub id: &'static str,
    /// Heads its column in the notebook.
    pub label: Text,
    pub says: Text,
    pub about: About,
    /// How many of those whom it is about are traitors. With no number, at least one is.
    pub traitors: Option<usize>,
}

pub enum About {
    Named(Vec<usize>),
    SeenCharging,
    SeenAtGate,
}

pub static CLUES: LazyLock<Vec<Clue>> =
    LazyLock::new(|| sheet::read(include_str!("../data/clues.txt")).iter().map(clue).collect());

fn clue(entry: &Entry) -> Clue {
    Clue {
        id: entry.id,
        label: entry.text("label"),
        says: entry.text("says"),
        about: match entry.get("seen") {
            Some("charging") => About::SeenCharging,
            Some("gate") => About::SeenAtGate,
            _ if entry.value("among") == "everyone" => About::Named((0..SIXTEEN).collect()),
            _ => About::Named(people(entry.value("among"))),
        },
        traitors: (entry.value("traitors") != "some").then(|| entry.number("traitors")),
    }
}
