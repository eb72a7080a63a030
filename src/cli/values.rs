//! Readers of the values that several commands' flags take.

use std::error::Error;
use std::fmt::{self, Display};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::common::text::lang::{Lang, Text, text};
use crate::maze::rules::header::Kind;

const SEED: Text =
    text("a seed is a whole number from 0 to {0}", "시드는 0부터 {0}까지의 정수입니다");
const ROUND: Text = text("a round is a whole number from 1", "라운드는 1부터 세는 정수입니다");

/// Why a flag's value is refused. clap prints the English.
#[derive(Debug, PartialEq)]
pub struct BadValue {
    words: Text,
    values: Vec<String>,
}

impl BadValue {
    pub fn new(words: Text, values: &[&dyn Display]) -> BadValue {
        BadValue { words, values: values.iter().map(ToString::to_string).collect() }
    }

    pub fn say(&self, lang: Lang) -> String {
        lang.fill(self.words, &self.values.iter().map(|value| value as _).collect::<Vec<_>>())
    }
}

impl Display for BadValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.say(Lang::English))
    }
}

impl Error for BadValue {}

impl ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Kind] {
        &Kind::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}

pub fn seed(typed: &str) -> Result<u64, BadValue> {
    typed.parse().map_err(|_| BadValue::new(SEED, &[&u64::MAX]))
}

/// Only the command knows how many rounds there are.
pub fn round(typed: &str) -> Result<i64, BadValue> {
    typed.parse().map_err(|_| BadValue::new(ROUND, &[]))
}
