//! The name that a player puts on their replays.

use std::fmt;

use crate::common::text::fault::Fault;
use crate::common::text::key_value::{printable, split_comment, unquoted};
use crate::common::text::lang::{Text, text};

/// Those three would start a comment in a file.
pub const REFUSAL: Text = text(
    "a name has at most 20 characters, and no ; # or //",
    "이름은 20자까지이고 ; # //는 쓸 수 없습니다",
);

/// It has a fixed size, so that the settings can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name([Option<char>; Name::LONGEST]);

impl Name {
    /// In characters.
    pub const LONGEST: usize = 20;

    pub fn new(typed: &str) -> Result<Name, Fault> {
        let typed = printable(unquoted(typed));
        let mut letters = typed.chars();
        let name = Name(std::array::from_fn(|_| letters.next()));
        let is_whole = letters.next().is_none() && split_comment(&typed).1.is_empty();
        is_whole.then_some(name).ok_or(Fault::plain(REFUSAL))
    }

    pub fn is_empty(self) -> bool {
        self.0[0].is_none()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_iter(self.0.iter().flatten()))
    }
}
