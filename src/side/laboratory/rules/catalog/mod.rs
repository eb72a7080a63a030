//! What the files in `data/` describe. Each thing is a small value that dereferences to its entry.

mod classes;
mod depths;
mod items;
mod monsters;
mod perks;
mod set;

pub use classes::Class;
pub use depths::Depth;
pub use items::{Item, Order};
pub use monsters::{Kind, Trick, Wing};
pub use perks::{Condition, Effect, Perk, Prize, Trigger};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
pub use set::Set;

use crate::common::text::sheet::Entry;

/// Something of which a data file has one entry each.
pub trait Listed: Copy + 'static {
    fn count() -> usize;
    fn at(index: usize) -> Self;
    fn index(self) -> usize;

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::count()).map(Self::at)
    }
}

/// Reads the file once, and lets the thing dereference to its entry there.
macro_rules! described {
    ($thing:ident, $info:ident, $entries:ident, $file:literal) => {
        static $entries: std::sync::LazyLock<Vec<$info>> = std::sync::LazyLock::new(|| {
            let file = include_str!(concat!("../../data/", $file));
            crate::common::text::sheet::read(file).iter().map($info::read).collect()
        });

        impl std::ops::Deref for $thing {
            type Target = $info;

            fn deref(&self) -> &'static $info {
                &$entries[super::Listed::index(*self)]
            }
        }
    };
}

/// An enum that the rules match on, whose variants are in the file's order.
macro_rules! listed_enum {
    ($thing:ident { $($variant:ident),* $(,)? }, $info:ident, $entries:ident, $file:literal) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $thing { $($variant),* }

        impl $thing {
            pub const ALL: [$thing; [$($thing::$variant),*].len()] = [$($thing::$variant),*];
        }

        impl super::Listed for $thing {
            fn count() -> usize { $thing::ALL.len() }
            fn at(index: usize) -> $thing { $thing::ALL[index] }
            fn index(self) -> usize { self as usize }
        }

        super::described!($thing, $info, $entries, $file);
    };
}

/// A thing that only the file knows. It is stored and printed as its entry's id.
macro_rules! listed {
    ($thing:ident, $info:ident, $entries:ident, $file:literal) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
        #[serde(try_from = "String")]
        pub struct $thing(u8);

        impl super::Listed for $thing {
            fn count() -> usize {
                $entries.len()
            }

            fn at(index: usize) -> $thing {
                $thing(index as u8)
            }

            fn index(self) -> usize {
                self.0.into()
            }
        }

        impl TryFrom<String> for $thing {
            type Error = String;

            fn try_from(id: String) -> Result<$thing, String> {
                let found = <$thing as super::Listed>::all().find(|thing| thing.id == id);
                found.ok_or_else(|| format!("{} has no `{id}`", $file))
            }
        }

        impl serde::Serialize for $thing {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id)
            }
        }

        super::described!($thing, $info, $entries, $file);
    };
}

use {described, listed, listed_enum};

fn number_or_0(entry: &Entry, key: &str) -> u32 {
    entry.get(key).map_or(0, |_| entry.number(key))
}

/// The `T` that a word in the entry names.
fn parse<T: DeserializeOwned>(entry: &Entry, word: &str) -> T {
    T::deserialize(word.into_deserializer())
        .unwrap_or_else(|error: value::Error| panic!("[{}]: {error}", entry.id))
}

fn words<T: DeserializeOwned>(entry: &Entry, key: &str) -> Vec<T> {
    entry.all(key).flat_map(str::split_whitespace).map(|word| parse(entry, word)).collect()
}
