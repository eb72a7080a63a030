//! A game's data file, built into the binary: monsters, fighters, floors, scenes.
//!
//! ```text
//! ; a comment
//! [rat]
//! name: Lab rat
//! name.ko: 실험 쥐
//! hp: 12
//! art:
//! | .kk.
//! | kkkk
//! ```
//!
//! A key may be repeated. These files are the project's own, so a fault in one panics, naming the
//! entry, and each game has a test that reads all of its files.

use std::str::FromStr;

use super::lang::{Text, text};

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: &'static str,
    fields: Vec<Field>,
}

#[derive(Clone, Debug)]
struct Field {
    key: &'static str,
    value: &'static str,
    /// The `|` lines below it.
    rows: Vec<&'static str>,
}

/// The entries of a file, in its order.
pub fn read(file: &'static str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for line in file.lines().filter(|line| !line.trim().is_empty() && !line.starts_with(';')) {
        if let Some(id) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            entries.push(Entry { id, fields: Vec::new() });
            continue;
        }
        let entry = entries.last_mut().unwrap_or_else(|| panic!("`{line}` is in no [entry]"));
        match (line.strip_prefix('|'), entry.fields.last_mut(), line.split_once(':')) {
            (Some(row), Some(field), _) => field.rows.push(row.strip_prefix(' ').unwrap_or(row)),
            (None, _, Some((key, value))) => {
                entry.fields.push(Field { key, value: value.trim(), rows: Vec::new() })
            }
            _ => panic!("[{}]: `{line}` is not `key: value`", entry.id),
        }
    }
    entries
}

impl Entry {
    /// Every key and value, in the file's order.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.fields.iter().map(|field| (field.key, field.value))
    }

    pub fn all(&self, key: &str) -> impl Iterator<Item = &'static str> {
        self.pairs().filter(move |&(found, _)| found == key).map(|(_, value)| value)
    }

    pub fn get(&self, key: &str) -> Option<&'static str> {
        self.all(key).next()
    }

    pub fn value(&self, key: &str) -> &'static str {
        self.get(key).unwrap_or_else(|| panic!("[{}] has no `{key}`", self.id))
    }

    pub fn number<T: FromStr>(&self, key: &str) -> T {
        self.value(key).parse().unwrap_or_else(|_| panic!("[{}]: `{key}` is no number", self.id))
    }

    /// Each `key` with its `key.ko`.
    pub fn texts(&self, key: &str) -> Vec<Text> {
        let korean: Vec<_> = self.all(&format!("{key}.ko")).collect();
        assert!(self.all(key).count() == korean.len(), "[{}]: `{key}` lacks a twin", self.id);
        self.all(key).zip(korean).map(|(english, korean)| text(english, korean)).collect()
    }

    pub fn text(&self, key: &str) -> Text {
        text(self.value(key), self.value(&format!("{key}.ko")))
    }

    pub fn keys_with_rows(&self) -> impl Iterator<Item = &'static str> {
        self.fields.iter().filter(|field| !field.rows.is_empty()).map(|field| field.key)
    }

    /// The `|` lines under the key, each ending in a newline.
    pub fn art(&self, key: &str) -> String {
        let field = self.fields.iter().find(|field| field.key == key && !field.rows.is_empty());
        let field = field.unwrap_or_else(|| panic!("[{}] has no picture `{key}`", self.id));
        field.rows.iter().flat_map(|row| [row, "\n"]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_gives_numbers_twins_and_pictures() {
        let file = "; pests\n[rat]\nhp: 12\nsays: a: b\nsays.ko: 찍\nsays: c\nsays.ko: 끽\nart:\n| .k\n|  ;\n\n[bat]";
        let [rat, bat] = &read(file)[..] else { panic!("two entries") };
        assert_eq!((rat.id, rat.number::<u8>("hp"), bat.get("hp")), ("rat", 12, None));
        assert_eq!(rat.texts("says"), [rat.text("says"), text("c", "끽")]);
        assert_eq!((rat.value("says"), rat.art("art").as_str()), ("a: b", ".k\n ;\n"));
    }
}
