//! Languages, `key: value` lines, data files, and what can be wrong with a file.

pub mod encoding;
pub mod fault;
pub mod fault_words;
pub mod key_value;
pub mod lang;
pub mod quoting;
pub mod sheet;
