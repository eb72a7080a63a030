//! The `key: value` lines of a stage file.

use std::ops::RangeInclusive;

use crate::common::text::fault::Fault;
use crate::common::text::key_value;

pub const FORMAT_VERSION: u32 = 1;
/// In seconds.
pub const LONGEST_TIME: u16 = 3600;

/// The colours that `walls` can name. The first is the default.
pub const WALL_COLORS: [&str; 7] = ["white", "blue", "green", "teal", "purple", "brown", "red"];

/// How a stage is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Against the clock, with keys that act at once.
    #[default]
    Maze,
    /// With no clock and no lives, and keys that act only when neither pill can fall.
    Puzzle,
}

impl Kind {
    pub const ALL: [Kind; 2] = [Kind::Maze, Kind::Puzzle];

    pub fn word(self) -> &'static str {
        match self {
            Kind::Maze => "maze",
            Kind::Puzzle => "puzzle",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub kind: Kind,
    pub name: String,
    pub name_ko: String,
    pub author: String,
    pub story: Vec<String>,
    pub story_ko: Vec<String>,
    /// In seconds.
    pub time: u16,
    pub freezes: u8,
    /// Steps to each move of an NPC.
    pub npc_every: u8,
    /// Turns in the best known line: at quick pace in a maze, and at rest in a puzzle.
    pub par: Option<u32>,
    /// An index into [`WALL_COLORS`].
    pub walls: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Version,
    Kind,
    Name,
    NameKo,
    Author,
    Story,
    StoryKo,
    Time,
    Freezes,
    NpcEvery,
    Par,
    Walls,
}

impl Default for Header {
    fn default() -> Header {
        Header {
            kind: Kind::Maze,
            name: String::new(),
            name_ko: String::new(),
            author: String::new(),
            story: Vec::new(),
            story_ko: Vec::new(),
            time: 120,
            freezes: 0,
            npc_every: 2,
            par: None,
            walls: 0,
        }
    }
}

impl Field {
    pub const ALL: [Field; 12] = {
        use Field::*;
        [Version, Kind, Name, NameKo, Author, Story, StoryKo, Time, Freezes, NpcEvery, Par, Walls]
    };

    pub fn key(self) -> &'static str {
        match self {
            Field::Version => "version",
            Field::Name => "name",
            Field::NameKo => "name.ko",
            Field::Kind => "kind",
            Field::Author => "author",
            Field::Story => "story",
            Field::StoryKo => "story.ko",
            Field::Time => "time",
            Field::Freezes => "freezes",
            Field::NpcEvery => "npc-every",
            Field::Par => "par",
            Field::Walls => "walls",
        }
    }

    pub fn from_key(key: &str) -> Option<Field> {
        let key = key_value::bare(key);
        let key = key.strip_suffix("en").unwrap_or(&key);
        Field::ALL.into_iter().find(|field| key_value::bare_letters(field.key()).eq(key.chars()))
    }

    pub fn is_story(self) -> bool {
        matches!(self, Field::Story | Field::StoryKo)
    }

    /// Text runs to the end of its line: a `;` or `#` in it starts no comment.
    pub fn is_text(self) -> bool {
        self.is_story() || matches!(self, Field::Name | Field::NameKo | Field::Author)
    }
}

impl Header {
    /// Takes one line's value. A story gains a line; any other field is replaced.
    pub fn set(&mut self, field: Field, value: &str) -> Result<(), Fault> {
        let within = |range: RangeInclusive<u32>, number: Option<u32>| {
            number.filter(|number| range.contains(number)).ok_or_else(|| Fault::BadValue {
                key: field.key(),
                value: value.into(),
                allowed: format!("{}..{}", range.start(), range.end()),
            })
        };
        let number = |range| within(range, key_value::number(value));
        match field {
            Field::Version => key_value::check_version(value, FORMAT_VERSION)?,
            Field::Name => self.name = key_value::printable(key_value::unquoted(value)),
            Field::NameKo => self.name_ko = key_value::printable(key_value::unquoted(value)),
            Field::Kind => {
                let words = Kind::ALL.map(Kind::word);
                self.kind = Kind::ALL[key_value::choice(field.key(), value, &words)?];
            }
            Field::Author => self.author = key_value::printable(key_value::unquoted(value)),
            Field::Story => self.story.push(key_value::printable(value)),
            Field::StoryKo => self.story_ko.push(key_value::printable(value)),
            Field::Time => {
                self.time = within(5..=LONGEST_TIME.into(), key_value::seconds(value))? as u16
            }
            Field::Freezes => self.freezes = number(0..=9)? as u8,
            Field::NpcEvery => self.npc_every = number(1..=10)? as u8,
            Field::Par => self.par = Some(number(0..=99_999)?),
            Field::Walls => self.walls = key_value::choice(field.key(), value, &WALL_COLORS)?,
        }
        Ok(())
    }

    /// The field as a file would give it: a value for each of its lines.
    pub fn values(&self, field: Field) -> Vec<String> {
        let unless_empty = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        match field {
            Field::Version => vec![FORMAT_VERSION.to_string()],
            Field::Name => Vec::from_iter(unless_empty(&self.name)),
            Field::NameKo => Vec::from_iter(unless_empty(&self.name_ko)),
            Field::Kind => vec![self.kind.word().into()],
            Field::Author => Vec::from_iter(unless_empty(&self.author)),
            Field::Story => self.story.clone(),
            Field::StoryKo => self.story_ko.clone(),
            Field::Time => vec![self.time.to_string()],
            Field::Freezes => vec![self.freezes.to_string()],
            Field::NpcEvery => vec![self.npc_every.to_string()],
            Field::Par => Vec::from_iter(self.par.map(|par| par.to_string())),
            Field::Walls => vec![WALL_COLORS[self.walls].into()],
        }
    }

    pub fn lines(&self, field: Field) -> impl Iterator<Item = String> {
        let line = move |value| format!("{}: {value}", field.key()).trim_end().to_string();
        self.values(field).into_iter().map(line)
    }

    /// Whether a file can leave the field out. It always states its version.
    pub fn is_default(&self, field: Field) -> bool {
        field != Field::Version && self.values(field) == Header::default().values(field)
    }
}
