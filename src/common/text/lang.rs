//! English and Korean. A [`Text`] cannot be made without both, so a missing translation fails the build.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Korean,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    english: &'static str,
    korean: &'static str,
}

/// `{0}`, `{1}` and so on mark where [`Lang::fill`] puts its values.
pub const fn text(english: &'static str, korean: &'static str) -> Text {
    assert!(!english.is_empty() && !korean.is_empty(), "a translation is missing");
    assert!(gaps(english) == gaps(korean), "a translation has other gaps than the English");
    Text { english, korean }
}

/// A bit for each `{n}` in the words.
const fn gaps(words: &str) -> u16 {
    let (mut rest, mut found) = (words.as_bytes(), 0);
    while let [first, after @ ..] = rest {
        if let (b'{', [digit @ b'0'..=b'9', b'}', ..]) = (*first, after) {
            found |= 1 << (*digit - b'0');
        }
        rest = after;
    }
    found
}

impl Lang {
    pub fn say(self, text: Text) -> &'static str {
        match self {
            Lang::English => text.english,
            Lang::Korean => text.korean,
        }
    }

    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        let mut pieces = self.say(text).split('{');
        let mut filled = String::from(pieces.next().unwrap_or_default());
        for (number, words) in pieces.filter_map(|piece| piece.split_once('}')) {
            if let Some(value) = number.parse().ok().and_then(|number: usize| values.get(number)) {
                filled += &value.to_string();
            }
            filled += words;
        }
        filled
    }
}
