//! Reads a roster or a match a level at a time. Built whole as a tree, a file's unknown fields
//! could take ninety times its size in memory.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::text::faults;
use crate::common::text::fault::Fault;
use crate::common::text::key_value::printable;
use crate::common::text::lang::Text;

#[rustfmt::skip]
const KEYS: [&str; 12] = [
    "version", "roster", "seed", "moves", "hand",
    "name", "class", "force", "single", "near", "across", "look",
];
/// The most characters of a file that a message repeats.
const LONGEST_QUOTE: usize = 80;

/// Sound JSON that has not been looked into.
pub type Json<'a> = &'a RawValue;

/// A place among the `KEYS`. All unknown keys are the one key `None`.
#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
struct Key(Option<usize>);

pub struct Object<'a>(BTreeMap<Key, Json<'a>>);

impl Key {
    fn named(key: &str) -> Key {
        Key(KEYS.iter().position(|&known| known == key))
    }
}

impl From<String> for Key {
    fn from(key: String) -> Key {
        Key::named(&key)
    }
}

impl<'a> Object<'a> {
    /// What is not an object has no fields.
    pub fn of(json: Json<'a>) -> Object<'a> {
        Object(read(json).unwrap_or_default())
    }

    /// None if it is left out, or `null`.
    pub fn get(&self, key: &str) -> Option<Json<'a>> {
        self.field(key).ok().filter(|json| json.get() != "null")
    }

    pub fn field(&self, key: &str) -> Result<Json<'a>, Fault> {
        self.0.get(&Key::named(key)).copied().ok_or_else(|| fault(faults::MISSING, &[&key]))
    }

    pub fn list(&self, key: &str) -> Result<Vec<Json<'a>>, Fault> {
        read(self.field(key)?).ok_or_else(|| fault(faults::NOT_A_LIST, &[&key]))
    }

    pub fn has_other_than(&self, keys: &[&str]) -> bool {
        self.0.keys().any(|Key(key)| !key.is_some_and(|key| keys.contains(&KEYS[key])))
    }
}

pub fn parse(text: &str) -> Result<Json<'_>, Fault> {
    serde_json::from_str(text).map_err(|error| fault(faults::NOT_JSON, &[&error]))
}

/// None if it is something else.
pub fn read<'a, T: Deserialize<'a>>(json: Json<'a>) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}

/// A whole number, which a spreadsheet or a script may have written as `24.0`.
pub fn whole(json: Json) -> Option<i64> {
    read(json).filter(|number: &f64| number.fract() == 0.0).map(|number| number as i64)
}

pub fn within(json: Json, range: RangeInclusive<i32>) -> Option<i32> {
    i32::try_from(whole(json)?).ok().filter(|number| range.contains(number))
}

/// On one line, for a message.
pub fn quoted(json: Json) -> String {
    match read::<String>(json) {
        Some(text) => Value::from(text).to_string(),
        None => json.get().chars().filter(|c| !c.is_whitespace()).take(LONGEST_QUOTE).collect(),
    }
}

pub fn short(quoted: &dyn Display) -> String {
    printable(&quoted.to_string()).chars().take(LONGEST_QUOTE).collect()
}

pub fn fault(words: Text, values: &[&dyn Display]) -> Fault {
    Fault::Other(words, values.iter().map(|value| short(value)).collect())
}

pub fn bad_value(key: &'static str, json: Json, allowed: String) -> Fault {
    Fault::BadValue { key, value: read(json).unwrap_or_else(|| quoted(json)), allowed }
}

/// As [`bad_value`], for where a number belongs.
pub fn bad_number(key: &'static str, json: Json, allowed: String) -> Fault {
    match read(json).and_then(|text: String| text.parse::<u64>().ok()) {
        Some(number) => fault(faults::QUOTED_NUMBER, &[&key, &number]),
        None => bad_value(key, json, allowed),
    }
}
