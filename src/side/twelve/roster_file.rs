//! A roster as JSON, a fighter to a line. A match file holds one in the same form.

use std::collections::HashSet;
use std::fmt::Display;

use serde_json::json;

use super::json::{self, Json, Object, bad_number, bad_value, fault, quoted, short, whole, within};
use super::rules::fighter::{AHEAD, Class, DOWN, FORCES, Fighter, Pattern};
use super::text::faults;
use crate::common::text::encoding::decode;
use crate::common::text::fault::{Fault, Limit};
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;

pub const LIMIT: Limit = Limit::kib(4096, faults::FILE);
const VERSION: u32 = 1;
const FIGHTER_KEYS: [&str; 7] = ["name", "class", "force", "single", "near", "across", "look"];

pub struct RosterFile {
    pub fighters: Vec<Fighter>,
    /// Whether it has fields that [`write`] would leave out, as a match file has.
    pub has_more: bool,
}

/// A fault, and the part of the file that it is in.
#[derive(Debug)]
pub struct Flaw {
    pub part: Part,
    pub fault: Fault,
}

#[derive(Debug)]
pub enum Part {
    Whole,
    Fighter(String),
    /// From 1, for one who has no name to go by.
    NthFighter(usize),
    /// From 1.
    Move(usize),
}

impl Flaw {
    pub fn describe(&self, lang: Lang, file: &dyn Display) -> String {
        let part = match &self.part {
            Part::Whole => String::new(),
            Part::Fighter(name) => lang.fill(faults::AT_FIGHTER, &[&short(name)]) + ": ",
            Part::NthFighter(nth) => lang.fill(faults::AT_NTH_FIGHTER, &[nth]) + ": ",
            // Scripts look for these words, whatever the language.
            Part::Move(nth) => format!("move {nth}: "),
        };
        format!("{file}: {part}{}", fault_words::fault(lang, &self.fault))
    }
}

impl From<Fault> for Flaw {
    fn from(fault: Fault) -> Flaw {
        Flaw { part: Part::Whole, fault }
    }
}

pub fn text(file: &[u8]) -> Result<String, Fault> {
    decode(file, LIMIT).map_err(|problem| problem.fault)
}

/// Reads a roster file, a match file, or a bare list of fighters. An empty file has no fighters.
pub fn read(file: &[u8]) -> Result<RosterFile, Flaw> {
    if file.trim_ascii().is_empty() && file.len() <= LIMIT.most {
        return Ok(RosterFile { fighters: Vec::new(), has_more: false });
    }
    let text = text(file)?;
    let whole_file = json::parse(&text)?;
    let file = Object::of(whole_file);
    let entries = json::read(whole_file).map_or_else(|| entries(&file), Ok)?;
    let fighters = fighters(&entries)?;
    let has_more = file.has_other_than(&["version", "roster"])
        || entries.into_iter().map(Object::of).zip(&fighters).any(|(entry, her)| {
            entry.has_other_than(&FIGHTER_KEYS) || entry.get("look").is_some() != her.look.is_some()
        });
    Ok(RosterFile { fighters, has_more })
}

pub fn write(fighters: &[Fighter]) -> String {
    let offsets = |pattern: Pattern| json!(Vec::from_iter(pattern.offsets()));
    let line = |her: &Fighter| {
        let Fighter { name, class, force, near, across, single, look } = her;
        let values = [
            json!(name),
            json!(class),
            json!(force),
            json!(single),
            offsets(*near),
            offsets(*across),
        ];
        let values = values.into_iter().chain(look.as_ref().map(|look| json!(look)));
        let pairs =
            FIGHTER_KEYS.iter().zip(values).map(|(key, value)| format!("\"{key}\": {value}"));
        format!("  {{{}}}", Vec::from_iter(pairs).join(", "))
    };
    let lines = Vec::from_iter(fighters.iter().map(line)).join(",\n");
    format!("{{\"version\": {VERSION}, \"roster\": [\n{lines}\n]}}\n")
}

/// The roster of a versioned file, unread.
pub fn entries<'a>(file: &Object<'a>) -> Result<Vec<Json<'a>>, Fault> {
    let version = file.field("version")?;
    match whole(version).map(|found| found.clamp(0, u32::MAX.into()) as u32) {
        Some(VERSION) => file.list("roster"),
        Some(found) if found > VERSION => Err(Fault::LaterVersion { found, known: VERSION }),
        _ => Err(bad_number("version", version, VERSION.to_string())),
    }
}

pub fn fighters(entries: &[Json]) -> Result<Vec<Fighter>, Flaw> {
    let mut names = HashSet::new();
    let read = |(entry, nth)| {
        let name = name(&entry).map_err(|fault| Flaw { part: Part::NthFighter(nth), fault })?;
        let her = match names.insert(name.clone()) {
            true => fighter(&name, &entry),
            false => Err(Fault::plain(faults::NAME_TWICE)),
        };
        her.map_err(|fault| Flaw { part: Part::Fighter(name), fault })
    };
    entries.iter().copied().map(Object::of).zip(1..).map(read).collect()
}

fn name(entry: &Object) -> Result<String, Fault> {
    let name = json::read::<String>(entry.field("name")?);
    name.filter(|name| !name.contains(char::is_control)).ok_or(Fault::plain(faults::BAD_NAME))
}

fn fighter(name: &str, entry: &Object) -> Result<Fighter, Fault> {
    let (class, force) = (entry.field("class")?, entry.field("force")?);
    let classes = || Class::ALL.map(|class| class.figures().name).join(", ");
    let forces = || format!("{}..{}", FORCES.start(), FORCES.end());
    let single =
        |json| json::read(json).ok_or_else(|| bad_value("single", json, "true, false".into()));
    Ok(Fighter {
        name: name.into(),
        class: (json::read(class).and_then(|class: String| Class::named(&class)))
            .ok_or_else(|| bad_value("class", class, classes()))?,
        force: within(force, FORCES).ok_or_else(|| bad_number("force", force, forces()))?,
        near: pattern(entry, "near")?,
        across: pattern(entry, "across")?,
        single: entry.get("single").map_or(Ok(false), single)?,
        look: entry.get("look").and_then(json::read),
    })
}

fn pattern(entry: &Object, key: &'static str) -> Result<Pattern, Fault> {
    let offset = |pair| {
        let [ahead, down] = json::read(pair)?;
        Some([within(ahead, AHEAD)?, within(down, DOWN)?])
    };
    if entry.get(key).is_none() {
        return Ok(Pattern::default());
    }
    let read = |pair| offset(pair).ok_or_else(|| fault(faults::BAD_OFFSET, &[&key, &quoted(pair)]));
    entry.list(key)?.into_iter().map(read).collect()
}
