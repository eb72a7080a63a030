//! The sixteen, from `data/fighters.txt`.

use std::sync::{Arc, LazyLock};

use super::rules::fighter::{AHEAD, Class, DOWN, Fighter};
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

pub const SIXTEEN: usize = 16;
/// The two men come after the sixteen, wherever people are numbered.
pub const STEWARD: usize = SIXTEEN;
pub const DUKE: usize = SIXTEEN + 1;

/// What a face shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    Sad,
    Angry,
}

pub struct Person {
    pub fighter: Fighter,
    pub name: Text,
    /// What fits on a cell.
    pub short: Text,
    /// Who she is, and how she fights.
    pub about: Text,
    /// What she tells only to whoever draws her twice.
    pub secret: Text,
}

pub static CAST: LazyLock<Vec<Person>> =
    LazyLock::new(|| sheet::read(include_str!("data/fighters.txt")).iter().map(person).collect());

impl Mood {
    pub const ALL: [Mood; 4] = [Mood::Calm, Mood::Glad, Mood::Sad, Mood::Angry];

    pub fn named(name: &str) -> Option<Mood> {
        Mood::ALL.into_iter().find(|&mood| ["calm", "glad", "sad", "angry"][mood as usize] == name)
    }
}

pub fn roster() -> Arc<[Fighter]> {
    CAST.iter().map(|person| person.fighter.clone()).collect()
}

/// What the data files call one of the sixteen, or of the two men.
pub fn id(who: usize) -> &'static str {
    match who {
        STEWARD => "Steward",
        DUKE => "Duke",
        her => &CAST[her].fighter.name,
    }
}

/// Her place among the sixteen.
pub fn find(name: &str) -> Option<usize> {
    CAST.iter().position(|person| person.fighter.name == name)
}

/// Whom she is drawn as: the look that was chosen for her, her own, or one of her class's two.
pub fn likeness(fighter: &Fighter) -> usize {
    let of_class = CAST.iter().position(|person| person.fighter.class == fighter.class);
    let either = fighter.name.bytes().map(usize::from).sum::<usize>() % 2;
    let own = find(&fighter.name).filter(|&her| CAST[her].fighter.class == fighter.class);
    let chosen = fighter.look.as_deref().and_then(find);
    chosen.or(own).unwrap_or(of_class.unwrap_or_default() + either)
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
        look: None,
    };
    let [name, short, about, secret] =
        ["name", "short", "about", "secret"].map(|key| entry.text(key));
    Person { fighter, name, short, about, secret }
}
