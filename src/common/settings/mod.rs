//! What the player can choose.

pub mod file;
pub mod keys;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::console::glyphs::Glyphs;
use super::lang::Lang;
use super::notepad;
use keys::Bindings;

/// A setting with a short list of values. The file, the flags and the screen share this table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Language,
    Glyphs,
    Colors,
    Speed,
    View,
    Sound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    Standard,
    ColorBlind,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The maze swings round in two frames.
    Swing,
    Instant,
    /// Gravity turns and the maze does not.
    Fixed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// For each choice, an index into its values.
    chosen: [usize; Choice::ALL.len()],
    pub keys: Bindings,
}

impl Choice {
    pub const ALL: [Choice; 6] = [
        Choice::Language,
        Choice::Glyphs,
        Choice::Colors,
        Choice::Speed,
        Choice::View,
        Choice::Sound,
    ];

    pub fn key(self) -> &'static str {
        ["language", "glyphs", "colors", "speed", "view", "sound"][self as usize]
    }

    /// The first is the default.
    pub fn values(self) -> &'static [&'static str] {
        match self {
            Choice::Language => &["auto", "en", "ko"],
            Choice::Glyphs => &["auto", "narrow", "wide", "ascii"],
            Choice::Colors => &["standard", "color-blind", "none"],
            Choice::Speed => &["normal", "fast", "slow"],
            Choice::View => &["swing", "instant", "fixed"],
            Choice::Sound => &["on", "off"],
        }
    }

    /// The value that a person means by a word, such as `Korean`, `ko_KR` or `colour blind`.
    pub fn understand(self, word: &str) -> Option<usize> {
        let word = notepad::bare(word).replace("colour", "color");
        let meant = match (self, word.as_str()) {
            (Choice::Language, "english" | "영어" | "enus" | "engb" | "enusutf8") => "en",
            (Choice::Language, "korean" | "한국어" | "kr" | "kokr" | "kokrutf8") => "ko",
            (Choice::Glyphs, "unicode") => "auto",
            (Choice::Colors, "off" | "no" | "false" | "mono") => "none",
            (Choice::Colors, "on" | "yes" | "true" | "normal") => "standard",
            (Choice::Sound, "yes" | "true" | "1") => "on",
            (Choice::Sound, "no" | "false" | "0" | "mute" | "muted") => "off",
            (_, "default") => return Some(0),
            (_, word) => word,
        };
        notepad::choice(self.key(), meant, self.values()).ok()
    }
}

impl Speed {
    /// In the order of [`Choice::values`].
    pub const ALL: [Speed; 3] = [Speed::Normal, Speed::Fast, Speed::Slow];

    pub fn ticks_per_step(self) -> u8 {
        match self {
            Speed::Slow => 6,
            Speed::Normal => 4,
            Speed::Fast => 3,
        }
    }

    pub fn index(self) -> usize {
        Speed::ALL.iter().take_while(|&&speed| speed != self).count()
    }
}

impl Settings {
    pub fn chosen(&self, choice: Choice) -> usize {
        self.chosen[choice as usize]
    }

    /// The index wraps round, so one past the last value is the first.
    pub fn choose(&mut self, choice: Choice, index: usize) {
        self.chosen[choice as usize] = index % choice.values().len();
    }

    /// `None` leaves it to the locale.
    pub fn language(&self) -> Option<Lang> {
        [None, Some(Lang::English), Some(Lang::Korean)][self.chosen(Choice::Language)]
    }

    /// `None` leaves it to what the terminal is measured to do.
    pub fn glyphs(&self) -> Option<Glyphs> {
        [None, Some(Glyphs::Narrow), Some(Glyphs::Wide), Some(Glyphs::Ascii)]
            [self.chosen(Choice::Glyphs)]
    }

    pub fn colors(&self) -> Colors {
        [Colors::Standard, Colors::ColorBlind, Colors::None][self.chosen(Choice::Colors)]
    }

    pub fn speed(&self) -> Speed {
        Speed::ALL[self.chosen(Choice::Speed)]
    }

    pub fn view(&self) -> View {
        [View::Swing, View::Instant, View::Fixed][self.chosen(Choice::View)]
    }

    pub fn has_sound(&self) -> bool {
        self.chosen(Choice::Sound) == 0
    }
}
