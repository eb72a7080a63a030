//! A roster as JSON, a fighter to a line. A match file holds one in the same form.

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::rules::fighter::{AHEAD, Class, DOWN, FORCES, Fighter, Pattern};
use super::text::faults;
use crate::common::text::encoding::decode;
use crate::common::text::fault::{Fault, Limit};
use crate::common::text::fault_words;
use crate::common::text::key_value::printable;
use crate::common::text::lang::{Lang, Text};

pub const LIMIT: Limit = Limit::kib(4096, faults::FILE);
const VERSION: u32 = 1;
const FIGHTER_KEYS: [&str; 6] = ["name", "class", "force", "single", "near", "across"];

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

fn short(quoted: &dyn Display) -> String {
    printable(&quoted.to_string()).chars().take(80).collect()
}

pub fn fault(words: Text, values: &[&dyn Display]) -> Fault {
    Fault::Other(words, values.iter().map(|value| short(value)).collect())
}

pub fn json(file: &[u8]) -> Result<Value, Fault> {
    let text = decode(file, LIMIT).map_err(|problem| problem.fault)?;
    serde_json::from_str(&text).map_err(|error| fault(faults::NOT_JSON, &[&error]))
}

pub fn field<'a>(object: &'a Value, key: &str) -> Result<&'a Value, Fault> {
    object.get(key).ok_or_else(|| fault(faults::MISSING, &[&key]))
}

pub fn list<'a>(object: &'a Value, key: &str) -> Result<&'a Vec<Value>, Fault> {
    field(object, key)?.as_array().ok_or_else(|| fault(faults::NOT_A_LIST, &[&key]))
}

fn bad_value(key: &'static str, value: &Value, allowed: String) -> Fault {
    let value = value.as_str().map_or_else(|| value.to_string(), String::from);
    Fault::BadValue { key, value, allowed }
}

/// A whole number, which a spreadsheet or a script may have written as `24.0`.
fn whole(number: &Value) -> Option<i64> {
    number.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

/// As [`bad_value`], for where a number belongs.
pub fn bad_number(key: &'static str, value: &Value, allowed: String) -> Fault {
    match value.as_str().map(str::parse::<u64>) {
        Some(Ok(number)) => fault(faults::QUOTED_NUMBER, &[&key, &number]),
        _ => bad_value(key, value, allowed),
    }
}

/// Reads a roster file, a match file, or a bare list of fighters. An empty file has no fighters.
pub fn read(file: &[u8]) -> Result<RosterFile, Flaw> {
    if file.trim_ascii().is_empty() && file.len() <= LIMIT.most {
        return Ok(RosterFile { fighters: Vec::new(), has_more: false });
    }
    let file = match json(file)? {
        bare @ Value::Array(_) => json!({"version": VERSION, "roster": bare}),
        file => file,
    };
    let has_other = |object: &Value, known: &[&str]| {
        object.as_object().into_iter().flatten().any(|(key, _)| !known.contains(&key.as_str()))
    };
    let fighters = roster(&file)?;
    let has_more = has_other(&file, &["version", "roster"])
        || list(&file, "roster")?.iter().any(|entry| has_other(entry, &FIGHTER_KEYS));
    Ok(RosterFile { fighters, has_more })
}

pub fn write(fighters: &[Fighter]) -> String {
    let offsets = |pattern: Pattern| json!(Vec::from_iter(pattern.offsets()));
    let line = |her: &Fighter| {
        let Fighter { name, class, force, near, across, single, .. } = her;
        let values = [
            json!(name),
            json!(class),
            json!(force),
            json!(single),
            offsets(*near),
            offsets(*across),
        ];
        let pairs =
            FIGHTER_KEYS.iter().zip(values).map(|(key, value)| format!("\"{key}\": {value}"));
        format!("  {{{}}}", Vec::from_iter(pairs).join(", "))
    };
    let lines = Vec::from_iter(fighters.iter().map(line)).join(",\n");
    format!("{{\"version\": {VERSION}, \"roster\": [\n{lines}\n]}}\n")
}

/// The roster of a versioned file.
pub fn roster(file: &Value) -> Result<Vec<Fighter>, Flaw> {
    let version = field(file, "version")?;
    match whole(version).map(|found| found.clamp(0, u32::MAX.into()) as u32) {
        Some(VERSION) => fighters(list(file, "roster")?),
        Some(found) if found > VERSION => Err(Fault::LaterVersion { found, known: VERSION }.into()),
        _ => Err(bad_number("version", version, VERSION.to_string()).into()),
    }
}

fn fighters(entries: &[Value]) -> Result<Vec<Fighter>, Flaw> {
    let mut names = HashSet::new();
    let read = |(entry, nth)| {
        let name = name(entry).map_err(|fault| Flaw { part: Part::NthFighter(nth), fault })?;
        let is_new = names.insert(name);
        let her = if is_new { fighter(name, entry) } else { Err(Fault::plain(faults::NAME_TWICE)) };
        her.map_err(|fault| Flaw { part: Part::Fighter(name.into()), fault })
    };
    entries.iter().zip(1..).map(read).collect()
}

fn name(entry: &Value) -> Result<&str, Fault> {
    let name = field(entry, "name")?.as_str().filter(|name| !name.contains(char::is_control));
    name.ok_or(Fault::plain(faults::BAD_NAME))
}

fn fighter(name: &str, entry: &Value) -> Result<Fighter, Fault> {
    let (class, force) = (field(entry, "class")?, field(entry, "force")?);
    let classes = || Class::ALL.map(|class| class.figures().name).join(", ");
    let forces = || format!("{}..{}", FORCES.start(), FORCES.end());
    Ok(Fighter {
        name: name.into(),
        class: (class.as_str().and_then(Class::named))
            .ok_or_else(|| bad_value("class", class, classes()))?,
        force: within(force, FORCES).ok_or_else(|| bad_number("force", force, forces()))?,
        look: None,
        near: pattern(entry, "near")?,
        across: pattern(entry, "across")?,
        single: match &entry["single"] {
            Value::Null => false,
            Value::Bool(single) => *single,
            other => return Err(bad_value("single", other, "true, false".into())),
        },
    })
}

fn within(number: &Value, range: RangeInclusive<i32>) -> Option<i32> {
    i32::try_from(whole(number)?).ok().filter(|number| range.contains(number))
}

fn pattern(entry: &Value, key: &str) -> Result<Pattern, Fault> {
    let offset = |pair: &Value| match pair.as_array()?.as_slice() {
        [ahead, down] => Some([within(ahead, AHEAD)?, within(down, DOWN)?]),
        _ => None,
    };
    if entry[key].is_null() {
        return Ok(Pattern::default());
    }
    let read = |pair| offset(pair).ok_or_else(|| fault(faults::BAD_OFFSET, &[&key, pair]));
    list(entry, key)?.iter().map(read).collect()
}
