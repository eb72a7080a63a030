//! A setting with a short list of values. The file, the flags and the screen share its one table.

use crate::common::text::key_value::bare;
use crate::common::text::lang::Text;

/// Each value, the default first, with the words that mean it and its name on the screen. Its
/// first word is the one that is written.
pub type Values<T> = &'static [(T, &'static [&'static str], Text)];

pub trait Listed: Copy + PartialEq + 'static {
    const VALUES: Values<Self>;
    const DEFAULT: Self = Self::VALUES[0].0;

    /// The value that a person means by a word, such as `Korean`, `ko_KR` or `colour blind`.
    fn understand(typed: &str) -> Option<Self> {
        let typed = bare(typed).replace("colour", "color");
        let meant =
            Self::VALUES.iter().find(|(_, words, _)| words.iter().any(|word| bare(word) == typed));
        meant.map(|&(value, ..)| value).or((typed == "default").then_some(Self::DEFAULT))
    }

    fn row(self) -> usize {
        Self::VALUES.iter().take_while(|&&(value, ..)| value != self).count()
    }
}

/// A [`Listed`] value of whatever type.
pub trait Dial {
    fn word(&self) -> &'static str;
    fn label(&self) -> Text;
    fn all_words(&self) -> Vec<&'static str>;
    /// Says whether the word was understood.
    fn set(&mut self, typed: &str) -> bool;
    /// To the next value or the one before, round and round.
    fn turn(&mut self, is_onward: bool);
}

impl<T: Listed> Dial for T {
    fn word(&self) -> &'static str {
        T::VALUES[self.row()].1[0]
    }

    fn label(&self) -> Text {
        T::VALUES[self.row()].2
    }

    fn all_words(&self) -> Vec<&'static str> {
        T::VALUES.iter().map(|(_, words, _)| words[0]).collect()
    }

    fn set(&mut self, typed: &str) -> bool {
        T::understand(typed).map(|value| *self = value).is_some()
    }

    fn turn(&mut self, is_onward: bool) {
        let count = T::VALUES.len();
        *self = T::VALUES[(self.row() + if is_onward { 1 } else { count - 1 }) % count].0;
    }
}
