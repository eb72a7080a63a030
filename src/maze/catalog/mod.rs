//! The stages that are built into the binary.

pub mod revisions;
#[cfg(test)]
pub mod tests;

use crate::maze::rules::cues::Guidance;
use crate::maze::rules::stage::Stage;

pub struct BuiltIn {
    /// Its path under `stages/`, less the extension: `campaign/01-first-dose`.
    pub name: &'static str,
    pub file: &'static [u8],
}

pub const ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/stages.rs"));

impl BuiltIn {
    pub fn stage(&self) -> Stage {
        Stage::read(self.file).expect("the tests read every built-in stage").0
    }

    /// What its board tells while the player learns. The last two rounds with cues bring the way
    /// that only a freeze opens, and the NPC that no freeze stops.
    pub fn guidance(&self) -> Guidance {
        match shelf("campaign").position(|round| round.name == self.name) {
            Some(..4) => Guidance::Full,
            Some(4..6) => Guidance::Cues,
            _ if self.is_lesson() => Guidance::Full,
            _ => Guidance::None,
        }
    }

    /// The tutorial's stages are on no shelf.
    pub fn is_lesson(&self) -> bool {
        !self.name.contains('/')
    }
}

/// The built-in stage that has this one's name and plays the same.
pub fn identify(stage: &Stage) -> Option<&'static BuiltIn> {
    let name_line = format!("name: {}", stage.header().name);
    let mut namesakes = ALL.iter().filter(|built_in| {
        built_in.file.split(|&byte| byte == b'\n').any(|line| line == name_line.as_bytes())
    });
    namesakes.find(|built_in| built_in.stage().draft.fingerprint() == stage.draft.fingerprint())
}

/// The stages in one folder of `stages/`, in file-name order, or the one stage of that name.
pub fn shelf(folder: &str) -> impl Iterator<Item = &'static BuiltIn> {
    let ends_there = |rest: &str| rest.is_empty() || rest.starts_with('/');
    ALL.iter().filter(move |stage| stage.name.strip_prefix(folder).is_some_and(ends_there))
}

/// `campaign/01-first-dose` also answers to `01-first-dose`, `first-dose` and `campaign/01`.
pub fn find(wanted: &str) -> Option<&'static BuiltIn> {
    let wanted = wanted.to_lowercase().replace('\\', "/");
    let wanted = wanted.trim_start_matches("stages/").trim_end_matches(".txt");
    ALL.iter().find(|stage| {
        let stem = stage.name.rsplit('/').next().unwrap_or_default();
        let title = stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        let numbered = stage.name.split('-').next().unwrap_or_default();
        [stage.name, stem, title, numbered].contains(&wanted)
    })
}

#[cfg(test)]
mod campaign_tests;
#[cfg(test)]
mod puzzle_tests;
