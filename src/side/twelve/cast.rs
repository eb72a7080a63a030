//! The sixteen, from `data/fighters.txt`.

use std::sync::{Arc, LazyLock};

use super::rules::fighter::{AHEAD, Class, DOWN, Fighter};
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

pub const SIXTEEN: usize = 16;

pub struct Person {
    pub fighter: Fighter,
    pub name: Text,
    /// Who she is, and how she fights.
    pub about: Text,
    /// What she tells only to whoever draws her twice.
    pub secret: Text,
}

pub static CAST: LazyLock<Vec<Person>> =
    LazyLock::new(|| sheet::read(include_str!("data/fighters.txt")).iter().map(person).collect());

pub fn roster() -> Arc<[Fighter]> {
    CAST.iter().map(|person| person.fighter.clone()).collect()
}

/// Her place among the sixteen.
pub fn find(name: &str) -> Option<usize> {
    CAST.iter().position(|person| person.fighter.name == name)
}

/// The places among the sixteen of names that the game's own data lists.
pub fn people(names: &str) -> Vec<usize> {
    let find = |name| find(name).unwrap_or_else(|| panic!("{name} is not of the sixteen"));
    names.split_whitespace().map(find).collect()
}

fn person(entry: &Entry) -> Person {
    let grids = entry.art("pattern");
    let pattern = |grid: usize| {
        let rows = grids.lines().filter_map(|line| line.split_whitespace().nth(grid)).zip(DOWN);
        let marks = rows.flat_map(|(row, down)| row.chars().zip(AHEAD.map(move |x| [x, down])));
        marks.filter(|&(mark, _)| mark == '#').map(|(_, offset)| offset).collect()
    };
    let class = Class::named(entry.value("class"));
    let fighter = Fighter {
        name: entry.id.into(),
        class: class.unwrap_or_else(|| panic!("[{}] has an unknown class", entry.id)),
        force: entry.number("force"),
        near: pattern(0),
        across: pattern(1),
        single: entry.get("single").is_some(),
    };
    let [name, about, secret] = ["name", "about", "secret"].map(|key| entry.text(key));
    Person { fighter, name, about, secret }
}
